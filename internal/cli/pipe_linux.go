package cli

import (
	"io"
	"syscall"

	"golang.org/x/sys/unix"
)

// widenPipe raises the capacity of r, if it is a pipe. With the default of 64 KiB,
// the two ends spend most of their time waking each other.
func widenPipe(r io.Reader) {
	const capacity = 1 << 20 // the most that an ordinary user may ask for
	file, ok := r.(syscall.Conn)
	if !ok {
		return
	}
	if raw, err := file.SyscallConn(); err == nil {
		// Whatever is no pipe, or stays narrow, is read all the same.
		_ = raw.Control(func(fd uintptr) { _, _ = unix.FcntlInt(fd, unix.F_SETPIPE_SZ, capacity) })
	}
}
