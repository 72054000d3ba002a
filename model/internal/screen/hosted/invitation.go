package hosted

import (
	"cmp"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/host"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/footer"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// An invitation is the host's screen until the first guest comes. That starts
// the game, which closes it.
type invitation struct {
	session *screen.Session
	host.Invitation
}

func (i *invitation) Update(msg tea.Msg) (screen.Action, tea.Cmd) {
	switch k, _ := msg.(tea.KeyMsg); {
	case key.Matches(k, keymap.Quit):
		return screen.Quit{}, nil
	case key.Matches(k, keymap.Copy):
		return screen.Sequence{screen.Copy{Text: i.Command}, screen.Inform("Copied")}, nil
	default:
		return nil, nil
	}
}

func (i *invitation) Sync(bool) tea.Cmd { return nil }

func (i *invitation) View() string {
	s := i.session
	var lines []string
	for _, note := range []layout.Note{
		layout.Say(styles.Strong, "Waiting for your friend"),
		layout.Say(styles.Plain, layout.Typeset(match.BoardName(s.State().Game.Board()))+". You are X. Send them this:"),
		layout.Say(styles.Good, i.Command),
		layout.Say(styles.Plain, "They must be able to reach that address."),
		layout.Say(styles.Muted, "Your key's fingerprint is\n"+i.Fingerprint),
		layout.Say(styles.Warning, cmp.Or(s.Notice.Text, strings.Join(s.Warnings, "\n"))),
	} {
		lines = append(lines, note.Wrap(s.Theme, s.Window.X)...)
		if s.Window.Y > 16 {
			lines = append(lines, "")
		}
	}
	lines = append(lines, footer.HelpLine(s.Theme, []key.Binding{keymap.Quit, keymap.Described("copy the command", keymap.Copy)}, s.Window.X))
	f := layout.NewFrame(s.Window)
	f.LayCentred(max(s.Window.Y-len(lines), 0)/2, lines...)
	return f.String()
}
