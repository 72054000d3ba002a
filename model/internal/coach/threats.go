package coach

import (
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/threat"
	"tictactoe/model/internal/match"
)

// threatNames are the words for the kinds of threat that have one name on every board.
var threatNames = map[threat.Kind]string{
	threat.Fork:          "a fork",
	threat.OpenThree:     "an open three",
	threat.TwoOpenThrees: "two open threes",
	threat.Four:          "a four",
	threat.FourThree:     "a four-three",
	threat.TwoFours:      "two fours",
	threat.OpenFour:      "an open four",
}

// madeBy names the threats that a move makes, as in "a four-three". It is empty if there are none.
func madeBy(b engine.Board, c engine.Cell) string {
	kind := threat.MadeBy(b, c).Kind()
	if kind == threat.OneShort {
		return match.Spell(b.Rules().InARow-1) + " in a line"
	}
	return threatNames[kind]
}

// almostALine is the word for marks that lack one more.
func almostALine(b engine.Board) string {
	if b.Rules().InARow == 5 {
		return "four"
	}
	return "line"
}

// strongest names the first kind of shape: "an open three" or "two open twos".
func strongest(all []threat.Shape) string {
	if len(all) == 0 {
		return ""
	}
	article, name := "a ", match.Spell(all[0].Marks)
	if all[0].Open {
		article, name = "an ", "open "+name
	}
	if count := len(slices.DeleteFunc(slices.Clone(all), func(s threat.Shape) bool { return s != all[0] })); count > 1 {
		return match.Spell(count) + " " + name + "s"
	}
	return article + name
}
