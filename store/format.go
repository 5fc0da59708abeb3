package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

const (
	// formatVersion covers the folder's layout, the documents' keys, terms and bodies,
	// and the way text is split into words.
	formatVersion = 1
	// formatFile holds the version. It is empty while the store is being created.
	formatFile  = "logdiag-store-version"
	indexFolder = "index"
)

var errNoStore = errors.New("there is no store")

// checkFormat returns nil if dir holds a store that this release reads, and an error
// that wraps errNoStore if one may be created there.
func checkFormat(dir string) error {
	if dir == "" {
		return errors.New("the store's folder is not named")
	}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot open the store: %w", err)
	}
	text, err := os.ReadFile(filepath.Join(dir, formatFile))
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case missing && slices.ContainsFunc(entries, isContent):
		return fmt.Errorf("%s is not a store, and holds other files", dir)
	case err != nil && !missing:
		return fmt.Errorf("cannot open the store: %w", err)
	case len(text) == 0:
		return fmt.Errorf("%w in %s; indexing a bundle creates one", errNoStore, dir)
	}
	switch version, err := strconv.Atoi(strings.TrimSpace(string(text))); {
	case err != nil || version < 1:
		return damaged(dir, fmt.Errorf("%s holds no version number", formatFile))
	case version > formatVersion:
		return fmt.Errorf("the store %s has format version %d, which is newer than the %d that this logdiag reads; upgrade logdiag", dir, version, formatVersion)
	}
	return nil
}

// isContent is false for what a fresh file system holds.
func isContent(entry fs.DirEntry) bool { return entry.Name() != "lost+found" }

// claimFolder marks dir as a store in the making, so that a rerun can finish it.
func claimFolder(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(filepath.Join(dir, formatFile), os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func writeFormat(dir string) error {
	file, err := os.OpenFile(filepath.Join(dir, formatFile), os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(file, formatVersion)
	return errors.Join(err, file.Sync(), file.Close())
}
