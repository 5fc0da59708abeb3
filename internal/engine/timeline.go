package engine

import (
	"slices"
	"time"

	"github.com/logdiag/logdiag/correlate"
	"github.com/logdiag/logdiag/internal/report"
)

const (
	// maxTimeline bounds a timeline at what one picture can show.
	maxTimeline = 40
	// oneCall is the longest that a call takes to be logged by every host on its way.
	oneCall = 2 * time.Second
)

// timeline tells one failure's story: the facts of its clues, its first effects, and
// the facts of the same allocation, or of the same call on any host.
func (w writer) timeline(t *theory, lead *rival) []report.Evidence {
	start := lead.on.known
	var facts []*known
	joins := map[*known]string{}
	add := func(k *known, l link) {
		sameRecord := func(other *known) bool { return other.Input == k.Input && other.Position == k.Position }
		if k != nil && len(facts) < maxTimeline && !slices.ContainsFunc(facts, sameRecord) {
			facts, joins[k] = append(facts, k), l.basis(k)
		}
	}
	add(start, link{})
	add(t.recovery, t.recoveryLink())
	for _, held := range t.heldClues() {
		if held.seen != nil && !held.seen.Rule.InConfig() {
			add(held.seen, link{held.on, held.clue.Join})
		}
	}
	for _, group := range groupBy(t.explained, func(r *rival) place { return r.on.place() }) {
		add(group[0].on.known, closestLink(start, group[0].on.known))
	}
	for _, group := range groupBy(t.effects, (*occurrence).place) {
		add(group[0].known, group[0].link)
	}
	for _, join := range []correlate.Join{{Same: []string{"alloc"}}, {Same: []string{"method"}, Within: oneCall}} {
		for _, failed := range []bool{true, false} { // a record's failure speaks for it
			for _, k := range w.facts {
				if k.Failed == failed && k.Rule.Spec.Title != "" && join.Relate(&start.Event, &k.Event) == correlate.Firm {
					add(k, link{start, join})
				}
			}
		}
	}
	slices.SortStableFunc(facts, func(a, b *known) int {
		order, _ := correlate.Compare(&a.Event, &b.Event)
		return order
	})
	timeline := make([]report.Evidence, len(facts))
	for i, k := range facts {
		timeline[i] = w.evidence(w.title(k), k)
		timeline[i].Join = joins[k]
	}
	return timeline
}
