package people_test

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/people"
)

// ratingAfter returns a newcomer's rating after results written as "WDL".
func ratingAfter(results string) (r people.Rating) {
	for _, letter := range results {
		r = r.After(map[rune]bot.Value{'W': bot.Win, 'D': bot.Draw, 'L': bot.Loss}[letter])
	}
	return r
}

func TestTheLevelMovesFastAtFirstAndThenGently(t *testing.T) {
	for results, want := range map[string][]int{
		"WWWWW":      {4, 9, 13, 18, 20, 20},
		"LLW":        {4, 1, 1, 3},
		"WWLWLWLWLW": {4, 9, 13, 11, 12, 12, 12, 12, 12, 12, 12},
	} {
		var got []int
		for games := range len(results) + 1 {
			got = append(got, ratingAfter(results[:games]).Level())
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: levels %v, want %v", results, got, want)
		}
	}
}

func TestTheLevelFollowsAPlayerWhoImproves(t *testing.T) {
	settled := strings.Repeat("WL", 50)
	if before, after := ratingAfter(settled).Level(), ratingAfter(settled+"WWWWW").Level(); after < before+5 {
		t.Errorf("five wins took it from %d to %d", before, after)
	}
}

func TestDrawsRaiseTheLevelButNotAfterALoss(t *testing.T) {
	if got := ratingAfter("WW" + strings.Repeat("D", 40)); got.Level() != 20 || got.Strength() != 1 {
		t.Errorf("someone who never loses ends at level %d, strength %v", got.Level(), got.Strength())
	}
	for _, results := range []string{"L", "WL"} {
		if before, after := ratingAfter(results), ratingAfter(results+"D"); after != before {
			t.Errorf("after %s, a draw changed %+v to %+v", results, before, after)
		}
	}
}

func TestOnlyALossLowersARatingAndEveryRatingCanBeSaved(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var r, read people.Rating
		for _, result := range rapid.SliceOfN(rapid.SampledFrom([]bot.Value{bot.Win, bot.Draw, bot.Loss}), 30, 60).Draw(t, "results") {
			next := r.After(result)
			if result == bot.Loss && next.Points > r.Points || result != bot.Loss && next.Points < r.Points {
				t.Fatalf("a %v changed %+v to %+v", result, r, next)
			}
			if r = next; !r.Valid() || r.After(bot.Unknown) != r {
				t.Fatalf("%+v is invalid, or changes with no result", r)
			}
		}
		if err := json.Unmarshal(sure(json.Marshal(r)), &read); err != nil || read != r {
			t.Fatalf("%+v was read as %+v, with error %v", r, read, err)
		}
	})
}

func TestADamagedRatingIsNotValid(t *testing.T) {
	for _, r := range []people.Rating{
		{Points: -201}, {Points: 801}, {Swings: -1}, {Swings: 5}, {Streak: 5}, {Streak: -5}, {Streak: math.MinInt},
	} {
		if r.Valid() {
			t.Errorf("%+v is valid", r)
		}
	}
}

func TestAChildAndAnAdultEachGetCloseGames(t *testing.T) {
	t.Parallel()
	empty, marks := emptyBoard(6, 4), []engine.Mark{engine.X, engine.O}
	young, grown := child.sit(empty, marks, 2), adult.sit(empty, marks, 2)
	if !young.close() || !grown.close() || grown.level() < young.level()+4 {
		t.Errorf("the child's record is %+v, and the adult's %+v", young, grown)
	}
}
