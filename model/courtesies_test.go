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

func TestEitherSideCanResignAndIsAskedFirst(t *testing.T) {
	dir := t.TempDir()
	playing(t, dir, func(p *pair) {
		p.guest.do(toMenu, shows("Offer a draw"), clickOn("Resign", 0), shows("Resign this game?"), pause(time.Second), enter, hides("Resign this"), esc, moves("01"))
		p.guest.do(toMenu, clickOn("Resign", 0), clickOn("  Resign  ", 2), shows("You resigned", "Friend won!"))
		p.host.do(hears, shows("Friend resigned", "You won!"), start)
		p.guest.do(start)
		p.host.do(resign, shows("You resigned", "Friend won!"), scores("You, Draws, Friend", "1, 0, 1"))
	})
	setup{state: dir}.run(t, games, shows("O resigned"), down, shows("Player O resigned"), enter, wait, shows("Turning point", "Player O resigned. Player X has won"))
}

func TestOfferIsANoteThatYAcceptsAndAMoveOrEscDeclines(t *testing.T) {
	dir := t.TempDir()
	playing(t, dir, func(p *pair) {
		p.host.do(toMenu, clickOn("Offer a draw", 0), shows("You have offered a draw"), hides("Start a game"), undo, shows("Wait for your friend"))
		p.guest.do(hears, shows("Your friend offers a draw", "row col"), esc, hides("offers", "lapsed", "Start a game"))
		p.host.do(hears, shows("has declined"), offerDraw)
		p.guest.do(left, shows("offers"), enter, showsMark("O 1 0"), hides("offers", "lapsed"))
		p.host.do(hears, shows("has declined", "Your turn"))
		p.guest.do(offerDraw)
		p.host.do(hears, clickOn("y accept ·", 0), shows("Both players agreed", "A draw"))
		p.guest.do(hears, shows("A draw"))
	})
	setup{state: dir}.run(t, games, shows("Both players agreed"), enter, wait, shows("Review", "Both players agreed"))
}

func TestTwoWhoBothPressPlayAgainHaveAgreed(t *testing.T) {
	playing(t, t.TempDir(), func(p *pair) {
		p.guest.do(resign, playAgain)
		p.host.do(hears, shows("asks for a rematch"), playAgain, shows("Friend's turn (X)"))
		p.guest.do(hears, shows("Your turn (X)"), hides("declined"))
	})
}

func TestButtonAcceptsNoOtherOffer(t *testing.T) {
	playing(t, t.TempDir(), func(p *pair) {
		p.guest.do(offerDraw)
		p.host.do(toMenu, clickOn("Start  ", 0), shows("You have asked to drop"), hides("A draw"), resign)
		p.guest.do(pause(time.Second))
		p.host.do(undo)
		p.guest.do(hears, shows("asks to take"), enter, shows("You won!", "You have asked for a rematch"))
	})
}

func TestHostIsAskedBeforeQuittingAGameUnderWay(t *testing.T) {
	for _, story := range []step{
		steps(quit, shows("friend too"), quit, isRunning, quit, playAgain, isRunning, quit, no, isRunning, quit, start, hasQuit),
		steps(toMenu, clickOn("Quit", 0), down, enter, isRunning, playAgain, hasQuit),
		steps(ctrlC, hasQuit),
		steps(resign, quit, hasQuit),
	} {
		playing(t, t.TempDir(), func(p *pair) { p.host.do(story) })
	}
}

func TestOfferThatHasLapsedSaysSoAndTakesALateAnswer(t *testing.T) {
	for _, answer := range []step{start, no} {
		isTaken := steps(answer, isRunning, shows("has lapsed", "You won!"), hides("You have"))
		playing(t, t.TempDir(), func(p *pair) { // The friend leaves.
			p.guest.do(resign, start)
			p.host.do(hears, shows("rematch"))
			p.drop()
			p.host.do(hears, shows("has left", "has lapsed"), isTaken)
		})
		playing(t, t.TempDir(), func(p *pair) { // The friend ends the game, and the host has yet to hear of it.
			p.guest.do(offerDraw)
			p.host.do(hears)
			p.guest.do(resign)
			p.host.do(isTaken, start, shows("You have asked"))
		})
	}
	playing(t, t.TempDir(), func(p *pair) { // The friend plays on, and so does the host.
		p.guest.do(offerDraw)
		p.host.do(hears)
		p.guest.do(moves("00"))
		p.host.do(hears, shows("has lapsed"), left, hides("has lapsed"), enter, played(3))
	})
}

