package ruleset

import (
	"maps"
	"slices"

	"github.com/logdiag/logdiag/correlate"
	"github.com/logdiag/logdiag/internal/literal"
	"github.com/logdiag/logdiag/internal/pattern"
	"github.com/logdiag/logdiag/parser"
)

// maxHits is the most places in one record that give a fact of one signal. A large
// policy or a long list of failed tasks stays below it.
const maxHits = 256

// An index finds, in one pass over a record, the few patterns worth trying on it.
type index struct {
	literals *literal.Set
	// alternatives[i] is keyed by literal i; fillers follow them.
	alternatives []alternative
	fillers      []filler
}

type alternative struct {
	signal *Signal
	number int
}

// A filler is one of a field's from patterns.
type filler struct {
	field   *Field
	pattern *pattern.Pattern
}

func newIndex(set *Set) *index {
	x := &index{}
	var keys []string
	for _, signal := range set.Signals {
		for n, patterns := range signal.Alternatives {
			longest := slices.MaxFunc(patterns, func(a, b *pattern.Pattern) int { return len(a.Longest()) - len(b.Longest()) })
			x.alternatives, keys = append(x.alternatives, alternative{signal, n}), append(keys, longest.Longest())
		}
	}
	for _, name := range slices.Sorted(maps.Keys(set.Fields)) {
		for _, p := range set.Fields[name].from {
			x.fillers, keys = append(x.fillers, filler{set.Fields[name], p}), append(keys, p.Longest())
		}
	}
	x.literals = literal.New(keys)
	return x
}

// A Hit is one place where a record matches a signal.
type Hit struct {
	Signal *Signal
	// Alternative is the number of the wording that fitted.
	Alternative int
	// Span is the place of its first pattern.
	pattern.Span
	// Reach is the end of the pattern that ends last, and Ending that pattern's last words.
	Reach  int
	Ending string
	// Keys are the captured and constant fields.
	Keys []correlate.Key
	// Others are the places of its other patterns.
	Others []pattern.Span
}

// A Matcher matches records against a set. It is for one goroutine, and what it
// returns is valid until its next Match.
type Matcher struct {
	index      *index
	subject    pattern.Subject
	lower      string
	candidates []int
	hits       []Hit
	spans      []pattern.Span
}

// NewMatcher returns a matcher for the set.
func (s *Set) NewMatcher() *Matcher { return &Matcher{index: s.index} }

// Text returns the text of the last record, to which spans refer.
func (m *Matcher) Text() string { return m.subject.Text }

// Match returns every hit in the record, in the order of the signals.
func (m *Matcher) Match(record *parser.Record) []Hit {
	m.load(record)
	m.candidates = m.index.literals.AppendMatches(m.candidates[:0], m.subject.Text)
	slices.Sort(m.candidates)
	var settled *Signal
	for _, n := range m.candidates {
		if n >= len(m.index.alternatives) {
			break
		}
		candidate := m.index.alternatives[n]
		if signal := candidate.signal; signal != settled && signal.refusal(record) == "" && m.try(signal, candidate.number) {
			settled = signal
		}
	}
	return m.hits
}

func (m *Matcher) load(record *parser.Record) {
	text := record.Text
	if record.Kind != parser.Config {
		text = pattern.OneLine(text)
	}
	m.subject = pattern.Subject{Text: text, Captures: m.subject.Captures[:0]}
	m.lower, m.hits, m.spans = "", m.hits[:0], m.spans[:0]
}

// Fields returns the fields that their own from patterns find in the last record.
func (m *Matcher) Fields() []correlate.Key {
	mark := len(m.subject.Captures)
	m.subject.Search = m.subject.Text
	var filled *Field
	for _, n := range m.candidates {
		if n -= len(m.index.alternatives); n < 0 || m.index.fillers[n].field == filled {
			continue
		}
		if _, ok := m.index.fillers[n].pattern.Find(&m.subject, 0); ok {
			filled = m.index.fillers[n].field
		}
	}
	return m.subject.Captures[mark:]
}

func (m *Matcher) searchFor(signal *Signal) {
	m.subject.Search = m.subject.Text
	if signal.Spec.IgnoreCase {
		if m.lower == "" {
			m.lower = pattern.Lower(m.subject.Text)
		}
		m.subject.Search = m.lower
	}
}

// try adds the hits of one alternative. It reports whether that settles the signal,
// by a match or by a veto.
func (m *Matcher) try(signal *Signal, number int) bool {
	m.searchFor(signal)
	s, patterns := &m.subject, signal.Alternatives[number]
	hit := Hit{Signal: signal, Alternative: number}
	mark, spanMark := len(s.Captures), len(m.spans)
	for _, p := range patterns[1:] {
		span, ok := p.Find(s, 0)
		if !ok {
			return false
		}
		if m.spans = append(m.spans, span); span.End > hit.Reach {
			hit.Reach, hit.Ending = span.End, p.Ending()
		}
	}
	s.Captures = append(s.Captures, signal.constants...)
	shared := s.Captures[mark:]
	hit.Others = m.spans[spanMark:]
	for found, from := 0, 0; found < maxHits; found++ {
		mark = len(s.Captures)
		span, ok := patterns[0].Find(s, from)
		if !ok {
			return found > 0
		}
		if found == 0 && m.veto(signal) != nil {
			return true
		}
		s.Captures = append(s.Captures, shared...)
		this := hit
		this.Span, this.Keys, from = span, s.Captures[mark:], span.End
		if span.End > this.Reach {
			this.Reach, this.Ending = span.End, patterns[0].Ending()
		}
		m.hits = append(m.hits, this)
	}
	return true
}

// veto returns the first of the signal's unless patterns that fits.
func (m *Matcher) veto(signal *Signal) *pattern.Pattern {
	mark := len(m.subject.Captures)
	for _, p := range signal.unless {
		if _, ok := p.Find(&m.subject, 0); ok {
			m.subject.Captures = m.subject.Captures[:mark]
			return p
		}
	}
	return nil
}

// refusal names the key, other than its wording, by which the signal refuses the record.
func (s *Signal) refusal(record *parser.Record) string {
	kind := record.Kind
	if kind == parser.Plain || kind == parser.Banner {
		kind = parser.Log
	}
	switch by := s.Spec.By; {
	case kind != s.kind || s.sort != "" && s.sort != record.Logger:
		return "in"
	case record.Level != parser.NoLevel && record.Level < s.Level:
		return "level"
	case len(by) > 0 && !slices.Contains(by, record.Program) && (kind != parser.Log || IsAgentProgram(record.Program)):
		return "by"
	}
	return ""
}
