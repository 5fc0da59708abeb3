// Logdiag finds the root cause of a failure in the logs of Nomad, Consul, Envoy, Vault
// and AWS clients. Run "logdiag help" for its commands.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/logdiag/logdiag/internal/cli"
)

// gcPercent lets the heap grow to three times what is live. Little is, so by default the
// collector would run all the time on a large log.
const gcPercent = 200

func main() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C kills at once
	os.Exit(cli.Run(ctx, os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
