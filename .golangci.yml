version: "2"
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
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
