package cli

import (
	"math"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"

	"tictactoe/model/cli/internal/linemode"
	"tictactoe/model/internal/store"
	"tictactoe/model/internal/tty"
)

// These functions give the surroundings of the process: its streams and its folder.

func console() linemode.Console {
	return linemode.Console{
		In: os.Stdin, Out: os.Stdout, Err: os.Stderr,
		Interactive:   tty.IsTerminal(os.Stdin),
		ErrIsTerminal: tty.IsTerminal(os.Stderr) && !terminal().Env.IsDumb(),
	}
}

func terminal() tty.Terminal { return tty.Terminal{In: os.Stdin, Out: os.Stdout, Env: os.Environ()} }

func isFileOrPipe(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice == 0
}

// stateDir returns the folder of saved files, or "" if the user has no home.
func stateDir() string {
	base := os.Getenv("XDG_STATE_HOME")
	var err error
	switch {
	case filepath.IsAbs(base): // the XDG specification says to ignore a relative path
	case runtime.GOOS == "windows":
		base, err = os.UserCacheDir() // %LocalAppData%
	case runtime.GOOS == "darwin":
		base, err = os.UserConfigDir() // ~/Library/Application Support
	default:
		base, err = os.UserHomeDir()
		base = filepath.Join(base, ".local", "state")
	}
	if err != nil {
		return ""
	}
	return filepath.Join(base, "tictactoe")
}

// readStore returns the saved files for a run that only reads them.
func readStore() *store.Store { return store.OpenReadOnly(stateDir(), sayImporting) }

// storeForReport returns that store for a command that finds no moves, and so needs no limit on
// memory. Under that limit, a long import that stays in memory takes twice the time to read.
func storeForReport() *store.Store {
	debug.SetMemoryLimit(math.MaxInt64)
	return readStore()
}

// makeRoomForEachCore allows the memory to think about a position on each core.
func makeRoomForEachCore() { debug.SetMemoryLimit(memoryToThink * int64(runtime.GOMAXPROCS(0))) }

func sayImporting() {
	if c := console(); c.Interactive || c.ErrIsTerminal {
		c.Warn("Taking in the games that an earlier version saved...")
	}
}
