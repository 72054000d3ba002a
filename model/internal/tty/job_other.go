//go:build !unix

package tty

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"
)

// CanSuspend reports whether a shell could bring a suspended program back.
func CanSuspend() bool { return false }

// run leaves the input to Bubble Tea: Windows delivers whole key events.
func (t Terminal) run(ctx context.Context, model tea.Model) error {
	_, err := NewProgram(ctx, &keyJoiner{model: model}, t.Env, t.Out, tea.WithInput(t.In)).Run()
	return err
}
