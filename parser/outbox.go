package parser

import (
	"context"
	"time"
)

// A batch is handed over at either size. One by one, records would cost more to
// hand over than to parse.
const (
	batchRecords = 512
	batchBytes   = 256 << 10
	batchesAhead = 4
)

// An outbox carries records from the goroutine that parses to the one that
// called Scan.
type outbox struct {
	ctx         context.Context
	full, spare chan []Record
	batch       []Record
	bytes       int
}

func newOutbox(ctx context.Context) *outbox {
	return &outbox{ctx: ctx, full: make(chan []Record, batchesAhead), spare: make(chan []Record, batchesAhead+2)}
}

func (o *outbox) add(r *Record) {
	o.batch = append(o.batch, *r)
	if o.bytes += len(r.Text); len(o.batch) == batchRecords || o.bytes > batchBytes {
		o.send()
	}
}

func (o *outbox) send() {
	select {
	case o.full <- o.batch:
	case <-o.ctx.Done():
	}
	select {
	case o.batch = <-o.spare:
	default:
		o.batch = nil
	}
	o.bytes = 0
}

func (o *outbox) close() {
	o.send()
	close(o.full)
}

// deliver calls fn with each record until the outbox is closed.
func (o *outbox) deliver(fn func(Record) error) (delivered int, err error) {
	for {
		select {
		case <-o.ctx.Done():
			return delivered, o.ctx.Err()
		case batch, ok := <-o.full:
			if err := o.ctx.Err(); err != nil || !ok {
				return delivered, err
			}
			for i := range batch {
				delivered++
				if err := fn(batch[i]); err != nil {
					return delivered, err
				}
			}
			select {
			case o.spare <- batch[:0]:
			default:
			}
		}
	}
}

// drain discards records until the outbox is closed, or for so long at most.
func (o *outbox) drain(limit time.Duration) {
	timeout := time.After(limit)
	for open := true; open; {
		select {
		case _, open = <-o.full:
		case <-timeout:
			return
		}
	}
}
