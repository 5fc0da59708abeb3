//go:build !linux

package cli

import "io"

// widenPipe does nothing: only Linux lets a pipe's capacity be set.
func widenPipe(io.Reader) {}
