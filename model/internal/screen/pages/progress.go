package pages

import (
	"context"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/statistics"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A progressPage reads the record in the background, since that can take seconds.
type progressPage struct {
	screen.Page
	name     people.Name
	roster   people.Roster
	counted  countedMsg // zero until the record has been read
	counting screen.Job[int]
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
	p := &progressPage{name: s.Chosen().Person(), roster: s.Journal.Roster()}
	p.Page = screen.Page{Session: s, Title: "Statistics", Key: layout.StatsKey, Text: p.text}
	return screen.Open{Screen: p}
}

func (p *progressPage) Update(msg tea.Msg) (screen.Action, tea.Cmd) {
	if counted, ok := msg.(countedMsg); ok {
		p.counted, p.roster = counted, p.Session.Journal.Roster()
		p.Session.Warn(p.Session.Store.Warnings())
	}
	return p.Page.Update(msg)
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

func (p *progressPage) text(width int) (lines []string) {
	theme, steps := p.Session.Theme, statistics.Blocks
	if theme.Glyphs() != styles.Unicode {
		steps = statistics.ASCIISteps
	}
	if heading := statistics.Heading(p.roster, p.name); heading != "" {
		lines = layout.Say(styles.Strong, heading).Wrap(theme, width)
	}
	for _, line := range statistics.Progress(p.roster.Of(p.name), people.Today(), steps) {
		lines = append(lines, layout.Say(styles.Plain, layout.Typeset(line)).Wrap(theme, width)...)
	}
	return slices.Concat(lines, []string{""}, p.tallies(width))
}

func (p *progressPage) tallies(width int) (lines []string) {
	theme := p.Session.Theme
	switch {
	case p.Session.Store == nil:
		return layout.Say(styles.Plain, match.ErrNoRecord.Error()).Wrap(theme, width)
	case p.counted.err != nil:
		return layout.Refusal(p.counted.err).Wrap(theme, width)
	case p.counted.stats == nil:
		return []string{theme.Paint(styles.Muted, "Reading the record…")}
	}
	bar := statistics.Bar{Win: theme.Paint(styles.Good, "█"), Draw: theme.Paint(styles.Muted, "░"), Loss: theme.Paint(styles.Warning, "▒")}
	for _, line := range p.counted.stats.Table(bar, width) {
		lines = append(lines, strings.Split(ansi.Wrap(layout.Typeset(line), width, ""), "\n")...)
	}
	for _, warning := range p.Session.Warnings {
		lines = append(lines, "")
		lines = append(lines, layout.Say(styles.Warning, warning).Wrap(theme, width)...)
	}
	return lines
}
