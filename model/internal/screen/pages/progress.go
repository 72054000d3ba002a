package pages

import (
	"context"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/statistics"
	"tictactoe/model/internal/widget/input"
	"tictactoe/model/internal/widget/layout"
)

// A progressPage reads the record in the background, since that can take seconds.
type progressPage struct {
	screen.Page
	name     people.Name
	roster   people.Roster
	today    people.Day
	counted  countedMsg // zero until the record has been read
	counting screen.Job[int]

	newName *input.Name // nil unless one is being typed
	joining people.Name // the name in use that the player is being asked about, if any
}

type countedMsg struct {
	stats *statistics.Stats
	err   error
}

// CheckProgress refuses the page to a guest.
func CheckProgress(s *screen.Session) error {
	if s.Remote {
		return match.Refusal("The record is your friend's")
	}
	return nil
}

// OpenProgress opens the page of a person's progress and statistics.
func OpenProgress(s *screen.Session) screen.Action {
	p := &progressPage{name: s.Showing().Settings.Person(), roster: s.Journal.Roster(), today: people.Today()}
	p.Page = screen.Page{Session: s, Key: layout.ProgressKey, Text: p.text, Keys: p.keys}
	return screen.Open{Screen: p}
}

func (p *progressPage) Update(msg tea.Msg) (screen.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case countedMsg:
		p.counted, p.roster = msg, p.Session.Journal.Roster()
		p.Session.Warn(p.Session.Store.TakeWarnings())
	case screen.DoneMsg:
		if rename, ok := msg.Command.(match.Rename); ok {
			p.showPerson(rename.To)
		}
	case tea.KeyMsg:
		switch step, _ := layout.Direction(msg); {
		case p.newName != nil:
			return p.typeName(msg), nil
		case p.joining != "":
			return p.answerJoining(msg), nil
		case key.Matches(msg, renameKey):
			return p.beginRenaming(), nil
		case step.X != 0 && len(p.roster.Names()) > 0:
			p.showPerson(p.roster.Step(p.name, step.X))
		}
	}
	return p.Page.Update(msg)
}

func (p *progressPage) showPerson(name people.Name) {
	p.name, p.counted, p.roster = name, countedMsg{}, p.Session.Journal.Roster()
	p.Sync(false) // The same name may have other games now.
	p.ShowTop()
}

func (p *progressPage) keys() []key.Binding {
	switch {
	case p.newName != nil:
		return p.newName.HelpLine()
	case p.joining != "":
		return []key.Binding{layout.Described("cancel", layout.NoKey), layout.Described("join them", layout.YesKey)}
	}
	keys := []key.Binding{layout.EscKey, renameKey}
	if p.name == "" {
		keys[1] = layout.Described("give a name", renameKey)
	}
	if len(p.roster.Names()) > 0 {
		keys = append(keys, layout.PersonKeys)
	}
	return keys
}

// Sync starts the count again if the game changes before it is done.
func (p *progressPage) Sync(onTop bool) tea.Cmd {
	files, name := p.Session.Store, p.name
	wanted := onTop && files != nil && p.counted.stats == nil
	return p.counting.Ensure(p.Session.Context, wanted, p.Session.State().Revision, func(ctx context.Context) tea.Cmd {
		return screen.Once(ctx, func() tea.Msg {
			stats, err := files.Stats(ctx, name)
			return countedMsg{stats, err}
		})
	})
}
