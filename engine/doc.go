// Package engine holds the rules of tic-tac-toe on any board from 3×3 to 20×20,
// and of two other games on the same [Board]: see [Kind].
//
// A [Board] is a value: [Board.Play] returns a new one, so undo is an earlier
// value and goroutines may share a board without a lock. X begins, cells count
// from 0, and a line longer than the [Rules] ask for wins too, unless they are exact.
//
// The package does no I/O and uses no clock or randomness.
package engine
