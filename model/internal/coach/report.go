package coach

import (
	"fmt"
	"slices"
	"strconv"

	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
)

// Report returns a whole review as lines of text. A mistake that is made again is said once.
func (e Explainer) Report(r Review) (lines []string) {
	for left := r.Mistakes(); len(left) > 0; {
		m := left[0]
		var again []string
		left = slices.DeleteFunc(left[1:], func(later Mistake) bool {
			isRepeat := later.repeats(m) && later.Number != r.Turning
			if isRepeat {
				again = append(again, strconv.Itoa(later.Number))
			}
			return isRepeat
		})
		lines = append(lines, e.remark(r, m)+prefixed(". The same goes for ", moveNumbers(again)))
		if m.Number == r.Turning && len(m.BestPlay.Moves) > 1 {
			lines = append(lines, "The line: "+e.Moves(r.Game.At(m.Number).Board(), m.BestPlay.Moves))
		}
	}
	if conclusion := r.Conclusion(); conclusion != "" {
		lines = append(lines, conclusion)
	}
	return lines
}

// repeats reports whether a move passes over the same win or the same threat as an earlier one.
func (m Mistake) repeats(earlier Mistake) bool {
	switch {
	case m.Mark != earlier.Mark || m.fault != earlier.fault:
		return false
	case m.fault == missedWin || m.fault == lostValue && m.before == bot.Win && earlier.before == bot.Win:
		return m.Better == earlier.Better && m.moves == earlier.moves
	default:
		return m.fault >= missedThree && slices.Equal(m.cells, earlier.cells)
	}
}

// moveNumbers lists a few, and sums up more.
func moveNumbers(numbers []string) string {
	const mostToList = 4
	switch last := len(numbers) - 1; {
	case last < 0:
		return ""
	case last == 0:
		return "move " + numbers[0]
	case last < mostToList:
		return "moves " + joinWithAnd(numbers)
	default:
		return fmt.Sprintf("%s, up to move %s", match.Count(len(numbers), "more move"), numbers[last])
	}
}

// remark says in one line all that the full screen does of a mistake.
func (e Explainer) remark(r Review, m Mistake) string {
	title, remedy := "Move", "Instead, "+e.remedy(r, m)
	switch {
	case m.Number == r.Turning:
		title = "Turning point: move"
	case m.Doubtful():
		title = "Doubtful: move"
	}
	if !m.HasBetter() {
		remedy = r.noRemedy(m)
	}
	return fmt.Sprintf("%s %d, %s, %s%s. %s", title, m.Number, e.Move(m.Move), e.cause(r, m), prefixed("; ", outcome(m)), remedy)
}
