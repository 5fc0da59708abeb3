// Package word helps to look at text eight bytes at a time.
package word

// Ones has a 1 in each byte, so Ones*c has c in each.
const Ones = 0x0101010101010101

// At returns s[i:i+8] as a little-endian number. It compiles to one load.
func At(s string, i int) uint64 {
	s = s[i : i+8]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}
