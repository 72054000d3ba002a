package pages

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/people"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/frame"
)

type lead struct {
	session  *screen.Session
	counting screen.Job[[2]people.Name]
	text     string
}

type leadMsg string

// Lead returns the add-on that tells the menu who has won more of the saved games
// between its two people. It counts in the background, since that can take seconds.
func Lead(s *screen.Session) screen.Addon { return &lead{session: s} }

func (l *lead) isWanted(showing screen.Showing) bool {
	return showing.Place == screen.InMenu && l.session.Store != nil && showing.Settings.Person() != "" && showing.Settings.Friend() != ""
}

func (l *lead) Sync(showing screen.Showing) tea.Cmd {
	files, person, friend := l.session.Store, showing.Settings.Person(), showing.Settings.Friend()
	return l.counting.Ensure(l.session.Context, l.isWanted(showing), [...]people.Name{person, friend}, func(ctx context.Context) tea.Cmd {
		l.text = ""
		return screen.Once(ctx, func() tea.Msg {
			stats, err := files.Stats(ctx, person)
			if err != nil { // A count that misses games would be wrong. The progress page names the cause.
				return leadMsg("")
			}
			return leadMsg(stats.Lead(friend))
		})
	})
}

func (l *lead) Update(msg tea.Msg, _ screen.Showing) (screen.Action, bool) {
	if text, ok := msg.(leadMsg); ok {
		l.text = string(text)
	}
	return nil, false
}

func (l *lead) Decorate(v *frame.Model, showing screen.Showing) {
	if l.isWanted(showing) {
		v.Lead = l.text
	}
}
