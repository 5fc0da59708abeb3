package parser

import (
	"strings"

	"github.com/logdiag/logdiag/parser/internal/format"
	"github.com/logdiag/logdiag/parser/internal/paste"
)

// A bond is how surely a line continues an entry.
type bond uint8

const (
	apart bond = iota
	loose      // it does, unless it begins a document
	firm
)

// A shape is a kind of entry whose later lines follow rules of their own.
type shape uint8

const (
	ordinary  shape = iota
	banner          // an agent's start-up banner
	stack           // a Go panic or goroutine dump
	traceback       // Python's, up to the exception that ends it
	dump            // a request or a response, as an AWS SDK prints it
	list            // an error that has begun a list of bullets
)

const (
	// maxGap is the most blank lines that a program puts inside one error.
	maxGap = 2
	// closerReach is how many lines ahead a quote or a bracket may be closed.
	closerReach = 60
)

// A seam is where a header-less line meets the entry before it.
type seam struct {
	*entry
	head        *line  // the entry's first line
	next        *line  // the line to be placed
	above, text string // the entry's last line and the next, trimmed
}

// bond says whether line i, which is neither settled nor blank, continues e. It
// keeps e's shape up to date.
func (g *grouper) bond(e *entry, i int) bond {
	s := seam{entry: e, head: &g.lines[e.first], next: &g.lines[i], above: g.lines[e.last].text(), text: g.lines[i].text()}
	switch {
	case s.next.part:
		return apart
	case s.next.inner || i <= e.through:
		return firm
	case s.next.headed() || s.head.head.Format == format.JSON && strings.HasSuffix(s.above, "}"):
		return apart
	case s.inBlock() || s.inCommand():
		return firm
	case isPrompt(s.text) && e.shape != stack:
		return apart
	case g.inBrackets(&s, i) || s.inShape() || s.inError() || s.inBox():
		return firm
	case e.shape == banner || e.shape == stack || e.blanks > 0:
		return apart
	case s.runsOn() || s.indented():
		return loose
	}
	return apart
}

// fromProgram reports whether the entry is known not to be someone's prose.
func (s *seam) fromProgram() bool {
	return s.head.headed() || s.head.env.NamesProcess() || s.level != NoLevel
}

// inBlock recognises hclog's values of several lines, and the fields after one.
func (s *seam) inBlock() bool {
	afterBar := strings.HasPrefix(s.above, "|") && (s.count > 1 || strings.Count(s.above, "|") == 1)
	if s.text[0] == '|' {
		return s.blanks == 0 && afterBar || s.blanks <= 1 && strings.HasSuffix(s.above, "=")
	}
	n := format.FieldLen(s.text)
	if n == len(s.text) && s.text[0] >= 'a' {
		return s.blanks <= 1 && (afterBar || s.head.headed() || s.blanks == 0 && strings.Contains(s.above, ": "))
	}
	return n > 0 && s.blanks == 0 && afterBar
}

