package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"tictactoe/model"
	"tictactoe/model/internal/training"
)

func learnCommand() *cobra.Command {
	var o model.LearnOptions
	cmd := &cobra.Command{
		Use:   "learn [LESSON]",
		Short: "Take one of nine short lessons, and learn never to lose",
		Args:  atMost(1, "give one lesson's number"),
		Example: `  tictactoe learn     the list of lessons
  tictactoe learn 3   how to make a fork`,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			for _, number := range args {
				if o.Lesson, err = training.ReadLessonNumber(number); err != nil {
					return usageError(fmt.Sprintf("unexpected %q: %v", number, err))
				}
			}
			return model.Learn(cmd.Context(), o)
		},
	}
	seedFlag(cmd, &o.Options, "repeat the exercises with the number `N`")
	cmd.Flags().BoolVar(&o.JSON, "json", false, "print an exercise with its answers, and play nothing")
	screenFlags(cmd, &o.Options)
	return cmd
}
