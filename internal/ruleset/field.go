package ruleset

import (
	"fmt"
	"slices"

	"github.com/logdiag/logdiag/internal/pattern"
	"github.com/logdiag/logdiag/internal/prose"
)

// The fields that every fact has.
const (
	FieldHost    = "host"
	FieldProgram = "program"
	FieldCount   = "count"
	FieldSeconds = "seconds"
)

// A Field is a declared field.
type Field struct {
	*pattern.Field
	// About is a noun phrase for reports.
	About string
	// Derived reports that logdiag computes the field.
	Derived bool

	from []*pattern.Pattern
}

func (c *compiler) compileFields(entries []placed[FieldSpec]) {
	c.Fields = map[string]*Field{
		FieldHost:    {Field: pattern.NewField(FieldHost, pattern.Word, ""), About: "host's name", Derived: true},
		FieldProgram: {Field: pattern.NewField(FieldProgram, pattern.Word, ""), About: "program", Derived: true},
		FieldCount:   {Field: pattern.NewField(FieldCount, pattern.Int, ""), About: "number of records", Derived: true},
		FieldSeconds: {Field: pattern.NewField(FieldSeconds, pattern.Int, ""), About: "duration", Derived: true},
	}
	types := []pattern.Type{pattern.Word, pattern.Int, pattern.Version, pattern.UUID, pattern.IP, pattern.Address}
	for _, entry := range entries {
		s, spec := c.at(entry.Place, entry.id), entry.spec
		s.require("about", spec.About)
		if c.Fields[entry.id] != nil || slices.Contains(joinWords(), entry.id) {
			s.problem("this name is built in; choose another")
		}
		if !slices.Contains(types, pattern.Type(spec.Type)) {
			s.problem("unknown type %q; use int, version, uuid, ip or address", spec.Type)
		}
		if !c.checked[entry.File] {
			if err := pattern.CheckShape(spec.Shape); err != nil {
				s.problem("shape: %v; write a Go regular expression", err)
			}
		}
		c.Fields[entry.id] = &Field{Field: pattern.NewField(entry.id, pattern.Type(spec.Type), spec.Shape), About: spec.About, Derived: spec.Derived}
	}
	for _, entry := range entries {
		c.Fields[entry.id].from = c.at(entry.Place, entry.id).patterns(entry.spec.From, pattern.Options{})
	}
}

func (c *compiler) field(name string) (*Field, error) {
	if field := c.Fields[name]; field != nil {
		return field, nil
	}
	return nil, fmt.Errorf("unknown field %q; %s", name, DidYouMean(name, c.Fields, "declare it under fields"))
}

func (s site) patterns(sources []string, opts pattern.Options) []*pattern.Pattern {
	opts.Field = func(name string) (*pattern.Field, error) {
		field, err := s.field(name)
		if err != nil {
			return nil, err
		}
		return field.Field, nil
	}
	patterns := make([]*pattern.Pattern, 0, len(sources))
	for _, source := range sources {
		if p, err := pattern.Parse(source, opts); err != nil {
			s.problem("pattern %q: %v", source, err)
		} else {
			patterns = append(patterns, p)
		}
	}
	return patterns
}

// A scope says which facts the holes of a text can read.
type scope bool

const (
	failureOnly scope = false
	withSeen    scope = true
)

// checkProse validates the holes of a text.
func (s site) checkProse(key, text string, can scope) {
	if s.checked[s.File] {
		return
	}
	holes, err := prose.Holes(text)
	if err != nil {
		s.problem("%s: %v", key, err)
	}
	for _, hole := range holes {
		if _, err := s.field(hole.Field); err != nil {
			s.problem("%s: %v, or write {{ for a brace", key, err)
		} else if hole.Seen && can != withSeen {
			s.problem("%s: {seen.%s} has no fact to read; use it only in a clue with seen", key, hole.Field)
		}
	}
}
