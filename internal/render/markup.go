package render

import "strings"

// Inline returns a sentence as Markdown in which only its spans of code take effect.
func Inline(sentence string) string {
	pieces := strings.Split(sentence, "`")
	if len(pieces)%2 == 0 || strings.Contains(sentence, "``") {
		return escape(sentence)
	}
	for i := 0; i < len(pieces); i += 2 {
		pieces[i] = escape(pieces[i])
	}
	return strings.Join(pieces, "`")
}

// Paragraphs is Inline for a text with one paragraph a line.
func Paragraphs(text string) string {
	var paragraphs []string
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" {
			paragraphs = append(paragraphs, Inline(line))
		}
	}
	return strings.Join(paragraphs, "\n\n")
}

// Code returns any one-line text as a span of code.
func Code(text string) string {
	ticks := longerThanAnyRun(text, 1)
	if len(ticks) > 1 {
		text = " " + text + " "
	}
	return ticks + text + ticks
}

// Fence returns any text as a block of code.
func Fence(language, text string) string {
	ticks := longerThanAnyRun(text, len("```"))
	return ticks + language + "\n" + text + "\n" + ticks
}

func longerThanAnyRun(text string, least int) string {
	ticks := strings.Repeat("`", least)
	for strings.Contains(text, ticks) {
		ticks += "`"
	}
	return ticks
}

// escape keeps text from being read as emphasis, a link, a mention, HTML or a list.
func escape(text string) string {
	var out strings.Builder
	for i := range len(text) {
		c, before, after := text[i], text[:i], text[i+1:]
		opensBlock := strings.Trim(before, "0123456789") == "" && strings.IndexByte("-+.)=", c) >= 0 && before != "" == (c == '.' || c == ')')
		autolink := c == ':' && strings.HasPrefix(after, "//") || c == '.' && strings.HasSuffix(before, "www")
		if strings.IndexByte("\\`*_[]<>#|~&@$", c) >= 0 || opensBlock || autolink {
			out.WriteByte('\\')
		}
		out.WriteByte(c)
	}
	return out.String()
}
