package pages

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/training"
	"tictactoe/model/internal/widget/frame"
)

type menuNotes struct {
	session  *screen.Session
	counting screen.Job[[2]people.Name]
	lead     string
	roster   people.Roster // as it was when the menu last came into view, or nil
	today    people.Day
}

type leadMsg string

// MenuNotes returns the add-on that tells the menu how far a person is with the lessons and
// the puzzles, and who has won more of the saved games between its two people. It counts
// those in the background, since that can take seconds.
func MenuNotes(s *screen.Session) screen.Addon { return &menuNotes{session: s} }

func (s *menuNotes) wantsLead(showing screen.Showing) bool {
	return showing.Place == screen.InMenu && s.session.Store != nil && showing.Settings.Person() != "" && showing.Settings.Friend() != ""
}

func (s *menuNotes) Sync(showing screen.Showing) tea.Cmd {
	switch {
	case showing.Place != screen.InMenu:
		s.roster = nil
	case s.roster == nil:
		s.roster = s.session.Journal.Roster()
	}
	s.today = people.Today()
	files, person, friend := s.session.Store, showing.Settings.Person(), showing.Settings.Friend()
	return s.counting.Ensure(s.session.Context, s.wantsLead(showing), [...]people.Name{person, friend}, func(ctx context.Context) tea.Cmd {
		s.lead = ""
		return screen.Once(ctx, func() tea.Msg {
			stats, err := files.Stats(ctx, person)
			if err != nil { // A count that misses games would be wrong. The progress page names the cause.
				return leadMsg("")
			}
			return leadMsg(stats.Lead(friend))
		})
	})
}

func (s *menuNotes) Update(msg tea.Msg, _ screen.Showing) (screen.Action, bool) {
	if text, ok := msg.(leadMsg); ok {
		s.lead = string(text)
	}
	return nil, false
}

func (s *menuNotes) Decorate(v *frame.Model, showing screen.Showing) {
	if showing.Place != screen.InMenu {
		return
	}
	progress := s.roster.Of(showing.Settings.Person())
	v.MenuNotes.Lessons = training.LessonsDone(progress)
	if days := progress.Streak(s.today); days > 0 {
		v.MenuNotes.Puzzles = match.Count(days, "day")
	}
	if s.wantsLead(showing) {
		v.MenuNotes.Lead = s.lead
	}
}
