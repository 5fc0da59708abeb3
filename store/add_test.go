package store

import (
	"archive/zip"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/logdiag/logdiag"
	"github.com/logdiag/logdiag/rules"
)

func expectChanges(t *testing.T, got Changes, added, kept, removed int) {
	t.Helper()
	if got.Added != added || got.Kept != kept || got.Removed != removed {
		t.Errorf("%d added, %d kept, %d removed; want %d, %d, %d", got.Added, got.Kept, got.Removed, added, kept, removed)
	}
}

func TestAddingAgainAddsOnlyWhatIsNew(t *testing.T) {
	s, bundle := storeWith(t), copyOf(t, loginBundle)
	expectChanges(t, mustAdd(t, s, bundle, AddOptions{}), 4, 0, 0)
	expectChanges(t, mustAdd(t, s, bundle+"/../login/", AddOptions{}), 0, 4, 0)
	if link := filepath.Join(t.TempDir(), "link"); os.Symlink(bundle, link) == nil { // Windows may forbid it
		expectChanges(t, mustAdd(t, s, link, AddOptions{}), 0, 4, 0)
	}

	log := filepath.Join(bundle, "nomad.log")
	text, err := os.ReadFile(log)
	must(t, err)
	writeFile(t, log, string(text)+"2025-10-01T09:00:09.000Z [WARN]  client: half a")
	expectChanges(t, mustAdd(t, s, bundle, AddOptions{}), 1, 4, 0)
	writeFile(t, log, string(text)+"2025-10-01T09:00:09.000Z [WARN]  client: half a line\n")
	expectChanges(t, mustAdd(t, s, bundle, AddOptions{}), 1, 4, 1)
	expectHits(t, s, Query{Text: "half"}, "nomad.log:4")

	all := mustAdd(t, s, bundle, AddOptions{All: true})
	expectChanges(t, all, mustSearch(t, s, Query{Text: "bundle:login"}).Total-5, 5, 0)
	expectChanges(t, mustAdd(t, s, bundle, AddOptions{}), 0, all.Added+5, 0)
	expectHits(t, s, Query{Text: "cobwebs"}, "nomad.log:3")
}

const cobwebRules = `schema: 1
failures:
  test.cobwebs:
    title: Cobwebs were swept
    match: ['sweeping cobwebs']
    means: test.attic.unused
    because: Only an unused attic has them.
    examples: {match: ['client: sweeping cobwebs'], reject: ['client: sweeping leaves']}
causes:
  test.attic.unused:
    title: The attic is unused
    why: Nobody goes up there.
    check: ls attic
    fix: Use it.
    sources: ['https://example.com/attic']
`

func TestEvidenceIsKeptAtAnyLevelUntilItsDiagnosisGoes(t *testing.T) {
	set, err := rules.Load(rules.Builtin(), fstest.MapFS{"attic.yaml": {Data: []byte(cobwebRules)}})
	must(t, err)
	s := storeWith(t)
	report := mustAdd(t, s, loginBundle, AddOptions{Rules: set}).Report
	expectHits(t, s, Query{Text: "cause:test.attic.unused level:debug"}, "nomad.log:3")

	expectChanges(t, mustAdd(t, s, loginBundle, AddOptions{}), 0, 4, 1)
	expectHits(t, s, Query{Text: "cause:test.attic.unused"}, "")
	expectPrecedents(t, s, report, nil, loginCause+": login confirmed", jammedShape+": login")
}

func TestARecordThatStaysLosesAStaleCause(t *testing.T) {
	set, err := rules.Load(rules.Builtin(), fstest.MapFS{"attic.yaml": {Data: []byte(cobwebRules)}})
	must(t, err)
	s := storeWith(t)
	first := mustAdd(t, s, loginBundle, AddOptions{Rules: set, All: true})
	expectHits(t, s, Query{Text: "cause:test"}, "nomad.log:3")
	expectChanges(t, mustAdd(t, s, loginBundle, AddOptions{}), 0, first.Added, 0)
	expectHits(t, s, Query{Text: "cause:test"}, "")
	expectHits(t, s, Query{Text: "cobwebs"}, "nomad.log:3")
}

func TestSecretsAreNeitherStoredNorIndexed(t *testing.T) {
	s := storeWith(t, loginBundle)
	expectHits(t, s, Query{Text: "9f8e7d6c"}, "")
	hits := mustSearch(t, s, Query{Text: "probe"}).Hits
	if len(hits) != 1 || !strings.HasSuffix(hits[0].Text, "token=<redacted>") {
		t.Errorf("got %+v", hits)
	}
}

func TestWhatCannotBeReadAgainKeepsItsRecords(t *testing.T) {
	archive := filepath.Join(t.TempDir(), "login.zip")
	file, err := os.Create(archive)
	must(t, err)
	packer := zip.NewWriter(file)
	must(t, errors.Join(packer.AddFS(os.DirFS(loginBundle)), packer.Close(), file.Close()))
	dir := filepath.Dir(writeFile(t, filepath.Join(filepath.Dir(archive), "other.log"), "2025-10-01T09:00:09.000Z [WARN]  client: other\n"))
	s := storeWith(t, dir)

	if changes := mustAdd(t, s, dir, AddOptions{Limits: logdiag.Limits{Members: 1}}); changes.Removed > 0 || changes.Kept >= 5 {
		t.Errorf("past the limit, %d were met and %d removed", changes.Kept, changes.Removed)
	}
	must(t, os.RemoveAll(dir))
	if _, err := s.Add(t.Context(), dir, AddOptions{}); !errors.Is(err, logdiag.ErrUnreadable) {
		t.Errorf("got %v, want ErrUnreadable", err)
	}
	expectHits(t, s, Query{Text: "probe"}, "nomad.log:2")
}

func TestAStoreInsideABundleIsNotIndexed(t *testing.T) {
	bundle := copyOf(t, loginBundle)
	s := mustOpen(t, Open, filepath.Join(bundle, "store"))
	if inputs := mustAdd(t, s, bundle, AddOptions{All: true}).Report.Inputs; len(inputs) != 2 {
		t.Errorf("read %+v", inputs)
	}
}

func TestAddsAndSearchesRunTogether(t *testing.T) {
	s := storeWith(t)
	var group sync.WaitGroup
	for _, bundle := range []string{loginBundle, tokenBundle, loginBundle, tokenBundle} {
		group.Go(func() {
			_, addErr := s.Add(t.Context(), bundle, AddOptions{})
			_, searchErr := s.Search(t.Context(), Query{Text: "jammed"})
			if err := errors.Join(addErr, searchErr); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	expectHits(t, s, Query{Text: "jammed"}, "consul.log:9 journal.txt:5")
}
