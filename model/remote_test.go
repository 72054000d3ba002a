package model_test

import (
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

func TestHostedGameFromInvitationToRematch(t *testing.T) {
	dir := t.TempDir()
	hosting(t, dir, func(p *pair) {
		p.host.do(enter, start, clickAt(30, 10), shows("ssh -p 2222 1234@192.0.2.1", "SHA256:abc", "try 198.51.100.7"), mouseIsOff(true))
		p.join()
		p.host.do(hears, shows("Your turn (X)", "X You", "O Friend"), mouseIsOff(false))
		p.guest.do(shows("You are O", "Friend's turn (X)"), enter, shows("not your turn"), moves("11"), shows("not your turn"), esc)
		p.playToHostsWin()
		p.guest.do(shows("Friend won!"), scores("You, Draws, Friend", "0, 0, 1"), toMenu, hides("Opponent"), esc, review, pause(time.Second), shows("Turning point"), analysis, enter, shows("Another try"), esc, esc, shows("Friend won!", "Try that move again"),
			start, shows("You have asked for a rematch"))
		p.host.do(hears, shows("Your friend asks", "rematch on 3×3"), no, hides("asks"), start)
		p.guest.do(start, shows("Your turn (X)", "O Friend         1"), hides("For X"))
		p.host.do(hears, shows("You are O"), hides("Start a game"))
	})
	setup{state: dir}.run(t, stats, wait, showsRow("Over SSH 1 0 0"))
}

func TestHostChangesTheRulesWithTheGuestsYes(t *testing.T) {
	hosting(t, t.TempDir(), func(p *pair) {
		p.join()
		p.playToHostsWin()
		p.host.do(toMenu, up, up, times(3, right), start, shows("You have asked"))
		p.guest.do(hears, shows("rematch on 4×4"), start, shows("4×4", "Your turn"))
	})
}

func TestTakingBackNeedsTheOthersYes(t *testing.T) {
	hosting(t, t.TempDir(), func(p *pair) {
		p.join()
		p.host.do(moves("00"), undo, start, showsMark("X 0 0"))
		p.guest.do(hears, shows("asks to take"), no, undo, shows("Nothing to undo"), moves("11"))
		p.host.do(undo)
		p.guest.do(start, shows("Took back X 0 0 and O 1 1"), redo, hides("Moves"))
	})
}

func TestGuestReachesNothingOfTheHostsAndNobodyHasACoach(t *testing.T) {
	hosting(t, withGames(t), func(p *pair) {
		p.join()
		p.host.do(moves("00"))
		for _, s := range []*screen{p.host, p.guest} {
			for _, coach := range []step{tip, analysis, review} {
				s.do(coach, shows("No coach"))
			}
			s.do(paste("4x4/3: a1"), hides("4×4"), redo, shows("Not in a game over SSH"))
		}
		p.host.do(toMenu, games, resume, puzzle, shows("Not in a game over SSH"), esc)
		p.guest.do(stats, shows("your friend's"), help, hides("progress", "tip", "review", "redo", "ctrl+z"), stats, hides("Progress"), esc, press(tea.KeyCtrlZ), shows("No shell"), quit, hears)
		if p.host.do(hears, showsMark("X 0 0")).exited || !p.guest.exited {
			t.Error("the wrong side has quit")
		}
	})
}

func TestOnlyTheHostHearsOfTroubleWithFiles(t *testing.T) {
	notAFolder := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(notAFolder, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	hosting(t, notAFolder, func(p *pair) {
		p.join()
		p.guest.do(hears, hides("save"))
		p.host.do(hears, shows("save"))
	})
}

func TestGameWaitsForAGuestWhoComesBack(t *testing.T) {
	hosting(t, t.TempDir(), func(p *pair) {
		p.join()
		p.host.do(moves("00"), undo)
		p.drop()
		p.host.do(hears, shows("has left", "ssh -p 2222"), undo, shows("is away"))
		p.join()
		p.guest.do(hears, hides("asks"))
		stale, hangUp := p.guest, p.drop
		p.join()
		stale.do(moves("22"))
		hangUp()
		p.guest.do(hears, moves("11"))
		p.host.do(hears, showsMark("O 1 1"), hides("has left"))
	})
}

func TestOtherSidesMoveLeavesTheHelpOpenButClosesAReview(t *testing.T) {
	hosting(t, t.TempDir(), func(p *pair) {
		p.join()
		p.guest.do(help)
		p.host.do(moves("00"))
		p.guest.do(hears, shows("How to play"))
		p.host.do(undo)
		p.guest.do(hears, start, esc, shows("asks to take"), start)
		p.playToHostsWin()
		p.host.do(undo, review, shows("Review"))
		p.guest.do(start)
		p.host.do(hears, hides("Review"), shows("Took back"))
	})
}

func TestRematchOffersNoOldGameAndHidesNoQuestion(t *testing.T) {
	hosting(t, t.TempDir(), func(p *pair) {
		p.join()
		p.host.do(resize(image.Pt(44, 12)), moves("00"), toMenu)
		p.guest.do(toMenu, start)
		p.host.do(hears, shows("You are X", "drop this game"), start, shows("Your turn (X)"), toMenu, shows("Start a game"), hides("Resume"))
	})
}

func TestSecondMoveOfABurstIsRefusedAloud(t *testing.T) {
	hosting(t, t.TempDir(), func(p *pair) {
		p.join()
		p.host.do(burst("l l "), shows("not your turn"))
	})
}

func TestPasteOpensNoGameAtATable(t *testing.T) {
	hosting(t, t.TempDir(), func(p *pair) {
		p.join()
		p.playToHostsWin()
		p.guest.do(paste("4x4/3: a1 a2 b1 b2 c1"), hides("Review: "), shows("Only a move"))
	})
}

func TestInvitationShowsInAWindowTooSmallToPlayIn(t *testing.T) {
	hosting(t, t.TempDir(), func(p *pair) { p.host.do(resize(image.Pt(80, 7)), shows("ssh -p 2222")) })
}

func TestGuestWhoComesBackAfterTheEndAsksNothingByAStrayEnter(t *testing.T) {
	hosting(t, t.TempDir(), func(p *pair) {
		p.join()
		p.playToHostsWin()
		p.join()
		p.guest.do(enter, hides("You have asked"), pause(time.Second), enter, shows("You have asked"))
	})
}

func TestFrameChangesOnlyOnceItsSeatHasHeard(t *testing.T) {
	hosting(t, t.TempDir(), func(p *pair) {
		p.join()
		p.guest.do(hears, keepsItsFrame(func(*screen) { p.host.do(moves("00")) }), hears, showsMark("X 0 0"))
	})
}
