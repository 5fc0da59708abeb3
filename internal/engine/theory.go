package engine

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/logdiag/logdiag/correlate"
	"github.com/logdiag/logdiag/internal/ruleset"
)

// A theory is one cause over all the occurrences that it could explain.
type theory struct {
	cause *ruleset.Cause
	// rivals are its standings on the occurrences where it is at least possible.
	rivals []*rival
	// verdict is the best of them.
	verdict verdict
	// explained are those with that verdict, then those that it accounts for.
	explained []*rival
	effects   []*occurrence
	// recovery is the success that followed the last failure, if all have ended.
	recovery *known
	minor    bool
	// kinds counts the different failures among explained and effects.
	kinds int
	// support and place are the best among explained.
	support, place int
	// above holds the causes that may follow from this one, on a loose join.
	above []*ruleset.Cause
	// absorber is the theory that took some of this one's failures as effects.
	absorber *theory
}

// buildTheories returns, in rank order, the causes of the occurrences that are not
// effects of another.
func (j *Judgement) buildTheories() []*theory {
	byCause := map[*ruleset.Cause]*theory{}
	var theories []*theory
	for _, o := range j.occurrences {
		for _, r := range o.rivals {
			if r.verdict < possible {
				continue
			}
			if byCause[r.cause] == nil {
				byCause[r.cause] = &theory{cause: r.cause}
				theories = append(theories, byCause[r.cause])
			}
			byCause[r.cause].rivals = append(byCause[r.cause].rivals, r)
		}
	}
	return ranked(theories)
}

// ranked brings the theories up to date, drops those with nothing left to explain,
// and sorts the rest.
func ranked(theories []*theory) []*theory {
	for _, t := range theories {
		t.sum()
	}
	theories = slices.DeleteFunc(slices.Clone(theories), func(t *theory) bool { return len(t.explained) == 0 })
	slices.SortStableFunc(theories, compareTheories)
	return theories
}

func (t *theory) sum() {
	own := slices.DeleteFunc(slices.Clone(t.rivals), func(r *rival) bool { return r.on.effectOf != nil && r.on.effectOf != t })
	t.verdict, t.explained = ruledOut, nil
	for _, r := range own {
		t.verdict = max(t.verdict, r.verdict)
	}
	var accounted []*rival
	for _, r := range own {
		if r.verdict == t.verdict {
			t.explained = append(t.explained, r)
		} else if r.accounts {
			accounted = append(accounted, r)
		}
	}
	t.minor, t.support, t.place = true, math.MinInt, math.MaxInt
	for _, r := range t.explained {
		t.minor = t.minor && r.on.Rule.Spec.Minor
		t.support, t.place = max(t.support, r.support), min(t.place, r.place)
	}
	t.explained = append(t.explained, accounted...)
	var kinds []*ruleset.Signal
	for _, r := range t.explained {
		kinds = appendNew(kinds, r.on.Rule)
	}
	for _, o := range t.effects {
		kinds = appendNew(kinds, o.Rule)
	}
	t.kinds, t.recovery = len(kinds), t.recovered()
}

// recovered returns the last success, if every failure whose end can be seen has
// ended and none of the others came later.
func (t *theory) recovered() *known {
	var last *known
	for _, r := range t.explained {
		switch ends := r.on.failure().Ends; {
		case ends == nil || len(ends.Signals) == 0:
		case r.on.end == nil:
			return nil
		case last == nil || earlier(last, r.on.end):
			last = r.on.end
		}
	}
	after := correlate.Join{Order: correlate.After}
	for _, r := range t.explained {
		if last != nil && r.on.end == nil && after.Relate(&r.on.Event, &last.Event) == correlate.Unrelated {
			return nil
		}
	}
	return last
}

// anchors are the facts on which the theory has its verdict.
func (t *theory) anchors() []*known {
	var anchors []*known
	for _, r := range t.explained {
		if r.verdict == t.verdict {
			anchors = append(anchors, r.on.known)
		}
	}
	return anchors
}

// compareTheories never looks at the number of lines: a retry loop is not evidence.
func compareTheories(a, b *theory) int {
	x, y := a.explained[0].on, b.explained[0].on
	firstSeen, _ := correlate.Compare(&x.Event, &y.Event)
	return cmp.Or(
		last(a.minor, b.minor),
		last(a.recovery != nil, b.recovery != nil),
		cmp.Compare(b.verdict, a.verdict),
		last(a.support < 0, b.support < 0),
		last(x.Rule.Spec.Fallback, y.Rule.Spec.Fallback),
		cmp.Compare(b.kinds, a.kinds),
		cmp.Compare(b.support, a.support),
		cmp.Compare(a.place, b.place),
		firstSeen,
		cmp.Compare(a.cause.ID, b.cause.ID),
	)
}

// last orders true after false.
func last(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

// rank orders the theories, and moves each cause just above those that may follow from it.
func (j *Judgement) rank(context.Context) {
	j.theories = ranked(j.theories)
	for _, t := range slices.Clone(j.theories) {
		from := slices.Index(j.theories, t)
		to := slices.IndexFunc(j.theories[:from], func(other *theory) bool {
			return slices.Contains(t.above, other.cause) && !slices.Contains(other.above, t.cause)
		})
		if to >= 0 && !t.minor && t.recovery == nil {
			j.theories = slices.Insert(slices.Delete(j.theories, from, from+1), to, t)
		}
	}
}
