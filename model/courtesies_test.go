package model_test

import (
	"image"
	"testing"
	"time"
)

// playing runs a story from the second move of a hosted game, which is the guest's.
func playing(t *testing.T, state string, story func(*pair)) {
	t.Helper()
	hosting(t, state, func(p *pair) {
		p.join()
		p.host.do(moves("11"))
		p.guest.do(hears)
		story(p)
	})
}

func TestEitherSideCanResign(t *testing.T) {
	dir := t.TempDir()
	playing(t, dir, func(p *pair) {
		p.guest.do(newGame, shows("Offer a draw", "Resign"), hides("Change game"), enter, hides("Resign"), moves("01"))
		p.guest.do(newGame, clickOn("Resign", 0), shows("Player O resigned. Player X has won", "Friend won!"))
		p.host.do(hears, shows("Player O resigned. Player X has won", "You won!"), start)
		p.guest.do(start)
		p.host.do(resign, shows("Player O resigned", "Friend won!"), scores("You, Draws, Friend", "1, 0, 1"))
	})
	setup{state: dir}.run(t, games, shows("O resigned"), down, shows("Player O resigned"), enter, wait, shows("Turning point", "Player O resigned. Player X has won"))
}

func TestDrawNeedsTheOthersYes(t *testing.T) {
	dir := t.TempDir()
	playing(t, dir, func(p *pair) {
		p.host.do(offerDraw, shows("You have offered a draw"), undo, shows("One question at a time"))
		p.guest.do(hears, shows("Your friend offers a draw", "[ No ]"), enter, hides("offers"))
		p.host.do(hears, shows("The answer is no", "Player O to move"))
		p.guest.do(offerDraw)
		p.host.do(hears, clickOn("Yes", 0), shows("Both players agreed. Game is a draw", "A draw"))
		p.guest.do(hears, shows("Game is a draw"))
	})
	setup{state: dir}.run(t, games, shows("draw agreed"), enter, wait, shows("Review", "Both players agreed"))
}

func TestHostIsAskedBeforeQuittingAGameUnderWay(t *testing.T) {
	for _, story := range []step{
		steps(quit, shows("for your friend too"), quit, isRunning, enter, isRunning, quit, no, isRunning, quit, start, hasQuit),
		steps(newGame, newGame, clickOn("Quit", 0), shows("[ Stay ]"), left, enter, hasQuit),
		steps(ctrlC, hasQuit),
		steps(resign, quit, hasQuit),
	} {
		playing(t, t.TempDir(), func(p *pair) { p.host.do(story) })
	}
}

func TestLateAnswerDoesNothing(t *testing.T) {
	isIgnored := steps(no, start, no, isRunning, shows("Nothing to answer"), enter, hides("Nothing to answer", "You have"))
	playing(t, t.TempDir(), func(p *pair) { // The friend leaves.
		p.guest.do(resign, start)
		p.host.do(hears, shows("rematch", "y yes · n no"))
		p.drop()
		p.host.do(hears, shows("has left"), isIgnored, shows("You won!"))
	})
	playing(t, t.TempDir(), func(p *pair) { // The friend ends the game, and the host has yet to hear of it.
		p.guest.do(offerDraw)
		p.host.do(hears)
		p.guest.do(resign)
		p.host.do(isIgnored, shows("You won!"))
	})
	playing(t, t.TempDir(), func(p *pair) { // The friend plays on, and then ends the game.
		p.guest.do(offerDraw)
		p.host.do(hears)
		p.guest.do(moves("00"))
		p.host.do(hears)
		p.guest.do(resign)
		p.host.do(isIgnored)
	})
	playing(t, t.TempDir(), func(p *pair) { // The question was the host's own.
		p.host.do(quit)
		p.guest.do(resign)
		p.host.do(isIgnored)
	})
	playing(t, t.TempDir(), func(p *pair) { // The friend plays on, and so does the host.
		p.guest.do(offerDraw)
		p.host.do(hears)
		p.guest.do(moves("00"))
		p.host.do(start, played(2), moves("22"), played(3))
	})
}

func TestFriendWhoComesBackIsNoLongerSaidToHaveLeft(t *testing.T) {
	playing(t, t.TempDir(), func(p *pair) {
		p.guest.do(offerDraw)
		p.host.do(hears)
		p.drop()
		p.host.do(hears, shows("Nothing to answer"))
		p.join()
		p.host.do(hears, hides("has left", "offers"))
	})
}

