package games_test

import (
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/screen/games"
	"tictactoe/model/internal/screen/screentest"
	"tictactoe/model/internal/store"
)

const finished, unfinished = "3x3/3: a1 a2 b1 b2 c1", "4x4/3: a1 b2"

// describe stands in for the opening of a game.
func describe(_ *screen.Session, game match.Game) screen.Action {
	return screen.Inform(game.GameText() + " against " + string(game.O))
}

// openList returns a list with an unfinished game, and below it a finished one.
func openList(t *testing.T) screen.Screen {
	files := store.Open(t.TempDir(), func() {})
	synctest.Test(t, func(t *testing.T) {
		for _, text := range []string{finished, unfinished} {
			game := screentest.NewSession(t, text, match.Human).State().Game
			game.HumanMoved = true
			files.Keep(match.Finished, &game)
			time.Sleep(time.Minute)
		}
	})
	s := screentest.NewSession(t, "3x3/3:", match.Human)
	s.Store = files
	return games.List(describe)(s).(screen.Sequence)[0].(screen.Open).Screen
}

// press returns the action of the last key.
func press(list screen.Screen, keys ...tea.KeyMsg) (action screen.Action) {
	for _, k := range keys {
		action, _ = list.Update(k)
	}
	return action
}

var enter, down, del = tea.KeyMsg{Type: tea.KeyEnter}, tea.KeyMsg{Type: tea.KeyDown}, tea.KeyMsg{Type: tea.KeyDelete}

func TestKeysActOnTheChosenGame(t *testing.T) {
	for name, c := range map[string]struct {
		keys []tea.KeyMsg
		want screen.Action
	}{
		"open the newest": {[]tea.KeyMsg{enter}, screen.Inform(unfinished + " against human")},
		"open the oldest": {[]tea.KeyMsg{down, down, down, enter}, screen.Inform(finished + " against human")},
		"copy":            {[]tea.KeyMsg{down, screentest.Key('c')}, screen.Copy{Text: finished}},
		"delete a result": {[]tea.KeyMsg{down, del}, screen.Refuse(match.Refusal("A finished game stays in the record"))},
		"close":           {[]tea.KeyMsg{screentest.Key('o')}, screen.Close{}},
	} {
		if got := press(openList(t), c.keys...); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestOnlyAYesDeletes(t *testing.T) {
	for answer, stays := range map[rune]bool{'y': false, 'n': true, 'q': true} {
		list := openList(t)
		press(list, del, screentest.Key(answer))
		if view := list.View(); strings.Contains(view, "4×4") != stays || strings.Contains(view, "Delete this") {
			t.Errorf("%c: got\n%s", answer, view)
		}
	}
}

func TestPasteOpensAGameButNotOneMove(t *testing.T) {
	s := screentest.NewSession(t, "3x3/3:", "hard")
	for text, want := range map[string]string{
		unfinished:     unfinished + " against hard",
		"3x3/3: a1 a1": "Paste not opened: move 2, a1: the cell is taken",
		"1 1, 0 2":     "3x3/3: b2 c3 against hard",
		"h8":           "",
		"12":           "",
		"1 1":          "",
	} {
		action, taken := games.Paste(s, describe).Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true}, s.Showing())
		if taken != (want != "") || taken && action.(screen.ShowNotice).Text != want {
			t.Errorf("%s: got %v", text, action)
		}
	}
}
