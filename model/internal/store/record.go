package store

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"iter"
	"os"
	"path/filepath"
	"slices"

	"tictactoe/model/internal/match"
)

// record appends a result to the record, and then removes the file that held it.
func (s *Store) record(line []byte, from file) error {
	err := s.appendLine(recordFile, line)
	if err == nil {
		_ = s.remove(from) // another copy may have done so
	}
	return err
}

// appendLine makes a single write, which no other copy of the program can get
// into the middle of.
func (s *Store) appendLine(f file, line []byte) error {
	f = s.own(f)
	if info, err := os.Stat(s.path(f)); err == nil && !info.Mode().IsRegular() {
		s.note(f, errImpossible)
	}
	_ = os.MkdirAll(filepath.Dir(s.path(f)), 0o700) // opening reports any trouble
	out, err := os.OpenFile(s.path(f), os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	if endsMidLine(out) {
		line = append([]byte("\n"), line...) // or the torn line would take this one with it
	}
	_, err = out.Write(line)
	return cmp.Or(err, out.Close())
}

func endsMidLine(f *os.File) bool {
	var last [1]byte
	if _, err := f.Seek(-1, io.SeekEnd); err != nil {
		return false // empty
	}
	_, err := f.Read(last[:])
	return err != nil || last[0] != '\n'
}

// finished yields the games of a record, from its end. A damaged record is set
// aside rather than rewritten, and is read from there ever after: that way its
// readable games count, and so does one that another copy appends meanwhile.
func (s *Store) finished(f file) source {
	return func(yield func(match.Game, error) bool) {
		var damage error
		for line, err := range s.linesBackward(f) {
			var game match.Game
			if err == nil {
				game, err = decode(line, match.SaveInfo{})
			}
			if err == nil && !game.Over() {
				err = errImpossible
			}
			if err == nil && game.SaveInfo.ID == "" { // a line that was written by hand counts for itself
				game.SaveInfo.ID, game.SaveInfo.BranchOf = hashID(line), newID()
			}
			if err != nil && !errors.Is(damage, errNewer) {
				damage = err
			}
			if !yield(game, err) {
				return
			}
		}
		s.note(f, damage)
	}
}

// linesBackward yields a file's filled lines, last first, in constant memory.
func (s *Store) linesBackward(f file) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		in, info, err := s.open(f)
		if err != nil {
			yield(nil, err)
			return
		}
		defer in.Close() //nolint:errcheck // only read
		var torn []byte  // the end of a line that begins in the block before
		for end := info.Size(); end > 0; end -= maxObject {
			block := make([]byte, min(end, maxObject))
			if _, err := in.ReadAt(block, end-int64(len(block))); err != nil {
				yield(nil, f.unread(err))
				return
			}
			lines := bytes.Split(append(block, torn[:min(len(torn), maxObject)]...), []byte("\n"))
			if end > maxObject {
				torn, lines = lines[0], lines[1:]
			}
			for _, line := range slices.Backward(lines) {
				line = trim(line)
				if len(line) > 0 && !yield(line, nil) {
					return
				}
			}
		}
	}
}
