package screen

import (
	"context"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A Spinner turns while the player waits for some work. At other times it
// stands still, so that an idle screen writes nothing.
type Spinner struct {
	frame  int
	wanted bool
	job    Job[struct{}]
}

// A SpinMsg says that it is time to call [Spinner.Advance].
type SpinMsg struct{}

// TurnIf is called from a Sync method, with whether the player waits for its work.
func (s *Spinner) TurnIf(waiting bool) { s.wanted = s.wanted || waiting }

// Sync starts or stops the spinner. It follows every other Sync.
func (s *Spinner) Sync(ctx context.Context) tea.Cmd {
	wanted := s.wanted
	s.wanted = false
	if !wanted {
		s.frame = 0
	}
	return s.job.Ensure(ctx, wanted, struct{}{}, spin)
}

func spin(ctx context.Context) tea.Cmd {
	return tea.Tick(80*time.Millisecond, func(time.Time) tea.Msg { return AnswerMsg{ctx, SpinMsg{}, spin(ctx)} })
}

// Advance goes on to the next frame.
func (s *Spinner) Advance() { s.frame++ }

// View returns the frame, which is one character.
func (s *Spinner) View() string {
	frames := []rune("⠋⠙⠹⠸⠼⠴⠦⠧")
	return string(frames[s.frame%len(frames)])
}

// Note returns the spinner with what the player is waiting for.
func (s *Spinner) Note(work string) layout.Note { return layout.Say(styles.Muted, s.View()+" "+work) }
