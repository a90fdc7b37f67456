package read_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048/internal/read"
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
	rules := find("(?m)^\\| .*\\. \\| `([^`]+)` \\| `([^`]+)` \\|$", page)
	doubts := find("(?m)^\\| .*\\. \\| `([^`]+)` \\| .*\\. \\| `([^`]+)` \\|$", page)
	require.Len(t, forms, 3)
	_, tables, _ := strings.Cut(page, "\n## 1.")
	require.Len(t, rules, strings.Count(tables, "\n| ")-strings.Count(tables, "\n|---")-len(doubts), "no row is missed")

	for _, form := range forms {
		check(t, examples{form[1]: "[[0 2] [16 4]]"})
	}
	for _, rule := range rules {
		check(t, examples{rule[1]: rule[2]})
	}
	for _, doubt := range doubts {
		check(t, examples{doubt[1]: "line "})
		_, err := read.Board(unescape.Replace(doubt[2]))
		assert.NoError(t, err)
	}
}

func TestTheExamplesInThePackageDoc(t *testing.T) {
	doc := load(t, "doc.go")
	found := find(`(?m)^//\t(.+?)   +(\[\[.*\]\]|refused)$`, doc)
	require.NotEmpty(t, found)
	require.Len(t, found, strings.Count(doc, "\n//\t"))
	for _, example := range found {
		check(t, examples{example[1]: strings.Replace(example[2], "refused", "line ", 1)})
	}
}
