package store

import (
	"testing"

	"tictactoe/model/internal/match"
)

func BenchmarkSave(b *testing.B) {
	m := play(started(window(newFolder(b).open()), 15), "7,7 6,8 8,6 5,5")
	for i := 0; b.Loop(); i++ {
		must(m.Do(match.Seek{Played: 3 + i%2}))
	}
}
