package screen

import (
	"reflect"
	"slices"
)

// A Stack holds the open screens. The first is the game's, which never closes.
type Stack []Screen

// Top returns the screen that has the keys.
func (s *Stack) Top() Screen { return (*s)[len(*s)-1] }

// Open puts a screen on top. It replaces any [Page], and any screen of its own
// type, so that the answer to background work always has one owner.
func (s *Stack) Open(screen Screen) {
	s.CloseIf(func(open Screen) bool { return IsPage(open) || reflect.TypeOf(open) == reflect.TypeOf(screen) })
	*s = append(*s, screen)
}

// CloseIf closes some of the screens over the game, and cancels their work. It
// leaves the old slice alone, since the root may be ranging over it.
func (s *Stack) CloseIf(closes func(Screen) bool) {
	var kept Stack
	for i, open := range *s {
		if i > 0 && closes(open) {
			cancelWork(open)
		} else {
			kept = append(kept, open)
		}
	}
	*s = kept
}

// CloseAll closes every screen over the game.
func (s *Stack) CloseAll() { s.CloseIf(func(Screen) bool { return true }) }

// CloseTop closes the screen that has the keys.
func (s *Stack) CloseTop() {
	if last := len(*s) - 1; last > 0 {
		cancelWork(s.Top())
		*s = slices.Clip((*s)[:last])
	}
}

func cancelWork(s Screen) {
	if worker, ok := s.(Worker); ok {
		worker.Sync(false)
	}
}
