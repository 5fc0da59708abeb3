package cli

import (
	"context"
	"fmt"
	"iter"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/logdiag/logdiag"
)

// stdinName is what reports call standard input.
const stdinName = "stdin"

// sourceFlags say where an analysis reads, beyond its paths.
type sourceFlags struct {
	hosts   hostFlags
	journal journalFlags
}

func (f *sourceFlags) register(flags *pflag.FlagSet) {
	f.hosts.register(flags)
	f.journal.register(flags)
}

// inputs yields everything that the command line names, or else standard input.
func (a *app) inputs(ctx context.Context, f *sourceFlags, paths []string, opts logdiag.Options) (iter.Seq[logdiag.Input], error) {
	var live []iter.Seq[logdiag.Input]
	if f.journal.wanted() {
		live = append(live, f.journal.input(ctx, opts))
	}
	paths = append(slices.Clip(paths), f.hosts.pathsBeyond(paths)...)
	if len(paths) == 0 && len(live) == 0 {
		paths = []string{"-"}
	}
	if err := f.hosts.check(); err != nil {
		return nil, err
	}
	return func(yield func(logdiag.Input) bool) {
		bar := a.startProgress(paths)
		defer bar.stop()
		for _, source := range append(a.pathSources(paths), live...) {
			for input := range source {
				if input.Host == "" {
					input.Host = f.hosts.of(input.Name)
				}
				if !yield(bar.watch(input)) {
					return
				}
			}
		}
	}, nil
}

func (a *app) pathSources(paths []string) []iter.Seq[logdiag.Input] {
	files := slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return path == "-" })
	sources := []iter.Seq[logdiag.Input]{logdiag.Files(files...)}
	if len(files) < len(paths) {
		sources = append(sources, a.stdin)
	}
	return sources
}

func (a *app) stdin(yield func(logdiag.Input) bool) {
	if isTerminal(a.In) {
		end := "Ctrl-D"
		if runtime.GOOS == "windows" {
			end = "Ctrl-Z and Enter"
		}
		fmt.Fprintf(a.Err, "Waiting for a paste: logs, errors, config, a whole forum post. End with %s on a new line.\n", end)
		defer fmt.Fprintln(a.Err)
	}
	yield(logdiag.Input{Name: stdinName, Reader: a.In})
}

// hostFlags say which host files came from.
type hostFlags struct{ given []string }

func (f *hostFlags) register(flags *pflag.FlagSet) {
	flags.StringArrayVar(&f.given, "host", nil, "say which host a file or folder is from, as `NAME[=PATH]`; NAME alone covers the rest (repeatable)")
}

func (f *hostFlags) check() error {
	for _, given := range f.given {
		if name, path, hasPath := strings.Cut(given, "="); name == "" || hasPath && path == "" {
			return fmt.Errorf("--host is %q; write NAME=PATH, or NAME for every input", given)
		}
	}
	return nil
}

// pathsBeyond returns the paths that only --host names. They are read too.
func (f *hostFlags) pathsBeyond(paths []string) []string {
	var more []string
	for _, given := range f.given {
		_, path, _ := strings.Cut(given, "=")
		if path != "" && !slices.ContainsFunc(slices.Concat(paths, more), func(p string) bool { return contains(p, path) || contains(path, p) }) {
			more = append(more, path)
		}
	}
	return more
}

// of returns the host given for the nearest path that holds the named input.
func (f *hostFlags) of(input string) string {
	host, nearest := "", -1
	for _, given := range f.given {
		name, path, _ := strings.Cut(given, "=")
		if len(path) > nearest && (path == "" || contains(path, input) || path == "-" && input == stdinName) {
			host, nearest = name, len(path)
		}
	}
	return host
}

// contains reports whether path is folder, or lies below it.
func contains(folder, path string) bool {
	absFolder, errFolder := filepath.Abs(folder)
	absPath, errPath := filepath.Abs(path)
	below, err := filepath.Rel(absFolder, absPath)
	return errFolder == nil && errPath == nil && err == nil && filepath.IsLocal(below)
}
