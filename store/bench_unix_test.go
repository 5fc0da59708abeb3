//go:build linux || darwin

package store

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// busyLog writes a log of warnings and errors in which every record has its own time,
// and most their own IDs and ports, which is what costs an index most.
func busyLog(t testing.TB, records int) string {
	random := rand.New(rand.NewPCG(3, 4))
	id := func() string {
		return fmt.Sprintf("%08x-%04x-%04x-%04x-%012x", random.Uint32(), random.IntN(1<<16), random.IntN(1<<16), random.IntN(1<<16), random.Int64N(1<<48))
	}
	var log strings.Builder
	for i := range records {
		log.WriteString(at("2025-10-01T09:00:00Z").Add(time.Duration(i) * 7 * time.Millisecond).Format("2006-01-02T15:04:05.000Z "))
		switch i % 3 {
		case 0:
			fmt.Fprintf(&log, "[WARN]  client.alloc_runner.task_runner: task is slow to start: alloc_id=%s task=web waited=%dms\n", id(), random.IntN(9000))
		case 1:
			fmt.Fprintf(&log, "[ERROR] agent.http: Request error: method=GET url=/v1/kv/app/%d from=10.0.%d.%d:%d error=\"rpc error making call: ACL not found\"\n",
				random.IntN(500), random.IntN(256), random.IntN(256), random.IntN(1<<16))
		default:
			fmt.Fprintf(&log, "[WARN]  agent: Check is now critical: check=_nomad-check-%s\n", id())
		}
	}
	return writeFile(t, filepath.Join(t.TempDir(), "busy.log"), log.String())
}

// BenchmarkAdd covers all of Add: diagnosing, parsing, masking, indexing, merging and syncing.
func BenchmarkAdd(b *testing.B) {
	const records = 100_000
	log := busyLog(b, records)
	start := cpuTime(b)
	for b.Loop() {
		s := storeWith(b)
		if added := mustAdd(b, s, log, AddOptions{}).Added; added != records {
			b.Fatalf("added %d records, want %d", added, records)
		}
		must(b, s.Close())
	}
	b.ReportMetric(float64(records*b.N)/b.Elapsed().Seconds(), "records/s")
	// On a busy machine, only this one says what a core can do.
	b.ReportMetric(float64(records*b.N)/(cpuTime(b)-start).Seconds(), "records/cpu-s")
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
