package store

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
)

// version is the format of every file. Whatever a release has written must
// open in all later ones; testdata/state-v1 holds a sample.
const version = 1

var (
	errNewer      = errors.New("written by a newer version")
	errImpossible = errors.New("not a possible game")
)

// An object is the one kind of JSON object that all files are made of. The settings
// file has no more than the first six fields.
type object struct {
	Version int          `json:"version"`
	X       match.Player `json:"x"`
	O       match.Player `json:"o"`
	Rows    int          `json:"rows"`
	Cols    int          `json:"cols"`
	Win     int          `json:"win"`

	// Moves is "row col, row col, ...". Arrays would make the record several
	// times slower to read.
	Moves string `json:"moves,omitempty"`

	// An unfinished game has these.
	Undone  int  `json:"undone,omitempty"`
	Counted bool `json:"counted,omitempty"`

	// A finished game has these.
	Result string    `json:"result,omitempty"`
	Date   time.Time `json:"date,omitzero"`
	ID     string    `json:"id,omitempty"`
}

func newObject(s match.Settings, moves []engine.Cell) object {
	e := object{Version: version, X: s.X, O: s.O, Rows: s.Rules.Rows, Cols: s.Rules.Cols, Win: s.Rules.InARow}
	if len(moves) > 0 {
		e.Moves = notation.Names{}.Cells(moves)
	}
	return e
}

func unfinishedObject(game match.Game) object {
	moves := game.Moves()
	e := newObject(game.Settings, moves)
	e.Undone, e.Counted = len(moves)-game.Played(), game.Counted
	return e
}

func finishedObject(game match.Game) object {
	e := newObject(game.Settings, game.Moves())
	e.Result, e.Date, e.ID = game.Board().Result().String(), time.Now().Truncate(time.Second), rand.Text()[:12]
	return e
}

func (e object) encode() ([]byte, error) {
	data, err := json.Marshal(e)
	return append(data, '\n'), err
}

// trim removes what Notepad adds around an object, and what a power cut leaves.
func trim(data []byte) []byte { return bytes.Trim(data, "\uFEFF\x00 \t\r\n") }

func decode(data []byte) (object, error) {
	var e object
	err := json.Unmarshal(data, &e)
	if err != nil { // a newer version may have changed the types of the other fields
		var header struct{ Version int }
		_ = json.Unmarshal(data, &header) // err is reported if this fails too
		e.Version = header.Version
	}
	switch {
	case e.Version > version:
		return object{}, errNewer
	case err != nil:
		return object{}, err
	case e.Version != version || e.Win == 0:
		return object{}, errImpossible
	}
	return e, nil
}

func (e object) settings() match.Settings {
	return match.Settings{X: e.X, O: e.O, Rules: engine.Rules{Rows: e.Rows, Cols: e.Cols, InARow: e.Win}}
}

func (e object) cells() ([]engine.Cell, error) {
	cells := make([]engine.Cell, 0, strings.Count(e.Moves, ",")+1)
	for rest := e.Moves; rest != ""; {
		var c engine.Cell
		c.Row, rest = cutNumber(rest)
		c.Col, rest = cutNumber(rest)
		if c.Row < 0 || c.Col < 0 || rest != "" && rest[0] != ',' {
			return nil, errImpossible
		}
		cells, rest = append(cells, c), strings.TrimPrefix(rest, ",")
	}
	return cells, nil
}

// cutNumber takes spaces and a row or column number off the text. The number is
// -1 if there is none.
func cutNumber(text string) (n int, rest string) {
	for text != "" && text[0] == ' ' {
		text = text[1:]
	}
	for n = -1; text != "" && '0' <= text[0] && text[0] <= '9'; text = text[1:] {
		n = min(max(n, 0)*10+int(text[0]-'0'), engine.MaxSide) // off every board, and no overflow
	}
	return n, text
}

// unfinished returns the object as a game to resume.
func (e object) unfinished() (match.Game, error) {
	cells, err := e.cells()
	if err != nil {
		return match.Game{}, err
	}
	game, err := match.NewGame(e.settings(), cells, len(cells)-e.Undone)
	if err != nil || game.Over() || len(cells) == 0 {
		return match.Game{}, errImpossible
	}
	game.Begun, game.Counted = true, e.Counted
	return game, nil
}

// finished returns the object's result, if its moves lead to it.
func (e object) finished() (engine.Result, error) {
	cells, err := e.cells()
	if err != nil {
		return engine.Unfinished, err
	}
	board, err := e.settings().Replay(cells)
	if err != nil || board.Result() == engine.Unfinished || board.Result().String() != e.Result {
		return engine.Unfinished, errImpossible
	}
	return board.Result(), nil
}
