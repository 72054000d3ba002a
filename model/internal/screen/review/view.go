package review

import (
	"cmp"
	"fmt"

	"github.com/charmbracelet/bubbles/key"

	"tictactoe/engine"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/model/internal/widget/panel"
	"tictactoe/styles"
)

func (r *review) View() string {
	shown := r.shown()
	v := r.session.NewView(shown)
	v.ScoreInTitle, v.NoteRoom = r.overBoard, layout.LongNotes

	v.Scene.Numbers = moveNumbers(shown)
	if m, ok := r.currentMistake(); ok && !r.onWinningLine() && (m.Number == r.played || m.Number == r.played+1) {
		v.Scene.Best = m.Better
	}

	v.Panel.Game, v.Panel.Shown, v.Panel.Pointer = r.found.Game, r.played, true
	v.Panel.Leads, v.Panel.Labels = r.found.Leads, r.labels()
	if r.fromSavedGame {
		v.Panel.Score = match.Score{}.With(r.found.Game.Result())
	}

	names := v.Panel.Names
	v.Footer.Status, v.Footer.News, v.Footer.Keys = r.status(), r.notes(names), r.keys()
	v.Footer.Remarks = []layout.Note{layout.Say(styles.Muted, names.Warning(shown.Board()))}
	if shown.Blocked() {
		v.Footer.Remarks = append(v.Footer.Remarks, layout.Say(styles.Plain, match.NobodyCanWin))
	}
	r.session.Decorate(&v)
	return v.View()
}

// moveNumbers returns the number of the move that put each mark on the board.
func moveNumbers(game match.Game) map[engine.Cell]int {
	numbers := map[engine.Cell]int{}
	for number := 1; number <= game.Played(); number++ {
		if cell := game.Move(number).Cell; game.Board().At(cell) != engine.Empty {
			numbers[cell] = number
		}
	}
	return numbers
}

// labels marks the mistakes in the list of moves.
func (r *review) labels() map[int]panel.Label {
	labels := map[int]panel.Label{}
	for _, mistake := range r.found.Mistakes() {
		labels[mistake.Number] = panel.Label{Word: "mistake", Sign: "??"}
		if mistake.Doubtful() {
			labels[mistake.Number] = panel.Label{Word: "doubtful", Sign: "?"}
		}
	}
	return labels
}

func (r *review) status() layout.Note {
	if line := r.winningLine; r.onWinningLine() {
		return layout.Say(styles.Good, fmt.Sprintf("Review: the win after move %d, step %d of %d", r.played, line.Played(), len(line.Moves())))
	}
	return layout.Say(styles.Strong, fmt.Sprintf("Review: %d of %s", r.played, match.Count(r.found.Game.Played(), "move")))
}

func (r *review) notes(names match.Names) []layout.Note {
	var first layout.Note
	switch spinner := r.session.Spinner.View(); {
	case r.session.Notice.Text != "":
		return []layout.Note{r.session.Notice}
	case r.onWinningLine():
		return []layout.Note{layout.Say(styles.Plain, names.Plays(r.winningLine.Move(r.winningLine.Played())))}
	case r.wantsWin:
		first = layout.Say(styles.Muted, spinner+" Looking for the win")
	case r.found.Complete():
		first = layout.Say(styles.Plain, cmp.Or(r.found.Conclusion(), match.Count(len(r.found.Mistakes()), "mistake")))
	default:
		first = layout.Say(styles.Muted, fmt.Sprintf("%s %d%%", spinner, r.found.Percent))
	}
	notes := []layout.Note{first}
	if mistake, ok := r.currentMistake(); ok {
		for _, remark := range coach.Explain(names).Remarks(r.found, mistake) {
			notes = append(notes, layout.Say(styles.Warning, remark))
		}
	}
	return notes
}

// keys returns the help line.
func (r *review) keys() []key.Binding {
	step := keymap.Described("step", keymap.Left, keymap.Right)
	if r.onWinningLine() {
		return []key.Binding{keymap.Described("back to the game", keymap.Esc), step}
	}
	keys := []key.Binding{keymap.Esc, step, keymap.Described("play on", keymap.Enter)}
	if len(r.found.Mistakes()) > 0 {
		keys = append(keys, keymap.NextMistake, showWinKey)
	}
	return append(keys, keymap.Copy, keymap.Help)
}

func (r *review) Help(screen.Focus) []keymap.Group {
	return []keymap.Group{
		keymap.Under("Step through the game",
			keymap.Described("go back or on a move", keymap.Left, keymap.Right),
			keymap.Either("go to the start or the end", keymap.First, keymap.Last),
			keymap.Described("go to the next mistake", keymap.NextMistake)),
		keymap.Under(keymap.TheGame,
			keymap.Described("play on from here", keymap.Enter),
			keymap.Described("copy it, to share", keymap.Copy),
			keymap.Described("close the review", keymap.Esc)),
		keymap.Under(keymap.Advice, keymap.Described("show the win from here", showWinKey)),
	}
}
