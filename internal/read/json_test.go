package read_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestJSON(t *testing.T) {
	const noBoard, second = "holds no array of rows", "seems to start a second board"
	deep := func(n int) string { return strings.Repeat(`{"a":`, n) + "[[0,2],[8,4]]" + strings.Repeat("}", n) }
	check(t, []example{
		{"escapes in cells", `[["\u00b7", "\u0032"], ["\t8", 4e0]]`, square},
		{"in a list of objects", `[{"turn": 1}, {"b": [[0, 2], [8, 4]]}]`, square},
		{"beside arrays of other things", `{"keys": [["up", 1]], "none": [[]], "b": [[0, 2], [8, 4]]}`, square},
		{"beside a huge number", `{"n": 1e999999999, "b": [[0, 2], [8, 4]]}`, square},
		{"among words", "Saved:\n  {\"s\": \"}\",\n\"b\": [[0, 2], [8, 4]]}  \nBye", square},
		{"under a size line", "2\n{\"b\": [[0, 2], [8, 4]]}", square},
		{"deep", deep(9000), square},
		{"deeper than encoding/json goes", deep(11000), square},
		{"in code", `s = {"dir": "D:\\", "was": "[[4]]", "b": [[0, 2], [8, 4]],};`, square},
		{"in code, behind a quote in a string", `f("5\" [[4]]", [[0, 2], [8, 4]])`, square},
		{"in code, behind a path", `f("D:\\", [[0, 2], [8, 4]])`, square},

		{"a board in a string alone", `{"a": "\\", "b": "[[2, 2]]"}`, "line 1: "},
		{"no board", "\n{\n\"b\": [2, 4]\n}", `line 2: "{\n\"b\": [2, 4]\n}" ` + noBoard},
		{"two boards", "{\"a\": [[2]],\n\"s\": \"\\\\\",\n\"b\":\n[[4]]}", `line 4: "[[4]]}" ` + second},
		{"two boards under one key", `{"b": [[2]], "b": [[4]]}`, second},
		{"two values", "{\"b\": [[2]]}\n{\"b\": [[4]]}", "line 2: "},
		{"a row that is null", "[[2],\nnull]", `line 2: "null" is not a row`},
		{"a row that is a number", "[[2],\n\n8]", `line 3: "8" is not a row`},
		{"a cell that is no number", "{\"b\":\n[[2,\ntrue]]}", `line 3: "true" is not a tile`},
		{"a list of boards", "[[[2]], [[4]]]", `line 1: "[2]" is not a tile`},
		{"a short row on one line", "[[2,2],[2]]", `line 1: "[2]" has 1 cell, but the first row (line 1) has 2`},
		{"a short row", "{\"b\": [\n[2, 2],\n[4]]}", `line 3: "[4]" has 1 cell, but the first row (line 2) has 2`},
	})
}

func TestNoStringInJSONChangesTheBoard(t *testing.T) {
	board := [][]int{{0, 2, 4}, {8, 4, 2}}
	notes := []string{`\`, `\\`, `"`, `\"`, "[[4]]", `"[[4]]`, "]", "}}", ":)", "[", "(", "'", "a\nb", "| 2 |"}
	for _, before := range notes {
		for _, after := range notes {
			saved := struct {
				A, B  string
				Board [][]int
				C     string
			}{before, after, board, before + after}
			compact, err := json.Marshal(saved)
			require.NoError(t, err)
			indented, err := json.MarshalIndent(saved, "", " ")
			require.NoError(t, err)
			requireReads(t, board, string(compact), string(indented))
		}
	}
}
