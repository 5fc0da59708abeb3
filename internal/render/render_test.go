package render

import (
	"strings"
	"testing"
	"time"

	"github.com/logdiag/logdiag/internal/report"
)

func sampleReport() *report.Report {
	at := time.Date(2025, 10, 1, 9, 14, 37, 153e6, time.FixedZone("", 2*60*60))
	failure := report.Evidence{Summary: "No sale", Input: "shop.log", Line: 4, Host: "w", Text: "could not sell tea", Count: 3, First: at, Last: at.Add(time.Minute)}
	return &report.Report{
		Summary: "Likely: The item is out of stock.",
		Diagnoses: []report.Diagnosis{{
			Cause: "shop.no-stock", Title: "The item is out of stock", Verdict: report.Likely, Why: "There is no `tea`.",
			Allocs: []string{"7c1e52d4-9b3a-4f60-8d27-5e0a61c9b4f3"}, Hosts: []string{"w"},
			Evidence: []report.Evidence{failure, {Summary: "The shelf is empty.", Input: "shelf.log", Line: 9, Text: "empty", Join: "1s earlier; host not known"}},
			Check:    "count tea\n# 0 shows it.", Fix: "Order tea.", WrongFixes: []string{"a new till", "shouting"}, Needs: []string{"the shelf's host"},
		}, {
			Cause: "shop.till-broken", Title: "The till is broken", Verdict: report.Possible, Evidence: []report.Evidence{failure},
		}},
		RuledOut:     []report.Exclusion{{Cause: "shop.a", Why: "It is open."}, {Cause: "shop.b", Why: "It is open."}},
		Unrecognized: []report.UnknownError{{Evidence: report.Evidence{Summary: "lid is glued", Input: "shop.log", Line: 7, Text: "box: lid is glued", Count: 1}}},
		Inputs:       []report.InputSummary{{Name: "shop.log", Lines: 10}, {Name: "shelf.log", Lines: 9, Warnings: []string{"it is cut short"}}},
	}
}

func written(t *testing.T, r *report.Report, format string, opts Options) string {
	t.Helper()
	var out strings.Builder
	if err := Write(&out, r, format, opts); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestText(t *testing.T) {
	want := `Likely: The item is out of stock.

1. LIKELY  shop.no-stock
   allocation 7c1e52d4 on w from 2025-10-01 09:14:37 +0200

   Why       There is no ` + "`tea`" + `.

   Evidence  No sale
               shop.log:4, w, 09:14:37.153, 3 times in 1m0s
               | could not sell tea
             The shelf is empty.
               shelf.log:9 (1s earlier; host not known)
               | empty

   Check     count tea
             # 0 shows it.

   Fix       Order tea.
             Will not help: a new till; shouting.

   Missing   This would help to settle it:
             - the shelf's host

Also possible (` + "`logdiag explain CAUSE`" + ` gives the check and the fix)
   shop.till-broken
     The till is broken

Errors that no known cause explains
   lid is glued
     shop.log:7
     | box: lid is glued

Ruled out
   shop.a, shop.b
     It is open.

Not fully read
   shelf.log: it is cut short

Read 19 lines in 2 inputs.
`
	if got := written(t, sampleReport(), "text", Options{}); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestTextWrapsProseButNotCommands(t *testing.T) {
	r := sampleReport()
	long := strings.Repeat("several words ", 20)
	r.Diagnoses[0].Why, r.Diagnoses[0].Check = long, "echo "+long+"\n# "+long
	for line := range strings.Lines(written(t, r, "text", Options{Width: 80})) {
		if isCommand := strings.Contains(line, "echo "); isCommand != (len(line) > 81) {
			t.Errorf("a line has %d columns: %s", len(line), line)
		}
	}
}

func TestColourIsOnlyAddedOnRequest(t *testing.T) {
	if got := written(t, sampleReport(), "text", Options{Colour: true}); !strings.Contains(got, "\x1b[1;33mLIKELY\x1b[0m") {
		t.Errorf("no colour in\n%s", got)
	}
}

func TestMarkdownHasEveryPart(t *testing.T) {
	got := written(t, sampleReport(), "markdown", Options{})
	for _, want := range []string{
		"**Likely: The item is out of stock.**", "There is no `tea`.", "`shelf.log:9` (1s earlier; host not known)",
		"```sh\ncount tea\n", "Will not help: a new till", "- the shelf's host", "`shop.till-broken`", "box: lid is glued", "- `shop.a`: It is open.", "it is cut short",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing from\n%s", want, got)
		}
	}
}

func TestLogTextIsNoMarkdown(t *testing.T) {
	for _, tt := range []struct{ got, want string }{
		{Inline("![x](http://example.com) <img> @all #1 www.example.com"), `!\[x\](http\://example.com) \<img\> \@all \#1 www\.example.com`},
		{Inline("run `a_b *` or a_b"), "run `a_b *` or a\\_b"},
		{Inline("one ` tick <b>"), "one \\` tick \\<b\\>"},
		{Inline("``<b>` `"), "\\`\\`\\<b\\>\\` \\`"},
		{Inline("- item"), `\- item`},
		{Inline("12. item"), `12\. item`},
		{Code("a`b"), "`` a`b ``"},
		{Fence("text", "```\n# heading"), "````text\n```\n# heading\n````"},
	} {
		if tt.got != tt.want {
			t.Errorf("got %s, want %s", tt.got, tt.want)
		}
	}
}

func TestALongCommonFolderIsShownOnce(t *testing.T) {
	const folder = "tickets/2025/debug-bundle.tar.gz"
	for _, tt := range []struct {
		names []string
		want  string
	}{
		{[]string{folder + "/a/x.log", folder + "/ab/y.log"}, folder + "/"},
		{[]string{folder + "/x.log"}, folder + "/"},
		{[]string{folder + "/x.log", folder}, folder + "/"},
		{[]string{"logs/x.log", "logs/y.log"}, ""},
		{[]string{folder + "/x.log", "stdin"}, ""},
	} {
		var inputs []report.InputSummary
		for _, name := range tt.names {
			inputs = append(inputs, report.InputSummary{Name: name})
		}
		if got := commonFolder(inputs); got != tt.want {
			t.Errorf("%q: got %q, want %q", tt.names, got, tt.want)
		}
	}
}
