package gamefile

import (
	"strings"

	"tictactoe/model/internal/match"
)

// A link to Gomocalc has the moves after its #, and does not tell the size.
var gomocalcLink = lazy(`^\s*<?(?:https?://)?(?:www\.)?gomocalc\.com(?:[/?][^#\s]*)?#/?`)

func (r Reader) link(text string) (match.Game, error) {
	start, err := r.fiveInARow(r.sizeOr(usualSize))
	if err != nil {
		return match.Game{}, err
	}
	game, err := r.letterMoves(start, strings.TrimSuffix(gomocalcLink().ReplaceAllString(tidy(text), ""), ">"))
	game.File.IsForeign = true
	return game, err
}
