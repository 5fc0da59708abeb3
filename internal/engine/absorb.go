package engine

import (
	"context"

	"github.com/logdiag/logdiag/correlate"
	"github.com/logdiag/logdiag/internal/ruleset"
)

// absorb folds each failure that follows from a cause under that cause, best first.
func (j *Judgement) absorb(ctx context.Context) {
	j.theories = j.buildTheories()
	for _, t := range j.theories {
		if t.sum(); len(t.explained) > 0 && ctx.Err() == nil {
			j.absorbEffects(t)
		}
	}
	// A cause that has itself become an effect hands its own effects up.
	for _, t := range j.theories {
		t.sum()
	}
	for _, t := range j.theories {
		heir := t
		for heir != nil && len(heir.explained) == 0 {
			heir = heir.absorber
		}
		if heir != t {
			for _, o := range t.effects {
				if o.effectOf = heir; heir != nil {
					heir.effects = append(heir.effects, o)
				}
			}
		}
	}
}

func (j *Judgement) absorbEffects(t *theory) {
	explained := make([]*known, len(t.explained))
	for i, r := range t.explained {
		explained[i] = r.on.known
	}
	sources := newPool(explained)
	for i := range t.cause.LeadsTo {
		effect := &t.cause.LeadsTo[i].Lookup
		j.take(t, j.poolOf(effect).facts, sources, effect.Join, correlate.Loose)
	}
	j.take(t, j.looseEnds(t), sources, correlate.Join{Same: []string{"alloc"}}, correlate.Firm)

	// What an explained failure leads to is explained as well, and so on down.
	for taken := 0; len(explained) > 0; {
		for _, group := range bySignal(explained) {
			sources := newPool(group)
			for i := range group[0].Rule.Failure.LeadsTo {
				effect := &group[0].Rule.Failure.LeadsTo[i].Lookup
				j.take(t, j.poolOf(effect).facts, sources, effect.Join, correlate.Loose)
			}
		}
		explained = nil
		for ; taken < len(t.effects); taken++ {
			explained = append(explained, t.effects[taken].known)
		}
	}
}

// looseEnds returns the symptoms and general failures that name an allocation. Any
// specific cause in the same allocation explains them.
func (j *Judgement) looseEnds(t *theory) []*known {
	var ends []*known
	specific := !t.explained[0].on.Rule.Spec.Fallback
	for _, o := range j.occurrences {
		if o.Key("alloc") != "" && (len(o.rivals) == 0 || o.Rule.Spec.Fallback && specific) {
			ends = append(ends, o.known)
		}
	}
	return ends
}

// take makes effects of the failures that are joined to one of the sources.
func (j *Judgement) take(t *theory, failures []*known, sources *pool, join correlate.Join, atLeast correlate.Strength) {
	// The join says where the effect lies from the source, and is asked the other way round.
	back := join
	back.Order = [...]correlate.Order{correlate.Before: correlate.After, correlate.After: correlate.Before}[join.Order]
	for _, k := range failures {
		o := k.occurrence
		if o == nil || o.effectOf != nil || !t.mayAbsorb(o) {
			continue
		}
		source, strength := sources.best(k, back)
		switch {
		case strength < atLeast || t.outlivedBy(o):
		case strength == correlate.Loose && o.best() > possible:
			for _, r := range o.rivals {
				t.above = appendNew(t.above, r.cause)
			}
		default:
			o.effectOf, o.link, t.effects = t, link{source, join}, append(t.effects, o)
			for _, other := range j.theories {
				if other != t && other.absorber == nil && o.rivalFor(other.cause) != nil && !t.followsFrom(other) {
					other.absorber = t
				}
			}
		}
	}
}

// mayAbsorb keeps a theory from explaining away its own evidence or its absorber's,
// and a mere possibility from explaining away anything that has causes of its own.
func (t *theory) mayAbsorb(o *occurrence) bool {
	if r := o.rivalFor(t.cause); r != nil && (r.verdict == t.verdict || r.accounts) {
		return false
	}
	if t.verdict < likely {
		return o.best() < possible
	}
	for upstream := t.absorber; upstream != nil; upstream = upstream.absorber {
		if r := o.rivalFor(upstream.cause); r != nil && r.verdict == upstream.verdict {
			return false
		}
	}
	return true
}

func (t *theory) followsFrom(other *theory) bool {
	for upstream := t.absorber; upstream != nil; upstream = upstream.absorber {
		if upstream == other {
			return true
		}
	}
	return false
}

// outlivedBy reports whether a failure began only well after the theory's fault had
// been mended, and so cannot be its effect.
func (t *theory) outlivedBy(o *occurrence) bool {
	if t.recovery == nil {
		return false
	}
	gap, _ := correlate.Gap(&t.recovery.Event, &o.Event)
	return gap > maxExcused
}

// bySignal groups facts by signal, in the order first seen.
func bySignal(facts []*known) [][]*known {
	return groupBy(facts, func(k *known) *ruleset.Signal { return k.Rule })
}

func groupBy[T any, K comparable](items []T, key func(T) K) [][]T {
	var groups [][]T
	places := map[K]int{}
	for _, item := range items {
		place, known := places[key(item)]
		if !known {
			place, groups = len(groups), append(groups, nil)
			places[key(item)] = place
		}
		groups[place] = append(groups[place], item)
	}
	return groups
}
