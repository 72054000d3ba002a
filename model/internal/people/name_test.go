package people

import (
	"strings"
	"testing"
)

func TestNameMayBeInAnyScript(t *testing.T) {
	for _, text := range []string{"Tiger", "小猫", "Тигр", "نمر", "बाघ", "เสือ", "بچه\u200cببر", "🐈\u200d⬛", "Big Cat 2", "../x", `a"b`, "%s"} {
		if got, err := ReadName(text); err != nil || got != Name(text) {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestNameIsTheSameHoweverItWasTyped(t *testing.T) {
	for text, want := range map[string]Name{" Tiger\r\n": "Tiger", "Big  \u00a0Cat": "Big Cat", "小\u3000猫": "小 猫", "E\u0301clair": "Éclair"} {
		if got, err := ReadName(text); err != nil || got != want {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestNameHasSixteenCharactersWithTheirAccents(t *testing.T) {
	for _, character := range []string{"a", "猫", "e\u0301", "q\u0323\u0301", "🐈\u200d⬛"} {
		if _, err := ReadName(strings.Repeat(character, 16)); err != nil {
			t.Errorf("16 of %q: %v", character, err)
		}
		if _, err := ReadName(strings.Repeat(character, 17)); err == nil {
			t.Errorf("17 of %q are accepted", character)
		}
	}
}

func TestBadNameGetsItsCause(t *testing.T) {
	for cause, texts := range map[string][]string{
		"UTF-8":                 {"\xc9clair"},
		"printable":             {"a\x1b[2J", "a\nb", "a\tb", "a\x00", "a\u202eb"},
		"blank":                 {"", " \t", "\u3000", "\u200d", "\u0301"},
		"at most 16 characters": {"A name that is too long", "q" + strings.Repeat("\u0301", 200)},
	} {
		for _, text := range texts {
			if got, err := ReadName(text); err == nil || !strings.Contains(err.Error(), cause) || got != "" {
				t.Errorf("%q: got %q, %v, want %q", text, got, err, cause)
			}
		}
	}
}

func TestLetterCaseDoesNotTellNamesApartButAccentsDo(t *testing.T) {
	for pair, want := range map[[2]Name]bool{
		{"Tiger", "tIGER"}: true, {"Тигр", "ТИГР"}: true, {"Weiß", "WEISS"}: true, {"λύκος", "ΛΎΚΟΣ"}: true,
		{"Éclair", "Eclair"}: false, {"Tiger", ""}: false,
	} {
		if pair[0].Is(pair[1]) != want {
			t.Errorf("%q: want %v", pair, want)
		}
	}
}
