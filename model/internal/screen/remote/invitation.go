package remote

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// An invitation is the host's screen until the first guest comes. That starts
// the game, which closes it.
type invitation struct {
	table      *table
	settings   match.Settings // of a new game
	unfinished *match.Game    // is resumed instead, if it is set
}

var copyKey = layout.Described("copy the command", layout.CopyKey)

// findUnfinished looks for the last game with a guest. It is resumed if it has the
// chosen board, and is not somebody else's.
func (i *invitation) findUnfinished() {
	files := i.table.host.session.Store
	last := files.LastHosted()
	if saved := i.table.match.Current().Saved; last == nil && saved != nil { // There may be no files.
		last = new(files.Reload(*saved))
	}
	i.unfinished = nil
	if last == nil || !last.Has(match.Guest) || last.Over() || last.Empty() != i.settings.Empty() {
		return
	}
	if then, now := last.Person(), i.settings.Person(); then == "" || now == "" || then.Is(now) {
		i.unfinished = last
	}
}

// players returns those of the first game. A resumed one keeps its sides and any name.
func (i *invitation) players() match.Settings {
	if i.unfinished == nil {
		return i.settings
	}
	return i.unfinished.Named(cmp.Or(i.unfinished.Person(), i.settings.Person()), "")
}

func (i *invitation) firstGame() match.Command {
	if i.unfinished != nil {
		i.findUnfinished() // Another window may have played on in it.
	}
	if i.unfinished == nil {
		return match.Start{Settings: i.settings}
	}
	return match.Open{Game: *i.unfinished, Players: i.players(), Hosted: true}
}

func (i *invitation) Update(msg tea.Msg) (screen.Action, tea.Cmd) {
	switch k, _ := msg.(tea.KeyMsg); {
	case key.Matches(k, layout.QuitKey):
		return screen.Quit{}, nil
	case key.Matches(k, layout.EscKey):
		i.table.close()
		return screen.Close{}, nil
	case key.Matches(k, layout.NewGameKey) && i.unfinished != nil:
		i.unfinished = nil
		return screen.Inform("It will be a new game."), nil
	case key.Matches(k, layout.CopyKey): // The command is on the screen already.
		copied := i.table.host.session.Write(ansi.SetSystemClipboard(i.table.server.Invitation().Command))
		return screen.Inform("Asked your terminal to copy the command. If it has not, select it."), copied
	default:
		return nil, nil
	}
}

func (i *invitation) IsSelectable() {}

// View leaves out the blank lines, and then what matters least, until the rest fits.
func (i *invitation) View() string {
	s, invite := i.table.host.session, i.table.server.Invitation()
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
		game        = layout.Say(styles.Plain, i.describeGame())
		send        = layout.Say(styles.Plain, "Send them this:")
		command     = layout.Say(styles.Good, invite.Command)
		addresses   = layout.Say(styles.Plain, reach)
		fingerprint = layout.Say(styles.Muted, keyText)
		notice      = cmp.Or(s.Notice, layout.Say(styles.Warning, strings.Join(s.Warnings, "\n")))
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
	keys := []key.Binding{layout.Described("back", layout.EscKey), copyKey, layout.QuitKey}
	if i.unfinished != nil {
		keys = slices.Insert(keys, 1, layout.NewGameKey)
	}
	lines = append(lines, frame.HelpLine(s.Theme, keys, s.Window.X))
	f := layout.NewFrame(s.Window)
	f.LayCentred(max(s.Window.Y-len(lines), 0)/2, lines...)
	return f.String()
}

func (i *invitation) describeGame() string {
	players := i.players()
	text := fmt.Sprintf("%s. You are %v", layout.Typeset(match.BoardName(players.Empty())), players.LoneHuman())
	if players.Person() != "" {
		text += ", as " + string(players.Person())
	}
	if i.unfinished == nil {
		return text + "."
	}
	return fmt.Sprintf("%s.\nYour unfinished game will be resumed, after %s.", text, match.Count(i.unfinished.Played(), "move"))
}
