version: "2"
run:
  build-tags: [dojo, slow]
linters:
  default: standard
  enable: [errorlint, lll, misspell, revive, testifylint, thelper, unconvert, unparam]
  settings:
    lll:
      tab-width: 4
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: error-strings
        - name: indent-error-flow
        - name: unused-parameter
  exclusions:
    rules:
      # The stubs name the parameters that the learner is about to use.
      - path: dojo/game\.go
        text: unused-parameter
      # The starter imports testify only so that "go mod tidy" keeps it for the learner.
      - path: dojo/cases_test\.go
        text: blank-import
      # An Example's output cannot be wrapped.
      - linters: [lll]
        source: '^\t// \{Name: '
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
