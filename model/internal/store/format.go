package store

import (
	"bytes"
	"cmp"
	"encoding/base32"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

// version is that of the format. Whatever a release has written must open in
// all later ones, and testdata has a sample of each version.
const version = 4

const errNewer match.Refusal = "The saved files are from a newer version, and are left untouched"

var errDamaged = errors.New("a damaged line")

// A line is one line of a file: a JSON object with one of these fields.
type line struct {
	Version int              `json:"version,omitempty"`
	Menu    *match.Record    `json:"menu,omitempty"`
	Friend  people.Name      `json:"friend,omitempty"`
	Letters bool             `json:"letters,omitempty"`
	HostKey []byte           `json:"host_key,omitempty"`
	Person  *people.Progress `json:"person,omitempty"`
	Game    *match.Record    `json:"game,omitempty"`
	Deleted *deletion        `json:"deleted,omitempty"`
}

// A deletion hides a game that may also be in an archive. It has the family's id, since archives are searched by that.
type deletion struct {
	ID string `json:"id"`
	Of string `json:"of,omitempty"`
}

func (l line) encode() []byte {
	text, _ := json.Marshal(l) // Only a year past 9999 could fail.
	return text
}

// contents are what a file holds.
type contents struct {
	menu    *match.Settings
	friend  people.Name
	letters bool
	hostKey []byte
	roster  people.Roster
	games   []gameLine // oldest first

	data      []byte // the file as it was read
	isWhole   bool   // it has its version, which is written last
	damagedAt int    // the number of its first line that cannot be read
	err       error  // why none can be
}

// A gameLine is a game or its deletion. It takes the place of any earlier line with that id.
type gameLine struct {
	id   string
	text []byte
	game *match.Game // if it has been read, and is no deletion
}

// read returns the game, or nil for a deletion.
func (l gameLine) read() *match.Game {
	var c contents
	if l.game == nil && c.readLine(l.text) == nil {
		return c.games[0].game
	}
	return l.game
}

func newContents() *contents { return &contents{roster: people.Roster{}} }

// parse adds a file's lines to some contents.
func parse(c *contents, data []byte) *contents {
	c.data, c.damagedAt, c.isWhole = data, 0, data == nil
	texts := bytes.Split(asText(data), []byte("\n"))
	for i, text := range texts {
		if err := c.readLine(trim(text)); errors.Is(err, errNewer) {
			return &contents{roster: people.Roster{}, err: err}
		} else if err != nil {
			c.damagedAt = cmp.Or(c.damagedAt, i+1)
		}
	}
	if !c.isWhole {
		c.damagedAt = cmp.Or(c.damagedAt, len(texts))
	}
	return c
}

// readLine is the one reader of the format.
func (c *contents) readLine(text []byte) error {
	if len(text) == 0 {
		return nil
	}
	var l line
	var game match.Game
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields() // A mistyped one would be lost at the next save.
	err := decoder.Decode(&l)
	if record := cmp.Or(l.Game, l.Menu); err == nil && record != nil {
		game, err = record.Replay()
	}
	switch {
	case l.Version > version: // A field of another type leaves the version readable.
		return errNewer
	case err != nil || decoder.InputOffset() < int64(len(text)):
		return errDamaged
	case l.Version == version:
		c.isWhole = true
	case l.Game != nil && l.Game.ID != "":
		c.games = append(c.games, gameLine{l.Game.ID, text, &game})
	case l.Deleted != nil:
		c.games = append(c.games, gameLine{l.Deleted.ID, text, nil})
	case l.Menu != nil:
		c.menu = &game.Settings
	case l.Person != nil && l.Person.Valid():
		c.roster[l.Person.Name.Key()] = *l.Person
	case len(l.HostKey) == seedSize:
		c.hostKey = l.HostKey
	case l.Friend != "":
		c.friend = l.Friend
	case l.Letters:
		c.letters = true
	default:
		return errDamaged
	}
	return nil
}

func (c *contents) encode() (data []byte) {
	lines := []line{{Letters: c.letters}, {HostKey: c.hostKey}, {Friend: c.friend}}
	if c.menu != nil {
		lines = append(lines, line{Menu: new(c.menu.Record())})
	}
	for _, key := range slices.Sorted(maps.Keys(c.roster)) {
		lines = append(lines, line{Person: new(c.roster[key])})
	}
	for _, l := range lines {
		if text := l.encode(); string(text) != "{}" {
			data = append(append(data, text...), '\n')
		}
	}
	for _, l := range c.games {
		data = append(append(data, l.text...), '\n')
	}
	return fmt.Appendf(data, "%s\n", line{Version: version}.encode())
}

// asText undoes what Notepad does to a file.
func asText(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // It refuses no bytes.
	return text
}

// trim removes the space around a line, and the zeros that a power cut leaves.
func trim(text []byte) []byte { return bytes.Trim(text, "\x00 \t\r\n") }

// hashID makes an id of 40 bits. It leaves out the letters that look like digits.
func hashID(data []byte) string {
	hash := fnv.New64a()
	_, _ = hash.Write(data) // It never fails.
	return base32.NewEncoding("0123456789abcdefghjkmnpqrstvwxyz").EncodeToString(hash.Sum(nil)[3:])
}
