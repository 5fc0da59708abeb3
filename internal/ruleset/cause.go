package ruleset

import (
	"cmp"
	"slices"
	"strings"
)

// A Cause is one distinct fix.
type Cause struct {
	ID string
	Place
	Spec *CauseSpec
	// Failures are those that list the cause.
	Failures []*Signal
	Clues    []*Clue
	RulesOut []Exclusion
	LeadsTo  []Effect
}

// Weight is what a true clue does to its cause.
type Weight string

// The weights.
const (
	Proves   Weight = "proves"
	Suggests Weight = "suggests"
	Weakens  Weight = "weakens"
	Excludes Weight = "excludes"
	Notes    Weight = "notes"
)

// Favours reports whether the weight speaks for the cause.
func (w Weight) Favours() bool { return w == Proves || w == Suggests }

// Loosened returns what is left of the weight on a loose join.
func (w Weight) Loosened() Weight {
	switch w {
	case Proves:
		return Suggests
	case Excludes:
		return Weakens
	}
	return w
}

// A Clue tests the facts related to a failure.
type Clue struct {
	Place
	Weight   Weight
	Sentence string
	// On holds the failures to which the clue applies; none means all.
	On []*Signal
	// Lookup has no signals if the clue tests the failure alone.
	Lookup
	// Absent inverts the lookup.
	Absent   bool
	Where    []Condition
	Versions []VersionRange
}

func (c *compiler) declareCauses(entries []placed[CauseSpec]) {
	c.CauseByID = make(map[string]*Cause, len(entries))
	for _, entry := range entries {
		cause := &Cause{ID: entry.id, Place: entry.Place, Spec: entry.spec}
		c.Causes, c.CauseByID[cause.ID] = append(c.Causes, cause), cause
	}
	slices.SortFunc(c.Causes, func(a, b *Cause) int { return cmp.Compare(a.ID, b.ID) })
}

func (s site) compileCause(cause *Cause) {
	spec := cause.Spec
	s.require("title", spec.Title)
	s.require("why", spec.Why)
	s.require("check", spec.Check)
	s.require("fix", spec.Fix)
	s.require("sources", strings.Join(spec.Sources, ""))
	s.checkProse("why", spec.Why, failureOnly)
	s.checkProse("check", spec.Check, failureOnly)
	s.checkProse("fix", spec.Fix, failureOnly)
	for _, wrong := range spec.WrongFixes {
		s.checkProse("wrong_fixes", wrong, failureOnly)
	}
	for _, signal := range s.failures("explains", spec.Explains) {
		if !slices.Contains(signal.Failure.Causes, cause) {
			signal.Failure.Causes, cause.Failures = append(signal.Failure.Causes, cause), append(cause.Failures, signal)
		}
	}
	cause.RulesOut = slices.DeleteFunc(s.exclusions(spec.RulesOut), func(e Exclusion) bool { return e.Cause == cause })
	cause.LeadsTo = s.effects(spec.LeadsTo)
	for i := range spec.Clues {
		s.Line = spec.Clues[i].Line
		cause.Clues = append(cause.Clues, s.clue(&spec.Clues[i]))
	}
}

func (s site) clue(spec *ClueSpec) *Clue {
	clue := &Clue{Place: s.Place, On: s.failures("on", spec.On), Absent: len(spec.Absent) > 0}
	clue.Weight, clue.Sentence = s.weight(spec)
	clue.Lookup = s.lookup(append(s.signals("seen", spec.Seen), s.signals("absent", spec.Absent)...), spec.JoinSpec)
	s.checkProse(string(clue.Weight), clue.Sentence, scope(len(spec.Seen) > 0))
	for _, text := range spec.Where {
		if condition, ok := s.condition(text, len(spec.Seen) > 0); ok {
			clue.Where = append(clue.Where, condition)
		}
	}
	for _, entry := range spec.Versions {
		clue.Versions = append(clue.Versions, s.versionRange(entry.ID, entry.Value))
	}
	if len(spec.Seen)+len(spec.Absent)+len(spec.Where)+len(spec.Versions)+len(spec.On) == 0 {
		s.problem("a clue tests nothing; add seen, absent, where, versions or on")
	}
	if clue.Absent {
		s.checkAbsent(clue, spec)
	}
	return clue
}

func (s site) weight(spec *ClueSpec) (weight Weight, sentence string) {
	given := 0
	sentences := [...]string{spec.Proves, spec.Suggests, spec.Weakens, spec.Excludes, spec.Notes}
	for i, w := range [...]Weight{Proves, Suggests, Weakens, Excludes, Notes} {
		if sentences[i] != "" {
			given, weight, sentence = given+1, w, sentences[i]
		}
	}
	if given != 1 {
		s.problem("a clue needs exactly one of proves, suggests, weakens, excludes and notes; it has %d", given)
	}
	return weight, sentence
}

func (s site) checkAbsent(clue *Clue, spec *ClueSpec) {
	switch {
	case len(spec.Seen) > 0:
		s.problem("a clue has both seen and absent; make it two clues")
	case clue.Weight == Proves || clue.Weight == Excludes:
		s.problem("absent cannot decide, since people trim their logs; use suggests or weakens")
	case spec.Within == "":
		s.problem("absent has no window for a log to span; add within")
	}
	for _, signal := range clue.Signals {
		if len(signal.Spec.By) == 0 || signal.Spec.Level == "" {
			s.problem("absent cannot tell which log would hold %s; give that signal by and level", signal.ID)
		}
	}
}
