// Support-server shows how to embed logdiag: it diagnoses uploaded logs and bundles,
// with rules of its own.
//
//	curl --data-binary @nomad-debug.tar.gz 'http://127.0.0.1:8080/analyze?format=json'
//
// It has no authentication, and so listens on loopback only.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"github.com/logdiag/logdiag"
)

const (
	// headerTimeout drops a client that connects and says nothing.
	headerTimeout = 10 * time.Second
	// shutdownGrace lets cancelled requests answer and remove their files.
	shutdownGrace = 5 * time.Second
)

func main() {
	port := flag.Uint("port", 8080, "the loopback port to listen on; 0 picks a free one")
	flag.Parse()
	if err := run(*port); err != nil {
		log.Fatal(err)
	}
}

func run(port uint) error {
	set, err := loadRules()
	if err != nil {
		return err
	}
	mux := http.NewServeMux()
	mux.Handle("POST /analyze", &analyzer{
		options:   logdiag.Options{Rules: set, Limits: logdiag.Limits{Depth: 5, Members: 20_000, Bytes: 4 << 30}},
		maxUpload: 512 << 20,
		timeout:   2 * time.Minute,
		slots:     make(chan struct{}, runtime.GOMAXPROCS(0)),
	})

	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return err
	}
	log.Printf("POST logs or a bundle to http://%s/analyze", listener.Addr())
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return serve(ctx, listener, mux)
}

// serve answers requests until ctx ends, which cancels those under way.
func serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: headerTimeout,
		BaseContext:       func(net.Listener) context.Context { return ctx },
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.Background(), shutdownGrace)
	defer cancel()
	return errors.Join(server.Shutdown(grace), server.Close())
}
