package vanishing

import "testing"

func BenchmarkTable(b *testing.B) {
	for b.Loop() {
		solve()
	}
}
