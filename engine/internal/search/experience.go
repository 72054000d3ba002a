package search

// An experience has a record of one side's move on each spot.
type experience []record

// A record is what the search has found out about a move, in whatever position.
type record struct {
	history trend // whether the move has been good enough to end a search
	bias    trend // whether the opponent has then done better than was guessed
	reply   spot  // the last move to refute it
}

func newExperience(spots spot) experience {
	e := make(experience, spots)
	for at := range e {
		e[at].reply = nowhere
	}
	return e
}

// A trend is a sum of recent evidence, within ±fullTrend.
type trend int16

const (
	trendBits = 11
	fullTrend = 1 << trendBits
)

// add moves the trend by a step, but less as it nears its limit.
func (t *trend) add(step int) { *t += trend(step - int(*t)*max(step, -step)/fullTrend) }

// of returns the trend's share of a weight.
func (t trend) of(weight int) int { return int(t) * weight >> trendBits }

// learnMove records that a move ended the search at ply, after some others had failed to.
func (s *Search) learnMove(ply, depth int, at spot, failed []spot) {
	f := s.frames[ply]
	s.afterLast(f).reply = at
	mine, step := s.experience[f.position.turn], min(depth*depth/24+14, fullTrend/4)
	mine[at].history.add(step)
	for _, other := range failed {
		mine[other].history.add(-step)
	}
}

// learnBias records by how much a search has shown the guess at ply to be wrong.
func (s *Search) learnBias(ply, depth int, miss Score) {
	miss = min(max(miss, -PointsPerOdds), PointsPerOdds)
	s.afterLast(s.frames[ply]).bias.add(int(miss) * min(depth, 8*onePly) / (4 * onePly))
}

// guess returns the estimate at ply, corrected by how the estimates after the
// same last move have erred.
func (s *Search) guess(ply int) Score {
	f := s.frames[ply]
	guess := f.position.estimate(&s.grid) + Score(s.afterLast(f).bias.of(int(s.Bias)))
	return min(max(guess, -maxGuess), maxGuess)
}

func (s *Search) afterLast(f *frame) *record { return &s.experience[f.position.turn.other()][f.last] }
