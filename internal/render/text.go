package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/logdiag/logdiag/internal/report"
)

// The columns at which a section's items, and a diagnosis's labelled parts, start.
const (
	itemColumn = 3
	partColumn = 13
)

// A textReport is a report being laid out for a terminal.
type textReport struct {
	outline
	Page
	quoted quoted
}

func text(r *report.Report, opts Options) string {
	t := &textReport{outline: outlineOf(r), Page: Page{Options: opts}, quoted: quoted{}}
	t.Wrap(0, Bold, "", "", r.Summary)
	for i, d := range t.full {
		t.diagnosis(fmt.Sprintf("%d.", i+1), d)
	}
	t.alsoPossible()
	t.unexplained()
	t.seenBefore()
	t.exclusions("Ruled out", r.RuledOut)
	t.exclusions("Ignored", r.Ignored)
	t.notes()
	t.hosts()
	t.list("Not fully read", t.warnings())
	t.Gap()
	t.Wrap(0, Faint, "", "", t.closing())
	return t.String()
}

// News returns one diagnosis of a live log under a lead, such as its time. One that
// is only possible, or has recovered, calls for no action and is brief.
func News(lead string, d report.Diagnosis, opts Options) string {
	t := &textReport{outline: outline{Report: &report.Report{}}, Page: Page{Options: opts}, quoted: quoted{}}
	if d.Verdict != report.Possible && !d.Recovered {
		t.diagnosis(lead, d)
		return t.String()
	}
	t.headline(lead, d)
	t.Text(itemColumn, d.Evidence[0].Summary)
	t.source(itemColumn+2, d.Evidence[0])
	return t.String()
}

func (t *textReport) heading(title string) {
	t.Gap()
	t.Line(0, t.Paint(Bold, title))
}

func (t *textReport) part(label string) {
	t.Gap()
	t.Label(strings.Repeat(" ", itemColumn) + label)
}

func (t *textReport) verdict(d report.Diagnosis) string {
	style := Bold
	switch d.Verdict {
	case report.Confirmed:
		style = Red
	case report.Likely:
		style = Yellow
	}
	words := t.Paint(style, strings.ToUpper(string(d.Verdict)))
	if d.Recovered {
		words += ", " + t.Paint(Green, "RECOVERED")
	}
	return words
}

func (t *textReport) headline(lead string, d report.Diagnosis) {
	t.Gap()
	t.Line(0, fmt.Sprintf("%s %s  %s", lead, t.verdict(d), t.Paint(Bold, d.Cause)))
	if !strings.Contains(t.Summary, strings.TrimSuffix(d.Title, ".")) {
		t.Text(itemColumn, d.Title)
	}
}

func (t *textReport) diagnosis(lead string, d report.Diagnosis) {
	t.headline(lead, d)
	t.Wrap(itemColumn, Faint, "", "", t.doubt(d)+"\n"+extent(d))
	t.part("Why")
	t.Text(partColumn, d.Why)
	evidence, rest := keyEvidence(d.Evidence)
	t.evidenceList("Evidence", evidence, rest)
	t.evidenceList("Against", d.Against, "")
	if effects, rest := first(d.Effects, shownEffects); len(effects) > 0 {
		t.part("Led to")
		for _, e := range effects {
			t.Text(partColumn, e.Summary)
			t.source(partColumn+2, e)
		}
		t.Wrap(partColumn, Faint, "", "", rest)
	}
	t.part("Check")
	t.Commands(partColumn, d.Check)
	t.part("Fix")
	t.Text(partColumn, d.Fix)
	if len(d.WrongFixes) > 0 {
		t.Text(partColumn, "Will not help: "+sentenceOf(d.WrongFixes))
	}
	if len(d.Needs) > 0 {
		t.part("Missing")
		t.Text(partColumn, "This would help to settle it:")
		t.Wrap(partColumn, Plain, "- ", "  ", strings.Join(d.Needs, "\n"))
	}
}

func (t *textReport) evidenceList(label string, list []report.Evidence, rest string) {
	if len(list) == 0 {
		return
	}
	t.part(label)
	for _, e := range list {
		t.evidence(partColumn, e)
	}
	t.Wrap(partColumn, Faint, "", "", rest)
}

