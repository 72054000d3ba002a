package ultimate

const noMove move = 81

const maxHistory = 4096

// A candidate is a move in the low byte, under the merit that it is sorted by.
type candidate int32

// candidates appends the legal moves. The favourite has the most merit.
func (s *Search) candidates(p *position, favourite move, list []candidate) []candidate {
	for boards := p.playable; boards != 0; boards &= boards - 1 {
		small := p.small(boards.first())
		for rest := small.free; rest != 0; rest &= rest - 1 {
			m := move(9*boards.first() + rest.first())
			merit := s.history[p.turn()][m]
			if m == favourite {
				merit = 100 * maxHistory
			}
			if small.wins[p.turn()].has(rest.first()) {
				merit += s.taking
			}
			if p.closed.has(rest.first()) {
				merit -= s.freeing
			}
			list = append(list, candidate(merit<<8|int(m)))
		}
	}
	return list
}

// pick brings the candidate of most merit to the front and returns its move.
// It beats a sort, since most searches end after a move or two.
func pick(list []candidate) move {
	for i := 1; i < len(list); i++ {
		list[0], list[i] = max(list[0], list[i]), min(list[0], list[i])
	}
	return move(list[0])
}

// A history tells how well each player's moves did lately, within ±maxHistory.
type history [2][81]int

// learn records that a move ended a search after some others had failed to.
func (h *history) learn(player int, m move, failed []candidate, depth int) {
	own, step := &h[player], min(8*depth*depth, maxHistory/4)
	own[m] += step - own[m]*step/maxHistory
	for _, c := range failed {
		own[move(c)] -= step + own[move(c)]*step/maxHistory
	}
}
