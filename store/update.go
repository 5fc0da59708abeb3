package store

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/RoaringBitmap/roaring/v2/roaring64"
	index "github.com/blevesearch/bleve_index_api"
)

// A batch is written when it reaches either size. Larger ones take more memory, and
// are no quicker.
const (
	batchRecords = 2000
	batchBytes   = 1 << 20
)

// An update brings the store up to date with one bundle. It adds first and removes
// last, and each batch is on disk whole or not at all, so it can stop anywhere.
type update struct {
	store  *Store
	source *source
	// before is the index as it was at the start.
	before index.IndexReader
	// stale holds the numbers, in before, of the bundle's records that have not been met.
	stale roaring64.Bitmap

	batch   *index.Batch
	bytes   int // of the bodies in batch
	changes Changes
}

func (u *update) run(ctx context.Context, before index.IndexReader) error {
	u.before = before
	earlier, err := decode[summary](before, summaryID(u.source.name))
	if err != nil {
		return err
	}
	all := u.source.opts.All || earlier.All
	err = eachMatch(ctx, before, []clause{{tag(fieldBundle, u.source.name)}}, func(_ string, number uint64) error {
		u.stale.Add(number)
		return nil
	})
	if err != nil {
		return err
	}
	if err := u.source.eachRecord(ctx, all, u.put); err != nil {
		return err
	}
	if err := u.removeStale(); err != nil {
		return err
	}
	if err := u.putSummary(summarize(u.source.name, all, u.source.report)); err != nil {
		return err
	}
	return u.flush()
}

func (u *update) put(r *record) error {
	key := r.key()
	if _, repeated := u.batch.IndexOps[key]; repeated {
		return nil
	}
	body, err := json.Marshal(r)
	if err != nil {
		return err
	}
	old, err := u.meet(key)
	if err != nil {
		return err
	}
	if old == nil {
		u.changes.Added++
	} else {
		u.changes.Kept++
	}
	if !bytes.Equal(old, body) {
		u.batch.Update(newDocument(key, body, r.terms()))
		u.bytes += len(body)
	}
	return u.flushIfFull()
}

// meet returns the body that the store had for a record, or nil.
func (u *update) meet(key string) ([]byte, error) {
	if u.stale.IsEmpty() && u.changes.Kept == 0 { // the bundle is new
		return nil, nil
	}
	id, err := u.before.InternalID(key)
	if id == nil || err != nil {
		return nil, err
	}
	u.stale.Remove(id.Value())
	return bodyOf(u.before, key)
}

// removeStale spares the records of a file that could not be read this time.
func (u *update) removeStale() error {
	for numbers := u.stale.Iterator(); numbers.HasNext(); {
		key, err := u.before.ExternalID(index.NewIndexInternalID(nil, numbers.Next()))
		if err != nil {
			return err
		}
		old, err := decode[record](u.before, key)
		if err != nil {
			return err
		}
		if u.source.missed(old.Bundle + old.Member) {
			continue
		}
		u.batch.Delete(key)
		u.changes.Removed++
		if err := u.flushIfFull(); err != nil {
			return err
		}
	}
	return nil
}

func (u *update) putSummary(s summary) error {
	body, err := json.Marshal(s)
	if err != nil {
		return err
	}
	old, err := bodyOf(u.before, summaryID(s.Bundle))
	if !bytes.Equal(old, body) {
		u.batch.Update(newDocument(summaryID(s.Bundle), body, slices.Collect(maps.Keys(s.Troubles))))
	}
	return err
}

func (u *update) flushIfFull() error {
	if len(u.batch.IndexOps) < batchRecords && u.bytes < batchBytes {
		return nil
	}
	return u.flush()
}

// flush returns once the batch is on disk.
func (u *update) flush() error {
	if len(u.batch.IndexOps) == 0 {
		return nil
	}
	if err := u.store.index.Batch(u.batch); err != nil {
		u.store.failure = fmt.Errorf("cannot write to the store %s: %w", u.store.dir, err)
		return u.store.failure
	}
	u.batch, u.bytes = index.NewBatch(), 0
	return nil
}
