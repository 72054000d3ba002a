package assist

import (
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine/bot"
	"tictactoe/model/internal/coach"
)

// SurveyWithTip returns the answer of an analysis that has changed the tip.
func SurveyWithTip(tip bot.Tip) tea.Msg { return surveyMsg{coach.Survey{Tip: tip}} }
