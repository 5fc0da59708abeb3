package store

import (
	"crypto/sha256"
	"encoding/hex"

	"github.com/logdiag/logdiag/internal/report"
)

// The tags of summaries. No record has one, so no search finds a summary.
const (
	tagDiagnosed = "diagnosed"
	tagUnknown   = "unknown"
)

// A summary is the body of a bundle's own document. It is written after all the
// bundle's records.
type summary struct {
	Bundle string `json:"bundle"`
	// All reports that every record was kept.
	All bool `json:"all,omitempty"`
	// Troubles are the bundle's causes and unknown errors, by their terms.
	Troubles map[string]trouble `json:"troubles,omitempty"`
}

// A trouble is how one bundle showed a cause or an unknown error.
type trouble struct {
	Verdict string  `json:"verdict,omitempty"`
	First   *moment `json:"first,omitempty"`
}

func summaryID(bundle string) string { return tag("summary", bundle) }

func causeTerm(cause string) string { return tag(tagDiagnosed, cause) }

func shapeTerm(shape string) string {
	const digestBytes = 12
	digest := sha256.Sum256([]byte(shape))
	return tag(tagUnknown, hex.EncodeToString(digest[:digestBytes]))
}

func summarize(bundle string, all bool, r *report.Report) summary {
	s := summary{Bundle: bundle, All: all, Troubles: map[string]trouble{}}
	for _, d := range r.Diagnoses {
		t := trouble{Verdict: string(d.Verdict)}
		if len(d.Evidence) > 0 {
			t.First = momentOf(d.Evidence[0].First, d.Evidence[0].LocalTime)
		}
		s.Troubles[causeTerm(d.Cause)] = t
	}
	for _, u := range r.Unrecognized {
		s.Troubles[shapeTerm(u.Shape)] = trouble{First: momentOf(u.First, u.LocalTime)}
	}
	return s
}
