package search

// Depth is counted in parts of a ply, so that a move can cost a little more or less.
const onePly = 16

// Margins decide where the search looks and how much it passes over. They
// affect its strength, and never the truth of a proof.
type Margins struct {
	// Each round is a step deeper, and starts with a window around the last score.
	Step   int
	Window Score

	// A guess this far outside the window is trusted with no search.
	Sure, SurePerPly, HopelessPerPly Score

	// Only so many moves are tried, and none that lag by more than so much.
	Width, WidthPerTenPlies int
	MaxLag, MaxLagPerPly    int

	// So much lag takes a ply off a move's search. A late move lags by a little
	// more, and the more so the deeper the search. At the root, where the order
	// comes from earlier rounds, a move lags by no more than so much for each before it.
	LagPerPly, LateLag, RootLag int

	// A fork has few answers, so each is searched a little more deeply.
	AnswerDepth int

	// The most that a move's score gains by its history, by being near the
	// mover's last mark, and by having refuted the opponent's last move before.
	History, Near, Reply int

	// The most by which a guess is corrected.
	Bias Score
}

// Chosen are the margins in use. "tune -margins" tries each greater and smaller.
var Chosen = Margins{
	Step: 32, Window: 25,
	Sure: 50, SurePerPly: 32, HopelessPerPly: 115,
	Width: 5, WidthPerTenPlies: 18, MaxLag: 310, MaxLagPerPly: 60,
	LagPerPly: 120, LateLag: 15, RootLag: 60,
	AnswerDepth: 5,
	History:     260, Near: 60, Reply: 70,
	Bias: 280,
}
