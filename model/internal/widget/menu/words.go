package menu

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/key"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/widget/layout"
)

// descriptions returns a sentence on the opponent, one on the game, and one on
// any game to resume.
func (v formView) descriptions() []string {
	game := [...]string{
		engine.Classic:   match.Capitalize(match.InARow(v.Settings.Rules)) + " wins.",
		engine.Ultimate:  "Win three small boards in a line.",
		engine.Vanishing: "You keep only your last three marks.",
	}[v.Settings.Kind]
	if v.focus == cellsRow {
		game = "You type a move like this: " + v.state.NamesOn(v.Settings.Rules).Example()
	}
	sentences := []string{v.describeOpponent(), game}
	switch {
	case v.naming:
		sentences[1] = "Type the name, then press " + layout.KeyName(layout.EnterKey) + "."
	case v.focus.isName():
		sentences = []string{"A name keeps its own progress.", "Press " + layout.KeyName(layout.RightKey) + " to choose or type one."}
	}
	if saved := v.state.Saved; saved != nil {
		name := notation.Size(saved.Rules)
		if saved.Kind != engine.Classic {
			name = match.BoardName(saved.Board())
		}
		sentences = append(sentences, fmt.Sprintf("Your unfinished game: %s, %s.", layout.Typeset(name), match.Count(saved.Played(), "move")))
		if saved.Has(match.Guest) && v.opponent() != friendOverSSH {
			sentences = append(sentences, "Choose Over SSH to go on with your friend.")
		}
	}
	return sentences
}

func (v formView) describeOpponent() string {
	level := *v.level()
	switch {
	case v.seat != "" && v.opponent() == friendOverSSH:
		return "A new game needs your friend's yes."
	case v.seat != "":
		return "This ends the game over SSH."
	case v.opponent() == friendOverSSH:
		return "A friend joins from their own computer."
	case !v.againstComputer() && v.Swapped:
		return "You and a friend take turns. " + v.whoBegins() + "."
	case !v.againstComputer():
		return "You and a friend take turns here."
	case v.focus == secondLevelRow:
		level = v.Settings.O
	case v.Settings.Watched() && v.focus != levelRow:
		return "Two computers play, and you watch."
	}
	return "The computer " + map[match.Player]string{
		match.Adaptive: fmt.Sprintf("finds your level: now %d of %d.", v.state.Rating(v.Settings).Level(), people.TopLevel),
		"easy":         "plays anywhere.",
		"medium":       "takes wins and blocks lines.",
		"hard":         "sets traps, and sees yours.",
		"expert":       "plays its very best.",
	}[level]
}

// whoBegins names the person who would be X in the next game.
func (m *Model) whoBegins() string {
	score, _ := m.state.ScoreFor(m.Settings, m.Swapped)
	people := score.Sides(m.Settings, m.seat)
	if people[0].Mark == engine.X {
		return people[0].Name + " will be X"
	}
	return people[1].Name + " will be X"
}

// HelpLine returns the keys of the help line.
func (m *Model) HelpLine() []key.Binding {
	if m.naming {
		return []key.Binding{layout.Described("cancel", layout.EscKey), layout.Described("keep the name", layout.EnterKey)}
	}
	yes, no := []key.Binding{layout.YesKey}, []key.Binding{layout.NoKey}
	if !m.state.Started && !m.TakesDigits() {
		yes, no = append(yes, layout.YesDigitKey), append(no, layout.NoDigitKey)
	}
	wayOut, start := layout.Either("quit", no...), "start"
	if m.state.UnderWay() {
		wayOut = layout.Described("back", layout.EscKey)
	}
	if m.shape != form {
		start = "play again"
	}

	keys := []key.Binding{wayOut, layout.Either(start, append([]key.Binding{layout.EnterKey}, yes...)...), layout.HelpKey}
	switch b := m.enterButton(m.buttons(true)); b.choice {
	case Start:
	case Hide:
		keys[0], keys[1] = layout.Either("back", layout.EnterKey, layout.EscKey), layout.Either(start, yes...)
	default:
		keys[1] = layout.Described(strings.ToLower(b.label), layout.EnterKey)
		keys = append(keys, layout.Either(start, yes...))
	}
	switch {
	case m.shape == form:
		return append(keys, layout.Described("choose", layout.ArrowKeys...))
	case m.seat != "":
		return keys
	default:
		return append(keys, layout.SwapKey, layout.UndoKey)
	}
}

// Help returns the menu's part of the help page.
func (m *Model) Help() layout.KeyGroup {
	keys := []key.Binding{
		layout.Described("choose, or click", layout.ArrowKeys...),
		layout.Described("press the lit button", layout.EnterKey),
		layout.Described("start a new game", layout.YesKey),
	}
	add := func(works bool, does string, k key.Binding) {
		if works {
			keys = append(keys, layout.Described(does, k))
		}
	}
	add(m.shape != form && m.seat != match.Guest, "change the game first", layout.NewGameKey)
	add(m.seat == "", "swap sides", layout.SwapKey)
	add(m.state.Saved != nil, "resume the unfinished game", layout.ResumeKey)
	add(m.state.Started && m.shape != hidden, "go back to the board", layout.EscKey)
	add(!m.state.UnderWay(), "stop playing, and quit", layout.NoKey)
	return layout.KeysUnder("The next game", keys...)
}
