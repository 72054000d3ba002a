package match

import (
	"cmp"
	"errors"
	"strconv"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/people"
)

// A Record is a game as it is saved. The store's README explains each field.
type Record struct {
	ID   string    `json:"id,omitempty"`
	Of   string    `json:"of,omitempty"`
	Date time.Time `json:"date,omitzero"`

	X       Player      `json:"x"`
	O       Player      `json:"o"`
	XName   people.Name `json:"x_name,omitempty"`
	OName   people.Name `json:"o_name,omitempty"`
	YouAreO bool        `json:"you_are_o,omitempty"`
	Fixed   bool        `json:"fixed,omitempty"`
	Rows    int         `json:"rows"`
	Cols    int         `json:"cols"`
	Win     int         `json:"win"`
	Exact   bool        `json:"exact,omitempty"`
	Kind    string      `json:"game,omitempty"`

	Start  string `json:"start,omitempty"`
	Moves  string `json:"moves,omitempty"` // as "1 1, 0 2", which is quicker to read than arrays
	Undone int    `json:"undone,omitempty"`
	Result string `json:"result,omitempty"`
	Ending Ending `json:"ending,omitempty"`

	Score    Score        `json:"score,omitzero"`
	Counted  bool         `json:"counted,omitempty"`
	Given    bool         `json:"given,omitempty"`
	Strength bot.Strength `json:"strength,omitempty"`
	Helped   bool         `json:"helped,omitempty"`
	Rated    bool         `json:"rated,omitempty"`
}

// Record returns the settings as a game with no moves.
func (s Settings) Record() Record {
	rules := s.Empty().Rules()
	r := Record{X: s.X, O: s.O, XName: s.XName, OName: s.OName, YouAreO: s.YouAreO, Fixed: s.Fixed, Rows: rules.Rows, Cols: rules.Cols, Win: rules.InARow, Exact: rules.Exact}
	if s.Kind != engine.Classic {
		r.Kind = s.Kind.String()
	}
	return r
}

// Record returns the game with no id or date, which the store gives it.
func (g Game) Record() Record {
	r := g.Settings.Record()
	r.Undone, r.Counted, r.Given = len(g.moves)-g.played, g.Counted, g.Imported
	r.Strength, r.Helped, r.Rated = g.Strength, g.Helped, g.SaveInfo.Rated
	if g.start != g.Empty() {
		r.Start = g.start.String()
	}
	if len(g.moves) > 0 {
		r.Moves = notation.Names{}.Cells(g.moves)
	}
	if g.Over() {
		r.Result, r.Ending = g.Result().String(), g.Ending()
	} else {
		r.Score = g.Score
	}
	return r
}

// MovesAndResult tells a game from its branches, which may end differently after the same moves.
func (r Record) MovesAndResult() string {
	return r.Moves + "/" + strconv.Itoa(r.Undone) + r.Result + string(r.Ending)
}

var errImpossible = errors.New("not a possible game")

// Replay returns the game, and refuses one that the rules do not allow.
func (r Record) Replay() (Game, error) {
	kind, isKnown := notation.ReadKind(cmp.Or(r.Kind, engine.Classic.String()))
	g, err := NewGame(Settings{
		X: r.X, O: r.O, XName: r.XName, OName: r.OName, YouAreO: r.YouAreO, Fixed: r.Fixed,
		Kind: kind, Rules: engine.Rules{Rows: r.Rows, Cols: r.Cols, InARow: r.Win, Exact: r.Exact},
	})
	played := notation.Game{Start: g.start}
	if err == nil && r.Start != "" {
		played.Start, err = g.Rules.Parse(r.Start)
	}
	if err == nil {
		played.Moves, err = notation.ReadCells(r.Moves)
	}
	if err == nil {
		g, err = g.Replay(played)
	}
	if err != nil || !isKnown || r.Win == 0 || g.Kind != kind || r.Undone < 0 || r.Undone > g.played {
		return Game{}, errImpossible
	}
	if r.Undone > 0 {
		g = g.At(g.played - r.Undone)
	}
	g, err = r.ended(g)
	if err != nil || cmp.Or(r.Result, engine.Unfinished.String()) != g.Result().String() {
		return Game{}, errImpossible
	}
	g.Strength, g.Helped, g.Imported = min(max(r.Strength, 0), 1), r.Helped, r.Given
	g.Score, g.Counted, g.HumanMoved = r.Score, r.Counted || g.Over(), !g.Over()
	g.SaveInfo = SaveInfo{ID: r.ID, BranchOf: r.Of, Date: r.Date, MovesAndResult: r.MovesAndResult(), Again: r.Counted, Rated: r.Rated}
	return g, nil
}

// ended gives a game any result that its moves do not reach.
func (r Record) ended(g Game) (Game, error) {
	switch {
	case g.Over():
		return g, nil
	case r.Ending == Resigned && r.Result == engine.XWon.String():
		return g.ResignedBy(engine.O)
	case r.Ending == Resigned:
		return g.ResignedBy(engine.X)
	case r.Ending == Agreed:
		return g.DrawnByAgreement()
	case r.Result == engine.Draw.String():
		return g.Drawn()
	default:
		return g, nil
	}
}
