package gamefile

import (
	"slices"
	"strings"
)

var (
	sureRule = lazy(`^[-_=+:| ]*([=+:]|\| *(--|__)|(--|__) *\|)[-_=+:| ]*$`)
	dashes   = lazy(`^[-_][-_| ]*$`)
	rowLabel = lazy(`^[\s|]*(\d+|[A-Ta-t])(?:[:)]|\. )? ?(.*)$`)
)

// drawn reads a board whose rows are on their own lines, perhaps with labels
// around them and rules between them.
func drawn(lines []string) []string {
	cols := 0
	lines = slices.DeleteFunc(lines, func(line string) bool {
		labels := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t|,;", r) })
		if len(labels) == 1 {
			labels = strings.Split(labels[0], "")
		}
		header := len(labels) >= 3 && slices.Contains([]string{"0", "1", "A", "a"}, labels[0]) && counts(labels)
		if header {
			cols = len(labels)
		}
		return header
	})
	found := dashed(lines)
	return append(keep(found, func(position string) bool { return cols == 0 || shape(position).Cols == cols }), uneven)
}

// dashed reads lines among which one such as --- may be a rule or an empty row.
func dashed(lines []string) []string {
	asRows := ruled(lines, sureRule().MatchString)
	boards := keep(asRows, isBoard)
	for _, line := range lines[:min(2, len(lines))] {
		rule := strings.TrimSpace(line)
		isRule := func(line string) bool { return strings.TrimSpace(line) == rule || sureRule().MatchString(line) }
		rest := slices.DeleteFunc(slices.Clone(lines), isRule)
		if !dashes().MatchString(rule) || len(lines)-len(rest) < 2 {
			continue
		}
		asRules, others := keep(ruled(lines, isRule), isBoard), strings.Join(rest, "")
		switch isCell := strings.Contains(others, rule[:1]); {
		case len(asRules) == 0:
		case len(boards) == 0 || !isCell && strings.ContainsAny(others, ".-_|"):
			return asRules
		case !isCell || shape(boards[0]).Rows != shape(boards[0]).Cols: // a square of dashes and marks is just that
			return append(asRules, boards...)
		}
	}
	return asRows
}

// ruled reads the lines that are no rules. Rules stand around all the rows, or
// between every two; anything else is uneven.
func ruled(lines []string, isRule func(string) bool) []string {
	first := slices.IndexFunc(lines, isRule)
	if first < 0 {
		return labelled(lines, false)
	}
	indent := lines[first][:len(lines[first])-len(strings.TrimLeft(lines[first], " "))]
	bands := [][]string{nil}
	for _, line := range lines {
		if isRule(line) {
			bands = append(bands, nil)
		} else if line != "" {
			bands[len(bands)-1] = append(bands[len(bands)-1], strings.TrimPrefix(line, indent))
		}
	}
	if len(bands[0]) == 0 {
		bands = bands[1:]
	}
	if last := len(bands) - 1; len(bands[last]) == 0 {
		bands = bands[:last]
	}
	if len(bands) == 1 {
		return labelled(bands[0], true)
	}
	var rows []string
	for _, band := range bands { // in a tall drawing, a row has blank lines around it
		filled := keep(band, func(line string) bool { return strings.Trim(line, " |") != "" })
		if len(band) == 0 || len(filled) > 1 {
			return []string{uneven}
		}
		rows = append(rows, append(filled, band...)[0])
	}
	return labelled(rows, true)
}

// labelled reads rows that may each begin with their number or letter.
func labelled(rows []string, ruled bool) []string {
	filled := keep(rows, func(row string) bool { return strings.TrimSpace(row) != "" })
	var labels, rest []string
	for _, row := range filled {
		if parts := rowLabel().FindStringSubmatch(row); parts != nil {
			labels, rest = append(labels, parts[1]), append(rest, parts[2])
		}
	}
	if len(labels) == len(filled) && counts(labels) {
		return slices.Concat(cells(rest), inside(leftFrame, rest), inside(frame, rest))
	}
	if text := strings.Join(rows, ""); strings.ContainsAny(text, ".-_|,;") || !strings.ContainsAny(text, " \t") || every(rows, spacedOut().MatchString) {
		rows = filled // a blank line is no row where a space is no cell
	}
	return framed(rows, ruled)
}

// counts reports whether labels are numbers or letters that go up or down by one.
func counts(labels []string) bool {
	value := func(label string) int { return max(number(label), strings.Index("abcdefghijklmnopqrst", tidy(label))) }
	for i := 1; i < len(labels); i++ {
		if step := value(labels[i]) - value(labels[i-1]); step*step != 1 || step*i != value(labels[i])-value(labels[0]) {
			return false
		}
	}
	return len(labels) >= 3
}