func TestKeysThatWereMeantForAMoveAcceptNothing(t *testing.T) {
	playing(t, t.TempDir(), func(p *pair) {
		p.host.do(offerDraw)
		p.guest.do(left, enter, shows("Player O to move"), hides("offers"))
		p.host.do(offerDraw)
		p.guest.do(pause(2*time.Second), left, enter, shows("Game is a draw"))
	})
}

func TestQuestionWaitsWhileANameIsTyped(t *testing.T) {
	playing(t, t.TempDir(), func(p *pair) {
		p.host.do(newGame, newGame, down, typed("To"))
		p.guest.do(offerDraw)
		p.host.do(typed("ny"), shows("Tony"), hides("offers"), enter, shows("offers a draw"))
	})
}

func TestNoThatIsPressedTwiceDoesNotQuit(t *testing.T) {
	playing(t, t.TempDir(), func(p *pair) {
		p.guest.do(resign, start)
		p.host.do(hears, no, no, isRunning, pause(2*time.Second), no, hasQuit)
	})
}

func TestQuestionShowsInAWindowTooSmallToPlayIn(t *testing.T) {
	playing(t, t.TempDir(), func(p *pair) {
		p.host.do(resize(image.Pt(25, 6)), quit, shows("Quit?", "[ Stay ]"))
		for i := range 30 * 10 {
			p.host.do(resize(image.Pt(1+i/10, 1+i%10)), isSound)
		}
	})
}

func TestGuestSeesTheHostsChoiceOfLetters(t *testing.T) {
	setup{rules: big}.withGuest(t, func(p *pair) {
		p.host.do(invite)
		p.join()
		p.host.do(newGame, newGame, down, right, shows("letters"))
		p.guest.do(hears, shows("cell ›"))
	})
}

func TestOwnBoxOutlastsTheOthersMoveAndQuestion(t *testing.T) {
	playing(t, t.TempDir(), func(p *pair) {
		p.host.do(left, quit)
		p.guest.do(moves("00"), offerDraw)
		p.host.do(hears, shows("[ Stay ]"), hides("offers"), enter, played(2), shows("offers a draw"))
	})
}

func TestQuestionKeepsATypedMoveAndAChosenBoard(t *testing.T) {
	playing(t, t.TempDir(), func(p *pair) {
		p.guest.do(typed("0 "))
		p.host.do(undo)
		p.guest.do(hears, no, moves("2"), shows("2  O  0 2"), resign)
		p.host.do(hears, newGame, times(4, right))
		p.guest.do(start)
		p.host.do(hears, shows("[ Yes ]"), no, shows("Start a game", "5×5"))
	})
}

func TestEveryBoxCanBeClickedInEveryWindow(t *testing.T) {
	playing(t, t.TempDir(), func(p *pair) {
		for i := range 6 * 8 {
			p.host.do(resize(tiny.Add(image.Pt(i/8*11, i%8*2))), newGame, isSound, shows("Change game", "Resign"), clickOn("Offer a draw", 0))
			p.guest.do(resize(p.host.window), isSound, shows("offers", "Yes"), clickOn("[ No", 2), hides("offers"))
			p.host.do(quit, isSound, clickOn("[ Stay", 2), hides("[ Stay"))
		}
	})
}

func TestBellRingsForAJoinAndAfterALongWait(t *testing.T) {
	long, short := pause(15*time.Second), pause(14*time.Second)
	hosting(t, t.TempDir(), func(p *pair) {
		p.host.do(hasRung(0))
		p.join()
		p.host.do(hasRung(1), moves("11"), short)
		p.guest.do(hasRung(0), moves("00"))
		p.host.do(hasRung(1), moves("22"), long)
		p.guest.do(hasRung(0), moves("02"))
		p.host.do(hasRung(2), long, undo)
		p.guest.do(hasRung(1))
		p.host.do(long)
		p.drop()
		p.host.do(hasRung(2))
		p.join()
		p.host.do(hasRung(3))
	})
}

func TestBellNeverRingsInALocalGame(t *testing.T) {
	setup{x: "easy"}.run(t, right, enter, esc, left, start, func(*screen) { time.Sleep(time.Minute) }, wait, played(1), hasRung(0))
}

func TestGuestLearnsTheHostsNameAndNoOther(t *testing.T) {
	dir := t.TempDir()
	setup{state: dir, name: "Bear"}.run(t, rowWin)
	setup{state: dir, name: "Tiger"}.withGuest(t, func(p *pair) {
		p.host.do(invite)
		p.join()
		p.host.do(offerDraw)
		p.guest.do(hears, shows("Tiger offers a draw"), start, newGame, down, right, hides("Bear", "Name"), shows("Tiger"))
	})
}
