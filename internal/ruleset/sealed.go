package ruleset

// Sealed is a Set with nothing exported. The public rules.Set has it as its underlying
// type, so our packages can convert between the two and users cannot look inside.
type Sealed struct{ set *Set }

// Seal hides a set.
func Seal(set *Set) *Sealed { return &Sealed{set} }

// Open returns the hidden set. That of the zero Sealed is empty.
func (s *Sealed) Open() *Set {
	if s.set == nil {
		return &Set{}
	}
	return s.set
}
