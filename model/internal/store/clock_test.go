package store

import (
	"testing"
	"testing/synctest"
	"time"
)

// at runs some steps with the clock at so many hours into the year 2000.
func at(t *testing.T, hours time.Duration, steps func()) {
	synctest.Test(t, func(*testing.T) {
		time.Sleep(hours * time.Hour)
		steps()
	})
}

func TestGameLeftAfterTheClockIsSetBackIsOffered(t *testing.T) {
	for earlier, listed := range map[string]string{xWins: xWon, "11": "3x3/3: b2"} {
		for _, sameWindow := range []bool{false, true} {
			d := newFolder(t)
			m := window(d.open())
			at(t, 5, func() { play(started(m, 3), earlier) })
			if !sameWindow {
				m = window(d.open())
			}
			at(t, 0, func() { play(started(m, 4), "00") })

			saved := d.open().Unfinished()
			if saved == nil || saved.GameText() != "4x4/4: a4" {
				t.Fatalf("after %s: got %+v", listed, saved)
			}
			if date := saved.SaveInfo.Date.UTC(); date.Hour() != 0 {
				t.Errorf("it is dated %v, which is not what the clock said", date)
			}
			d.wantList(t, "4x4/4: a4", listed)
		}
	}
}

func TestResultAfterTheClockIsSetBackIsTheNewest(t *testing.T) {
	d := newFolder(t)
	at(t, 5, func() { play(resumeOrStart(d.open()), "11") })
	at(t, 0, func() { play(started(window(d.open()), 3), xWins) })
	d.wantList(t, xWon, "3x3/3: b2")
}
