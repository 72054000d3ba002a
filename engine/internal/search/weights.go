package search

// pairWeights give a number to each pair of shapes that cross in a cell: a row
// for the greater shape, and in it a column for the lesser, from dead upward.
// A pattern weighs the sum of its six pairs.
//
// The numbers were fitted to the search's own games on 15×15: those of the
// estimate to who went on to win, and those of a move's promise to which move
// the search chose.
type pairWeights [five][five]int16

// An estimate is the patterns of the player to move, less those of the player
// who waits, plus a tempo, all in parts of a point.
const (
	tempo         = 1929
	partsPerPoint = 16
)

var toMoveWeights = pairWeights{
	one:       {-15, 37},
	openOne:   {14, 13, 32},
	wideOne:   {28, 30, 22, 16},
	two:       {5, -20, 14, 34, 26},
	openTwo:   {39, 8, 43, 55, 45, 144},
	wideTwo:   {41, 56, 35, 43, 91, 177, 146},
	three:     {34, 60, 76, 117, 83, 214, 257, 325},
	openThree: {225, 164, 226, 271, 220, 459, 519, 466, 858},
	wideThree: {211, 118, 124, 270, 357, 467, 477, 452, 63, 84},
	four:      {253, 260, 448, 430, 630, 1095, 1349, 1210, 1534, 1646, 1646},
	openFour:  {253, 260, 448, 448, 630, 1095, 1349, 1349, 1534, 1646, 1645, 1645},
}

var waitingWeights = pairWeights{
	one:       {-18, 38},
	openOne:   {6, 27, 42},
	wideOne:   {35, 27, 23, 15},
	two:       {6, 4, 24, 21, 21},
	openTwo:   {36, 7, 35, 42, 50, 127},
	wideTwo:   {28, 19, 20, 45, 71, 150, 128},
	three:     {35, 63, 83, 82, 88, 176, 216, 301},
	openThree: {192, 82, 193, 209, 224, 381, 477, 556, 864},
	wideThree: {90, -20, 40, 262, 347, 435, 522, 550, 514, 544},
	four:      {270, 235, 387, 379, 592, 896, 1044, 1153, 3548, 3244, 2160},
	openFour:  {929, 618, 943, 908, 1271, 1586, 1757, 1734, 2236, 2103, 1712, 1700},
}

// A move's promise is what its cell makes for the mover, plus what it takes
// from the opponent. A hundred more makes it about e times as likely to be best.
var attackWeights = pairWeights{
	one:       {-10, -26},
	openOne:   {-4, -5, -25},
	wideOne:   {-18, -1, -8, 3},
	two:       {9, 14, 9, 21, 17},
	openTwo:   {22, 29, 29, 56, 45, 71},
	wideTwo:   {48, 58, 67, 100, 75, 105, 122},
	three:     {39, 54, 66, 103, 77, 109, 133, 122},
	openThree: {85, 78, 105, 152, 133, 197, 209, 160, 341},
	wideThree: {131, 126, 154, 229, 167, 217, 206, 178, 283, 246},
	four:      {105, 92, 125, 156, 125, 173, 184, 149, 176, 155, 155},
	openFour:  {105, 105, 125, 154, 153, 173, 183, 182, 182, 182, 183, 184},
}

var defendWeights = pairWeights{
	one:       {-8, -15},
	openOne:   {1, 2, -17},
	wideOne:   {-12, -1, -21, -22},
	two:       {1, 5, -3, 2, 0},
	openTwo:   {14, 13, 10, 27, 16, 27},
	wideTwo:   {28, 38, 26, 48, 40, 61, 72},
	three:     {28, 34, 31, 59, 39, 57, 84, 81},
	openThree: {61, 61, 67, 128, 103, 129, 147, 138, 201},
	wideThree: {87, 83, 103, 180, 147, 174, 179, 178, 184, 162},
	four:      {83, 73, 110, 173, 147, 178, 204, 184, 312, 268, 191},
	openFour:  {181, 141, 197, 271, 248, 292, 281, 245, 265, 248, 189, 192},
}
