# goreleaser release --snapshot --clean builds everything into dist/.
version: 2
project_name: tictactoe

before:
  hooks:
    - mkdir -p .release/completions
    - sh -c 'for shell in bash zsh fish; do go run . completion "$shell" > ".release/completions/tictactoe.$shell"; done'
    - sh -c '.ci/notices > .release/NOTICES.txt'
    - sh -c '.ci/manual > .release/tictactoe.6 && gzip -9nkf .release/tictactoe.6'
    - sh -c 'printf "Copyright the tictactoe developers. The project has no licence of its own.\n\n" | cat - .release/NOTICES.txt > .release/copyright'

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.release={{ .Version }}"]

# Both kinds of package hold every file that a README links to.
archives:
  - files:
      - README.md
      - engine/README.md
      - model/README.md
      - model/cli/README.md
      - model/cli/CHANGELOG.md
      - model/internal/store/README.md
      - testdata/*.png
      - testdata/*.gif
      - { src: .release/NOTICES.txt, strip_parent: true }
      - { src: .release/tictactoe.6, strip_parent: true }
      - { src: .release/completions/*, dst: completions, strip_parent: true }
    format_overrides:
      - { goos: windows, formats: [zip] }

nfpms:
  - formats: [deb]
    section: games
    maintainer: The tictactoe developers
    description: |-
      tic-tac-toe for the terminal, with a computer that coaches
      Play on any board from 3x3 to 20x20, or play Ultimate or vanishing
      tic-tac-toe: two people at one keyboard, a friend over SSH, or against a
      computer that finds your level. It gives tips, reviews games, sets a puzzle
      a day and solves positions. A line mode serves scripts and screen readers.
    contents:
      - { src: .release/completions/tictactoe.bash, dst: /usr/share/bash-completion/completions/tictactoe }
      - { src: .release/completions/tictactoe.zsh, dst: /usr/share/zsh/vendor-completions/_tictactoe }
      - { src: .release/completions/tictactoe.fish, dst: /usr/share/fish/vendor_completions.d/tictactoe.fish }
      - { src: .release/tictactoe.6.gz, dst: /usr/share/man/man6/tictactoe.6.gz }
      - { src: .release/copyright, dst: /usr/share/doc/tictactoe/copyright }
      - { src: README.md, dst: /usr/share/doc/tictactoe/README.md }
      - { src: engine/README.md, dst: /usr/share/doc/tictactoe/engine/README.md }
      - { src: model/README.md, dst: /usr/share/doc/tictactoe/model/README.md }
      - { src: model/cli/README.md, dst: /usr/share/doc/tictactoe/model/cli/README.md }
      - { src: model/cli/CHANGELOG.md, dst: /usr/share/doc/tictactoe/model/cli/CHANGELOG.md }
      - { src: model/internal/store/README.md, dst: /usr/share/doc/tictactoe/model/internal/store/README.md }
      - { src: testdata/*.png, dst: /usr/share/doc/tictactoe/testdata/ }
      - { src: testdata/*.gif, dst: /usr/share/doc/tictactoe/testdata/ }

# There is nowhere to publish to.
release:
  disable: true
