package model_test

import (
	"image"
	"testing"

	"tictactoe/model/internal/match"
)

func TestNothingListensBeforeTheStartOrAfterEsc(t *testing.T) {
	setup{}.run(t,
		chooseSSH, shows("● Over SSH", "own computer"), listens(false),
		enter, shows("Waiting for your friend"), listens(true),
		esc, shows("Start a game", "● Over SSH"), listens(false), mouseIsOff(false), wait,
		start, shows("Waiting for your friend"), quit, right, start, moves("11"), played(1), listens(false))
}

func TestEscFromTheInvitationLeavesALocalGameAsItWas(t *testing.T) {
	setup{}.run(t, midGame, toMenu, invite, paste("4x4/3: a1"), shows("Waiting"), esc, esc, played(4), moves("01"), played(5))
}

func TestKeysAfterTheStartInOneBurstGoToTheInvitation(t *testing.T) {
	setup{}.run(t, burst("hyyn"), shows("Waiting"), hides("in use"), isRunning)
}

func TestPortInUseIsAMessageInTheMenu(t *testing.T) {
	setup{}.run(t, portIsBusy(true), invite, shows("Start a game", "The port is in use"), exited(false), portIsBusy(false), enter, shows("Waiting"))
}

func TestGuestWhoComesJustAfterEscSeesNothing(t *testing.T) {
	hosting(t, t.TempDir(), func(p *pair) {
		p.host.do(esc, right, start, moves("11"))
		p.join()
		p.guest.do(moves("00"), is("the frame", "", (*screen).text))
		p.host.do(played(1))
	})
}

func TestChoosingAnotherOpponentSendsTheGuestAway(t *testing.T) {
	hosting(t, t.TempDir(), func(p *pair) {
		p.join()
		p.playToHostsWin()
		p.host.do(toMenu, down, left, shows("● Computer", "This ends the game over SSH"), listens(true), enter, listens(false))
		p.guest.do(keepsItsFrame(func(*screen) { p.host.do(moves("11"), wait, played(2), shows("O Computer")) }, hears), start, shows("moved on", "Friend won!"))
		if p.host.port.ctx.Err() == nil {
			t.Error("the guest's session goes on")
		}
	})
}

// leftUnfinished returns a folder with a rematch of two moves, in which Tiger hosts as O.
func leftUnfinished(t *testing.T) string {
	dir := t.TempDir()
	setup{state: dir, name: "Tiger"}.withGuest(t, func(p *pair) {
		p.host.do(invite)
		p.join()
		p.playToHostsWin()
		p.host.do(start)
		p.guest.do(start, moves("11"))
		p.host.do(moves("00"))
	})
	return dir
}

func TestHostingAgainResumesWithTheSameSides(t *testing.T) {
	for name, way := range map[string]step{"Start": invite, "Resume": steps(chooseSSH, resume)} {
		t.Run(name, func(t *testing.T) {
			dir := leftUnfinished(t)
			setup{state: dir}.withGuest(t, func(p *pair) {
				p.host.do(way, shows("You are O, as Tiger", "will be resumed, after 2 moves", "g new game"))
				p.join()
				p.guest.do(shows("Your turn (X)", "O Tiger"), showsMark("O 0 0"), resign)
			})
			setup{state: dir, name: "Tiger"}.run(t, hides("Resume"), stats, wait, showsRow("Over SSH 2 0 0"))
		})
	}
}

func TestAnotherBoardOrTheKeyForANewGameResumesNothing(t *testing.T) {
	for _, way := range []step{steps(invite, toMenu), steps(toBoard, typed("4"), up, invite)} {
		setup{state: leftUnfinished(t)}.withGuest(t, func(p *pair) {
			p.host.do(way, hides("resumed", "Tiger"), shows("You are X"))
			p.join()
			p.guest.do(shows("You are O"), hides("Moves", "Tiger"))
		})
	}
}

func TestAnotherPersonsGameIsNotResumed(t *testing.T) {
	setup{state: leftUnfinished(t), name: "Bear"}.run(t, invite, shows("You are X, as Bear"), hides("resumed"))
}

func TestGameIsResumedInTheSameRunEvenWithNoFiles(t *testing.T) {
	playing(t, "", func(p *pair) {
		p.host.do(toMenu, down, right, start, listens(false), toMenu, chooseSSH, resume, shows("will be resumed"))
		p.join()
		p.guest.do(showsMark("X 1 1"))
	})
}

func TestHostedGameThatIsResumedHereIsBetweenTwoPeople(t *testing.T) {
	want := match.Settings{X: match.Human, O: match.Human, Rules: square(3, 3), OName: "Tiger", YouAreO: true}
	setup{state: leftUnfinished(t)}.run(t, shows("Choose Over SSH"), resume, listens(false), plays(want), moves("01, 10, 21"), shows("Player 2 won!"))
}

func TestInvitationKeepsItsCommandInEveryWindow(t *testing.T) {
	setup{state: leftUnfinished(t)}.run(t, invite, copyLine, hides("Copied"), func(s *screen) {
		for i := range 5 * 18 {
			s.do(resize(image.Pt(30+i/18*15, 7+i%18)), isSound, shows("ssh -p 2222 1234@192.0.2.1", "esc back"))
		}
	})
}

func TestCommandCanBeCopiedWhileTheFriendIsAway(t *testing.T) {
	hosting(t, t.TempDir(), func(p *pair) {
		p.join()
		p.drop()
		p.host.do(hears, copyLine, shows("select it:\nssh -p 2222"), mouseIsOff(true))
		p.join()
		p.host.do(hears, hides("select it"), mouseIsOff(false))
	})
}

func TestHostedGameWithNoNamesTakesThoseInTheMenu(t *testing.T) {
	dir := t.TempDir()
	setup{state: dir}.withGuest(t, func(p *pair) {
		p.host.do(invite)
		p.join()
		p.host.do(moves("00"))
	})
	setup{state: dir, name: "Tiger"}.run(t, left, resume, shows("as Tiger", "will be resumed"))
	setup{state: dir, name: "Tiger", friend: "Newt"}.run(t, resume, shows("X Tiger", "O Newt"))
}
