package engine

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/logdiag/logdiag/correlate"
	"github.com/logdiag/logdiag/internal/ruleset"
)

const (
	// Short episodes stop being harmless when more than maxBlips of them come within
	// blipWindow. A rolling restart of three servers stays below that; flapping does not.
	maxBlips   = 3
	blipWindow = 10 * time.Minute
	// maxExcused is the longest run that an excuse covers, unless the failure gives its own.
	maxExcused = time.Minute
	// allocWindow is how near a failure with no allocation must be to count under Options.Alloc.
	allocWindow = 10 * time.Second
)

// An occurrence is a fact that is its record's failure.
type occurrence struct {
	*known
	// end is the success that followed, if one did.
	end *known
	// excuse says why the occurrence is harmless, if it is.
	excuse *excuse
	// rivals has one item for each cause of the failure.
	rivals []*rival
	// effectOf is the cause that explains this occurrence away, and link how.
	effectOf *theory
	link     link
}

func (o *occurrence) failure() *ruleset.Failure { return o.Rule.Failure }

// An excuse is the reason why an episode is no fault.
type excuse struct {
	// because is a rule's sentence about seen. With none, seen is the episode's end,
	// or nil if the episode just stopped.
	because string
	seen    *known
	lasted  time.Duration
}

// A link is the relation of one fact to another.
type link struct {
	from *known
	join correlate.Join
}

// findOccurrences sorts the failures into those that need explaining and the harmless.
func (j *Judgement) findOccurrences(ctx context.Context) {
	var all []*occurrence
	runs := map[runKey][]*occurrence{}
	wanted := j.allocFilter()
	for _, k := range j.facts {
		if k.Failed && wanted(k) && ctx.Err() == nil {
			o := &occurrence{known: k, end: j.endOf(k)}
			all, runs[k.runKey()] = append(all, o), append(runs[k.runKey()], o)
		}
	}
	for _, run := range runs {
		j.excuseBlips(episodes(run))
	}
	for _, o := range all {
		if o.excuse != nil {
			j.harmless = append(j.harmless, o)
		} else {
			o.occurrence, j.occurrences = o, append(j.occurrences, o)
		}
	}
}

// Lists reports whether some failure, harmless or not, has the cause among its rivals.
func (j *Judgement) Lists(cause string) bool {
	return lists(j.occurrences, cause) || lists(j.harmless, cause)
}

// Passed reports whether the cause has had failures, and all were harmless episodes.
func (j *Judgement) Passed(cause string) bool {
	return !lists(j.occurrences, cause) && lists(j.harmless, cause)
}

func lists(occurrences []*occurrence, cause string) bool {
	return slices.ContainsFunc(occurrences, func(o *occurrence) bool {
		return slices.ContainsFunc(o.failure().Causes, func(c *ruleset.Cause) bool { return c.ID == cause })
	})
}

// allocFilter passes the facts of Options.Alloc, and those that name no allocation
// and lie next to one of them.
func (j *Judgement) allocFilter() func(*known) bool {
	if j.opts.Alloc == "" {
		return func(*known) bool { return true }
	}
	own := newPool(slices.DeleteFunc(slices.Clone(j.facts), func(k *known) bool { return !j.isWantedAlloc(k.Key("alloc")) }))
	return func(k *known) bool {
		if alloc := k.Key("alloc"); alloc != "" {
			return j.isWantedAlloc(alloc)
		}
		near, _ := own.best(k, correlate.Join{Same: []string{"host"}, Within: allocWindow})
		return near != nil
	}
}

func (j *Judgement) isWantedAlloc(alloc string) bool {
	return alloc != "" && (strings.HasPrefix(alloc, j.opts.Alloc) || strings.HasPrefix(j.opts.Alloc, alloc))
}

