# The other pictures in the README.
Source testdata/tapes/window.tape
Set TypingSpeed 1ms

Type "go run . open --no-save --letters 'h8 i8 j9 h9 g10 i10 j11 j10 i11 k11 g11 g9 e9 h11 f10 h12 d10 e10 d8 c7 d9 d7 f8 g7 d11 d12 c11 b12 f11 e11 f9 f7 f12'" Enter
Wait+Screen@60s /looks better/
Sleep 15s
Screenshot testdata/coach.png
Sleep 1s
Ctrl+C
Sleep 1s

Type "go run . open --no-save 'ultimate: e5 f6 i7 i3 g7 a3 a9 c7 h2 f4 g3 c8 g4 b2 f5 g6 c9 h7 e1 f3 h8 d5 b4 e2 e4 f1 h1 d1 c1 i2 i6 g8 b5 e6'" Enter
Wait+Screen /turn .X./
Sleep 1s
Screenshot testdata/ultimate.png
Sleep 1s
Ctrl+C
