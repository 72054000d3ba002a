package menu

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/input"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A Result is the card after a game. It has the menu's letters for the next one.
type Result struct {
	Card
	Next  match.Settings // what "Play again" starts
	state match.State
}

// NewResult returns the card for a game that is over. The features' buttons follow "Play again".
func NewResult(state match.State, features []Button) Result {
	game := state.Game
	winner := game.Result().Winner()
	headline, ending := game.Standing(), game.HowItEndedFor(game.Side(winner.Opponent(), state.Seat).Subject())
	if winner != engine.Empty {
		headline = game.Side(winner, state.Seat).Won()
	}
	notes := []layout.Note{layout.Say(board.Role(winner), headline), layout.Say(styles.Plain, ending), layout.Say(styles.Plain, state.Rated)}
	notes = slices.DeleteFunc(notes, func(note layout.Note) bool { return note.Text == "" })
	buttons := slices.Concat([]Button{{label: "Play again"}}, features, []Button{ButtonFor("Menu", layout.MenuKey), quitButton})

	r := Result{Card: NewCard(notes, buttons...), state: state}
	r.setNext(game.Next())
	if game.Score.Of(winner) > 0 { // A score that plainly lacks this result, as after an opened game, would seem to contradict it.
		sides := game.Sides(state.Seat)
		for _, side := range []match.Side{sides[0], {Name: "Draws"}, sides[1]} {
			r.counts = append(r.counts, count{side.Name, board.Role(side.Mark), game.Score.Of(side.Mark)})
		}
		r.tally = game.Score.Tally(sides)
	}
	return r
}

func (r *Result) setNext(next match.Settings) {
	again := &r.buttons[0]
	r.Next, again.choice.Command = next, match.Start{Settings: next}
	again.note = next.Side(engine.X, r.state.Seat).Begins()
}

// IsOutdated reports whether a player has been renamed since the card was made.
func (r *Result) IsOutdated(now match.State) bool { return now.Game.Settings != r.state.Game.Settings }

// Ignores reports whether a key is part of a move, which must not be taken for a command.
func (r *Result) Ignores(k tea.KeyMsg) bool {
	return input.StartsMove(r.state.Names(), k)
}

// HandleKey takes a key.
func (r *Result) HandleKey(k tea.KeyMsg) Choice {
	switch {
	case key.Matches(k, layout.YesKey):
		return r.buttons[0].choice
	case key.Matches(k, layout.NoKey):
		return quitButton.choice
	case key.Matches(k, layout.ResumeKey):
		return Choice{Command: match.Resume{You: r.Next.Person(), Friend: r.Next.Friend()}}
	case key.Matches(k, layout.EscKey):
		return Choice{Closes: true}
	case key.Matches(k, layout.SwapKey):
		r.setNext(r.Next.Swapped())
		return Choice{}
	default:
		return r.Card.HandleKey(k)
	}
}

// HelpLine returns the keys of the help line.
func (r *Result) HelpLine() []key.Binding {
	quit := layout.QuitKey
	if input.IsColumn(r.state.Names(), quit) {
		quit = layout.AbortKey
	}
	return append(helpLine(r.buttons[r.focus], quit), layout.HelpKey, layout.Described("choose", layout.UpKey, layout.DownKey), layout.UndoKey, layout.SwapKey)
}

// Help returns the card's part of the help page.
func (r *Result) Help() layout.KeyGroup {
	return layout.KeysUnder(nextGameHeading, chooseHelp, enterHelp,
		layout.Described("play again", layout.YesKey), swapHelp,
		layout.Described("put the card away", layout.EscKey), quitHelp)
}
