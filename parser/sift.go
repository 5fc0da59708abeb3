package parser

import (
	"strings"

	"github.com/logdiag/logdiag/internal/literal"
	"github.com/logdiag/logdiag/parser/internal/scrub"
)

// A sifter drops the lines that the selector would not deliver and that no
// other line depends on. Each worker has a copy of its own.
type sifter struct {
	anchors *literal.Set
	// forward reports that the reorderer is off. While it is on, it has to see
	// every line that has a wrapper's time.
	forward bool

	stencils [8]stencil // enough for three levels of two or three programs
	last     int        // the stencil that last fitted
	oldest   int        // the one to replace
}

func newSifter(f *Filter, head string, forward bool) *sifter {
	const sampleSize = 256 << 10 // from the end of the head, since start-up is not typical
	sample := head[max(len(head)-sampleSize, 0):]
	return &sifter{anchors: literal.NewTuned(f.anchors, sample), forward: forward}
}

// A verdict is how much the later stages need of a line and its neighbours.
type verdict uint8

const (
	drop       verdict = iota
	keep               // a routine entry that may be wanted
	keepPair           // a graver entry, and the one before it
	keepAround         // a line that is no entry by itself, and all within reach
)

// sift returns copies of the parts of block that are needed. The block starts
// at the given offset, anywhere in a line.
func (s *sifter) sift(block string, offset int64) []span {
	k := keeper{block: block, offset: offset}
	keepTo := 0 // the number of the last line within reach of an unsettled one
	for at, n := 0, 0; ; n++ {
		k.starts[n%len(k.starts)] = at
		length := strings.IndexByte(block[at:], '\n')
		if length < 0 {
			k.keep(n, reach, len(block))
			return k.spans()
		}
		v := keepAround // the first line may have begun in the block before
		if n > 0 {
			v = s.judge(strings.TrimSuffix(block[at:at+length], "\r"))
			if windowOf(offset+int64(at)) != windowOf(offset+int64(k.starts[(n-1)%len(k.starts)])) {
				v = max(v, keep)
				if n <= keepTo { // it may turn out to be part of an earlier entry
					v = keepAround
				}
			}
		}
		at += length + 1
		switch {
		case v == keepAround:
			keepTo = n + reach
			k.keep(n, reach, at)
		case v == keepPair:
			k.keep(n, 1, at)
		case v == keep || n <= keepTo:
			k.keep(n, 0, at)
		}
	}
}

// judge goes by a stencil where one fits and nothing in the rest of the line is
// out of the ordinary.
func (s *sifter) judge(text string) verdict {
	st := s.stencilFor(text)
	if st == nil {
		return s.read(text, true)
	}
	rest := text[st.size:]
	first, last := rest[0], rest[len(rest)-1]
	switch {
	case first == ' ' || first == 'N' && text[st.size-1] == '"', // Nomad's banner, in JSON
		last == '>' || st.wrapped && (last == '|' || last == ']' || strings.IndexByte(rest, '#') >= 0),
		scrub.Survey(rest) != scrub.Marks{}:
		return s.read(text, false)
	case s.anchors.Contains(rest):
		return keep
	}
	return drop
}

func (s *sifter) stencilFor(text string) *stencil {
	if st := &s.stencils[s.last]; st.fits(text) {
		return st
	}
	for i := range s.stencils {
		if st := &s.stencils[i]; i != s.last && st.fits(text) {
			s.last = i
			return st
		}
	}
	return nil
}

// read reads a line just as the unwrapper will, and may learn its stencil.
func (s *sifter) read(text string, learn bool) verdict {
	marks := scrub.Survey(text)
	if marks.Dirty || marks.Crowded() {
		return keepAround
	}
	var l line
	l.read(text)
	if l.env.Decoded {
		marks = scrub.Survey(l.body)
	}
	switch {
	case marks.Dirty || !l.settled() || l.env.Partial || l.env.Omitted || l.mayHideProse(),
		!s.forward && (l.env.Timed || l.env.Time.Known()):
		return keepAround
	case !Level(l.head.Level).routine():
		return keepPair
	case marks.Encoded || l.cut || s.anchors.Contains(l.head.Rest):
		return keep
	}
	if learn && s.stencils[s.oldest].learn(text, &l) {
		s.oldest = (s.oldest + 1) % len(s.stencils)
	}
	return drop
}

// A keeper merges the kept lines of a block into spans.
type keeper struct {
	block  string
	offset int64
	starts [2 * reach]int // where the latest lines begin, by their number
	done   []span

	from, to int // the bounds of the span being built
	dropped  int // the lines dropped before it
	next     int // the number of the line after it
}

// keep keeps line n, which ends at end, and so many lines before it.
func (k *keeper) keep(n, before, end int) {
	if first := n - before; first > k.next {
		k.done = k.spans()
		k.from, k.dropped = k.starts[first%len(k.starts)], first-k.next
	}
	k.to, k.next = end, n+1
}

func (k *keeper) spans() []span {
	return append(k.done, span{text: strings.Clone(k.block[k.from:k.to]), offset: k.offset + int64(k.from), dropped: k.dropped})
}
