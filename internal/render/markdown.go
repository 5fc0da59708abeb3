package render

import (
	"fmt"
	"strings"

	"github.com/logdiag/logdiag/internal/report"
)

// A markdownReport is a report being written as GitHub-flavoured Markdown.
type markdownReport struct {
	outline
	out    strings.Builder
	quoted quoted
}

func markdown(r *report.Report) string {
	m := &markdownReport{outline: outlineOf(r), quoted: quoted{}}
	m.block("**%s**", Inline(r.Summary))
	for i, d := range m.full {
		m.diagnosis(i+1, d)
	}
	m.section("## Also possible", len(m.brief), "", func(i int) {
		m.block("- %s: %s", Code(m.brief[i].Cause), Inline(m.brief[i].Title))
	})
	errors, rest := first(r.Unrecognized, shownUnknown)
	m.section("## Errors that no known cause explains", len(errors), rest, func(i int) {
		m.evidence(errors[i].Evidence)
		if i == 0 && errors[i].Before != nil {
			m.evidence(*errors[i].Before)
		}
	})
	m.seenBefore()
	m.exclusions("## Ruled out", r.RuledOut)
	m.exclusions("## Ignored", r.Ignored)
	notes, rest := first(r.Notes, shownNotes)
	m.section("## Harmless", len(notes), rest, func(i int) { m.block("- %s (%s)", Inline(notes[i].Summary), Code(m.place(notes[i]))) })
	warnings, rest := first(m.warnings(), shownWarnings)
	m.section("## Not fully read", len(warnings), rest, func(i int) { m.block("- %s", escape(warnings[i])) })
	m.block("%s", escape(m.closing()))
	return strings.TrimSuffix(m.out.String(), "\n")
}

func (m *markdownReport) block(format string, args ...any) {
	fmt.Fprintf(&m.out, format+"\n\n", args...)
}

// section writes a heading and n items, unless there are none.
func (m *markdownReport) section(heading string, n int, rest string, item func(i int)) {
	if n == 0 {
		return
	}
	m.block("%s", heading)
	for i := range n {
		item(i)
	}
	if rest != "" {
		m.block("- %s", rest)
	}
}

func (m *markdownReport) diagnosis(rank int, d report.Diagnosis) {
	verdict := string(d.Verdict)
	if d.Recovered {
		verdict += ", recovered"
	}
	m.block("## %d. %s", rank, Inline(d.Title))
	m.block("%s", strings.TrimSuffix(fmt.Sprintf("**%s** · %s · %s", verdict, Code(d.Cause), escape(extent(d))), " · "))
	m.block("%s", Paragraphs(m.doubt(d)+"\n"+d.Why))
	evidence, rest := keyEvidence(d.Evidence)
	m.section("### Evidence", len(evidence), rest, func(i int) { m.evidence(evidence[i]) })
	m.section("### Against", len(d.Against), "", func(i int) { m.evidence(d.Against[i]) })
	effects, rest := first(d.Effects, shownEffects)
	m.section("### Led to", len(effects), rest, func(i int) { m.block("- %s", m.cite(effects[i])) })
	m.block("### Check (read-only)\n\n%s", Fence("sh", d.Check))
	m.block("### Fix\n\n%s", Paragraphs(d.Fix))
	if len(d.WrongFixes) > 0 {
		m.block("Will not help: %s", Inline(sentenceOf(d.WrongFixes)))
	}
	m.section("### What would settle it", len(d.Needs), "", func(i int) { m.block("- %s", Inline(d.Needs[i])) })
}

func (m *markdownReport) cite(e report.Evidence) string {
	words := append([]string{Code(m.place(e))}, circumstances(e)...)
	for i := 1; i < len(words); i++ {
		words[i] = escape(words[i])
	}
	cited := Inline(e.Summary) + " — " + strings.Join(words, ", ")
	if e.Join != "" {
		cited += " (" + escape(e.Join) + ")"
	}
	return cited
}

func (m *markdownReport) evidence(e report.Evidence) {
	m.block("- %s", m.cite(e))
	if e.Text != "" && m.quoted.add(e) {
		m.block("  %s", strings.ReplaceAll(Fence("text", e.Text), "\n", "\n  "))
	}
}

func (m *markdownReport) exclusions(heading string, list []report.Exclusion) {
	m.section(heading, len(list), "", func(i int) { m.block("- %s: %s", Code(list[i].Cause), Inline(list[i].Why)) })
}
