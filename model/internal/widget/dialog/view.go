package dialog

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/model/internal/widget/panel"
	"tictactoe/styles"
)

// HasRoomFor reports whether the dialog has room for a notice.
func HasRoomFor(notice layout.Note) bool { return ansi.StringWidth(notice.Text) <= formWidth }

// View draws the dialog for its place, with the answer to the last key.
func (d *Model) View(theme *styles.Theme, place Place, notice layout.Note) []string {
	f, game := place.form, d.sitting.Game
	result := game.Result()
	var said string
	if HasRoomFor(notice) {
		said = notice.Paint(theme)
	}

	lines := make([]string, len(f))
	for i, line := range f {
		switch line.kind {
		case resultLine:
			lines[i] = theme.Paint(board.Role(result.Winner()), match.Result(result))
		case outcomeLine:
			lines[i] = game.Outcome()
		case levelLine:
			lines[i] = theme.Paint(styles.Good, d.sitting.Rated)
		case scoreLine:
			lines[i] = d.scoreView(theme, line.side)
		case aboutLine:
			lines[i] = theme.Paint(styles.Muted, d.about(line.field))
		case fieldLine:
			lines[i] = d.fieldView(theme, line.field)
		case noticeLine:
			lines[i], said = said, ""
		case buttonLine:
			lines[i] = d.buttons(theme)
		}
		lines[i] = layout.Centre(lines[i], formWidth)
	}

	caption := theme.Paint(styles.Muted, keymap.Name(keymap.Enter)+[...]string{
		Start:  " starts a game",
		Resume: " resumes the game",
		Hide:   " goes back",
	}[d.onEnter()])
	if d.isRematch() && d.onEnter() == Start {
		caption = theme.Paint(styles.Muted, keymap.Name(keymap.Enter)+" for a rematch")
	}
	if len(f) == len(folded) {
		caption, _ = foldedCaption()
		caption = theme.Paint(styles.Plain, caption)
		if place.Box.Dx() > layout.DialogWidth {
			lines[0] = theme.Paint(board.Role(result.Winner()), match.Result(result)) + d.afterResult()
		}
	}
	return layout.Box(theme, place.Box.Dx(), "Start a game", cmp.Or(said, caption), lines)
}

// afterResult returns the rest of the folded form's line, where there is room.
func (d *Model) afterResult() (text string) {
	for _, part := range []string{d.sitting.Game.Outcome(), d.sitting.Rated} {
		if part != "" {
			text += layout.Separator + part
		}
	}
	return text
}

func (d *Model) buttons(theme *styles.Theme) string {
	yes, no, leave := keymap.Yes.Help().Key, keymap.No.Help().Key, "Quit"
	if !d.sitting.Started && !d.TakesDigits() {
		yes, no = yes+"/"+keymap.YesDigit.Help().Key, no+"/"+keymap.NoDigit.Help().Key
	}
	if d.onNo() == Hide {
		leave = "Back"
	}
	button := func(role styles.Role, name, does string) string {
		return layout.Centre(theme.Paint(styles.Muted, "[")+theme.Paint(role, name+" "+does)+theme.Paint(styles.Muted, "]"), formWidth/2)
	}
	return button(styles.Good, yes, "Start") + button(styles.Strong, no, leave)
}

func (d *Model) fieldView(theme *styles.Theme, f field) string {
	rules := d.Settings.Rules
	label := [...]string{"Player X", "Player O", "Board", "Rows", "Columns", "In a row", "Game", "Resume"}[f]
	value := [...]string{
		string(d.Settings.X), string(d.Settings.O), layout.Typeset(notation.Size(rules)),
		strconv.Itoa(rules.Rows), strconv.Itoa(rules.Cols), strconv.Itoa(rules.InARow), d.Settings.Kind.String(), "",
	}[f]

	if f == presetField && d.custom && d.Settings.Kind == engine.Classic {
		value = "custom"
	}

	pointer, labelRole, valueRole, arrowRole := "  ", styles.Plain, styles.Plain, styles.Muted
	if f == d.focus {
		pointer, labelRole, valueRole, arrowRole = "► ", styles.Cursor, styles.Strong, styles.Cursor
		value = cmp.Or(notation.Printable(d.digits, 4), value)
	}
	if f == resumeField {
		saved := d.sitting.Saved
		value = fmt.Sprintf("%s, %s", layout.Typeset(notation.Size(saved.Rules)), match.Count(saved.Played(), "move"))
		if saved.Kind != engine.Classic {
			value = saved.Title()
		}
		return layout.Spread(theme.Paint(labelRole, pointer+label), theme.Paint(valueRole, value), formWidth)
	}
	return theme.Paint(labelRole, pointer+label) + layout.Spaces(labelWidth-2-len(label)) +
		theme.Paint(arrowRole, "‹") + layout.Centre(theme.Paint(valueRole, value), formWidth-labelWidth-2) + theme.Paint(arrowRole, "›")
}

// scoreView shows each player with the mark that a start would give them.
func (d *Model) scoreView(theme *styles.Theme, line int) string {
	players := d.Settings
	score, kept := d.sitting.ScoreFor(players, d.Swapped)
	if !kept {
		score, players = d.sitting.Score, d.sitting.Game.Settings
	}
	return panel.Score(theme, score.Sides(players), score.Draws, scoreWidth)[line]
}

// about describes the game, or a player: the one with the focus, or else the computer.
func (d *Model) about(f field) string {
	player := d.Settings.O
	switch {
	case f == gameField:
		return [...]string{match.InARow(d.Settings.Rules), "nine boards in one", "only three marks each"}[d.Settings.Kind]
	case d.focus != playerOField && d.Settings.X != match.Human && (d.focus == playerXField || player == match.Human):
		player = d.Settings.X
	case d.Settings.X == match.Human && player == match.Human:
		return "two people, one keyboard"
	}
	return player.Describe(d.sitting.Rating(d.Settings))
}
