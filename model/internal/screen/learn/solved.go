package learn

import (
	"fmt"
	"image"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/training"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/input"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/model/internal/widget/menu"
	"tictactoe/styles"
)

// solved shows an exercise that is solved, and steps through it. At its last move, a
// puzzle or the last exercise of a lesson has a card.
type solved struct {
	session  *screen.Session
	series   training.Series
	exercise training.Exercise
	names    coach.Explainer
	shown    int // the number of its moves that are on the board

	card       *menu.Card // nil in the middle of a lesson
	nextLesson int
}

var (
	backKey   = layout.Described("step back", layout.UndoKey)
	replayKey = layout.Described("see it from the start", layout.ReviewKey)
)

func openSolved(s *screen.Session, series training.Series, e training.Exercise, names coach.Explainer) screen.Action {
	opened := &solved{session: s, series: series, exercise: e, names: names, shown: e.Game.Played()}
	if reward, isEarned := series.Reward(); isEarned {
		opened.card, opened.nextLesson = new(opened.newCard(reward)), reward.NextLesson
	}
	return screen.Open{Screen: opened}
}

func (s *solved) newCard(reward training.Reward) menu.Card {
	sentences := reward.Sentences
	buttons := []menu.Button{menu.ButtonFor("Solve a puzzle", layout.PuzzleKey), menu.ButtonFor("All lessons", layout.EscKey)}
	switch {
	case s.series.Kind() == training.PuzzleSeries:
		sentences = slices.Concat([]string{s.exercise.Status(s.names)}, sentences)
		buttons = []menu.Button{menu.ButtonFor("Next puzzle", layout.PuzzleKey), menu.ButtonFor("See it again", replayKey)}
	case reward.NextLesson > 0:
		buttons[0] = menu.ButtonFor("Next lesson", layout.LearnKey).WithLongLabel("Next: " + training.NumberedLesson(reward.NextLesson).Name)
	}
	notes := []layout.Note{layout.Say(styles.Good, sentences[0])}
	for _, sentence := range sentences[1:] {
		notes = append(notes, layout.Say(styles.Plain, sentence))
	}
	card := menu.NewCard(notes, append(buttons, menu.ButtonFor("Menu", layout.MenuKey))...)
	if s.series.Kind() == training.LessonSeries {
		card.Illustrate(layout.Say(styles.Good, s.series.Count().Dots()), layout.Say(styles.Good, training.LessonSquares(reward.Progress, "■", "□")))
	}
	return card
}

func (s *solved) isAtEnd() bool { return s.shown == s.exercise.Game.Played() }

func (s *solved) showsCard() bool { return s.card != nil && s.isAtEnd() }

// Showing names the exercise's board, so that the help gives its rules, and the person, for the progress page.
func (s *solved) Showing(screen.Showing) screen.Showing {
	return screen.Showing{Place: screen.Elsewhere, Game: s.exercise.Game, Settings: s.exercise.Game.Named(s.series.Person(), "")}
}

func (s *solved) Update(msg tea.Msg) (screen.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return s.handleKey(msg), nil
	case screen.ClickMsg:
		if s.showsCard() {
			return s.afterChoice(s.card.HandleClick(image.Point(msg), s.contents())), nil
		}
		return s.goOn(), nil
	}
	return nil, nil
}

func (s *solved) handleKey(k tea.KeyMsg) screen.Action {
	switch step, isArrow := layout.Direction(k); {
	case input.StartsMove(s.names.Names, k): // A late move must not be taken for a command.
		return nil
	case s.showsCard() && (isArrow || key.Matches(k, layout.EnterKey, layout.NextKey, layout.PreviousKey)):
		return s.afterChoice(s.card.HandleKey(k))
	case isArrow:
		return s.stepTo(s.shown + step.X + step.Y)
	case key.Matches(k, layout.PlayKey):
		return s.goOn()
	default:
		return s.handleCommand(k)
	}
}

func (s *solved) afterChoice(choice menu.Choice) screen.Action {
	if choice.Key == nil {
		return nil
	}
	return s.handleCommand(layout.Press(*choice.Key))
}

func (s *solved) handleCommand(k tea.KeyMsg) screen.Action {
	switch {
	case key.Matches(k, backKey):
		return s.stepTo(s.shown - 1)
	case key.Matches(k, layout.RedoKey):
		return s.stepTo(s.shown + 1)
	case key.Matches(k, replayKey):
		return s.stepTo(0)
	case key.Matches(k, layout.LearnKey) && s.nextLesson > 0:
		return screen.Sequence{screen.Close{}, openIdea(s.session, s.nextLesson, s.series.Person())}
	case key.Matches(k, layout.PuzzleKey) && s.series.Kind() == training.PuzzleSeries:
		return replaceWithNext(s.session, s.series)
	case key.Matches(k, layout.PuzzleKey) && s.series.Done():
		puzzles := training.PuzzlesFor(s.session.Chosen().Named(s.series.Person(), ""), s.session.Journal)
		return replaceWithNext(s.session, puzzles)
	default:
		return handleCommand(s.session, k)
	}
}

func (s *solved) stepTo(played int) screen.Action {
	s.shown = min(max(played, 0), s.exercise.Game.Played())
	return nil
}

// goOn leads to the card, or in the middle of a lesson to the next exercise.
func (s *solved) goOn() screen.Action {
	if s.card != nil {
		return s.stepTo(s.exercise.Game.Played())
	}
	return replaceWithNext(s.session, s.series)
}

func (s *solved) Help(screen.Showing) []layout.KeyGroup {
	kind := string(s.series.Kind())
	return []layout.KeyGroup{layout.KeysUnder("The "+kind, layout.Described("go on", layout.EnterKey),
		backKey, layout.Described("step on", layout.RedoKey), replayKey, layout.Described("leave the "+kind, layout.EscKey))}
}

func (s *solved) View() string {
	if s.showsCard() {
		return s.card.View(s.contents())
	}
	return s.contents().View()
}

func (s *solved) HelpLine() []key.Binding {
	keys := []key.Binding{layout.EscKey, layout.Described("go on", layout.EnterKey)}
	switch {
	case s.showsCard():
		return slices.Concat(keys[:1], s.card.HelpLine(), []key.Binding{backKey})
	case s.isAtEnd():
		return append(keys, backKey)
	default:
		return slices.Insert(keys, 1, layout.Described("step", layout.LeftKey, layout.RightKey))
	}
}

func (s *solved) contents() frame.Model {
	game := s.exercise.Game
	v := exerciseView(s.session, s.series, game.At(s.shown), s.exercise.Title)
	v.Footer.Status, v.Footer.Keys = layout.Say(styles.Good, s.exercise.Status(s.names)), s.HelpLine()
	switch {
	case s.showsCard():
		v.Footer.Remarks = nil
	case !s.isAtEnd():
		v.Footer.Status.Text = fmt.Sprintf("Solved: move %d of %d", s.shown, game.Played())
	}
	return v
}