// inCommand recognises the options of a shell command that a backslash continues.
func (s *seam) inCommand() bool {
	return s.blanks == 0 && s.text[0] == '-' && strings.HasSuffix(s.above, ` \`)
}

func (s *seam) inShape() bool {
	switch s.shape {
	case banner:
		return isBannerField(s.text) && (s.blanks == 0 || s.count == 1 && s.blanks == 1)
	case stack:
		return s.blanks <= 1 && (s.next.indent() > 0 && s.blanks == 0 || isStackLine(s.text))
	case traceback:
		if s.next.indent() <= s.head.indent() || s.head.headed() && s.next.indent() == 0 {
			s.shape = ordinary
		}
		return s.blanks == 0
	case dump:
		if strings.HasPrefix(s.text, "-----") {
			s.shape = ordinary
		}
		return s.blanks <= maxGap && (s.blanks == 0 || plainLevel(s.text) == NoLevel)
	case ordinary, list:
	}
	switch {
	case s.blanks > 0 || !s.head.headed():
		return false
	case strings.HasPrefix(s.text, "Traceback ("):
		s.shape = traceback
	case strings.HasPrefix(s.text, "---[") || strings.HasSuffix(s.above, "CanonicalRequest:"):
		s.shape = dump
	case strings.HasPrefix(s.text, "goroutine "):
		s.shape = stack
	case s.head.head.Format == format.Botocore:
		return !strings.HasPrefix(s.text, "An error occurred (")
	default:
		return s.head.head.Format == format.Envoy && s.text[0] == '\'' // a dump of headers
	}
	return true
}

// inError recognises the errors that libraries spread over several lines.
func (s *seam) inError() bool {
	if s.blanks > maxGap {
		return false
	}
	switch {
	case strings.HasPrefix(s.text, "* "):
		announced := hasAnySuffix(s.above, "occurred:", "Errors:", "errors:") || strings.HasSuffix(s.above, ":") && s.fromProgram()
		if announced && s.shape == ordinary {
			s.shape = list
		}
		return announced || s.shape == list && (s.blanks == 0 || s.next.indent() > 0 || s.next.wrapped())
	case hasAnyPrefix(s.text, "URL: ", "Namespace: "): // Vault's client
		return strings.HasSuffix(s.above, "API request.") || strings.HasPrefix(s.above, "Namespace: ")
	case strings.HasPrefix(s.text, "Code: "):
		return strings.Contains(s.above, "URL: ") || strings.HasSuffix(s.above, "API request.")
	case strings.HasSuffix(s.above, "Raw Message:"):
		return true
	case s.text == ")" || s.text == `"` || s.text == `)"`:
		return s.fromProgram() || s.shape == list
	case s.blanks > 0:
		return s.shape == list && strings.HasPrefix(s.text, "(retry attempt")
	case s.text[0] == '<':
		return hasAnySuffix(s.above, ">", ":") && (s.fromProgram() || s.count > 1 || s.above[0] == '<' || strings.Contains(s.above, "<Error"))
	}
	if strings.HasPrefix(s.text, "status code: ") { // only an error of the AWS SDK's goes on so
		s.level = max(s.level, Error)
		return true
	}
	return hasAnyPrefix(s.text, "caused by: ", "request id: ", "(retry attempt")
}

// inBox recognises the lines that Terraform draws one box around. Its corners
// are often not pasted, but a box ends with the place in the source.
func (s *seam) inBox() bool {
	if s.head.margin != paste.Gutter || s.next.margin != paste.Gutter || s.level == NoLevel && !strings.HasPrefix(s.head.head.Rest, "Warning: ") {
		return false
	}
	return !hasAnyPrefix(s.text, "Error: ", "Warning: ") || s.count > 1 && !hasAnySuffix(s.above, "{", "}")
}

// inBrackets recognises the lines up to where a quote or a bracket is closed.
func (g *grouper) inBrackets(s *seam, i int) bool {
	closer := g.closer(s, i)
	s.through = max(s.through, closer)
	return closer > 0
}

// closer returns the line, from i on, that closes a quoted value or a bracket
// that the entry's last line leaves open, or 0.
func (g *grouper) closer(s *seam, i int) int {
	opening := strings.LastIndex(s.above, `="`)
	quoted := opening >= 0 && s.blanks <= maxGap && !closesQuote(s.above[opening+len(`="`):])
	depth := 0
	if !quoted && s.fromProgram() && s.blanks == 0 && hasAnySuffix(s.above, "{", "[") {
		depth = 1
	}
	if !quoted && depth == 0 || s.cut {
		return 0
	}
	for n := i; n < min(i+closerReach, len(g.lines)); n++ {
		l := &g.lines[n]
		switch {
		case l.wrapped() && !l.env.SameStream(&s.head.env):
			continue
		case l.settled() || l.margin == paste.Divider:
			return 0
		case quoted && closesQuote(l.body):
			return n
		case !quoted:
			depth += strings.Count(l.body, "{") + strings.Count(l.body, "[") - strings.Count(l.body, "}") - strings.Count(l.body, "]")
			if depth <= 0 {
				return n
			}
		}
	}
	return 0
}

// closesQuote reports whether a quoted value ends in this line of it.
func closesQuote(text string) bool {
	return strings.Contains(text, `"`) && format.ClosingQuote(text+"\n") >= 0
}

// runsOn recognises a sentence of a program's that goes on in the next line.
func (s *seam) runsOn() bool {
	if !s.fromProgram() {
		return false
	}
	if hasAnySuffix(s.above, ":", ",") {
		return true
	}
	// What a mail program has folded: the fields of a log line.
	return s.head.headed() && s.text[0] >= 'a' && format.FieldLen(s.text) > 0
}

// indented recognises a line that stands further in than the entry. After prose
// or a command, that is a quotation or the output.
func (s *seam) indented() bool {
	if s.head.wrapped() && !s.next.wrapped() {
		return s.next.indent() > 0
	}
	if s.next.indent() <= s.head.indent() || isPrompt(s.head.head.Rest) {
		return false
	}
	return s.fromProgram() || strings.HasPrefix(s.text, "* ") ||
		plainLevel(s.text) == NoLevel && (s.count > 1 || !hasAnySuffix(s.above, ":", ".", "?"))
}

func hasAnyPrefix(s string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(s, prefix) {
			return true
		}
	}
	return false
}

func hasAnySuffix(s string, suffixes ...string) bool {
	for _, suffix := range suffixes {
		if strings.HasSuffix(s, suffix) {
			return true
		}
	}
	return false
}
