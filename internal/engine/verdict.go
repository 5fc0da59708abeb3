package engine

import (
	"context"
	"slices"
	"time"

	"github.com/logdiag/logdiag/correlate"
	"github.com/logdiag/logdiag/internal/ruleset"
)

// incident is how far apart two failures on one connection may be and still be
// taken for parts of one fault.
const incident = 10 * time.Minute

// A verdict is a cause's standing on one occurrence. Surer ones are greater.
type verdict uint8

const (
	ruledOut verdict = iota
	// displaced means that another cause accounts for the occurrence, and nothing
	// speaks for this one.
	displaced
	possible
	likely
	confirmed
)

func (v verdict) String() string {
	return [...]string{"ruled out", "displaced", "possible", "likely", "confirmed"}[v]
}

// A rival is one cause weighed on one occurrence.
type rival struct {
	cause *ruleset.Cause
	on    *occurrence
	// place is the cause's place in the failure's list.
	place    int
	findings []finding
	// stated reports that the failure's message itself proves or suggests the cause.
	stated bool
	proved bool
	// support is what suggests the cause less what weakens it.
	support int
	// exclusion says what rules the cause out, if something does.
	exclusion *exclusion
	verdict   verdict
	// accounts reports that the cause, confirmed elsewhere, accounts for this occurrence too.
	accounts bool
	link     link
}

// An exclusion is a rule's sentence, with the facts that fill it.
type exclusion struct {
	sentence      string
	failure, seen *known
}

// weigh gives each cause of each occurrence its verdict there.
func (j *Judgement) weigh(ctx context.Context) {
	for _, o := range j.occurrences {
		if ctx.Err() != nil {
			return
		}
		for place, cause := range o.failure().Causes {
			o.rivals = append(o.rivals, j.weighRival(cause, o, place))
		}
		o.decide()
	}
}

func (j *Judgement) weighRival(cause *ruleset.Cause, o *occurrence, place int) *rival {
	failure := o.failure()
	r := &rival{cause: cause, on: o, place: place, stated: cause == failure.Means || cause == failure.Suggests}
	if r.proved = cause == failure.Means && !restsOnCutText(o.known); r.stated {
		r.support++
	}
	for _, clue := range cause.Clues {
		if len(clue.On) > 0 && !slices.Contains(clue.On, o.Rule) {
			continue
		}
		f := j.test(clue, o.known)
		if r.findings = append(r.findings, f); !f.holds() {
			continue
		}
		switch f.weight() {
		case ruleset.Proves:
			r.proved = true
			r.support++
		case ruleset.Suggests:
			r.support++
		case ruleset.Weakens:
			r.support--
		case ruleset.Excludes:
			if r.exclusion == nil {
				r.exclusion = &exclusion{clue.Sentence, o.known, f.seen}
			}
		}
	}
	return r
}

// decide turns the weights of an occurrence's rivals into verdicts.
func (o *occurrence) decide() {
	for _, r := range o.rivals {
		switch {
		case r.proved && r.exclusion == nil:
			r.verdict = confirmed
		case r.proved || r.exclusion == nil:
			r.verdict = possible
		}
	}
	for _, r := range o.rivals {
		if r.verdict == confirmed {
			o.exclude(r.cause.RulesOut, o.known, func(other *rival) bool { return other.verdict < confirmed || !rulesOut(other.cause, r.cause) })
		}
	}
	o.favour()
}

// favour makes a cause likely if it has more support than every rival that is left.
func (o *occurrence) favour() {
	for _, r := range o.rivals {
		if r.verdict == possible && r.exclusion == nil && r.support > 0 && !slices.ContainsFunc(o.rivals, func(other *rival) bool {
			return other != r && (other.verdict > possible || other.verdict == possible && other.support >= r.support)
		}) {
			r.verdict = likely
		}
	}
}

func rulesOut(cause, other *ruleset.Cause) bool {
	return slices.ContainsFunc(cause.RulesOut, func(e ruleset.Exclusion) bool { return e.Cause == other })
}

// exclude rules out those of the listed causes for which may is true.
func (o *occurrence) exclude(list []ruleset.Exclusion, by *known, may func(*rival) bool) {
	for _, e := range list {
		if r := o.rivalFor(e.Cause); r != nil && r.verdict != ruledOut && may(r) {
			r.verdict, r.exclusion = ruledOut, &exclusion{sentence: e.Why, failure: by}
		}
	}
}

func (o *occurrence) rivalFor(cause *ruleset.Cause) *rival {
	if i := slices.IndexFunc(o.rivals, func(r *rival) bool { return r.cause == cause }); i >= 0 {
		return o.rivals[i]
	}
	return nil
}

// best returns the surest verdict among the occurrence's rivals.
func (o *occurrence) best() verdict {
	best := ruledOut
	for _, r := range o.rivals {
		best = max(best, r.verdict)
	}
	return best
}

func unsupported(r *rival) bool { return r.verdict == possible && r.support <= 0 && !r.proved }

// clearRivals carries what one occurrence shows over to the others of the same fault.
func (j *Judgement) clearRivals(ctx context.Context) {
	j.clearEarlierStages(ctx)
	for _, t := range j.buildTheories() {
		if t.verdict == confirmed && ctx.Err() == nil {
			t.account()
		}
	}
}

// clearEarlierStages lets the answer of a later stage rule out the causes of earlier ones.
func (j *Judgement) clearEarlierStages(ctx context.Context) {
	join := correlate.Join{Same: []string{"host"}, Within: incident, Order: correlate.After}
	for _, signal := range j.table.Rules.Signals {
		if signal.Failure == nil || len(signal.Failure.RulesOut) == 0 || len(j.bySignal[signal]) == 0 || ctx.Err() != nil {
			continue
		}
		answers := newPool(slices.DeleteFunc(slices.Clone(j.bySignal[signal]), func(k *known) bool { return !k.Failed }))
		for _, o := range j.occurrences {
			if !slices.ContainsFunc(o.rivals, unsupported) {
				continue
			}
			if answer, _ := answers.best(o.known, join); answer != nil {
				o.exclude(signal.Failure.RulesOut, answer, unsupported)
			}
		}
	}
}

// account extends a confirmed cause to the other failures that list it and are joined
// to its proof. There, rivals with no support of their own drop out.
func (t *theory) account() {
	proofs := newPool(t.anchors())
	for _, r := range t.rivals {
		if r.verdict != confirmed {
			if r.link, r.accounts = joinToProof(r.on.known, proofs); !r.accounts || r.exclusion != nil || r.on.best() == confirmed {
				r.accounts = false
				continue
			}
			r.on.exclude(t.cause.RulesOut, r.link.from, unsupported)
		}
		for _, other := range r.on.rivals {
			if other != r && unsupported(other) && !other.accounts {
				other.verdict = displaced
			}
		}
	}
}

func joinToProof(k *known, proofs *pool) (link, bool) {
	if k.Key("alloc") != "" {
		byAlloc := correlate.Join{Same: []string{"alloc"}}
		if proof, strength := proofs.best(k, byAlloc); strength == correlate.Firm {
			return link{proof, byAlloc}, true
		}
	}
	// A paste names no host and may give no time. There, only a repeat by the same
	// program counts: another program's error may have a cause of its own.
	byConnection, program := correlate.Join{Same: []string{"connection"}, Within: incident}, k.Key(ruleset.FieldProgram)
	for proof, strength := range proofs.near(k, byConnection) {
		if strength == correlate.Firm || proof.Rule == k.Rule || program != "" && proof.Key(ruleset.FieldProgram) == program {
			return link{proof, byConnection}, true
		}
	}
	return link{}, false
}
