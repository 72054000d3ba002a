package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestChoiceOfLettersIsReadHoweverItWasSaved(t *testing.T) {
	for content, want := range map[string]struct {
		letters bool
		warning string
	}{
		`{"version":2,"letters":true}`:                               {true, ""},
		"\ufeff{\r\n \"version\": 2,\r\n \"letters\": true\r\n}\r\n": {true, ""},
		`{"version":2,"letters":"yes"}`:                              {false, "damaged"},
		`{"letters":true}`:                                           {false, "damaged"},
		`{"version":3,"letters":true}`:                               {false, "newer"},
	} {
		dir := t.TempDir()
		Open(dir).KeepLetters(false)
		if err := os.WriteFile(filepath.Join(dir, string(cellsFile)), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		s := Open(dir)
		letters, warnings := s.Letters(), strings.Join(s.Warnings(), "")
		if letters != want.letters || !strings.Contains(warnings, want.warning) || want.warning == "" && warnings != "" {
			t.Errorf("%q: got %v, %q", content, letters, warnings)
		}
	}
}
