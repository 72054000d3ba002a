// Tictactoe plays tic-tac-toe in the terminal, on any board from 3×3 to 20×20.
// Run it with --help for its flags and subcommands.
package main

import (
	"os"

	"tictactoe/model/cli"
)

// release is set by the linker in a release build.
var release string

func main() { os.Exit(cli.Run(release)) }
