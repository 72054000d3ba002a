// Tune fits the search's weights to games that it plays against itself, and
// writes them as Go. Given two such files, it plays the first against the second
// instead, and with -margins it tries each of the search's margins greater and
// smaller. It is no part of the game. From the top of the repository:
//
//	go run ./engine/internal/tune
//	go run ./engine/internal/tune -games 400 new.go engine/internal/search/weights.go
//	go run ./engine/internal/tune -margins -games 2000 -nodes 20000
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"

	"tictactoe/engine/internal/search"
)

func main() {
	seed := flag.Uint64("seed", 1, "decides every random choice")
	games := flag.Int("games", 6_000, "how many to play in the last generation, or in a match")
	nodes := flag.Int("nodes", 5_000, "the search for each of their moves")
	out := flag.String("out", "engine/internal/search/weights.go", "the file to write")
	margins := flag.Bool("margins", false, "score each margin a third greater against a third smaller")
	flag.Parse()
	switch {
	case min(*games, *nodes) < 1 || flag.NArg() != 0 && flag.NArg() != 2:
		log.Fatal("tune takes no file or two, and its counts are at least 1")
	case flag.NArg() == 2:
		first, firstErr := read(flag.Arg(0))
		second, secondErr := read(flag.Arg(1))
		if err := errors.Join(firstErr, secondErr); err != nil {
			log.Fatal(err)
		}
		fmt.Println(match(first.Scales(), second.Scales(), *games, *nodes, *seed))
	case *margins:
		play := func(first, second search.Margins, rng *rand.Rand) float64 {
			return round(player{search.Fitted(), first}, player{search.Fitted(), second}, *nodes, rng)
		}
		for _, t := range survey(search.Chosen, *games, *seed, play) {
			fmt.Printf("%-17s %v\n", t.margin, t.score)
		}
	default:
		if err := write(*out, fit(*games, *nodes, *seed)); err != nil {
			log.Fatal(err)
		}
	}
}

// fit starts from no estimate at all. Each generation plays with what those
// before it have taught: three times as many games as the last, more deeply.
func fit(games, nodes int, seed uint64) *search.Weights {
	w, p, rng := new(search.Weights), firstMoveScorer(), rand.New(rand.NewPCG(seed, 0))
	p.into(w)
	var earlier []sample
	for generation, share := range []int{81, 27, 9, 3, 1} {
		lessons := selfPlay(w, max(games/share, 1), max(nodes*(generation+2)/6, 1), rng.Uint64())
		s, samples := w.Scales().New(empty), make([]sample, len(lessons))
		for i, l := range lessons {
			samples[i] = newSample(s, l)
		}
		e := fitEstimate(append(earlier, samples...), rng)
		p.fit(s, lessons, rng)
		e.into(w)
		p.into(w)
		log.Printf("generation %d: %d positions, with a loss of %.4f", generation+1, len(samples), e.loss(samples))
		earlier = samples
	}
	return w
}
