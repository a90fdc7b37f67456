package read_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048/internal/read"
)

func TestASecondBoardIsNamedByItsOwnFirstLine(t *testing.T) {
	boards := []string{
		"0 2\n8 4", "2\n0 2\n8 4", "0 2 4\n8 4 2", ",2,4\n8,4,\n2,2,2", "0\t2\n8\t4",
		"| |2|\n|8|4|", "|2|2|\n|---|\n|8|4|", "0,1,2\n0,2,4\n8,4,2\n2,2,2",
		"[0, 2]\n[8, 4]", "[0 2 4]\n[8 4 2]", "[[0, 2],\n[8, 4]]", "b = {\n{0, 2},\n{8, 4}}",
		"{0, 2,\n8, 4}", `{"b": [[0, 2], [8, 4]]}`,
	}
	prompts := []string{
		"Next:", "Which way? d", "// after", "# next", ">>> b", "Score: 8\n\nMove (w/a/s/d): a", "[Turn 2]",
		"~~ ~~ ~~ ~~ ~~", "Move [w, a, s, d]: a", "| Score: 4",
	}
	for _, board := range boards {
		for _, prompt := range prompts {
			above := board + "\n" + prompt + "\n"
			_, err := read.Board(above + board)
			require.ErrorContains(t, err, fmt.Sprintf("line %d: ", 1+strings.Count(above, "\n")), above+board)
			require.ErrorContains(t, err, "second board", above+board)
		}
	}
}

func TestWordsBetweenRows(t *testing.T) {
	check(t, []example{
		{"before an answer", "2\n0 2\n16 4\n\noutput\n16", "or other text after the board"},
		{"left out before more numbers", "2\n0 2\n16 4\n16 1", "or other text after the board"},
		{"before a smaller board", "0 2\n8 4\nNext:\n2", `line 4: "2" seems to start a second board`},
		{"on the second board's first row", "0 2\n8 4\nNext:\ngot 2 2\n4 4", `line 4: "got 2 2" seems to start`},
		{"before a second board in code", "{a: [[2]],\nn: 1,\nb: [[4]]}", `line 3: "[[4]]}" `},
		{"in a square", "2 2 2 2\n4 4 4 4\n// mid\n2 2 2 2\n4 4 4 4", `line 3: "//" is not a tile`},
		{"that are a row of a square", "2 2 2\nab cd ef\n4 4 4", `line 2: "ab" is not a tile`},
		{"that are a row with a typo", "2 2 2 2\n4 two 4 4\n8 8 8 8", `line 2: "two" is not a tile`},
		{"between unequal parts", "2 2 2 2\nhello\n4 4 4 4\n8 8 8 8", `line 2: "hello" is not a tile`},
		{"above most of the rows", "2 2\nhello\n4 4\n8 8\n2 2", `line 2: "hello" is not a tile`},
		{"inside the frame", "| 0| 2|\n| 8| 4|\n|Game|over|\n|__|__|", `line 3: "Game" is not a tile`},
		{"in a column", "2\nhello\n4", `line 2: "hello" is not a tile`},
	})
}
