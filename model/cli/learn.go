package cli

import (
	"context"

	"github.com/spf13/cobra"

	"tictactoe/model/cli/internal/linemode"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/screen/learn"
	"tictactoe/model/internal/training"
)

func learnCommand() *cobra.Command {
	o := newOptions()
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "learn [LESSON]",
		Short: "Take one of nine short lessons, and learn never to lose",
		Args:  atMost(1, "give one lesson's number"),
		Example: `  tictactoe learn     the list of lessons
  tictactoe learn 3   how to make a fork`,
		PreRunE: o.check,
		RunE: func(cmd *cobra.Command, args []string) error {
			number, err := lessonNumber(args)
			switch {
			case err != nil:
				return err
			case asJSON:
				return printExercise(cmd.Context(), number, o.seed)
			}
			return o.launch().run(cmd.Context(), opening{
				inLines:  func(d *linemode.Dialogue) error { return d.Learn(cmd.Context(), number) },
				onScreen: func(s *screen.Session) screen.Action { return learn.OpenLesson(s, number) },
			})
		},
	}
	o.addSeedFlag(cmd, "repeat the exercises with the number `N`")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print an exercise with its answers, and play nothing")
	o.addNameFlag(cmd, 1, oneNameHelp)
	o.addLineModeFlags(cmd)
	o.addScreenFlags(cmd)
	return cmd
}

// lessonNumber returns the lesson that is asked for, or 0 for the list.
func lessonNumber(args []string) (int, error) {
	if len(args) == 0 {
		return 0, nil
	}
	number, err := training.ReadLessonNumber(args[0])
	if err != nil {
		return 0, usagef("unexpected %q: %v", args[0], err)
	}
	return number, nil
}

func printExercise(ctx context.Context, number int, seed uint64) error {
	switch {
	case number == 0:
		return usagef("--json needs a lesson, as in tictactoe learn 3 --json")
	case training.NumberedLesson(number).IsWholeGames():
		return usagef("lesson %d is two whole games, so it has no exercise for --json", number)
	default:
		return linemode.PrintExercise(ctx, console(), training.NumberedLesson(number), seed)
	}
}
