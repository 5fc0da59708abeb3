package cli

import (
	"os"
	"testing"

	"golang.org/x/sys/unix"
)

func TestAPipeIsWidened(t *testing.T) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	defer w.Close()
	before, err := unix.FcntlInt(w.Fd(), unix.F_GETPIPE_SZ, 0)
	if err != nil {
		t.Fatal(err)
	}
	widenPipe(r)
	if after, err := unix.FcntlInt(w.Fd(), unix.F_GETPIPE_SZ, 0); err != nil || after <= before {
		t.Errorf("the capacity went from %d to %d bytes (%v)", before, after, err)
	}
}
