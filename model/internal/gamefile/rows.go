package gamefile

import (
	"math"
	"strings"
)

// uneven stands in a reading for what bars, rules or labels do not divide into cells.
const uneven = "|"

// readings returns the positions that a text may mean, well formed or not.
// There is at least one, and the first is the plainest.
func readings(text string) []string {
	switch {
	case strings.Contains(text, "\n"):
		return drawn(strings.Split(text, "\n"))
	case strings.Contains(text, "/"):
		return framed(strings.Split(text, "/"), false)
	}
	found := each(cells([]string{text}), fold)
	for _, separator := range ";|, \t" { // between rows
		rows := strings.FieldsFunc(text, func(r rune) bool { return r == separator })
		if !every(rows, func(row string) bool { return len(strings.TrimSpace(row)) <= 1 }) {
			found = append(found, cells(rows)...)
		}
	}
	return found
}

// fold cuts cells into the rows of a square, if they make one.
func fold(cells string) string {
	side := int(math.Sqrt(float64(len(cells))))
	if side*side != len(cells) || strings.Trim(cells, "XO0.") != "" {
		return cells
	}
	rows := make([]string, side)
	for i := range rows {
		rows[i] = cells[i*side:][:side]
	}
	return strings.Join(rows, "/")
}

var (
	separators = strings.NewReplacer(",", "|", ";", "|")
	dots       = strings.NewReplacer("-", ".", "_", ".", " ", "", "\t", "")
	spacedOut  = lazy(`^(\s*\S((\s\S){2,}|(\s\s\S){2,})\s*)?$`)
)

// cells reads rows that hold cells and nothing else. Where a sign is used for
// an empty cell, or a space stands between every two, a space is no cell.
func cells(rows []string) []string {
	text := separators.Replace(strings.Join(rows, "/"))
	switch {
	case strings.Contains(text, "|"):
		return []string{betweenBars(text)}
	case strings.ContainsAny(text, ".-_") || strings.TrimSpace(text) == "":
		return []string{dots.Replace(text)}
	case strings.Contains(text, "\t"):
		return []string{dots.Replace(text), betweenBars(strings.ReplaceAll(text, "\t", "|"))}
	case every(rows, spacedOut().MatchString):
		return []string{dots.Replace(text)}
	}
	blanks := strings.ReplaceAll(text, " ", ".")
	found := []string{dots.Replace(text), blanks}
	for first := range 2 { // a space may be both, as in "X   O" for X.O
		if strings.Trim(everyOther(blanks, 1-first), "./") == "" {
			found = append(found, everyOther(blanks, first))
		}
	}
	return found
}

// everyOther keeps every other column of a position, from the first that is given.
func everyOther(position string, first int) string {
	return strings.Join(each(strings.Split(position, "/"), func(row string) string {
		var kept []byte
		for i := first; i < len(row); i += 2 {
			kept = append(kept, row[i])
		}
		return string(kept)
	}), "/")
}

// betweenBars reads a cell between every two bars. More than that is uneven.
func betweenBars(text string) string {
	dotted := strings.ContainsAny(text, ".-_Bb")
	return strings.Join(each(strings.Split(text, "/"), func(row string) string {
		if dotted {
			row = strings.Trim(row, "| \t")
		}
		return strings.Join(each(strings.Split(row, "|"), func(cell string) string {
			cell = dots.Replace(cell)
			switch {
			case cell == "" || strings.EqualFold(cell, "b"):
				return "."
			case len([]rune(cell)) > 1:
				return uneven
			default:
				return cell
			}
		}), "")
	}), "/")
}

var (
	frame     = lazy(`^\s*\|(.*)\|\s*$`)
	leftFrame = lazy(`^ *[|,;\t](.*)$`)
)

// inside returns the readings of what a frame holds, if every row has one.
func inside(frame pattern, rows []string) []string {
	if !every(rows, frame().MatchString) {
		return nil
	}
	return keep(cells(each(rows, func(row string) string { return frame().FindStringSubmatch(row)[1] })), isBoard)
}

// framed reads rows whose outer bars may be a frame, or stand beside empty
// cells. Rules tell which: a frame is flush with them.
func framed(rows []string, ruled bool) []string {
	found := inside(frame, rows)
	switch {
	case len(found) > 0 && strings.HasPrefix(rows[0], "|"):
		return found
	case ruled:
		return cells(rows)
	default:
		return append(cells(rows), found...)
	}
}
