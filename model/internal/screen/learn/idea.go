package learn

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/training"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// An idea is the first screen of a lesson: two sentences, and an example on the board.
type idea struct {
	session *screen.Session
	lesson  training.Lesson
	series  training.Series
}

// openIdea begins the lesson with a number, for a person.
func openIdea(s *screen.Session, number int, name people.Name) screen.Action {
	lesson := training.NumberedLesson(number)
	return screen.Open{Screen: &idea{session: s, lesson: lesson, series: s.Course.Begin(lesson, s.State().Seed, s.Journal, name)}}
}

func (i *idea) Update(msg tea.Msg) (screen.Action, tea.Cmd) {
	_, clicked := msg.(screen.ClickMsg)
	switch k, pressed := msg.(tea.KeyMsg); {
	case clicked || key.Matches(k, layout.EnterKey):
		return replaceWithNext(i.session, i.series), nil
	case pressed:
		return handleCommand(i.session, k), nil
	}
	return nil, nil
}

func (i *idea) game() match.Game { return match.Classic().From(i.lesson.Example().Board) }

// Showing names the example's board, so that the help gives its rules, and the person, for the progress page.
func (i *idea) Showing(showing screen.Showing) screen.Showing {
	showing.Game, showing.Settings = i.game(), i.game().Named(i.series.Person(), "")
	return showing
}

func (i *idea) Help(screen.Showing) []layout.KeyGroup {
	return []layout.KeyGroup{layout.KeysUnder("The lesson", layout.Described("try it yourself, or click", layout.EnterKey), layout.Described("go back to the list", layout.EscKey))}
}

func (i *idea) View() string {
	example, sentences := i.lesson.Example(), i.lesson.Idea
	v := i.session.NewView(i.game())
	v.Scene.Signs = example.Signs()
	v.Panel.Heading, v.ScoreInTitle, v.NoteRoom = i.lesson.Title(), true, layout.LongNotes
	v.Panel.Pointer = true // The panel stays empty, since the box beside it names the lesson.
	v.Coach = []frame.CoachBox{{
		Title:     fmt.Sprint("Lesson ", i.lesson.Number),
		Sentences: []layout.Note{layout.Say(styles.Strong, i.lesson.Name), layout.Say(styles.Plain, sentences[0]), layout.Say(styles.Plain, sentences[1])},
		Short:     layout.Say(styles.Plain, strings.Join(sentences[:], " ")),
	}}
	v.Footer.Status = layout.Say(styles.Good, example.Caption()+". Press "+layout.KeyName(layout.EnterKey))
	v.Footer.Keys = i.HelpLine()
	return v.View()
}

func (*idea) HelpLine() []key.Binding {
	return []key.Binding{layout.EscKey, layout.Described("try it yourself", layout.EnterKey), layout.HelpKey}
}
