package cli

import (
	"io"
	"os"

	"golang.org/x/term"

	"github.com/logdiag/logdiag/internal/render"
)

// descriptor returns the stream's file descriptor if it is a terminal.
func descriptor[Stream any](stream Stream) (fd int, isTerminal bool) {
	file, ok := any(stream).(*os.File)
	if !ok {
		return 0, false
	}
	return int(file.Fd()), term.IsTerminal(int(file.Fd()))
}

func isTerminal[Stream any](stream Stream) bool {
	_, ok := descriptor(stream)
	return ok
}

// styleFor gives a terminal its width and, unless the user declines it, colour.
func styleFor(w io.Writer) render.Options {
	fd, ok := descriptor(w)
	if !ok {
		return render.Options{}
	}
	width, _, _ := term.GetSize(fd) // 0, the default, if it cannot be had
	return render.Options{Width: width, Colour: os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
}
