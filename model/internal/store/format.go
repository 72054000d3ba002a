package store

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"encoding/base32"
	"encoding/json"
	"errors"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

// Whatever a release has written must open in all later ones; testdata has a
// sample of each version.
const (
	version = 2 // is written, except where a program of that version would see damage

	// extendedVersion is for a game that was resigned or drawn by agreement, or has
	// a side over version2MaxSide. An older program passes over it as newer.
	extendedVersion = 3
	version2MaxSide = 19
)

// versionFor returns the version of an object with such an ending and board.
func versionFor(ending match.Ending, rows, cols int) int {
	if ending == match.Resigned || ending == match.Agreed || max(rows, cols) > version2MaxSide {
		return extendedVersion
	}
	return version
}

var (
	errNewer      = errors.New("written by a newer version")
	errImpossible = errors.New("not a possible game")
)

// An object is the one kind of JSON object that all files are made of. The
// settings are a game with no moves.
type object struct {
	Version int          `json:"version"`
	X       match.Player `json:"x"`
	O       match.Player `json:"o"`
	XName   people.Name  `json:"x_name,omitempty"`
	OName   people.Name  `json:"o_name,omitempty"`
	Rows    int          `json:"rows"`
	Cols    int          `json:"cols"`
	Win     int          `json:"win"`
	Game    string       `json:"game,omitempty"`
	Start   string       `json:"start,omitempty"`

	// Moves is "row col, row col, ...". Arrays would make the record several
	// times slower to read.
	Moves   string `json:"moves,omitempty"`
	Undone  int    `json:"undone,omitempty"`
	Counted bool   `json:"counted,omitempty"`
	Given   bool   `json:"given,omitempty"`
	Result  string `json:"result,omitempty"`

	Ending match.Ending `json:"ending,omitempty"`

	Strength bot.Strength `json:"strength,omitempty"`
	Helped   bool         `json:"helped,omitempty"`

	Date  time.Time `json:"date,omitzero"`
	Order time.Time `json:"order,omitzero"`
	ID    string    `json:"id,omitempty"`
	Of    string    `json:"of,omitempty"`
}

// idLetters leaves out those that look like digits.
const idLetters = "0123456789abcdefghjkmnpqrstvwxyz"

// spellID makes an id of 40 bits.
func spellID(bits []byte) string {
	return base32.NewEncoding(idLetters).EncodeToString(bits[:5])
}

func newID() string {
	var bits [5]byte
	_, _ = rand.Read(bits[:]) // it never fails
	return spellID(bits[:])
}

// encode returns a game as a line. counted tells that it had a result before.
func encode(game match.Game, counted bool) []byte {
	rules, info := game.Rules, game.SaveInfo
	e := object{
		Version: versionFor(game.Ending(), rules.Rows, rules.Cols), X: game.X, O: game.O, XName: game.XName, OName: game.OName, Rows: rules.Rows, Cols: rules.Cols, Win: rules.InARow,
		Moves: movesText(game), Undone: len(game.Moves()) - game.Played(), Counted: counted, Given: game.Imported,
		Strength: game.Strength, Helped: game.Helped, Date: info.Date, ID: info.ID, Of: info.BranchOf,
	}
	if info.Order.After(info.Date) {
		e.Order = info.Order
	}
	if game.Kind != engine.Classic {
		e.Game = game.Kind.String()
	}
	if game.Start() != game.Empty() {
		e.Start = game.Start().String()
	}
	if game.Over() {
		e.Result, e.Ending = game.Result().String(), game.Ending()
	}
	data, _ := json.Marshal(e) // only a year past 9999 could fail
	return append(data, '\n')
}

func movesText(game match.Game) string {
	if moves := game.Moves(); len(moves) > 0 {
		return notation.Names{}.Cells(moves)
	}
	return ""
}

// trim removes what Notepad adds around an object, and what a power cut leaves.
func trim(data []byte) []byte { return bytes.Trim(data, "\uFEFF\x00 \t\r\n") }

// isNewer looks at the version, the ending and the board alone, since the other fields may have changed.
func isNewer(data []byte) bool {
	var header struct {
		Version    int
		Ending     match.Ending
		Rows, Cols int
	}
	_ = json.Unmarshal(trim(data), &header) // A field of another type leaves the version readable.
	return header.Version > versionFor(header.Ending, header.Rows, header.Cols)
}

// decode returns a game. The fallback gives what an object of version 1 lacks.
func decode(data []byte, fallback match.SaveInfo) (match.Game, error) {
	var e object
	err := json.Unmarshal(data, &e)
	if _, known := notation.ReadKind(e.Game); e.Version > versionFor(e.Ending, e.Rows, e.Cols) || err != nil && isNewer(data) || e.Game != "" && !known {
		return match.Game{}, errNewer
	}
	if err != nil || e.Version < 1 || e.Win == 0 {
		return match.Game{}, errImpossible
	}
	game, err := e.game()
	if err == nil && !game.Over() {
		game, err = e.ended(game)
	}
	if err != nil || cmp.Or(e.Result, engine.Unfinished.String()) != game.Result().String() {
		return match.Game{}, errImpossible
	}
	game.Strength, game.Helped = min(max(e.Strength, 0), 1), e.Helped
	game.Counted, game.HumanMoved = e.Counted || game.Over(), !game.Over()
	game.SaveInfo = match.SaveInfo{ID: cmp.Or(e.ID, fallback.ID), BranchOf: e.Of, Date: cmp.Or(e.Date, fallback.Date), File: fallback.File}
	game.SaveInfo.Order = cmp.Or(e.Order, game.SaveInfo.Date)
	game.Imported = e.Given || e.Start != "" && !game.Over() // A result that was stored without the field still counts.
	if game.Over() {
		game.SaveInfo.File, game.SaveInfo.Ended, game.SaveInfo.Again = "", endText(e.Moves, game), e.Counted
	}
	return game, nil
}

func (e object) game() (match.Game, error) {
	kind, _ := notation.ReadKind(e.Game)
	game, err := match.NewGame(match.Settings{X: e.X, O: e.O, XName: e.XName, OName: e.OName, Kind: kind, Rules: engine.Rules{Rows: e.Rows, Cols: e.Cols, InARow: e.Win}})
	played := notation.Game{Start: game.Start()}
	if err == nil && e.Start != "" {
		played.Start, err = engine.Parse(e.Start, e.Win)
	}
	if err == nil {
		played.Moves, err = notation.ReadCells(e.Moves)
	}
	if err != nil || played.Start.Kind() != kind || e.Undone < 0 || e.Undone > len(played.Moves) {
		return game, errImpossible
	}
	game, err = game.Replay(played)
	if err == nil && e.Undone > 0 {
		game = game.At(game.Played() - e.Undone)
	}
	return game, err
}

// ended gives a game any result that its moves do not reach.
func (e object) ended(game match.Game) (match.Game, error) {
	switch {
	case e.Ending == match.Resigned && e.Result == engine.XWon.String():
		return game.ResignedBy(engine.O)
	case e.Ending == match.Resigned:
		return game.ResignedBy(engine.X)
	case e.Ending == match.Agreed:
		return game.DrawnByAgreement()
	case e.Result == engine.Draw.String():
		return game.Drawn()
	default:
		return game, nil
	}
}

// endText tells one end of a game from another, which may come after the same moves.
func endText(moves string, game match.Game) string { return moves + game.HowItEnded() }
