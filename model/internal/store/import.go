package store

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"path"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

// This file is all that knows of versions 1, 2 and 3. It changes none of their files.

const (
	lastOldVersion = 3
	longImport     = 5000 // objects
)

// An oldObject has the fields of every kind of object in those files.
type oldObject struct {
	Version int
	match.Record
	Order time.Time // takes the place of the date in sorting, if it is set

	Letters bool
	Levels  map[string]people.Level

	Name   people.Name // These and the id and result are a line of the journal.
	Board  string
	Lesson int
	Solved people.Day
	Next   people.NextPuzzle
	Stamp  string

	file string
	text []byte
}

// addSides tells which of two people is "You", and whether they have chosen their side.
// Only one who had the computer begin is sure to have done so.
func (old *oldObject) addSides() {
	old.YouAreO = old.X == match.Human && old.O == match.Human && old.XName == "" && old.OName != ""
	old.Fixed = !old.X.IsPerson()
}

// An importer gathers what the old files hold.
type importer struct {
	*contents
	store   *Store
	counted map[string]bool // the ids in the journal
	objects int
}

// importOnce returns what earlier versions have saved. If a file cannot be read,
// the contents have that error, so they are not written and nothing is left behind.
func (s *Store) importOnce() *contents {
	if s.dir == "" {
		return newContents()
	}
	if s.imported == nil {
		defer debug.SetMemoryLimit(debug.SetMemoryLimit(math.MaxInt64)) // Under the program's usual limit, a long import takes twice the time.
		im := importer{contents: newContents(), store: s, counted: map[string]bool{}}
		latest := im.readProgress()
		im.readGames()
		hasReadTheRest := im.err == nil
		im.readSettings()
		if hasReadTheRest && im.err != nil { // Settings that cannot be read are no reason to refuse every save.
			s.warn("old settings", im.err.Error())
			im.err = nil
		}
		if menu := im.menuOrClassic(); latest != "" && !latest.Is(menu.Person()) { // That is the name on which the menu opened.
			im.menu = new(menu.Named(latest, ""))
		}
		if im.objects == 0 && im.hostKey == nil { // This is not remembered, since the folder may only be out of reach for now.
			return im.contents
		}
		s.imported = im.contents
	}
	c := *s.imported
	c.roster, c.games = maps.Clone(c.roster), slices.Clone(c.games)
	return &c
}

// withCopies returns, sorted, the files whose names have a prefix and a suffix. They
// include the copies that old versions made, such as "record.damaged-….jsonl".
func (im *importer) withCopies(prefix, suffix string) (names []string) {
	dir, _ := path.Split(prefix)
	entries, err := os.ReadDir(filepath.Join(im.store.dir, dir))
	im.err = cmp.Or(im.err, readError(cmp.Or(dir, "the folder"), err))
	for _, entry := range entries {
		if name := dir + entry.Name(); !entry.IsDir() && strings.HasPrefix(name, prefix) && strings.HasSuffix(name, suffix) {
			names = append(names, name)
		}
	}
	return names
}

func (im *importer) text(name string) []byte {
	data, err := im.store.read(name)
	im.err = cmp.Or(im.err, err)
	return asText(data)
}

// read calls use with each object of some files: one a line in a record or a journal,
// and otherwise one a file. It warns of any that is malformed, or that use refuses.
func (im *importer) read(names []string, use func(oldObject) error) {
	for _, name := range names {
		texts := [][]byte{im.text(name)}
		if path.Ext(name) == ".jsonl" {
			texts = bytes.Split(texts[0], []byte("\n"))
		}
		for _, text := range slices.DeleteFunc(texts, func(text []byte) bool { return len(trim(text)) == 0 }) {
			if im.objects++; im.objects == longImport {
				im.store.importing()
			}
			old := oldObject{file: name, text: trim(text)}
			if err := json.Unmarshal(old.text, &old); old.Version > lastOldVersion {
				im.store.warn("newer", name+" is from a newer version, and is left untouched")
			} else if (err != nil || old.Version < 1 || use(old) != nil) && !strings.Contains(name, ".damaged-") {
				im.store.warn(name, name+" is damaged and stays where it is; its readable lines still count")
			}
		}
	}
}

