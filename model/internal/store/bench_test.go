package store

import (
	"fmt"
	"testing"

	"tictactoe/model/internal/match"
)

func BenchmarkSave(b *testing.B) {
	m := play(started(window(newFolder(b).open()), 15), "7,7 6,8 8,6 5,5")
	for i := 0; b.Loop(); i++ {
		must(m.Do([...]match.Command{match.Undo{}, match.Redo{}}[i%2]))
	}
}

// BenchmarkImport takes in small games, and as many lines of a journal with 300 names.
func BenchmarkImport(b *testing.B) {
	for _, count := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			d := manyOldGames(b, count)
			for b.Loop() {
				d.openReadOnly().snapshot()
			}
		})
	}
}
