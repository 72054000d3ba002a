package dialog

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/key"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
	"tictactoe/model/internal/rating"
	"tictactoe/model/internal/widget/keymap"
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
		sentences[1] = "Type the name, then press " + keymap.KeyName(keymap.EnterKey) + "."
	case v.focus.isName():
		sentences = []string{"A name keeps its own progress.", "Press " + keymap.KeyName(keymap.RightKey) + " to choose or type one."}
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
		match.Adaptive: fmt.Sprintf("finds your level: now %d of %d.", v.state.Rating(v.Settings).Level(), rating.TopLevel),
		"easy":         "plays anywhere.",
		"medium":       "takes wins and blocks lines.",
		"hard":         "sets traps, and sees yours.",
		"expert":       "plays its very best.",
	}[level]
}

// whoBegins names the person who would be X in the next game.
func (m *Model) whoBegins() string {
	score, _ := m.state.ScoreFor(m.Settings, m.Swapped)
	people := score.People(m.Settings, m.seat)
	if people[0].Mark == engine.X {
		return people[0].Name + " will be X"
	}
	return people[1].Name + " will be X"
}

// HelpLine returns the keys of the help line.
func (m *Model) HelpLine() []key.Binding {
	if m.naming {
		return []key.Binding{keymap.Described("cancel", keymap.EscKey), keymap.Described("keep the name", keymap.EnterKey)}
	}
	yes, no := []key.Binding{keymap.YesKey}, []key.Binding{keymap.NoKey}
	if !m.state.Started && !m.TakesDigits() {
		yes, no = append(yes, keymap.YesDigitKey), append(no, keymap.NoDigitKey)
	}
	wayOut, start := keymap.Either("quit", no...), "start"
	if m.state.UnderWay() {
		wayOut = keymap.Described("back", keymap.EscKey)
	}
	if m.shape != form {
		start = "play again"
	}

	keys := []key.Binding{wayOut, keymap.Either(start, append([]key.Binding{keymap.EnterKey}, yes...)...), keymap.HelpKey}
	switch b := m.enterButton(m.buttons(true)); b.choice {
	case Start:
	case Hide:
		keys[0], keys[1] = keymap.Either("back", keymap.EnterKey, keymap.EscKey), keymap.Either(start, yes...)
	default:
		keys[1] = keymap.Described(strings.ToLower(b.label), keymap.EnterKey)
		keys = append(keys, keymap.Either(start, yes...))
	}
	switch {
	case m.shape == form:
		return append(keys, keymap.Described("choose", keymap.ArrowKeys...))
	case m.seat != "":
		return keys
	default:
		return append(keys, keymap.SwapKey, keymap.UndoKey)
	}
}

// Help returns the dialog's part of the help page.
func (m *Model) Help() keymap.KeyGroup {
	keys := []key.Binding{
		keymap.Described("choose, or click", keymap.ArrowKeys...),
		keymap.Described("press the lit button", keymap.EnterKey),
		keymap.Described("start a new game", keymap.YesKey),
	}
	add := func(works bool, does string, k key.Binding) {
		if works {
			keys = append(keys, keymap.Described(does, k))
		}
	}
	add(m.shape != form && m.seat != match.Guest, "change the game first", keymap.NewGameKey)
	add(m.seat == "", "swap sides", keymap.SwapKey)
	add(m.state.Saved != nil, "resume the unfinished game", keymap.ResumeKey)
	add(m.state.Started && m.shape != hidden, "go back to the board", keymap.EscKey)
	add(!m.state.UnderWay(), "stop playing, and quit", keymap.NoKey)
	return keymap.KeysUnder("The next game", keys...)
}
