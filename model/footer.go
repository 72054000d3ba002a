package model

import (
	"fmt"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/styles"
)

// separator stands between the parts of a line.
const separator = " · "

// A note is a sentence under the board. The zero note is silence.
type note struct {
	text string
	role styles.Role
}

// footer returns the status, the entry and the help line. Notes follow the
// status while they fit. The rest take the place of an empty entry, and then
// make the footer taller.
func (m *model) footer(width int) []string {
	dot := m.theme.Paint(styles.Muted, separator)
	first, second := []string{m.status()}, []string(nil)
	extend := func(lines []string, text string) bool {
		last := len(lines) - 1
		if last < 0 || lines[last] == "" || ansi.StringWidth(lines[last]+dot+text) > width {
			return false
		}
		lines[last] += dot + text
		return true
	}
	for _, n := range m.notes() {
		if text := m.theme.Paint(n.role, n.text); n.text != "" && !extend(first, text) && !extend(second, text) {
			second = append(second, wrap(m.theme, n.role, n.text, width)...)
		}
	}

	switch onBoard := m.dialog == nil && m.review == nil; {
	case m.entry.typing() || len(second) == 0 && onBoard:
		second = append(second, m.entry.view())
	case len(second) == 0:
		second = []string{""}
	}
	return append(append(first, second...), m.helpLine(width))
}

func (m *model) spinner() string {
	frames := []rune("⠋⠙⠹⠸⠼⠴⠦⠧")
	return string(frames[m.spin%len(frames)])
}

func (m *model) status() string {
	game := m.shown()
	turn, result := game.Board().Turn(), game.Board().Result()
	switch {
	case m.review != nil:
		return m.theme.Paint(styles.Strong, m.review.status())
	case !m.match.Started():
		return ""
	case game.Over():
		return m.theme.Paint(resultRole(result), match.Result(result))
	case game.HumanToMove():
		return m.theme.Paint(markRole(turn), match.ToMove(turn))
	case m.thinking():
		return m.theme.Paint(markRole(turn), fmt.Sprintf("Player %v is thinking %s", turn, m.spinner()))
	default:
		return m.theme.Paint(styles.Strong, "Paused")
	}
}

func resultRole(r engine.Result) styles.Role {
	if r == engine.Draw {
		return styles.Strong
	}
	return markRole(r.Winner())
}

// notes returns what there is to say, the most pressing first.
func (m *model) notes() []note {
	game := m.shown()
	turn := game.Board().Turn()
	var notes []note
	switch {
	case m.review != nil && m.notice.text == "":
		notes = m.review.notes(m.match.Notation, m.spinner())
	case m.review != nil:
		notes = []note{m.notice}
	case m.dialog == nil: // or the dialog shows the notice
		notes = []note{{game.Outcome(), styles.Strong}, m.notice, m.coach.advice(m.match.Notation, turn, m.spinner())}
	default:
		notes = []note{{game.Outcome(), styles.Strong}}
	}
	if game.EndedAgain() && m.review == nil {
		notes = append(notes, note{"Only the first result counts", styles.Muted})
	}
	if !game.Over() && game.Board().Blocked() {
		notes = append(notes, note{match.NobodyCanWin, styles.Plain})
	}
	notes = append(notes, m.coach.legend(turn))
	for _, warning := range m.warnings {
		notes = append(notes, note{warning, styles.Warning})
	}
	return notes
}
