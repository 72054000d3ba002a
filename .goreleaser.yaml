# goreleaser release --snapshot --clean builds everything into dist/.
version: 2
project_name: tictactoe

before:
  hooks:
    - mkdir -p .completions
    - sh -c 'for shell in bash zsh fish; do go run . completion "$shell" > ".completions/tictactoe.$shell"; done'

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.release={{ .Version }}"]

archives:
  - files:
      - README.md
      - engine/README.md
      - testdata/*.png
      - { src: .completions/*, dst: completions, strip_parent: true }
    format_overrides:
      - { goos: windows, formats: [zip] }

nfpms:
  - formats: [deb]
    section: games
    maintainer: The tictactoe developers
    description: Tic-tac-toe for the terminal, on any board from 3x3 to 19x19
    contents:
      - { src: .completions/tictactoe.bash, dst: /usr/share/bash-completion/completions/tictactoe }
      - { src: .completions/tictactoe.zsh, dst: /usr/share/zsh/vendor-completions/_tictactoe }
      - { src: .completions/tictactoe.fish, dst: /usr/share/fish/vendor_completions.d/tictactoe.fish }
      - { src: README.md, dst: /usr/share/doc/tictactoe/README.md }

# There is nowhere to publish to.
release:
  disable: true
