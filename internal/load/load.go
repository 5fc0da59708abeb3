// Package load reads inputs into a table of facts: it opens archives, parses their
// members, and turns whatever goes wrong on the way into warnings.
package load

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/logdiag/logdiag/internal/bundle"
	"github.com/logdiag/logdiag/internal/table"
	"github.com/logdiag/logdiag/parser"
)

// A Loader fills one table.
type Loader struct {
	Table  *table.Table
	Limits bundle.Limits

	read     int // inputs that gave at least one line
	failures []error
}

// Fail records an input that could not be opened.
func (l *Loader) Fail(name string, err error) {
	l.warn(name, err.Error())
	l.failures = append(l.failures, fmt.Errorf("%s: %w", name, err))
}

func (l *Loader) warn(name string, warnings ...string) {
	if len(warnings) == 0 {
		return
	}
	if last := len(l.Table.Inputs) - 1; last < 0 || l.Table.Inputs[last].Name != name {
		l.Table.Open(name, "", "")
	}
	input := l.Table.Inputs[len(l.Table.Inputs)-1]
	for _, warning := range warnings {
		if warning = strings.TrimPrefix(warning, name+": "); !slices.Contains(input.Warnings, warning) {
			input.Warnings = append(input.Warnings, warning)
		}
	}
}

// Read adds an input, whose records are of the given host unless they name their own.
// The only error is the context's. It is returned at once, even while r blocks, and the
// loader and its table must not be used after it.
func (l *Loader) Read(ctx context.Context, name, host string, r io.Reader) error {
	done := make(chan error, 1)
	go func() { done <- l.walk(ctx, name, host, r) }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (l *Loader) walk(ctx context.Context, name, host string, r io.Reader) error {
	before, failures := l.read, len(l.failures)
	result, err := bundle.Walk(ctx, name, r, l.Limits, func(member bundle.Member) error {
		if member.Host == "" {
			member.Host = host
		}
		return l.readMember(ctx, member, member.Name == name)
	})
	if ctx.Err() != nil {
		return ctx.Err()
	}
	l.warn(name, result.Warnings...)
	switch {
	case err != nil:
		l.Fail(name, err)
	case l.read > before || len(l.failures) > failures:
	case len(result.Warnings) > 0:
		l.failures = append(l.failures, errors.New(result.Warnings[0]))
	case result.Skipped > 0:
		l.failures = append(l.failures, fmt.Errorf("%s: skipped, as a part of a debug bundle that is never evidence", name))
	default:
		l.failures = append(l.failures, fmt.Errorf("%s: holds no log or config", name))
	}
	return nil
}

func (l *Loader) readMember(ctx context.Context, member bundle.Member, whole bool) error {
	input := l.Table.Open(member.Name, member.Host, member.Origin)
	summary, err := parser.Scan(ctx, member.Reader, parser.Options{Filter: l.Table.Rules.Filter()}, func(record parser.Record) error {
		input.Add(&record)
		return nil
	})
	input.Lines, input.Warnings = summary.Lines, summary.Warnings
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(err, parser.ErrEmpty) && !whole: // bundles hold empty files by design
	case err != nil:
		l.Fail(member.Name, err)
	case summary.Lines > 0:
		l.read++
	case len(summary.Warnings) > 0:
		l.failures = append(l.failures, fmt.Errorf("%s: %s", member.Name, summary.Warnings[0]))
	}
	return nil
}

// Failure returns nil if anything was read, and otherwise why each input was not.
func (l *Loader) Failure() error {
	const shown = 5
	switch n := len(l.failures); {
	case l.read > 0:
		return nil
	case n == 0:
		return errors.New("there is no input")
	case n > shown:
		return errors.Join(append(l.failures[:shown:shown], fmt.Errorf("and %d more", n-shown))...)
	}
	return errors.Join(l.failures...)
}
