package store

import (
	"os"
	"strings"
	"testing"

	"tictactoe/engine/bot"
	"tictactoe/model/internal/people"
)

func TestSummaryAgreesWithTheJournal(t *testing.T) {
	d, all := newFolder(t), entries(3*summaryAge)
	for done := 0; done < len(all); done += 10 {
		d.add(all[done : done+10]...)
		wantBook(t, d.open(), sum(all[:done+10]))
	}

	// Only the summary still knows the first line, and damage there is not even seen.
	_, rest, _ := strings.Cut(d.read(journalFile), "\n")
	d.write(journalFile, "rubbish\n"+rest)
	s := d.open()
	wantBook(t, s, sum(all))
	wantWarnings(t, s, 0, "")
}

func TestStaleDamagedOrMissingSummaryChangesNothing(t *testing.T) {
	summed, other, all := newFolder(t), newFolder(t), entries(2*summaryAge+5)
	summed.add(all[:summaryAge+1]...)
	summed.roster()
	stale := summed.read(summaryFile)
	summed.add(all[summaryAge+1:]...)
	summed.roster()
	sound := summed.read(summaryFile)
	other.solve(summaryAge + 1)
	other.roster()

	for name, content := range map[string]string{
		"missing":              "",
		"stale":                stale,
		"of another journal":   other.read(summaryFile),
		"cut short":            sound[:len(sound)/2],
		"null":                 "null",
		"with no roster":       strings.Replace(sound, `"Book"`, `"Boot"`, 1),
		"with a wrong number":  strings.Replace(sound, `"Puzzles":`, `"Puzzles":1`, 1),
		"with too high levels": strings.ReplaceAll(sound, `"swings":`, `"swings":9`),
	} {
		t.Run(name, func(t *testing.T) {
			d := summed.copy(t)
			if d.write(summaryFile, content); content == "" {
				check(os.Remove(d.path(summaryFile)))
			}
			s := d.open()
			wantBook(t, s, sum(all))
			wantWarnings(t, s, 0, "")
			if got := d.read(summaryFile); got != sound {
				t.Errorf("it was made again as %s", got)
			}
		})
	}
}

func TestSummaryHidesNoLevelThatTheReleaseSavesLater(t *testing.T) {
	d := newFolder(t)
	d.solve(summaryAge + 1)
	d.roster()
	d.write(levelsFile, sample(2).read(levelsFile))
	d.wantRating(t, "", classicBoard, after(bot.Win))
}

func TestSummaryHidesNothingAfterTheJournalCouldNotBeRead(t *testing.T) {
	d := newFolder(t)
	mend := d.unreadable(t, journalFile)
	d.solve(summaryAge + 1) // These go to a file beside it.
	d.roster()
	mend()
	d.add(people.Entry{Lesson: 1})
	if got := d.roster().Of(""); got.Puzzles != summaryAge+1 || len(got.Lessons) != 1 {
		t.Errorf("got %+v", got)
	}
}
