package literal

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func lowerASCII(s string) string {
	b := []byte(s)
	for i, c := range b {
		if 'A' <= c && c <= 'Z' {
			b[i] += 'a' - 'A'
		}
	}
	return string(b)
}

// agree checks both searches, tuned and not, against strings.Contains.
func agree(t *testing.T, literals []string, text string) {
	t.Helper()
	var want []int
	for i, literal := range literals {
		if literal != "" && strings.Contains(lowerASCII(text), lowerASCII(literal)) {
			want = append(want, i)
		}
	}
	for _, set := range []*Set{New(literals), NewTuned(literals, text)} {
		got := set.AppendMatches(nil, text)
		slices.Sort(got)
		if !slices.Equal(got, want) || set.Contains(text) != (len(want) > 0) {
			t.Fatalf("%q in %q: got %v (Contains %v), want %v", literals, text, got, set.Contains(text), want)
		}
	}
}

func randomText(rng *rand.Rand, alphabet string, n int) string {
	b := make([]byte, n)
	for i := range b {
		b[i] = alphabet[rng.IntN(len(alphabet))]
	}
	return string(b)
}

func TestAgreesWithPlainSearch(t *testing.T) {
	const alphabet = "aAbB[{ \x00" // [ and {, and space and NUL, differ only in the case bit
	rng := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		text := randomText(rng, alphabet, rng.IntN(60))
		var literals []string
		for range rng.IntN(4) {
			start := rng.IntN(len(text) + 1)
			part := text[start : start+rng.IntN(len(text)-start+1)]
			literals = append(literals, strings.ToUpper(part), strings.ReplaceAll(part, "[", "{"), randomText(rng, alphabet, rng.IntN(14)))
		}
		agree(t, literals, text)
	}
}

func TestAppendMatchesKeepsWhatDstHolds(t *testing.T) {
	if got := New([]string{"leader"}).AppendMatches([]int{0}, "no leader, no leader"); !slices.Equal(got, []int{0, 0}) {
		t.Errorf("got %v, want [0 0]", got)
	}
}

func FuzzSet(f *testing.F) {
	f.Add("no cluster leader,ACL,x,denied", "rpc: No cluster leader: Permission denied")
	f.Fuzz(func(t *testing.T, literals, text string) { agree(t, strings.Split(literals, ","), text) })
}

func benchmarkInput() (literals []string, text string) {
	const alphabet = "abcdefghijklmnopqrstuvwxyz  "
	rng := rand.New(rand.NewPCG(3, 4))
	for range 1500 {
		literals = append(literals, randomText(rng, alphabet, 3+rng.IntN(78)))
	}
	return literals, randomText(rng, alphabet, 250)
}

func BenchmarkNew(b *testing.B) {
	literals, _ := benchmarkInput()
	for b.Loop() {
		New(literals)
	}
}

func BenchmarkAppendMatches(b *testing.B) {
	literals, text := benchmarkInput()
	set, found := New(literals), make([]int, 0, 16)
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	for b.Loop() {
		found = set.AppendMatches(found[:0], text)
	}
}
