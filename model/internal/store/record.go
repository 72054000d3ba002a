package store

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"os"

	"tictactoe/model/internal/match"
)

// addToRecord appends a game by a single write, which no other copy of the
// program can get into the middle of.
func (s *Store) addToRecord(e object) error {
	line, err := e.encode()
	if err != nil {
		return err
	}
	record := s.own(recordFile)
	if info, err := os.Stat(s.path(record)); err == nil && !info.Mode().IsRegular() {
		s.setAside(record, "")
	}
	out, err := os.OpenFile(s.path(record), os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	if endsMidLine(out) {
		line = append([]byte("\n"), line...) // or the torn line would take this game with it
	}
	if _, err := out.Write(line); err != nil {
		_ = out.Close() // the write's error says more
		return err
	}
	return out.Close()
}

func endsMidLine(f *os.File) bool {
	var last [1]byte
	if _, err := f.Seek(-1, io.SeekEnd); err != nil {
		return false // empty
	}
	_, err := f.Read(last[:])
	return err != nil || last[0] != '\n'
}

// Stats reads the whole record. A damaged record is set aside rather than
// rewritten, and is read from there ever after: that way its readable games
// count, and so does a game that another copy appends at the same moment.
func (s *Store) Stats() *match.Stats {
	stats := &match.Stats{}
	if !s.usable() {
		return stats
	}
	counted := map[string]bool{}
	count := func(line []byte) error {
		e, err := decode(line)
		if err != nil {
			return err
		}
		result, err := e.finished()
		if err == nil && (e.ID == "" || !counted[e.ID]) {
			counted[e.ID] = true
			stats.Add(e.settings(), result)
		}
		return err
	}

	earlier, _ := fs.Glob(os.DirFS(s.dir), string(recordFile.tagged("*"))) // fails only on a bad pattern
	for _, name := range earlier {
		_ = s.scan(file(name), count) // its damage has had its warning
	}
	switch err := s.scan(recordFile, count); {
	case errors.Is(err, errNewer):
		s.noteNewer(recordFile)
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		s.setAside(recordFile, "; its readable games still count")
	}
	return stats
}

// scan hands every line of a file to use, in constant memory. It returns
// errNewer if any line gave that, or else an error if anything is wrong.
func (s *Store) scan(f file, use func(line []byte) error) error {
	in, err := s.open(f)
	if err != nil {
		return err
	}
	defer in.Close() //nolint:errcheck // only read

	var trouble error
	lines, empty := bufio.NewReaderSize(in, maxObject), true
	for err == nil || errors.Is(err, bufio.ErrBufferFull) {
		var line []byte
		line, err = lines.ReadSlice('\n')
		if line = trim(line); len(line) == 0 {
			continue
		}
		empty = false
		if err := use(line); err != nil && !errors.Is(trouble, errNewer) {
			trouble = err
		}
	}
	switch {
	case !errors.Is(err, io.EOF):
		return err
	case empty:
		return io.ErrUnexpectedEOF
	default:
		return trouble
	}
}
