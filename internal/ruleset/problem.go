package ruleset

import (
	"fmt"
	"maps"
	"slices"
)

// A Place is a line of a rule file.
type Place struct {
	File string
	Line int
}

func (p Place) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

// A Problem is a fault in a rule. Its message ends with the remedy.
type Problem struct {
	Place
	Message string
}

func (p Problem) Error() string { return p.String() + ": " + p.Message }

// A site is the entry being compiled, to which problems are charged.
type site struct {
	*compiler
	Place
	id string
}

func (s site) problem(format string, args ...any) {
	s.problems = append(s.problems, Problem{s.Place, s.id + ": " + fmt.Sprintf(format, args...)})
}

func (s site) require(key, value string) {
	if value == "" {
		s.problem("%s is missing; add it", key)
	}
}

// DidYouMean returns a remedy that names the known ID nearest to a misspelt one, or
// else the given remedy.
func DidYouMean[T any](id string, known map[string]T, otherwise string) string {
	const mostEdits = 3
	best, fewest := "", min(mostEdits, len(id)/2)+1
	for _, candidate := range slices.Sorted(maps.Keys(known)) {
		if n := edits(id, candidate); n < fewest {
			best, fewest = candidate, n
		}
	}
	if best == "" {
		return otherwise
	}
	return fmt.Sprintf("did you mean %q", best)
}

// edits is the Levenshtein distance.
func edits(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
