package solver

// maxPaired is the most lines that a set can count.
const maxPaired = maxCells - 1

// paired looks for pairs of free cells, no cell in two, such that every line
// holds a pair, and returns their cells. The opponent then answers one cell of
// a pair with the other, and no line is ever completed. The choice is greedy,
// so it may miss a pairing.
func paired(lines []set, free set) (pairs set, ok bool) {
	if len(lines) > maxPaired {
		return 0, false
	}
	var through [maxCells]set // by cell, a bit for each of its lines
	for i, line := range lines {
		for gaps := line & free; gaps != 0; gaps = gaps.rest() {
			through[gaps.first()] |= 1 << i
		}
	}
	for open := set(1)<<len(lines) - 1; open != 0; {
		// The line with the least choice goes first.
		tightest := ^set(0)
		for rest := open; rest != 0; rest = rest.rest() {
			if gaps := lines[rest.first()] & free; gaps.size() < tightest.size() {
				tightest = gaps
			}
		}
		if tightest.size() < 2 {
			return 0, false
		}
		// Its best pair serves many lines and uses up cells of few others.
		var pair, served set
		best := -maxCells
		for as := tightest; as != 0; as = as.rest() {
			for bs := as.rest(); bs != 0; bs = bs.rest() {
				a, b := through[as.first()]&open, through[bs.first()]&open
				if gain := 4*(a&b).size() - (a ^ b).size(); gain > best {
					best, pair, served = gain, as&-as|bs&-bs, a&b
				}
			}
		}
		free, pairs = free&^pair, pairs|pair
		open &^= served
	}
	return pairs, true
}
