package store

import (
	"slices"
	"strings"
	"unicode"
)

// maxWord keeps an encoded blob from swelling the index. It fits a SHA-256 in hex.
const maxWord = 64

// words splits text into its runs of letters and digits, in lower case. Records and
// queries are split alike, so an address, a URL or an ID is a phrase of its parts and
// is found inside a longer one. No word is dropped: "not" matters in a log.
func words(text string) []string {
	all := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
	for i, word := range all {
		all[i] = word[:min(len(word), maxWord)]
	}
	return all
}

// hasPhrase reports whether the words hold those of the phrase side by side.
func hasPhrase(words, phrase []string) bool {
	for ; len(words) >= len(phrase); words = words[1:] {
		if slices.Equal(words[:len(phrase)], phrase) {
			return true
		}
	}
	return false
}

// methodsIn returns the RPC, HTTP and auth methods that a record's text names.
func methodsIn(text string) []string {
	var methods []string
	for _, key := range []string{"method=", " rpc="} {
		for _, rest, found := strings.Cut(text, key); found; _, rest, found = strings.Cut(rest, key) {
			value, _, _ := strings.Cut(rest, " ")
			methods = append(methods, strings.Trim(value, `",:;)`))
		}
	}
	if before, _, found := strings.Cut(text, `" RPC failed`); found {
		methods = append(methods, before[strings.LastIndexByte(before, '"')+1:])
	}
	return methods
}
