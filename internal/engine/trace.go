package engine

import (
	"fmt"

	"github.com/logdiag/logdiag/internal/ruleset"
)

// A Step is what became of one failure: the engine's reasoning, for a rule's author.
type Step struct {
	Failure *ruleset.Signal
	// Place is "input:line".
	Place string
	// Fields are the fact's, derived ones included, as "name=value".
	Fields []string
	// Fate says why the failure is not weighed for itself, if it is not.
	Fate    string
	Weighed []Weighed
}

// A Weighed is one cause's standing on a failure.
type Weighed struct {
	Cause   *ruleset.Cause
	Verdict string
	Clues   []Tried
}

// A Tried is the outcome of one clue.
type Tried struct {
	Clue    *ruleset.Clue
	Holds   bool
	Outcome string
}

// Trace returns a step for each occurrence of a failure, harmless ones last.
func (j *Judgement) Trace() []Step {
	w := writer{j}
	var steps []Step
	for _, o := range append(j.occurrences[:len(j.occurrences):len(j.occurrences)], j.harmless...) {
		step := Step{Failure: o.Rule, Place: w.where(o.known), Fate: w.fate(o)}
		for _, key := range o.Keys {
			step.Fields = append(step.Fields, key.Name+"="+w.value(o.known, key.Name))
		}
		for _, r := range o.rivals {
			weighed := Weighed{Cause: r.cause, Verdict: r.verdict.String()}
			for _, f := range r.findings {
				weighed.Clues = append(weighed.Clues, Tried{f.clue, f.holds(), w.outcome(f, o.known)})
			}
			step.Weighed = append(step.Weighed, weighed)
		}
		steps = append(steps, step)
	}
	return steps
}

func (w writer) where(k *known) string {
	return w.clean(fmt.Sprintf("%s:%d", k.Speaker.Input.Name, k.Line))
}

func (w writer) fate(o *occurrence) string {
	switch {
	case o.excuse != nil:
		return "harmless. " + w.excuse(o)
	case o.effectOf != nil:
		return fmt.Sprintf("an effect of %s (%s)", o.effectOf.cause.ID, o.link.basis(o.known))
	case o.end != nil:
		return "ended at " + w.where(o.end)
	}
	return ""
}

func (w writer) outcome(f finding, failure *known) string {
	var with string
	if f.seen != nil {
		with = fmt.Sprintf(" with %s (%s)", w.where(f.seen), f.clue.Join.Basis(&failure.Event, &f.seen.Event))
	}
	switch {
	case f.truth == firmlyTrue:
		return "holds" + with
	case f.truth == untrue:
		return fmt.Sprintf("false%s: %s does not hold", with, f.refuted)
	case f.truth == looselyTrue && f.lacks != nil:
		return fmt.Sprintf("holds loosely%s: %s is not known", with, f.lacks.Name)
	case f.truth == looselyTrue:
		return "holds loosely" + with
	case f.lacks != nil:
		return fmt.Sprintf("unknown%s: %s is not known", with, f.lacks.Name)
	case f.clue.Absent:
		return "unknown: no log spans the window"
	}
	return "unknown: no related fact"
}
