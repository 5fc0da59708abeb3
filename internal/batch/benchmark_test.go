package batch

import (
	"fmt"
	"os"
	"runtime/metrics"
	"strings"
	"testing"
)

// BenchmarkBatch shows that time grows with the number of bundles, and memory does not.
func BenchmarkBatch(b *testing.B) {
	for _, bundles := range []int{50, 500} {
		b.Run(fmt.Sprint("bundles=", bundles), func(b *testing.B) {
			inFolderWith(b, nil)
			live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
			var peak uint64
			batch := Batch{Out: "out", Progress: func(int) {
				metrics.Read(live)
				peak = max(peak, live[0].Value.Uint64())
			}}
			for i := range bundles {
				batch.Paths = append(batch.Paths, fmt.Sprint("bundle-", i))
				ownError := unknownLog(fmt.Sprintf("the %c%c valve stuck", 'g'+i/20, 'g'+i%20), i)
				put(b, batch.Paths[i]+"/consul.log", banner("1.19.2")+strings.Repeat(quietLog, 500)+gossipLog+ownError)
			}
			for b.Loop() {
				mustRun(b, batch)
				b.StopTimer()
				if err := os.RemoveAll(batch.Out); err != nil {
					b.Fatal(err)
				}
				b.StartTimer()
			}
			b.ReportMetric(float64(peak)/1e6, "peak-live-MB")
		})
	}
}
