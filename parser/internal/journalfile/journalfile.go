// Package journalfile is the parser's view of systemd's binary journal files.
// The reader itself lives where the live journal can share it.
package journalfile

import (
	"io"

	"github.com/logdiag/logdiag/internal/journalfile"
)

// Magic starts every journal file.
const Magic = journalfile.Magic

// Entry is one journal entry. Its Priority is negative when it states none.
type Entry = journalfile.Entry

// Read calls fn for each entry of the file in r, in the order written. The error
// is fn's, or says why nothing can be read. Damage further on is a warning.
func Read(r io.Reader, fn func(Entry) error) (warnings []string, err error) {
	return journalfile.Read(r, fn)
}
