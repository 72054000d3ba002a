package learn

import (
	"cmp"
	"context"
	"image"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/training"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/input"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// solving plays one exercise, until it is solved. A trial stays on it to the end, so that any move can be taken back.
type solving struct {
	session  *screen.Session
	series   training.Series
	exercise training.Exercise
	names    coach.Explainer
	field    input.Model
	answer   engine.Cell // no cell until a tip has given it away
	wantsTip bool        // as soon as the answer is known
	replying screen.Job[engine.Board]
	studying screen.Job[engine.Board]
}

// The answers of the background work.
type (
	repliedMsg training.Exercise
	studiedMsg training.Exercise
)

// OpenTrial lets the player try another move in place of the one with a number.
func OpenTrial(s *screen.Session, game match.Game, number int) screen.Action {
	series, e := training.NewTrial(s.Findings, game, number)
	return OpenExercise(s, series, e)
}

// OpenExercise opens an exercise that has been made.
func OpenExercise(s *screen.Session, series training.Series, e training.Exercise) screen.Action {
	names := s.State().NamesIn(e.Game)
	opened := &solving{session: s, series: series, names: coach.Explainer{Names: names, OnScreen: true}, field: input.New(s.Theme, names, e.Game.Board())}
	opened.changeTo(e)
	return screen.Open{Screen: opened}
}

// changeTo shows the exercise as it now is, and tells the series. Its action ends any notice,
// which was about the position before.
func (s *solving) changeTo(e training.Exercise) screen.Action {
	s.exercise, s.answer, s.wantsTip = e, board.NoCell, false
	if e.Game.HumanToMove() {
		s.field.Follow(e.Game.Board())
	}
	s.series.Follow(e)
	s.session.Warn(s.session.Store.TakeWarnings())
	if e.Solved() && !s.isTrial() {
		return screen.Sequence{screen.ShowNotice{}, screen.Close{}, openSolved(s.session, s.series, e, s.names)}
	}
	return screen.ShowNotice{}
}

// Showing names the exercise's board, so that the help gives its rules, and the person, for the progress page.
func (s *solving) Showing(screen.Showing) screen.Showing {
	return screen.Showing{Place: screen.Elsewhere, Game: s.exercise.Game, Settings: s.exercise.Game.Named(s.series.Person(), ""), TakesMoves: true}
}

// canPassOver reports whether another exercise can be had without solving this one.
func (s *solving) canPassOver() bool { return s.series.Kind() == training.PuzzleSeries }

func (s *solving) isTrial() bool { return s.series.Kind() == training.TrialSeries }

func (s *solving) Help(screen.Showing) []layout.KeyGroup {
	keys := layout.KeysUnder("The "+string(s.series.Kind()), layout.Described("get a tip, then the answer", layout.TipKey), layout.Described("take your move back", layout.UndoKey))
	if s.canPassOver() {
		keys.Keys = append(keys.Keys, layout.Described("get another puzzle", layout.PuzzleKey))
	}
	if s.isTrial() {
		keys.Keys = append(keys.Keys, layout.Described("copy it, to share", layout.CopyKey))
	}
	keys.Keys = append(keys.Keys, layout.Described("leave the "+string(s.series.Kind()), layout.EscKey))
	return []layout.KeyGroup{s.field.Help(), keys}
}

func (s *solving) Update(msg tea.Msg) (screen.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return s.handleKey(msg), nil
	case screen.ClickMsg:
		return s.handleClick(image.Point(msg)), nil
	case repliedMsg:
		return s.changeTo(training.Exercise(msg)), nil
	case studiedMsg:
		s.changeTo(training.Exercise(msg))
		return s.giveTip(), nil
	}
	return nil, nil
}

func (s *solving) handleKey(k tea.KeyMsg) screen.Action {
	result, k := s.field.HandleKey(k)
	switch e := s.exercise; {
	case result == input.Handled:
		return nil
	case result == input.Entered:
		return s.play()
	case key.Matches(k, layout.PuzzleKey) && s.canPassOver():
		return replaceWithNext(s.session, s.series)
	case key.Matches(k, layout.UndoKey) || e.Failed() && key.Matches(k, layout.PlayKey):
		before, err := e.Undo()
		s.changeTo(before)
		return screen.Refuse(err)
	case key.Matches(k, layout.PlayKey) && e.Solved():
		return screen.Close{}
	case key.Matches(k, layout.PlayKey):
		return s.play()
	case key.Matches(k, layout.TipKey):
		return s.giveTip()
	case key.Matches(k, layout.CopyKey) && s.isTrial():
		return screen.CopyGame(e.Game)
	default:
		return handleCommand(s.session, k)
	}
}

