// Package learn holds the screens of lessons and puzzles: the list of lessons, a
// lesson's idea, the wait while an exercise is made, the exercise itself, and what
// follows once it is solved. None of them touches the table's game.
package learn

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/people"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/training"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/input"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// OpenLessons opens the list of lessons.
func OpenLessons(s *screen.Session) screen.Action { return OpenLesson(s, 0) }

// OpenLesson opens the list, and over it the lesson with a number, unless that is 0.
func OpenLesson(s *screen.Session, number int) screen.Action {
	l := &list{session: s, chosen: number, covered: number != 0}
	l.read(s.Chosen().Person())
	if number != 0 {
		return screen.Sequence{screen.Open{Screen: l}, l.openChosen()}
	}
	l.chosen = max(training.NextLesson(l.progress, 0), 1)
	return screen.Open{Screen: l}
}

// A list shows the lessons, and which of them are done.
type list struct {
	session *screen.Session

	roster   people.Roster
	progress people.Progress
	chosen   int  // a lesson's number
	covered  bool // by another screen, since the progress was read
}

// read looks up a person's progress.
func (l *list) read(name people.Name) {
	l.roster = l.session.Journal.Roster()
	l.progress = l.roster.Of(name)
}

func (l *list) title() string {
	switch {
	case l.progress.Name != "":
		return "Lessons of " + string(l.progress.Name)
	case len(l.roster.Names()) > 0:
		return "Lessons with no name"
	default:
		return "Learn"
	}
}

// Showing names the person, so that the progress page opens on them.
func (l *list) Showing(showing screen.Showing) screen.Showing {
	showing.Settings = showing.Settings.Named(l.progress.Name, "")
	return showing
}

// Sync reads the progress again when a lesson is left, and moves on from one that is newly done.
func (l *list) Sync(onTop bool) tea.Cmd {
	if onTop && l.covered {
		before := len(l.progress.Lessons)
		l.read(l.progress.Name)
		if len(l.progress.Lessons) > before {
			l.chosen = cmp.Or(training.NextLesson(l.progress, l.chosen), l.chosen)
		}
	}
	l.covered = !onTop
	return nil
}

func (l *list) Update(msg tea.Msg) (screen.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return l.handleKey(msg), nil
	case screen.ClickMsg:
		if rows, first := l.rows(); image.Point(msg).In(rows) {
			l.chosen = first + msg.Y - rows.Min.Y
			return l.openChosen(), nil
		}
	}
	return nil, nil
}

func (l *list) handleKey(k tea.KeyMsg) screen.Action {
	step, isArrow := layout.Direction(k)
	switch digit, _ := strconv.Atoi(k.String()); {
	case key.Matches(k, layout.LearnKey):
		return screen.Close{}
	case key.Matches(k, layout.PlayKey):
		return l.openChosen()
	case step.X != 0 && len(l.roster.Names()) > 0:
		l.read(l.roster.Step(l.progress.Name, step.X))
		l.chosen = max(training.NextLesson(l.progress, 0), 1)
	case isArrow:
		l.chosen = min(max(l.chosen+step.Y, 1), training.LessonCount)
	case 1 <= digit && digit <= training.LessonCount:
		l.chosen = digit
	default:
		return handleCommand(l.session, k)
	}
	return nil
}

// handleCommand takes the keys that the screens of lessons and puzzles share.
func handleCommand(s *screen.Session, k tea.KeyMsg) screen.Action {
	action, taken := s.AskFeatures(k)
	switch {
	case taken:
		return action
	case key.Matches(k, layout.EscKey, layout.QuitKey):
		return screen.Close{}
	case key.Matches(k, layout.MenuKey):
		return screen.ShowMenu{}
	default:
		return screen.Refuse(input.Unknown(k))
	}
}

func (l *list) openChosen() screen.Action { return openIdea(l.session, l.chosen, l.progress.Name) }

func (l *list) Help(screen.Showing) []layout.KeyGroup {
	return []layout.KeyGroup{layout.KeysUnder("The lessons",
		layout.Described("choose, or type a number", layout.UpKey, layout.DownKey),
		layout.Described("open it, or click", layout.EnterKey),
		layout.Described("see another person's", layout.PersonKeys),
		layout.Described("close the list", layout.EscKey))}
}

func (l *list) HelpLine() []key.Binding {
	keys := []key.Binding{layout.EscKey, layout.Described("open", layout.EnterKey), layout.Described("choose", layout.UpKey, layout.DownKey)}
	if len(l.roster.Names()) > 0 {
		keys = slices.Insert(keys, 2, layout.PersonKeys)
	}
	return keys
}

// rows returns where the rows stand, and the number of the first, which keeps the chosen one in view.
func (l *list) rows() (rows image.Rectangle, first int) {
	const width, border, helpLine = 40, 2, 1
	window := l.session.Window
	size := image.Pt(min(window.X, width)-2*layout.BoxEdge, min(window.Y-border-helpLine, training.LessonCount))
	return layout.Centred(size, image.Rect(0, 0, window.X, window.Y-helpLine)), max(l.chosen-size.Y+1, 1)
}

// View draws the list.
//
//	╭─ Learn ──────────────────────────────╮
//	│   1  Make three in a row        done │
//	│ ► 2  Block                      next │
//	│   3  Make a fork                     │
func (l *list) View() string {
	theme, f := l.session.Theme, layout.NewFrame(l.session.Window)
	rows, first := l.rows()
	var lines []string
	for number := first; number < first+rows.Dy(); number++ {
		lines = append(lines, l.rowView(training.NumberedLesson(number), rows.Dx()))
	}
	padding := min(rows.Min.Y-1, 1)
	if padding > 0 {
		lines = slices.Concat([]string{""}, lines, []string{""})
	}

	width, title := rows.Dx()+2*layout.BoxEdge, ansi.Truncate(l.title(), rows.Dx()-2, "…")
	caption := theme.Paint(styles.Muted, training.LessonsDone(l.progress)+" done")
	last := frame.HelpLine(theme, l.HelpLine(), l.session.Window.X)
	if notice := l.session.Notice(); notice.Text != "" {
		last = notice.Cut(theme, l.session.Window.X)
	}
	corner, box := rows.Min.Sub(image.Pt(layout.BoxEdge, 1+padding)), layout.Box(theme, width, title, caption, lines)
	f.Lay(corner, box...)
	f.LayCentred(corner.Y+len(box), last)
	return f.String()
}

func (l *list) rowView(lesson training.Lesson, width int) string {
	theme, standing := l.session.Theme, layout.Say(styles.Strong, string(lesson.Standing(l.progress)))
	switch count := lesson.Count(l.progress); {
	case lesson.Standing(l.progress) == training.Done:
		standing.Role = styles.Good
	case count.Right > 0:
		standing = layout.Say(styles.Good, count.Dots())
	}
	pointer, role := " ", styles.Plain
	if lesson.Number == l.chosen {
		pointer, role = theme.Paint(styles.Cursor, "►"), styles.Button
	}
	name := layout.Say(role, fmt.Sprint(" ", lesson.Number, "  ", lesson.Name, " "))
	return layout.Spread(pointer+name.Cut(theme, width-ansi.StringWidth(standing.Text)-2), standing.Paint(theme), width)
}
