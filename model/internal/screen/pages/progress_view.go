package pages

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/statistics"
	"tictactoe/model/internal/training"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// summary leaves out the games while they are being counted, and if they cannot be.
func (p *progressPage) summary() statistics.Summary {
	stats := p.counted.stats
	if stats == nil || p.counted.err != nil {
		stats = &statistics.Stats{Name: p.name}
	}
	return stats.Summary(p.roster, p.today)
}

// View puts the person's name in the title.
func (p *progressPage) View() string {
	page := p.Page
	page.Title = p.summary().Title
	return page.View()
}

// text draws the page.
//
//	Lessons  ■ ■ ■ ■ □ □ □ □ □   4 of 9
//	Puzzles  12 solved, 3 days in a row
//
//	Against the computer           level   won  drawn  lost
//	3×3       ━━━━━━━━━━━━━━────── 14/20     9     21     6
func (p *progressPage) text(width int) []string {
	theme, summary := p.Session.Theme, p.summary()
	lines := slices.Concat(p.renamingView(width), trainingView(theme, summary, width))
	addPart := func(part ...string) {
		if len(part) > 0 {
			lines = append(append(lines, ""), part...)
		}
	}
	switch {
	case p.Session.Store == nil:
		addPart(resultsView(theme, summary, width)...)
		addPart(layout.Say(styles.Muted, match.ErrNoRecord.Error()).Wrap(theme, width)...)
	case p.counted.err != nil:
		addPart(layout.ErrorNote(p.counted.err).Wrap(theme, width)...)
	case p.counted.stats == nil:
		addPart(theme.Paint(styles.Muted, "Reading the record…"))
	default:
		addPart(resultsView(theme, summary, width)...)
		addPart(layout.Say(styles.Muted, summary.Total).Wrap(theme, width)...)
		for _, warning := range p.Session.Warnings {
			addPart(layout.Say(styles.Warning, warning).Wrap(theme, width)...)
		}
	}
	return lines
}

func trainingView(theme *styles.Theme, summary statistics.Summary, width int) []string {
	lessons := theme.Paint(styles.Strong, "Lessons  ") + training.LessonSquares(summary.Progress, theme.Paint(styles.Good, "■"), theme.Paint(styles.Muted, "□"))
	puzzles := theme.Paint(styles.Strong, "Puzzles  ") + fmt.Sprint(summary.Progress.Puzzles, " solved")
	lines := joinIfItFits(lessons, "   ", training.LessonsDone(summary.Progress), width)
	if summary.Days == 0 {
		return append(lines, puzzles)
	}
	return append(lines, joinIfItFits(puzzles+",", " ", theme.Paint(styles.Good, match.Count(summary.Days, "day")+" in a row"), width)...)
}

// joinIfItFits returns two texts in one line, or else the second under the first, after its label.
func joinIfItFits(first, gap, second string, width int) []string {
	if line := first + gap + second; ansi.StringWidth(line) <= width {
		return []string{line}
	}
	return []string{first, layout.Spaces(len("Lessons  ")) + second}
}

const (
	columns      = "%5v %5v %6v %5v" // level, won, drawn and lost
	columnsWidth = 24
)

// resultsView sets the results in a table, or in sentences if the page is too narrow for that.
func resultsView(theme *styles.Theme, summary statistics.Summary, width int) (lines []string) {
	nameWidth := 0
	for _, row := range slices.Concat(summary.Computer, summary.Friends) {
		nameWidth = max(nameWidth, ansi.StringWidth(row.Name)+1)
	}
	if nameWidth+columnsWidth > width {
		for _, sentence := range summary.Results(layout.Typeset) {
			lines = append(lines, layout.Say(styles.Plain, sentence).Wrap(theme, width)...)
		}
		return lines
	}

	const barWidth = people.TopLevel + 2 // with a space on each side
	hasBars := nameWidth+barWidth+columnsWidth <= width
	width = min(width, nameWidth+barWidth+columnsWidth)
	addHeading := func(heading, level string) {
		title, names := theme.Paint(styles.Cursor, heading), theme.Paint(styles.Muted, fmt.Sprintf(columns, level, "won", "drawn", "lost"))
		if line := layout.Spread(title, names, width); line != title {
			lines = append(lines, line)
		} else {
			lines = append(lines, title, layout.Spread("", names, width))
		}
	}
	addRow := func(name string, row statistics.Row) {
		left, level := theme.Paint(styles.Plain, name), ""
		if row.Level > 0 {
			level = fmt.Sprintf("%d/%d", row.Level, people.TopLevel)
		}
		if row.Level > 0 && hasBars {
			left += layout.Spaces(nameWidth+1-ansi.StringWidth(name)) + levelBar(theme, row.Level)
		}
		numbers := strings.TrimLeft(fmt.Sprintf(columns, level, row.Wins, row.Draws, row.Losses), " ")
		lines = append(lines, layout.Spread(left, numbers, width))
	}

	if len(summary.Computer) > 0 {
		addHeading("Against the computer", "level")
		for _, row := range summary.Computer {
			addRow(layout.Typeset(row.Name), row)
		}
		if summary.Unbeaten != "" {
			lines = append(lines, layout.Say(styles.Good, layout.Typeset(summary.Unbeaten)).Wrap(theme, width)...)
		}
	}
	if len(summary.Friends) > 0 {
		if lines != nil {
			lines = append(lines, "")
		}
		addHeading("Against friends", "")
		for _, row := range summary.Friends {
			addRow(row.Name, row)
		}
	}
	return lines
}

// levelBar draws a level as a part of all that there are.
func levelBar(theme *styles.Theme, level int) string {
	reached := "━"
	if theme.Glyphs() != styles.Unicode { // Its stand-in would look like the rest of the bar.
		reached = "■"
	}
	return theme.Paint(styles.Good, strings.Repeat(reached, level)) + theme.Paint(styles.Muted, strings.Repeat("─", people.TopLevel-level))
}