// readProgress adds up the journal on top of the levels from before it, and returns who played last.
func (im *importer) readProgress() (latest people.Name) {
	im.read([]string{"v2/levels.v2.json", "v2/levels.json"}, func(old oldObject) error {
		maps.DeleteFunc(old.Levels, func(_ string, level people.Level) bool { return !level.Valid() })
		im.roster[""] = people.Progress{Levels: old.Levels}
		return nil
	})
	im.read(im.withCopies("v2/journal.", ".jsonl"), func(old oldObject) error {
		if id := cmp.Or(old.ID, old.Stamp); !im.counted[id] { // A line that is also in a copy counts once.
			puzzle := strings.TrimSuffix(old.ID, " "+string(im.roster.Of(old.Name).Name))
			im.roster.Add(people.Entry{Name: old.Name, Board: old.Board, Result: old.Result, Lesson: old.Lesson, Puzzle: puzzle, Solved: old.Solved, Next: old.Next})
			im.counted[id], latest = id != "", old.Name
		}
		return nil
	})
	return latest
}

// readGames takes in every game, in order of time.
func (im *importer) readGames() {
	names := slices.Concat(im.withCopies("record.", ".jsonl"), im.withCopies("game.", ".json"), im.withCopies("v2/record.", ".jsonl"), im.withCopies("v2/unfinished/", ".json"))
	type oldGame struct {
		gameLine
		file  string
		order time.Time
	}
	var games []oldGame
	movesByID := map[string]string{} // a hash of the moves and result of each game so far
	im.read(names, func(old oldObject) error {
		old.addSides()
		_, err := old.Replay()
		im.fillIn(&old)
		moves := hashID([]byte(old.MovesAndResult()))
		if err != nil || movesByID[old.ID] == moves { // A game may be in a file and in its copy.
			return err
		}
		if movesByID[old.ID] != "" {
			old.Of = cmp.Or(old.Of, old.ID)
		}
		for old.ID == "" || movesByID[old.ID] != "" { // A line that was written by hand may have no id of its own.
			old.ID = hashID(append(slices.Clip(old.text), old.ID...))
		}
		if old.Result == "" { // The journal was written before a result, and a kill could come between.
			old.Given, old.Rated = old.Given || old.Start != "", im.counted[cmp.Or(old.Of, old.ID)]
		}
		movesByID[old.ID] = moves
		games = append(games, oldGame{gameLine{id: old.ID, text: line{Game: &old.Record}.encode()}, old.file, cmp.Or(old.Order, old.Date)})
		return nil
	})
	for i := len(games) - 1; i > 0; i-- { // A record keeps its own order, even if the clock was set back.
		if games[i-1].file == games[i].file && games[i-1].order.After(games[i].order) {
			games[i-1].order = games[i].order
		}
	}
	slices.SortStableFunc(games, func(a, b oldGame) int { return a.order.Compare(b.order) })
	for _, game := range games {
		im.games = append(im.games, game.gameLine)
	}
}

// fillIn gives an unfinished game of version 1 the id and the date that it has been
// shown with. They are in its file's name, or come from that file's content and time.
func (im *importer) fillIn(old *oldObject) {
	if path.Ext(old.file) != ".json" {
		return
	}
	stamp, id, _ := strings.Cut(strings.TrimSuffix(path.Base(old.file), ".json"), "-")
	date, noStamp := time.Parse("20060102T150405.000000000", stamp)
	if info, err := os.Stat(filepath.Join(im.store.dir, old.file)); noStamp != nil && err == nil {
		date, id = info.ModTime(), hashID(fmt.Append(slices.Clip(old.text), info.ModTime().UnixNano()))
	}
	old.ID, old.Date = cmp.Or(old.ID, id), cmp.Or(old.Date, date)
}

// readSettings takes in the menu's settings, the letters and the host key.
func (im *importer) readSettings() {
	im.read([]string{"settings.json", "v2/settings.v2.json", "v2/settings.json"}, func(old oldObject) error {
		old.addSides()
		game, err := old.Replay()
		if err == nil {
			im.menu = new(game.Local().FirstGame())
		}
		return err
	})
	im.read([]string{"v2/cells.v2.json", "v2/cells.json"}, func(old oldObject) error {
		im.letters = old.Letters
		return nil
	})
	text := trim(im.text("v2/host-key.txt"))
	if seed, err := hex.DecodeString(string(text)); err == nil && len(seed) == seedSize {
		im.hostKey = seed
	} else if len(text) > 0 {
		im.store.warn("host key", "v2/host-key.txt is damaged and stays where it is")
	}
}
