package engine

import (
	"strconv"

	"github.com/logdiag/logdiag/correlate"
	"github.com/logdiag/logdiag/internal/ruleset"
)

// A run is all that one program on one host logged of one signal.
type run struct {
	count       int
	first, last *known
}

type runKey struct {
	signal  *ruleset.Signal
	host    *host
	program string
}

func (k *known) runKey() runKey { return runKey{k.Rule, k.host, k.Key(ruleset.FieldProgram)} }

func (j *Judgement) extendRun(k *known) {
	r := j.runs[k.runKey()]
	if r == nil {
		r = &run{first: k, last: k}
		j.runs[k.runKey()] = r
	}
	r.count += k.Count + k.Dropped
	if _, timed := correlate.Gap(&r.first.Event, &k.Event); timed {
		if k.First.Before(r.first.First) {
			r.first = k
		}
		if k.Last.After(r.last.Last) {
			r.last = k
		}
	}
}

// field returns a field of a fact, built-in ones included, or "" if it is not known.
func (j *Judgement) field(k *known, name string) string {
	switch name {
	case ruleset.FieldHost:
		return k.host.label()
	case ruleset.FieldCount:
		return strconv.Itoa(j.runs[k.runKey()].count)
	case ruleset.FieldSeconds:
		r := j.runs[k.runKey()]
		if r.first.First.IsZero() {
			return ""
		}
		return strconv.Itoa(int(r.last.Last.Sub(r.first.First).Seconds()))
	}
	return k.Get(name)
}