func TestNoNewsTakesTheKeysFromANameAMenuOrAQuestion(t *testing.T) {
	playing(t, t.TempDir(), func(p *pair) {
		p.host.do(toMenu)
		p.guest.do(moves("00"))
		p.host.do(up)
		p.guest.do(offerDraw)
		p.host.do(hears, shows("offers a draw"), hides("accept"))
		p.guest.do(resign)
		p.host.do(typed("Tonyq"), shows("Tonyq"), esc, esc, shows("You won!"), isRunning)
	})
	playing(t, t.TempDir(), func(p *pair) {
		p.host.do(left, quit)
		p.guest.do(moves("00"), offerDraw)
		p.host.do(playAgain, played(2), shows("offers a draw"))
	})
}

func TestGuestSeesTheHostsChoiceOfLetters(t *testing.T) {
	setup{rules: big}.withGuest(t, func(p *pair) {
		p.host.do(invite)
		p.join()
		p.host.do(toMenu, up, up, right, shows("letters"))
		p.guest.do(hears, shows("cell ›"))
	})
}

func TestOfferKeepsATypedMoveAndAChosenBoard(t *testing.T) {
	playing(t, t.TempDir(), func(p *pair) {
		p.guest.do(typed("0 "))
		p.host.do(undo)
		p.guest.do(hears, moves("2"), showsMark("O 0 2"), resign)
		p.host.do(hears, toMenu, up, up, times(4, right))
		p.guest.do(start)
		p.host.do(hears, shows("n decline"), no, shows("Start a game", "5×5"), isRunning)
	})
}

func TestOffersAndQuestionsCanBeAnsweredInEveryWindow(t *testing.T) {
	playing(t, t.TempDir(), func(p *pair) {
		for i := range 6 * 8 {
			p.host.do(resize(tiny.Add(image.Pt(i/8*11, i%8*2))), toMenu, isSound, shows("Resign"), clickOn("Offer a draw", 0))
			p.guest.do(resize(p.host.window), isSound, shows("offers", "accepts"), esc, hides("offers"))
			p.host.do(quit, isSound, shows("Quit?"), clickOn("Play on", 2), hides("Play on"))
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
		p.host.do(hasRung(1), moves("22"))
		p.guest.do(hasRung(0), long, moves("02"))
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
		p.guest.do(hears, shows("Tiger offers a draw"), start, toMenu, down, right, hides("Bear", "no name"), esc, shows("Tiger"))
	})
}

func TestRematchHasTheHostsNewName(t *testing.T) {
	setup{name: "Tigre"}.withGuest(t, func(p *pair) {
		p.host.do(invite)
		p.join()
		p.playToHostsWin()
		p.guest.do(start, toMenu)
		p.host.do(stats, rename("Tiger"), esc, hides("asks"))
		p.guest.do(start, shows("Tiger won!"))
		p.host.do(start, shows("O Tiger          1"))
	})
}

func TestYThatWasMeantForOneOfferAcceptsNoOther(t *testing.T) {
	playing(t, "", func(p *pair) {
		p.guest.do(offerDraw)
		p.host.do(hears)
		p.guest.do(moves("00"), undo)
		p.host.do(start, played(2), shows("has lapsed", "asks to take"), start, played(1))
	})
}

func TestOfferCanBeAcceptedByAClickInAReview(t *testing.T) {
	playing(t, "", func(p *pair) {
		p.guest.do(resign, start)
		p.host.do(review, clickOn("y accept ·", 0), played(0), hides("Review"))
	})
}
