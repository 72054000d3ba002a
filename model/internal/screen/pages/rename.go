package pages

import (
	"cmp"
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/input"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

var renameKey = layout.Bind("r", "rename", "r")

// beginRenaming refuses over any screen but the game's, which would go on under the old name.
func (p *progressPage) beginRenaming() screen.Action {
	if under, _ := p.Session.Under(); !under.Place.Is(screen.OnGameScreen) {
		return screen.Refuse(match.Refusal("To rename, open this page from the menu"))
	}
	p.newName = input.NewName(p.Session.Theme)
	p.ShowTop()
	return nil
}

// TakesText is true of every key while the new name is typed.
func (p *progressPage) TakesText(tea.KeyMsg) bool { return p.newName != nil }

func (p *progressPage) typeName(k tea.KeyMsg) screen.Action {
	if !key.Matches(k, layout.EnterKey, layout.EscKey) {
		return screen.Refuse(p.newName.Type(k))
	}
	name, err := p.newName.Read()
	if err != nil && key.Matches(k, layout.EnterKey) {
		return screen.Refuse(err)
	}
	p.newName, p.roster = nil, p.Session.Journal.Roster()
	switch {
	case name == "" || key.Matches(k, layout.EscKey):
		return nil
	case p.roster.Has(name) && !name.Is(p.name):
		p.joining = p.roster.Of(name).Name
		return nil
	default:
		return screen.Do{Command: match.Rename{From: p.name, To: name}}
	}
}

// answerJoining takes any key but y as a no.
func (p *progressPage) answerJoining(k tea.KeyMsg) screen.Action {
	join := match.Rename{From: p.name, To: p.joining}
	p.joining = ""
	if !key.Matches(k, layout.YesKey) {
		return nil
	}
	return screen.Do{Command: join}
}

// renamingView returns the lines above the progress, if there is something to type or to answer.
func (p *progressPage) renamingView(width int) []string {
	const prompt = "New name › "
	theme := p.Session.Theme
	switch {
	case p.newName != nil:
		return []string{theme.Paint(styles.Cursor, prompt) + p.newName.View(width-ansi.StringWidth(prompt)), ""}
	case p.joining != "":
		question := fmt.Sprintf("The name %s is in use. Join %s with %[1]s, as one person? This cannot be undone.", p.joining, cmp.Or(p.name, "this progress"))
		return append(layout.Say(styles.Warning, question).Wrap(theme, width), "")
	default:
		return nil
	}
}