func (s *solving) handleClick(at image.Point) screen.Action {
	switch cell, onBoard := s.contents().CellAt(at); {
	case onBoard:
		s.field.MoveTo(cell)
		return s.play()
	case s.exercise.Failed():
		s.changeTo(s.exercise.Retry())
	}
	return nil
}

// giveTip gives a nudge, and the next time the answer.
func (s *solving) giveTip() screen.Action {
	switch {
	case s.exercise.Waiting():
		return screen.Refuse(match.ErrComputersTurn)
	case s.exercise.Solved():
		return screen.Refuse(match.ErrGameOver)
	case s.exercise.NeedsStudy():
		s.wantsTip = true
		return nil
	}
	after, text, isAnswer := s.exercise.Hint(s.names)
	s.changeTo(after)
	if isAnswer {
		s.answer = after.Answer()
		s.field.MoveTo(s.answer)
	}
	return screen.ShowNotice{Role: styles.Good, Text: "Tip: " + text}
}

// play makes the move that the field holds.
func (s *solving) play() screen.Action {
	notNow := s.session.CheckRoom(s.exercise.Game)
	if s.exercise.Waiting() {
		notNow = cmp.Or(notNow, error(match.ErrComputersTurn))
	}
	cell, err := s.field.Take(notNow)
	if err != nil {
		return screen.Refuse(err)
	}
	after, err := s.exercise.Play(cell, s.names)
	if err != nil {
		return screen.Refuse(err)
	}
	s.field.Cursor, s.session.Warnings = cell, nil
	return s.changeTo(after)
}

func (s *solving) Sync(onTop bool) tea.Cmd {
	e := s.exercise
	wanted := onTop && e.Waiting() && s.session.CheckRoom(e.Game) == nil
	s.session.Spinner.TurnIf(wanted || onTop && s.wantsTip)
	return tea.Batch(
		s.replying.Ensure(s.session.Context, wanted, e.Game.Board(), func(ctx context.Context) tea.Cmd {
			return screen.Reply(ctx, func() tea.Msg { return repliedMsg(e.Reply(ctx)) })
		}),
		s.studying.Ensure(s.session.Context, onTop && s.wantsTip, e.Game.Board(), func(ctx context.Context) tea.Cmd {
			return screen.Once(ctx, func() tea.Msg { return studiedMsg(e.Study(ctx)) })
		}))
}

func (s *solving) View() string { return s.contents().View() }

func (s *solving) HelpLine() []key.Binding { return s.contents().Footer.Keys }

func (s *solving) contents() frame.Model {
	e := s.exercise
	v := exerciseView(s.session, s.series, e.Game, e.Title)
	if !e.Game.Over() {
		v.Scene.Cursor = s.field.Target()
	}
	if s.answer != board.NoCell {
		v.Scene.Signs = []coach.Sign{{Cell: s.answer, Meaning: coach.Best}}
	}
	if e.Fork() != nil {
		v.Scene.Signs = coach.Threats(e.Game.Board(), e.Player().Opponent())
	}

	f, status := &v.Footer, e.Status(s.names)
	switch {
	case s.session.CheckRoom(e.Game) != nil:
		f.Status = frame.Paused
	case status == "":
		f.Status = frame.Thinking(e.Game.Side(e.Player().Opponent(), ""), s.session.Spinner.View())
	case e.Failed():
		f.Status = layout.Say(styles.Warning, status)
		if e.TooSlow() {
			f.Status.Role = styles.Good
		}
		f.Keys = append(f.Keys, layout.Described("try again", layout.EnterKey), layout.TipKey)
	case e.Waiting():
		f.Status = layout.Say(styles.Warning, status)
	case e.Solved():
		f.Status = layout.Say(styles.Good, status)
		f.Keys = append(f.Keys, layout.UndoKey)
	default:
		f.Status = layout.Say(board.Role(e.Player()), status)
		if e.Praised() {
			f.Status.Role, f.Keys = styles.Good, append(f.Keys, layout.UndoKey)
		}
		f.Keys = append(f.Keys, layout.TipKey, layout.HelpKey, layout.MoveKeys, layout.PlayKey)
	}
	if s.canPassOver() && !e.Waiting() {
		f.Keys = append(f.Keys, layout.Described("another", layout.PuzzleKey))
	}
	if s.wantsTip {
		f.News = append(f.News, s.session.Spinner.Note("Looking for a tip"))
	}
	v.AddVanishing()
	s.field.AddToFooter(f)
	return v
}