func (t *textReport) evidence(indent int, e report.Evidence) {
	t.Text(indent, e.Summary)
	t.source(indent+2, e)
	if t.quoted.add(e) {
		t.Wrap(indent+2, Faint, "| ", "| ", e.Text)
	}
}

// source says where the evidence is, and what joins it to the failure.
func (t *textReport) source(indent int, e report.Evidence) {
	words := strings.Join(append([]string{t.place(e)}, circumstances(e)...), ", ")
	if e.Join != "" {
		words += " (" + e.Join + ")"
	}
	t.Wrap(indent, Cyan, "", "  ", words)
}

func (t *textReport) alsoPossible() {
	if len(t.brief) == 0 {
		return
	}
	t.heading("Also possible (`logdiag explain CAUSE` gives the check and the fix)")
	for _, d := range t.brief {
		t.Line(itemColumn, t.Paint(Bold, d.Cause))
		t.Text(itemColumn+2, d.Title)
		if e := d.Evidence[0]; t.quoted.add(e) {
			t.source(itemColumn+2, e)
			t.Wrap(itemColumn+2, Faint, "| ", "| ", e.Text)
		}
		for _, e := range d.Against {
			t.Wrap(itemColumn+2, Faint, "", "", "Against: "+e.Summary)
		}
	}
}

func (t *textReport) unexplained() {
	errors, rest := first(t.Unrecognized, shownUnknown)
	if len(errors) == 0 {
		return
	}
	t.heading("Errors that no known cause explains")
	for i, u := range errors {
		if u.Alloc != "" {
			u.Summary += " (allocation " + shortIDs([]string{u.Alloc})[0] + ")"
		}
		t.evidence(itemColumn, u.Evidence)
		if i == 0 && u.Before != nil {
			t.Wrap(itemColumn+2, Cyan, "", "  ", "just before it, "+t.place(*u.Before))
			t.Wrap(itemColumn+2, Faint, "| ", "| ", u.Before.Text)
		}
	}
	t.Wrap(itemColumn, Faint, "", "", rest)
}

func (t *textReport) exclusions(title string, list []report.Exclusion) {
	if len(list) == 0 {
		return
	}
	t.heading(title)
	for len(list) > 0 { // causes that one reason clears share it
		why := list[0].Why
		var causes []string
		list = slices.DeleteFunc(slices.Clone(list), func(e report.Exclusion) bool {
			if e.Why == why {
				causes = append(causes, e.Cause)
			}
			return e.Why == why
		})
		t.Text(itemColumn, strings.Join(causes, ", "))
		t.Wrap(itemColumn+2, Faint, "", "", why)
	}
}

func (t *textReport) notes() {
	notes, rest := first(t.Notes, shownNotes)
	if len(notes) == 0 {
		return
	}
	t.heading("Harmless")
	for _, e := range notes {
		t.Wrap(itemColumn, Faint, "", "  ", fmt.Sprintf("%s (%s)", e.Summary, t.place(e)))
	}
	t.Wrap(itemColumn, Faint, "", "", rest)
}

// hosts are worth their room only where there are several to tell apart.
func (t *textReport) hosts() {
	var lines []string
	for _, h := range t.Hosts {
		if len(h.Agents) > 0 {
			lines = append(lines, h.Name+": "+describeHost(h))
		}
	}
	if len(lines) > 1 {
		t.list("Hosts", lines)
	}
}

func (t *textReport) list(title string, lines []string) {
	lines, rest := first(lines, shownWarnings)
	if len(lines) > 0 {
		t.heading(title)
		t.Wrap(itemColumn, Plain, "", "  ", strings.Join(append(lines[:len(lines):len(lines)], rest), "\n"))
	}
}

// sentenceOf joins phrases.
func sentenceOf(phrases []string) string {
	trimmed := make([]string, len(phrases))
	for i, phrase := range phrases {
		trimmed[i] = strings.TrimSuffix(phrase, ".")
	}
	return strings.Join(trimmed, "; ") + "."
}
