package parser

import (
	"strings"

	"github.com/logdiag/logdiag/parser/internal/format"
	"github.com/logdiag/logdiag/parser/internal/paste"
	"github.com/logdiag/logdiag/parser/internal/scrub"
)

// mendWraps joins the rows of lines that a terminal has wrapped, in place.
func mendWraps(lines []line) []line {
	first := 1
	for first < len(lines) && startsAfresh(&lines[first]) {
		first++
	}
	if first >= len(lines) {
		return lines
	}
	rows := make([]paste.Row, len(lines))
	for i := range lines {
		l := &lines[i]
		isLog := l.wrapped() || l.headed() || strings.HasPrefix(l.head.Rest, "| ") || plainLevel(l.text()) != NoLevel
		rows[i] = paste.Row{Text: l.raw, Log: isLog, Fresh: startsAfresh(l) || i > 0 && lines[i-1].number == l.number}
	}
	joints, kept := paste.Joints(rows), lines[:0]
	for start, end := 0, 1; start < len(lines); start, end = end, end+1 {
		l := lines[start]
		var whole strings.Builder
		for ; end < len(lines) && joints[end] != paste.Apart; end++ {
			if joints[end] == paste.Spaced {
				whole.WriteByte(' ')
			}
			whole.WriteString(lines[end].raw)
		}
		if end > start+1 {
			l = line{position: l.position, mended: true}
			l.read(lines[start].raw + whole.String())
		}
		kept = append(kept, l)
	}
	return kept
}

// startsAfresh reports whether l cannot be the rest of a wrapped line.
func startsAfresh(l *line) bool {
	if l.wrapped() || l.settled() || l.blank() || l.part || l.margin != paste.NoMargin || strings.HasPrefix(l.raw, "  ") || strings.HasPrefix(l.raw, "\t") {
		return true
	}
	text := l.text()
	return hasAnyPrefix(text, "| ", "* ", "==> ", "URL: ", "Code: ", "status code: ", "caused by: ", "':", "b'") ||
		text == "|" || format.FieldLen(text) == len(text) || isPrompt(text) || text[0] <= 'Z' && plainLevel(text) != NoLevel
}

// joinPrettyJSON puts each indented JSON object that is a log entry on one
// line, in place. journalctl -o json-pretty and jq write them so.
func joinPrettyJSON(lines []line) []line {
	kept := 0
	for i := 0; i < len(lines); i, kept = i+1, kept+1 {
		if whole, n := prettyEntry(lines[i:]); n > 0 {
			lines[kept] = *whole
			i += n - 1
		} else if kept < i {
			lines[kept] = lines[i]
		}
	}
	return lines[:kept]
}

// prettyEntry returns the entry that lines begin with, and how many it takes.
func prettyEntry(lines []line) (*line, int) {
	const (
		mostLines  = 4096 // journalctl gives each byte of a coloured message a line
		mostIndent = 8    // as an element of an array; anything deeper is part of a document
	)
	if lines[0].head.Rest != "{" || lines[0].wrapped() || lines[0].indent() > mostIndent {
		return nil, 0
	}
	indent, isEntry := lines[0].indent(), false
	for n := 1; n < min(len(lines), mostLines) && !lines[n].settled(); n++ {
		text := lines[n].text()
		isEntry = isEntry || hasAnyPrefix(text, `"MESSAGE"`, `"@message"`, `"msg"`, `"log"`, `"line"`)
		if lines[n].indent() > indent {
			continue
		}
		if !isEntry || strings.TrimSuffix(text, ",") != "}" {
			break
		}
		var object strings.Builder
		for i := range n {
			object.WriteString(lines[i].text())
		}
		l := &line{position: lines[0].position}
		if l.read(object.String() + "}"); !l.wrapped() && !l.headed() {
			break
		}
		if l.env.Decoded {
			l.setBody(scrub.Clean(l.body))
		}
		return l, n + 1
	}
	return nil, 0
}
