package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/maphash"
	"iter"
	"slices"
	"sort"
	"strings"
	"unique"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/statistics"
)

// A source yields games, newest first, with an error for each that it cannot.
type source = iter.Seq2[match.Game, error]

// sources returns every place that holds games, from the oldest format up.
func (s *Store) sources() (sources []source) {
	for _, kind := range []file{v1Record, v1Game, recordFile} {
		files, err := s.withCopies(kind)
		if err != nil {
			sources = append(sources, func(yield func(match.Game, error) bool) { yield(match.Game{}, err) })
		}
		for _, f := range files {
			if kind == v1Game {
				sources = append(sources, func(yield func(match.Game, error) bool) { yield(s.load(f)) })
			} else {
				sources = append(sources, s.finished(f))
			}
		}
	}
	return append(sources, s.unfinished)
}

// scan merges the sources by their order, and hands use every game until it returns
// false. It reads no further than that needs. Its error is for the first file
// that could not be read, or that of ctx.
func (s *Store) scan(ctx context.Context, use func(match.Game) bool) (unread error) {
	if !s.usable() {
		return nil
	}
	type head struct {
		game match.Game
		next func() (match.Game, error, bool)
	}
	var heads []head // the newest last
	advance := func(h head) {
		for ctx.Err() == nil {
			game, err, ok := h.next()
			if errors.Is(err, errUnread) {
				unread = cmp.Or(unread, err)
			}
			if !ok {
				return
			}
			if err == nil {
				i := sort.Search(len(heads), func(i int) bool { return heads[i].game.SaveInfo.Order.After(game.SaveInfo.Order) })
				heads = slices.Insert(heads, i, head{game, h.next})
				return
			}
		}
	}
	for _, games := range s.sources() {
		next, stop := iter.Pull2(games)
		defer stop()
		advance(head{next: next})
	}
	for len(heads) > 0 && ctx.Err() == nil && use(heads[len(heads)-1].game) {
		newest := heads[len(heads)-1]
		heads = heads[:len(heads)-1]
		advance(newest)
	}
	return cmp.Or(ctx.Err(), unread)
}

// Games hands use the games, newest first, until it returns false. Branches
// that are alike come once. The error is for a file that could not be read.
func (s *Store) Games(ctx context.Context, use func(match.Game) bool) error {
	seed, seen := maphash.MakeSeed(), map[uint64]bool{}
	return s.scan(ctx, func(game match.Game) bool {
		moves := game.SaveInfo.Ended
		if !game.Over() {
			moves = fmt.Sprint(game.Moves(), game.Played())
		}
		key := maphash.String(seed, game.Family()+moves)
		if seen[key] {
			return true
		}
		seen[key] = true
		return use(game)
	})
}

// Find returns the game with an id, or nil.
func (s *Store) Find(ctx context.Context, id string) (found *match.Game, err error) {
	err = s.scan(ctx, func(game match.Game) bool {
		if strings.EqualFold(game.SaveInfo.ID, id) {
			same := game
			found = &same
		}
		return found == nil
	})
	return found, err
}

// Reload returns an unfinished game as it now is on disk, if it is there.
func (s *Store) Reload(game match.Game) match.Game {
	if s == nil || game.SaveInfo.File == "" {
		return game
	}
	if late := s.unsavedGames[file(game.SaveInfo.File)]; late != nil {
		game = *late
		s.unsavedGames[file(game.SaveInfo.File)] = late // The match will now know it by this file.
	}
	now, err := s.Find(context.Background(), game.SaveInfo.ID)
	s.warnUnread(err)
	if now == nil || now.SaveInfo.File == game.SaveInfo.File { // here it may be further on, if a save failed
		return game
	}
	return *now
}

// Stats reads every game, and counts the first result of each. With a name, it
// counts only that person's games. One call runs at a time. With an error, some
// games may be missing.
func (s *Store) Stats(ctx context.Context, name people.Name) (*statistics.Stats, error) {
	type ending struct {
		family   string
		settings unique.Handle[match.Settings]
		result   engine.Result
	}
	s.counting.Lock()
	defer s.counting.Unlock()
	var endings []ending
	err := s.scan(ctx, func(game match.Game) bool {
		if game.Over() && !game.SaveInfo.Again && !game.Imported {
			endings = append(endings, ending{game.Family(), unique.Make(game.Settings), game.Result()})
		}
		return true
	})
	stats, counted := &statistics.Stats{}, map[string]bool{}
	for _, e := range slices.Backward(endings) {
		settings := e.settings.Value()
		if !counted[e.family] && ctx.Err() == nil && (name == "" || name.Is(settings.XName) || name.Is(settings.OName)) {
			stats.Add(settings, e.result)
		}
		counted[e.family] = true
	}
	return stats, err
}
