version: "2"
run:
  build-tags: [dojo]
linters:
  default: standard
  enable: [errorlint, misspell, revive, testifylint, thelper, unconvert, unparam]
  settings:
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
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
