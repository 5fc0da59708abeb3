package main

import (
	"embed"
	"io/fs"

	"github.com/logdiag/logdiag/rules"
)

//go:embed rules/*.yaml
var ruleFiles embed.FS

// loadRules returns the built-in catalogue with our own rules added. One set serves
// all requests.
func loadRules() (*rules.Set, error) {
	folder, err := fs.Sub(ruleFiles, "rules")
	if err != nil {
		return nil, err
	}
	return rules.Load(rules.Builtin(), folder)
}
