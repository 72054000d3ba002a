# The window of every picture, about 80×24. The scripts beside this one are for vhs: see model/README.md.
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set Width 850
Set Height 490
Set Padding 12
Set CursorBlink false
Set WaitTimeout 2m
