// Package bot is the computer: it plays, judges and explains tic-tac-toe on
// any board, and in any game, that package engine allows.
//
// [Move] plays at a [Level]. [Judge] tells who wins a position, [Analyze] does
// so for each legal move, and [Advise] gives the best move with its [Reason].
// [Solve] is Judge on every core, for as long as a proof takes, and [Probe] is Judge up to its first proof.
// [BestPlay] and [QuickWin] show how a win goes. A [Value] other than [Unknown]
// is always proved, never guessed. A [Thinker] plays whole games against the clock.
//
// Thinking is limited by an [Effort], counted in positions and not in time,
// and randomness is passed in, so the same call with an Effort gives the same
// answer on any machine. Each function also returns promptly when its context ends,
// with what it has found so far. They may all run at once in different goroutines.
package bot
