//go:build !unix

package tty

import (
	"io"
	"os"
)

// keyboard is standard input itself: Windows delivers whole key events.
func keyboard() io.Reader { return os.Stdin }

// CanSuspend reports whether a shell could bring a suspended program back.
func CanSuspend() bool { return false }
