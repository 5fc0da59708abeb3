package parser

import (
	"strings"

	"github.com/logdiag/logdiag/internal/literal"
	"github.com/logdiag/logdiag/parser/internal/scrub"
)

// A sifter drops the lines that the selector would not deliver and that no
// other line depends on. It is safe for concurrent use.
type sifter struct {
	anchors *literal.Set
	// forward reports that the reorderer is off. While it is on, it has to see
	// every line that has a wrapper's time.
	forward bool
}

func newSifter(f *Filter, sample string, forward bool) *sifter {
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
			v = s.judge(block[at : at+length])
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

// judge reads a line just as the unwrapper will.
func (s *sifter) judge(text string) verdict {
	text = strings.TrimSuffix(text, "\r")
	marks := scrub.Survey(text)
	if marks.Dirty || marks.Crowded {
		return keepAround
	}
	var l line
	l.read(text)
	if l.env.Decoded {
		marks = scrub.Survey(l.body)
	}
	switch {
	case marks.Dirty || !l.settled() || l.env.Partial || l.env.Omitted || l.env.Time.Known() && !s.forward || l.mayHideProse():
		return keepAround
	case !Level(l.head.Level).routine():
		return keepPair
	case marks.Encoded || l.cut || s.anchors.Contains(l.head.Rest):
		return keep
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
