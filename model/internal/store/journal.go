package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"iter"
	"slices"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

// Journal returns the journal on disk, or for a nil store a new one in memory.
func (s *Store) Journal() people.Journal {
	if s == nil {
		return people.NewMemory(nil)
	}
	return journal{s}
}

// A journal is a file that only grows, so two windows cannot undo each other's entries.
type journal struct{ *Store }

// A journalLine is the object on a line of that file.
type journalLine struct {
	header
	people.Entry
	Stamp string `json:"stamp"` // tells the line from every other
}

// levels is the object of the file that holds the levels from before the journal.
type levels struct {
	header
	Levels map[string]people.Rating `json:"levels"`
}

func (j journal) Add(e people.Entry) {
	line, _ := json.Marshal(journalLine{header{version}, e, newID()}) // It holds only numbers and text.
	j.save(write{what: "your progress", entry: &e, run: func() error {
		if j.has(e.ID) { // Each try looks again, since another window may have written it meanwhile.
			return nil
		}
		return j.appendLine(journalFile, append(line, '\n'))
	}})
}

// has reports whether an entry with the id has been written. No entry has the empty id.
func (j journal) has(id string) bool {
	if id == "" {
		return false
	}
	quoted, _ := json.Marshal(id) // Text never fails.
	for line := range j.lines(quoted) {
		if line.ID == id {
			return true
		}
	}
	return false
}

func (j journal) Roster() people.Roster {
	first := j.bookBeforeJournal()
	sum, isSummed := j.readSummary(first), false
	var newer []journalLine
	for line := range j.lines(nil) {
		isSummed = sum.Stamp != "" && line.Stamp == sum.Stamp
		if isSummed {
			break
		}
		newer = append(newer, line)
	}
	if !isSummed {
		sum.Book = first
	}

	all := people.NewMemory(sum.Book)
	for _, line := range slices.Backward(newer) {
		line.ID = cmp.Or(line.ID, line.Stamp) // A line that is also in a copy of the file counts once.
		all.Add(line.Entry)
	}
	if len(newer) > summaryAge {
		j.keepSummary(summary{Stamp: newer[0].Stamp, Book: all.Roster()}, first)
	}
	for _, w := range j.unwritten {
		if w.entry != nil && !j.has(w.entry.ID) {
			all.Add(*w.entry)
		}
	}
	return all.Roster()
}

// bookBeforeJournal holds the levels of the older file, which belong to whoever gives no name.
func (j journal) bookBeforeJournal() people.Roster {
	first := people.Progress{Levels: map[string]people.Level{}}
	for board, r := range readObject[levels](j.Store, levelsFile).Levels {
		if r.Valid() {
			first.Levels[board] = people.Level{Rating: r}
		}
	}
	return people.Roster{first}
}

// lines yields the readable lines that hold some text, last first. A damaged
// journal is set aside and read from there, as a record is.
func (j journal) lines(holding []byte) iter.Seq[journalLine] {
	return func(yield func(journalLine) bool) {
		files, err := j.withCopies(journalFile)
		j.warnUnread(err)
		for _, f := range slices.Backward(files) {
			var damage error
			for text, err := range j.linesBackward(f) {
				var line journalLine
				switch {
				case err != nil:
					j.warnUnread(err)
					damage = err
				case !bytes.Contains(text, holding):
				case json.Unmarshal(text, &line) == nil && line.isCurrent():
					if !yield(line) {
						j.note(f, damage)
						return
					}
				case isNewer(text):
					damage = errNewer
				case !errors.Is(damage, errNewer):
					damage = errImpossible
				}
			}
			j.note(f, damage)
		}
	}
}

// noteWhoPlays puts new names in the journal, and makes the game's person the latest to play.
func (j journal) noteWhoPlays(settings match.Settings) {
	roster := j.Roster()
	person, other := settings.Person(), settings.Other()
	isNew := other != "" && !slices.ContainsFunc(roster.Names(), other.Is)
	if isNew {
		j.Add(people.Entry{Name: other})
	}
	if isNew || !roster.Latest().Is(person) {
		j.Add(people.Entry{Name: person})
	}
}
