package read_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheExamplesInTheDocs(t *testing.T) {
	page, err := os.ReadFile("../../docs/boards.md")
	require.NoError(t, err)
	tableRow := regexp.MustCompile("(?m)^\\| (.+) \\| `([^`]+)` \\| `([^`]+)` \\|\r?$")
	unescape := strings.NewReplacer("⏎", "\n", "⇥", "\t", `\|`, "|")
	var examples []example
	for _, cells := range tableRow.FindAllStringSubmatch(string(page), -1) {
		examples = append(examples, example{cells[1], unescape.Replace(cells[2]), cells[3]})
	}
	require.NotEmpty(t, examples)
	require.Len(t, examples, strings.Count(string(page), "\n| ")-strings.Count(string(page), "\n| Rule |"))
	check(t, examples)
}
