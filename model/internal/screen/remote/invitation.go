package remote

import (
	"cmp"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// An invitation is the host's screen until the first guest comes. That starts
// the game, which closes it.
type invitation struct {
	*seat
	first firstGame // a copy of the table's
}

var copyKey = layout.Described("copy the command", layout.CopyKey)

func (i *invitation) Update(msg tea.Msg) (screen.Action, tea.Cmd) {
	switch k, _ := msg.(tea.KeyMsg); {
	case key.Matches(k, layout.EscKey, layout.QuitKey):
		i.table.close()
		return screen.Close{}, nil
	case key.Matches(k, layout.MenuKey) && i.first.unfinished != nil:
		i.first.unfinished = nil
		i.table.startAfresh()
		return screen.Inform("It will be a new game."), nil
	case key.Matches(k, layout.CopyKey): // The command is on the screen already.
		copied := i.session.Write(ansi.SetSystemClipboard(i.table.server.Invitation().Command))
		return screen.Inform("Asked your terminal to copy the command. If it has not, select it."), copied
	default:
		return nil, nil
	}
}

func (i *invitation) IsSelectable() {}

// View leaves out the blank lines, and then what matters least, until the rest fits.
func (i *invitation) View() string {
	s, invite := i.session, i.table.server.Invitation()
	reach := "They must be able to reach that address."
	if len(invite.OtherAddresses) > 0 {
		reach = "If they cannot reach that address, they can try " + strings.Join(invite.OtherAddresses, " or ")
	}
	keyText := "Your key's fingerprint is\n" + invite.Fingerprint
	if invite.ForgetOldKey != "" {
		keyText += "\nIf their ssh says that it has changed, they first run\n" + invite.ForgetOldKey
	}
	var (
		title       = layout.Say(styles.Strong, "Waiting for your friend")
		game        = layout.Say(styles.Plain, i.first.describe())
		send        = layout.Say(styles.Plain, "Send them this:")
		command     = layout.Say(styles.Good, invite.Command)
		addresses   = layout.Say(styles.Plain, reach)
		fingerprint = layout.Say(styles.Muted, keyText)
		notice      = cmp.Or(s.Notice(), layout.Say(styles.Warning, strings.Join(s.Warnings, "\n")))
		blank       layout.Note
	)
	var lines []string
	for _, notes := range [][]layout.Note{
		{title, blank, game, blank, send, blank, command, blank, addresses, blank, fingerprint, blank, notice, blank},
		{title, game, send, command, addresses, fingerprint, notice},
		{title, game, send, command, addresses, notice},
		{game, send, command, notice},
		{command, notice},
	} {
		lines = nil
		for _, note := range notes {
			lines = append(lines, note.Wrap(s.Theme, s.Window.X)...)
		}
		if len(lines) < s.Window.Y {
			break
		}
	}
	lines = append(lines, frame.HelpLine(s.Theme, i.HelpLine(), s.Window.X))
	f := layout.NewFrame(s.Window)
	f.LayCentred(max(s.Window.Y-len(lines), 0)/2, lines...)
	return f.String()
}

func (i *invitation) HelpLine() []key.Binding {
	keys := []key.Binding{layout.Described("back", layout.EscKey), copyKey}
	if i.first.unfinished != nil {
		keys = append(keys, layout.Described("new game", layout.MenuKey))
	}
	return keys
}
