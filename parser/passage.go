package parser

import "strings"

// A passage ends at the next header once it has passageLines, and anywhere at
// the maximum, which holds any config file or table whole.
const (
	passageLines    = 512
	maxPassageLines = 16 << 10
	maxPassageBytes = 2 << 20
)

// A passage gathers lines that have to be read together: from those within
// reach before an unsettled line, until as many settled ones have passed. Where
// it begins and ends depends on no line further away, which is what allows the
// sifter to drop those.
type passage struct {
	next      *grouper
	lines     []line
	bytes     int
	unsettled bool // whether any line is
	calm      int  // how many settled lines it ends with
}

func (p *passage) add(l *line) {
	if p.unsettled && p.endsBefore(l) {
		p.flush()
	}
	if l.settled() {
		p.calm++
	} else {
		if !p.unsettled {
			p.release(len(p.lines) - reach)
		}
		p.unsettled, p.calm = true, 0
	}
	p.lines = append(p.lines, *l)
	p.bytes += len(l.body)
	const batch = 8 * reach // settled lines, released at once to save moving the rest
	if p.unsettled && p.calm == reach || !p.unsettled && (len(p.lines) >= batch || p.bytes > maxPassageBytes) {
		p.release(len(p.lines) - reach)
	}
}

// endsBefore reports whether a long passage should end before l.
func (p *passage) endsBefore(l *line) bool {
	n := len(p.lines)
	switch {
	case n >= maxPassageLines || p.bytes >= maxPassageBytes:
		return true
	case l.headed():
		return n >= 2*passageLines || n >= passageLines && l.env.SameStream(&p.lines[n-1].env)
	}
	// Between two objects of a long JSON document, if there is such a place.
	const shallow = 4
	return (n >= maxPassageLines/2 || p.bytes >= maxPassageBytes/2) && strings.HasPrefix(l.head.Rest, "{") && l.indent() <= shallow
}

func (p *passage) flush() { p.release(len(p.lines)) }

// release passes on the first n lines. The rest are settled.
func (p *passage) release(n int) {
	if n <= 0 {
		return
	}
	lines := p.lines[:n]
	if p.unsettled {
		lines = mendWraps(joinPrettyJSON(lines))
	}
	p.next.add(lines)
	p.lines = p.lines[:copy(p.lines, p.lines[n:])]
	p.unsettled, p.bytes = false, 0
	for i := range p.lines {
		p.bytes += len(p.lines[i].body)
	}
}
