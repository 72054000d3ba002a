# The animation at the top of the README. The seed fixes the computer's moves.
Output testdata/game.gif
Source testdata/tapes/window.tape
Set Framerate 10

Hide
Type "go run . --no-save --seed 23" Enter
Wait+Screen /Start a game/
Show

# Choose the computer, and start.
Sleep 1.5s
Right Sleep 1.5s
Enter Sleep 1s

# The centre, and then a corner.
Enter Sleep 1.5s
Down Sleep 400ms
Left Sleep 600ms
Enter Sleep 1.5s

# Ask for a tip, and take it.
Type "t" Sleep 4s
Enter Sleep 1.5s

# Win, with a typed move.
Type@300ms "2 2" Sleep 700ms
Enter
Wait+Screen /You won/
Sleep 4s
