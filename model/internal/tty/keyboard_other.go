//go:build !unix

package tty

import (
	"io"
	"os"
)

// keyboard is the file itself: Windows delivers whole key events.
func keyboard(in *os.File) io.Reader { return in }

// CanSuspend reports whether a shell could bring a suspended program back.
func CanSuspend() bool { return false }
