package store

import (
	"encoding/json"
	"hash/crc32"

	"tictactoe/model/internal/people"
)

// A summary is the roster as of some line of the journal, which saves reading the
// lines before. It can always be made again.
type summary struct {
	header
	Stamp    string // of that line
	Book     people.Roster
	Checksum uint32
}

// summaryAge is how many lines may follow the summary before it is written anew.
const summaryAge = 50

// checksum also covers the roster from before the journal, since the summary is
// out of date if that has changed.
func (sum summary) checksum(first people.Roster) uint32 {
	rosters, _ := json.Marshal([]people.Roster{first, sum.Book}) // They hold only numbers and text.
	return crc32.ChecksumIEEE(append(rosters, sum.Stamp...))
}

// readSummary returns the summary, or the zero one if it is not sound.
func (j journal) readSummary(first people.Roster) (sum summary) {
	in, _, err := j.open(summaryFile)
	if err != nil {
		return summary{}
	}
	defer in.Close() //nolint:errcheck // only read
	if json.NewDecoder(in).Decode(&sum) != nil || !sum.isCurrent() || sum.Checksum != sum.checksum(first) || !j.growsAtItsEnd() {
		return summary{}
	}
	return sum
}

func (j journal) keepSummary(sum summary, first people.Roster) {
	if j.growsAtItsEnd() {
		sum.Version, sum.Checksum = version, sum.checksum(first)
		data, _ := json.Marshal(sum)     // It holds only numbers and text.
		_ = j.replace(summaryFile, data) // Without it, reading is only slower.
	}
}

// growsAtItsEnd reports whether no copy of the journal sorts after it. If one
// does, new lines may come before the summary's line, which would hide them.
func (j journal) growsAtItsEnd() bool {
	files, err := j.withCopies(journalFile)
	return err == nil && len(files) > 0 && files[len(files)-1] <= journalFile
}
