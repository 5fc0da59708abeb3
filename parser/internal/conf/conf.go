// Package conf finds documents among lines that are not log entries, and turns
// them into records: config files, policies and jobs; the tables that commands
// print; and the JSON of APIs and debug bundles.
//
// A document is recognised by its content alone. Text that is not recognised is
// left to the caller, since it may be an error message. The texts of the records
// are what rules match, and docs/config.md describes them.
package conf

import (
	"strings"
	"time"
)

// Kind says what a record was read from.
type Kind uint8

// The kinds of record.
const (
	// Config is a whole document, flattened to " key.path=value" entries.
	Config Kind = iota
	// State is one row of a table, or one object of an API's reply.
	State
	// Event is a Nomad task event, worded as the client logs it.
	Event
)

// A Record is one document, row or event.
type Record struct {
	Line    int // index of its first line
	Kind    Kind
	Program string // empty when the content does not show it
	Logger  string // for Config the sort of document, such as "agent" or "policy"
	Host    string
	Text    string
	Time    time.Time
	Cut     bool // some part is evidently missing
}

// A Block is the lines from Start up to End, and the records that stand for them.
// It has none when the lines are recognised and of no diagnostic use.
type Block struct {
	Start, End int
	Records    []Record
}

// Find returns the documents in lines, in order and without overlap. The lines
// have no line endings. Its time is linear in their length.
func Find(lines []string) []Block {
	f := finder{lines: lines}
	for i := 0; i < len(lines); {
		i = f.read(i)
	}
	return f.blocks
}

// A finder holds what one call of Find has read so far.
type finder struct {
	lines  []string
	blocks []Block
}

// read offers line i to each reader, and returns the index of the next line to
// offer. A reader returns i to decline. It may pass over lines without adding a
// block, so that nothing is searched twice.
func (f *finder) read(i int) int {
	if strings.TrimSpace(f.lines[i]) == "" {
		return i + 1
	}
	for _, read := range [...]func(*finder, int) int{
		(*finder).readBraced,
	} {
		if next := read(f, i); next > i {
			return next
		}
	}
	return i + 1
}

func (f *finder) add(start, end int, records ...Record) {
	f.blocks = append(f.blocks, Block{Start: start, End: end, Records: records})
}
