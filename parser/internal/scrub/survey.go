// Package scrub removes what terminals, editors and failing disks add to text:
// colour codes, curly quotes, invisible characters and junk.
package scrub

import "unicode/utf8"

// Marks is what one quick look at a line shows. Most lines show nothing, and so
// skip every costlier step.
type Marks struct {
	// Dirty is set if Clean may change the text, or it holds a line break.
	Dirty bool
	// Encoded is set if the line may read differently once it is decoded: it has
	// a tab, an escape other than \", or a list or an object as a value.
	Encoded bool
	// Crowded is set if the line may hold more than one entry.
	Crowded bool
}

// Survey looks at text eight bytes at a time.
func Survey(text string) Marks {
	s := surveyor{text: text}
	at := 0
	for ; at+8 <= len(text); at += 8 {
		if notable(load(text[at : at+8])) {
			s.inspect(at, at+8)
		}
	}
	if at < len(text) && (at == 0 || notable(load(text[len(text)-8:]))) {
		s.inspect(at, len(text))
	}
	s.Crowded = s.levels > 1 || s.pids > 1
	return s.Marks
}

// notable reports whether any of eight bytes is a control byte, is not ASCII, or
// is one of [, { and \.
func notable(w uint64) bool {
	const ones = 0x0101010101010101
	bracket, backslash := (w|ones*0x20)^ones*'{', w^ones*'\\'
	return (w|(w-ones*' ')|(bracket-ones)|(backslash-ones))&(ones*0x80) != 0
}

type surveyor struct {
	Marks
	text         string
	levels, pids int // how often "[ERROR" or `{"@`, and "name[1", were seen
	checked      int // the end of the last multi-byte character looked at
}

func (s *surveyor) inspect(from, to int) {
	for at := from; at < to; at++ {
		switch c := s.text[at]; {
		case c >= utf8.RuneSelf:
			if at >= s.checked {
				r, size := utf8.DecodeRuneInString(s.text[at:])
				_, changed := plainForm(r)
				s.Dirty = s.Dirty || changed || size == 1
				s.checked = at + size
			}
		case c == '[' || c == '{':
			s.bracket(at)
		case c == '\\':
			s.Encoded = s.Encoded || at+1 == len(s.text) || s.text[at+1] != '"'
		case c == '\t':
			s.Encoded = true
		case c < ' ':
			s.Dirty = true
		}
	}
}

func (s *surveyor) bracket(at int) {
	rest := s.text[at:]
	if len(rest) < len("[0m") {
		return
	}
	if at > 0 && (rest[1] == '"' || s.text[at-1] == ':') {
		s.Encoded = true
	}
	switch {
	case rest[0] == '{':
		if rest[1:3] == `"@` {
			s.levels++
		}
	case rest[1]-'0' <= 9:
		s.Dirty = s.Dirty || bareColourLen(rest) > 0
		if at > 0 && (s.text[at-1]|0x20)-'a' <= 'z'-'a' {
			s.pids++
		}
	case len(rest) > 3:
		switch [3]byte{rest[1] | 0x20, rest[2] | 0x20, rest[3] | 0x20} {
		case [3]byte{'t', 'r', 'a'}, [3]byte{'d', 'e', 'b'}, [3]byte{'i', 'n', 'f'}, [3]byte{'w', 'a', 'r'},
			[3]byte{'e', 'r', 'r'}, [3]byte{'c', 'r', 'i'}, [3]byte{'f', 'a', 't'}:
			s.levels++
		}
	}
}

// load returns the first 8 bytes of s. It compiles to one instruction.
func load(s string) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}
