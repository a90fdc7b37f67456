package read_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// load returns a file, with the bars in its tables unescaped.
func load(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return strings.NewReplacer("\r\n", "\n", `\|`, "|").Replace(string(text))
}

func find(pattern, text string) [][]string {
	return regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1)
}

func TestTheExamplesInTheManual(t *testing.T) {
	page := load(t, "../../docs/boards.md")
	forms := find("(?s)```text\n(.*?)```", page)
	boards := find("`([^`]+)` is `(\\[\\[[^`]+)`", page)
	refused := find("`([^`]+)`(?: is refused| \\|\n)", page)
	require.Len(t, forms, 3)
	require.Len(t, boards, strings.Count(page, "` is `"))
	require.Greater(t, len(refused), strings.Count(page, "` |\n"), "every table row, and some sentences")

	for _, form := range forms {
		check(t, examples{form[1]: "[[0 2] [16 4]]"})
	}
	for _, example := range boards {
		check(t, examples{example[1]: strings.ReplaceAll(example[2], ",", " ")})
	}
	for _, example := range refused {
		check(t, examples{example[1]: "line "})
	}
}

func TestTheLimitsThatTheManualStatesInWords(t *testing.T) {
	check(t, examples{
		"[2;0]⏎[0;2]":                     "line 1: ",
		`| "2" "2" |⏎| "4" "4" |`:         "line 1: ",
		"| 2 | 16 |⏎| - | -- |⏎| 4 | 8 |": "line 2: ",
	})
}

func TestTheExamplesInThePackageDoc(t *testing.T) {
	ideas, _, _ := strings.Cut(load(t, "doc.go"), "\n// # ")
	found := find(`(?m)^//\t(.+?)   +(\[\[.*\]\]|refused)$`, ideas)
	require.NotEmpty(t, found)
	require.Len(t, found, strings.Count(ideas, "\n//\t"))
	for _, example := range found {
		check(t, examples{example[1]: strings.Replace(example[2], "refused", "line ", 1)})
	}
}
