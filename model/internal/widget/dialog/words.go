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
		game = "You type a move like this: " + v.sitting.NamesOn(v.Settings.Rules).Example()
	}
	sentences := []string{v.describeOpponent(), game}
	switch {
	case v.naming:
		sentences[1] = "Type the name, then press " + keymap.Name(keymap.Enter) + "."
	case v.focus.isName():
		sentences = []string{"A name keeps its own progress.", "Press " + keymap.Name(keymap.Right) + " to choose or type one."}
	}
	if saved := v.sitting.Saved; saved != nil {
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
		match.Adaptive: fmt.Sprintf("finds your level: now %d of %d.", v.sitting.Rating(v.Settings).Level(), rating.TopLevel),
		"easy":         "plays anywhere.",
		"medium":       "takes wins and blocks lines.",
		"hard":         "sets traps, and sees yours.",
		"expert":       "plays its very best.",
	}[level]
}

// whoBegins names the person who would be X in the next game.
func (d *Model) whoBegins() string {
	score, _ := d.sitting.ScoreFor(d.Settings, d.Swapped)
	people := score.People(d.Settings, d.seat)
	if people[0].Mark == engine.X {
		return people[0].Name + " will be X"
	}
	return people[1].Name + " will be X"
}

// HelpLine returns the keys of the help line.
func (d *Model) HelpLine() []key.Binding {
	if d.naming {
		return []key.Binding{keymap.Described("cancel", keymap.Esc), keymap.Described("keep the name", keymap.Enter)}
	}
	yes, no := []key.Binding{keymap.Yes}, []key.Binding{keymap.No}
	if !d.sitting.Started && !d.TakesDigits() {
		yes, no = append(yes, keymap.YesDigit), append(no, keymap.NoDigit)
	}
	wayOut, start := keymap.Either("quit", no...), "start"
	if d.sitting.UnderWay() {
		wayOut = keymap.Described("back", keymap.Esc)
	}
	if d.shape != form {
		start = "play again"
	}

	keys := []key.Binding{wayOut, keymap.Either(start, append([]key.Binding{keymap.Enter}, yes...)...), keymap.Help}
	switch b := d.enterButton(d.buttons(true)); b.choice {
	case Start:
	case Hide:
		keys[0], keys[1] = keymap.Either("back", keymap.Enter, keymap.Esc), keymap.Either(start, yes...)
	default:
		keys[1] = keymap.Described(strings.ToLower(b.label), keymap.Enter)
		keys = append(keys, keymap.Either(start, yes...))
	}
	switch {
	case d.shape == form:
		return append(keys, keymap.Described("choose", keymap.Arrows...))
	case d.seat != "":
		return keys
	default:
		return append(keys, keymap.Swap, keymap.Undo)
	}
}

// Help returns the dialog's part of the help page.
func (d *Model) Help() keymap.Group {
	keys := []key.Binding{
		keymap.Described("choose, or click", keymap.Arrows...),
		keymap.Described("press the lit button", keymap.Enter),
		keymap.Described("start a new game", keymap.Yes),
	}
	add := func(works bool, does string, k key.Binding) {
		if works {
			keys = append(keys, keymap.Described(does, k))
		}
	}
	add(d.shape != form && d.seat != match.Guest, "change the game first", keymap.NewGame)
	add(d.seat == "", "swap sides", keymap.Swap)
	add(d.sitting.Saved != nil, "resume the unfinished game", keymap.Resume)
	add(d.sitting.Started && d.shape != hidden, "go back to the board", keymap.Esc)
	add(!d.sitting.UnderWay(), "stop playing, and quit", keymap.No)
	return keymap.Under("The next game", keys...)
}
