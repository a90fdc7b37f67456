package read_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048/internal/read"
)

var unescape = strings.NewReplacer("⏎", "\n", "⇥", "\t", `\|`, "|")

func load(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// tableRows returns a name and so many pieces of code from each row of the tables in text, and misses none.
func tableRows(t *testing.T, text string, pieces int) [][]string {
	t.Helper()
	row := regexp.MustCompile(`(?m)^\| (.+) \|` + strings.Repeat(" `([^`]+)` \\|", pieces) + "$")
	rows := row.FindAllStringSubmatch(text, -1)
	require.NotEmpty(t, rows)
	require.Len(t, rows, strings.Count(text, "\n| ")-strings.Count(text, "\n|---"))
	return rows
}

func TestTheExamplesInTheManual(t *testing.T) {
	rules, twoReadings, _ := strings.Cut(load(t, "../../docs/boards.md"), "\n## Two readings")
	var examples []example
	for _, block := range regexp.MustCompile("(?s)```text\n(.*?)```").FindAllStringSubmatch(rules, -1) {
		examples = append(examples, example{"a common form", block[1], "[[0 2] [16 4]]"})
	}
	require.Len(t, examples, 3)
	_, rules, _ = strings.Cut(rules, "\n## Cells and rows")
	for _, row := range tableRows(t, rules, 2) {
		examples = append(examples, example{row[1], unescape.Replace(row[2]), row[3]})
	}
	for _, row := range tableRows(t, twoReadings, 4) {
		examples = append(examples,
			example{row[1], unescape.Replace(row[2]), row[3]},
			example{row[1] + ", rewritten", unescape.Replace(row[5]), row[4]})
	}
	check(t, examples)
}

func TestTheExamplesInThePackageDoc(t *testing.T) {
	walk, rules, _ := strings.Cut(load(t, "doc.go"), "# Step 1")
	var pasted string
	for _, line := range regexp.MustCompile(`(?m)^//\t(.+?) +(words|row|rule)$`).FindAllStringSubmatch(walk, -1) {
		pasted += line[1] + "\n"
	}
	examples := []example{{"step by step", pasted, regexp.MustCompile(`\[\[.*\]\]`).FindString(walk)}}
	rows := regexp.MustCompile(`(?m)^//\t(.+?)   +(\[\[.+\]\]|refused)   +(.+)$`).FindAllStringSubmatch(rules, -1)
	require.Len(t, rows, strings.Count(rules, "\n//\t"))
	for _, row := range rows {
		want := strings.Replace(row[2], "refused", "line ", 1)
		examples = append(examples, example{row[3], unescape.Replace(row[1]), want})
	}
	check(t, examples)
}

func TestOnlyTheExamplesBesideADoubtAreRefused(t *testing.T) {
	files, err := filepath.Glob("*.go")
	require.NoError(t, err)
	verdict := regexp.MustCompile(`return (keep|drop|doubt) // "([^"]*)"`)
	var source string
	for _, file := range files {
		source += load(t, file)
	}
	examples := verdict.FindAllStringSubmatch(source, -1)
	require.NotEmpty(t, examples)
	for _, e := range examples {
		_, err := read.Board(unescape.Replace(e[2]))
		assert.Equal(t, e[1] == "doubt", err != nil, "%s: %v", e[0], err)
	}
}
