package literal

import (
	"math/bits"

	"github.com/logdiag/logdiag/internal/word"
)

const (
	// caseBit is all that tells an ASCII capital from its small letter. Setting
	// it in every byte also merges some punctuation, which occursAt sorts out.
	caseBit  = 0x20
	caseBits = word.Ones * caseBit

	// multiplier is 2^64 over the golden ratio, which spreads similar windows well.
	multiplier = 0x9e3779b97f4a7c15

	// sieveBits makes the sieve 32 KiB: small enough for the first-level cache,
	// and 99% empty with 500 literals.
	sieveBits = 18

	// censusBits sizes the table in which a sample's windows are counted.
	censusBits = 16
)

// A shape is the width of a tier's windows and the distance between its probes.
type shape struct{ width, stride int }

// span returns the length of the shortest literal that no probe can step over.
func (s shape) span() int { return s.width + s.stride - 1 }

// A tier is the hash table for the literals of one shape.
type tier struct {
	shape
	mask    uint64                       // keeps a window's bytes of a 64-bit load
	sieve   [1 << (sieveBits - 6)]uint64 // a bit for each hash that some window has
	shift   int                          // turns a hash into an index of heads
	heads   []int32                      // each chain's first entry, counted from 1
	entries []entry
}

// An entry is one window of one literal.
type entry struct {
	key     uint64
	literal int32
	offset  int32 // of the window in the literal
	next    int32 // in the chain, counted from 1
}

func newTier(sh shape, literals []string, ids []int32, sample string) *tier {
	size := len(ids) * sh.stride
	order := bits.Len(uint(size))
	t := &tier{
		shape:   sh,
		mask:    ^uint64(0) >> (64 - 8*sh.width),
		shift:   64 - order,
		heads:   make([]int32, 1<<order),
		entries: make([]entry, 0, size),
	}
	census := t.census(sample)
	for _, id := range ids {
		start := t.rarest(literals[id], census)
		for offset := start; offset < start+t.stride; offset++ {
			t.add(entry{key: t.key(literals[id], offset), literal: id, offset: int32(offset)})
		}
	}
	return t
}

func (t *tier) add(e entry) {
	hash := e.key * multiplier
	bit := hash >> (64 - sieveBits)
	t.sieve[bit/64] |= 1 << (bit % 64)
	head := &t.heads[hash>>t.shift]
	e.next = *head
	t.entries = append(t.entries, e)
	*head = int32(len(t.entries))
}

// census counts the windows of sample by hash. It is nil for an empty sample.
func (t *tier) census(sample string) []int32 {
	if sample == "" {
		return nil
	}
	counts := make([]int32, 1<<censusBits)
	for at := 0; at+t.width <= len(sample); at++ {
		counts[t.key(sample, at)*multiplier>>(64-censusBits)]++
	}
	return counts
}

// rarest returns where the run of windows that stands for literal begins.
// Without a census it is the middle: messages tend to begin and end alike.
func (t *tier) rarest(literal string, census []int32) int {
	last := len(literal) - t.span()
	if census == nil {
		return last / 2
	}
	cost := func(start int) (n int32) {
		for at := start; at < start+t.stride; at++ {
			n += census[t.key(literal, at)*multiplier>>(64-censusBits)]
		}
		return n
	}
	best, least := last/2, cost(last/2)
	for start := 0; start <= last && least > 0; start++ {
		if n := cost(start); n < least {
			best, least = start, n
		}
	}
	return best
}

// probe returns the first of at, at+stride, ... whose window passes the sieve,
// or -1.
func (t *tier) probe(text string, at int) int {
	if t.shape == shapes[0] && at < len(text) {
		at += t.skipLong(text[at:])
	}
	mask, stride := t.mask, t.stride
	for ; at >= 0 && at < len(text)-7; at += stride {
		if t.passes((word.At(text, at) | caseBits) & mask) {
			return at
		}
	}
	for ; at+t.width <= len(text); at += stride {
		if t.passes(t.key(text, at)) {
			return at
		}
	}
	return -1
}

// skipLong returns how far the first tier can go in text before a window may
// pass. It is probe's loop with its constants filled in and four steps to one
// check of the bounds, since this is where the time of a large input goes.
func (t *tier) skipLong(text string) (at int) {
	const stride, span = 5, 3*5 + 8
	for ; at >= 0 && at <= len(text)-span; at += 4 * stride {
		s := text[at : at+span]
		if t.passes(word.At(s, 0)|caseBits) || t.passes(word.At(s, stride)|caseBits) ||
			t.passes(word.At(s, 2*stride)|caseBits) || t.passes(word.At(s, 3*stride)|caseBits) {
			break
		}
	}
	return at
}

// passes reports whether the table may hold key.
func (t *tier) passes(key uint64) bool {
	bit := key * multiplier >> (64 - sieveBits)
	return t.sieve[bit/64]&(1<<(bit%64)) != 0
}

// key returns the window of text at the given offset, with its case removed.
func (t *tier) key(text string, at int) uint64 {
	var window uint64
	if at+8 <= len(text) {
		window = word.At(text, at)
	} else {
		for i := len(text) - 1; i >= at; i-- {
			window = window<<8 | uint64(text[i])
		}
	}
	return (window | caseBits) & t.mask
}

// first returns the head of the chain that key belongs to, or nil.
func (t *tier) first(key uint64) *entry { return t.entry(t.heads[key*multiplier>>t.shift]) }

// next returns the entry after e in its chain, or nil.
func (t *tier) next(e *entry) *entry { return t.entry(e.next) }

func (t *tier) entry(n int32) *entry {
	if n == 0 {
		return nil
	}
	return &t.entries[n-1]
}
