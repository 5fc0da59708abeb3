package ruletest

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/logdiag/logdiag/internal/bundle"
	"github.com/logdiag/logdiag/internal/engine"
	"github.com/logdiag/logdiag/internal/pattern"
	"github.com/logdiag/logdiag/internal/redact"
	"github.com/logdiag/logdiag/internal/ruleset"
	"github.com/logdiag/logdiag/internal/table"
	"github.com/logdiag/logdiag/parser"
)

// everyRecord is how many records of an input are shown whether or not they matter,
// which is all of a paste.
const everyRecord = 50

// A viewer shows how the rules read some inputs.
type viewer struct {
	out     io.Writer
	matcher *ruleset.Matcher
	// focus holds the signals of the one rule to show, if one was named.
	focus []*ruleset.Signal
	cause *ruleset.Cause
	hits  int
}

// Show writes each record's canonical text and signals, then how each failure was
// weighed. Given the ID of a signal or a cause, it shows that rule alone, with the
// records that nearly match it and why they do not.
func Show(ctx context.Context, out io.Writer, set *ruleset.Set, rule string, files func(func(bundle.File) bool)) error {
	v := &viewer{out: out, matcher: set.NewMatcher(), cause: set.CauseByID[rule]}
	if v.cause != nil {
		v.focus = slices.Clone(v.cause.Failures)
	}
	if signal := set.SignalByID[rule]; signal != nil {
		v.focus = append(v.focus, signal)
	} else if rule != "" && v.cause == nil {
		return fmt.Errorf("no signal or cause has the ID %q; %s", rule, ruleset.DidYouMean(rule, set.SignalByID, ruleset.DidYouMean(rule, set.CauseByID, "check its spelling")))
	}
	facts := table.New(set, table.Window{})
	for file := range files {
		if file.Err == nil {
			_, file.Err = bundle.Walk(ctx, file.Name, file.Reader, bundle.Limits{}, func(m bundle.Member) error { return v.read(ctx, m, facts) })
		}
		if file.Err != nil {
			return fmt.Errorf("%s: %w", file.Name, file.Err)
		}
	}
	if rule != "" && v.hits == 0 {
		v.say("No record matches %s.", rule)
	}
	judgement, err := engine.Judge(ctx, facts, engine.Options{})
	if err != nil {
		return err
	}
	v.steps(judgement.Trace())
	v.say("\nDiagnoses: %s", list(judgement.Report().Diagnoses))
	return nil
}

func (v *viewer) say(format string, args ...any) { fmt.Fprintf(v.out, format+"\n", args...) }

func (v *viewer) read(ctx context.Context, member bundle.Member, facts *table.Table) error {
	input, n := facts.Open(member.Name, member.Host, member.Origin), 0
	_, err := parser.Scan(ctx, member.Reader, parser.Options{}, func(record parser.Record) error {
		input.Add(&record)
		n++
		if notes := v.notes(&record); len(notes) > 0 || v.focus == nil && (n <= everyRecord || record.Level >= parser.Warn) {
			header := strings.Join(strings.Fields(fmt.Sprintf("%s:%d %s %s", member.Name, record.Line, record.Program, record.Level)), " ")
			v.say("%s\n  | %s", redact.Printable(header), redact.Printable(redact.Text(pattern.OneLine(record.Text))))
			for _, note := range notes {
				v.say("  %s", note)
			}
		}
		return nil
	})
	if err != nil && ctx.Err() == nil {
		v.say("%s: %v", redact.Printable(member.Name), err)
	}
	return ctx.Err()
}

// notes says which signals the record matches, and which of those in focus it nearly does.
func (v *viewer) notes(record *parser.Record) []string {
	var notes []string
	var matched []*ruleset.Signal
	masked := redact.Text(record.Text)
	for _, hit := range v.matcher.Match(record) {
		if matched = append(matched, hit.Signal); v.focus != nil && !slices.Contains(v.focus, hit.Signal) {
			continue
		}
		note := "matches " + hit.Signal.ID
		for _, key := range hit.Keys {
			if strings.Contains(masked, key.Value) || !strings.Contains(record.Text, key.Value) {
				note += " " + key.Name + "=" + redact.Printable(key.Value)
			}
		}
		notes, v.hits = append(notes, note), v.hits+1
	}
	for _, signal := range v.focus {
		if why := v.matcher.NearMiss(signal, record); why != "" && !slices.Contains(matched, signal) {
			notes = append(notes, fmt.Sprintf("is not %s: %s", signal.ID, why))
		}
	}
	return notes
}

func (v *viewer) steps(steps []engine.Step) {
	for _, step := range steps {
		if v.focus != nil && !slices.Contains(v.focus, step.Failure) {
			continue
		}
		v.say("\nFailure %s at %s  %s", step.Failure.ID, step.Place, strings.Join(step.Fields, " "))
		if step.Fate != "" {
			v.say("  %s", step.Fate)
		}
		for _, weighed := range step.Weighed {
			v.say("  %s: %s", weighed.Cause.ID, weighed.Verdict)
			for _, tried := range weighed.Clues {
				if v.cause == nil || v.cause == weighed.Cause {
					v.say("    %s (%v): %s", tried.Clue.Weight, tried.Clue.Place, tried.Outcome)
				}
			}
		}
	}
}