// endOf returns the first success that is known to follow the failure.
func (j *Judgement) endOf(k *known) *known {
	ends := k.Rule.Failure.Ends
	if ends == nil {
		return nil
	}
	var first *known
	for success := range j.poolOf(&ends.Lookup).near(k, ends.Join) {
		if (correlate.Join{Order: correlate.After}).Relate(&k.Event, &success.Event) != correlate.Firm {
			continue
		}
		if first == nil || earlier(success, first) {
			first = success
		} else if !success.First.IsZero() && !success.LocalTime {
			break // exact times come in order
		}
	}
	return first
}

func earlier(a, b *known) bool {
	order, _ := correlate.Compare(&a.Event, &b.Event)
	return order < 0
}

// An episode is a stretch of one failure on one host, up to its end or a silence.
type episode []*occurrence

func episodes(run []*occurrence) []episode {
	silence := maxExcused
	if ends := run[0].failure().Ends; ends != nil && ends.Quiet > 0 {
		silence = ends.Quiet
	}
	var all []episode
	for i, o := range run {
		if i > 0 && o.end == run[i-1].end {
			if gap, _ := correlate.Gap(&run[i-1].Event, &o.Event); o.end != nil || gap < silence {
				all[len(all)-1] = append(all[len(all)-1], o)
				continue
			}
		}
		all = append(all, episode{o})
	}
	return all
}

// span is the time from the episode's first record to its last, or 0 if it has no times.
func (e episode) span() time.Duration {
	first, last := e[0], e[len(e)-1]
	if _, timed := correlate.Gap(&first.Event, &last.Event); !timed {
		return 0
	}
	return last.Last.Sub(first.First).Abs()
}

func (j *Judgement) excuseBlips(all []episode) {
	for i, e := range all {
		if slices.ContainsFunc(e, func(o *occurrence) bool { return o.Dropped > 0 }) {
			continue
		}
		reason := e.brevity()
		if reason == nil || recurs(all, i) {
			reason = j.circumstance(e)
		}
		for _, o := range e {
			o.excuse = reason
		}
	}
}

// recurs reports whether episode i is one of too many in a short time.
func recurs(all []episode, i int) bool {
	for start := max(0, i-maxBlips); start <= i && start+maxBlips < len(all); start++ {
		if gap, _ := correlate.Gap(&all[start][0].Event, &all[start+maxBlips][0].Event); gap.Abs() <= blipWindow {
			return true
		}
	}
	return false
}

// brevity excuses an episode that soon ended, or stopped.
func (e episode) brevity() *excuse {
	ends, last := e[0].failure().Ends, e[len(e)-1]
	if ends == nil {
		return nil
	}
	if last.end != nil {
		if wait, _ := correlate.Gap(&last.Event, &last.end.Event); e.span()+wait < ends.HarmlessUnder {
			return &excuse{seen: last.end, lasted: e.span() + wait}
		}
	}
	if ends.Quiet > 0 && e.span() < ends.HarmlessUnder && goesOn(last.known, ends.Quiet) {
		return &excuse{lasted: e.span()}
	}
	return nil
}

// circumstance excuses a short episode beside a fact that makes it expected.
func (j *Judgement) circumstance(e episode) *excuse {
	failure, limit := e[0].failure(), maxExcused
	if failure.Ends != nil {
		limit = cmp.Or(failure.Ends.HarmlessUnder, limit)
	}
	for i := range failure.Excuses {
		reason := &failure.Excuses[i]
		if seen, _ := j.poolOf(&reason.Lookup).best(e[0].known, reason.Join); seen != nil && e.span() < limit {
			return &excuse{because: reason.Because, seen: seen}
		}
	}
	return nil
}

// goesOn reports whether the log that holds k continues for the given time after it.
func goesOn(k *known, quiet time.Duration) bool {
	program := k.Key(ruleset.FieldProgram)
	for _, c := range k.Speaker.Coverage {
		if (c.Program == program || c.Program == "") && !k.Last.IsZero() && c.LocalTime == k.LocalTime && !c.Last.IsZero() && c.Last.Sub(k.Last) >= quiet {
			return true
		}
	}
	return false
}
