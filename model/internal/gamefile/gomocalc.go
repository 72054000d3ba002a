package gamefile

import (
	"strings"
)

// A link to Gomocalc has the moves after its #, and does not tell the size.
var gomocalcLink = lazy(`^\s*<?(?:https?://)?(?:www\.)?gomocalc\.com(?:[/?][^#\s]*)?#/?`)

func (r Reader) link(text string) (Game, error) {
	start, err := r.fiveInARow(r.sizeOr(usualSize))
	if err != nil {
		return Game{}, err
	}
	return letterMoves(start, strings.TrimSuffix(gomocalcLink().ReplaceAllString(tidy(text), ""), ">"))
}
