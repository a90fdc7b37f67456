package grid_test

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048/internal/grid"
)

func TestReadTakesEveryWrittenForm(t *testing.T) {
	want := [][]int{{0, 0, 0}, {4, 0, 128}, {0, 32, 0}}
	for form, text := range map[string]string{
		"spaces":                    "0 0 0\n4 0 128\n0 32 0",
		"size line":                 "3\n0 0 0\n4 0 128\n0 32 0\n",
		"aligned":                   "  0   0   0\n  4   0 128\n  0  32   0\n",
		"padded with zeros":         "000 000 000\n004 000 128\n000 032 000\n",
		"indented by tabs":          "\t0 0 0\n\t\n\t4 0 128\n\t0 32 0\t\n",
		"unusual spaces":            "0\u00a00\u30000\n4\u20090 128\u200b\n0 32 0",
		"marks for empty":           "- - -\n4 . 128\n· 32 null",
		"wide marks for empty":      "-- -- --\n4 ___ 128\n__ 32 --",
		"blank lines":               "\n\n3\n \n0 0 0\n\n4 0 128\n0 32 0\n\n",
		"Windows":                   "\ufeff3\r\n0 0 0\r\n4 0 128\r\n0 32 0\r\n",
		"other line ends":           "3\r0 0 0\u20284 0 128\u00850 32 0",
		"title":                     "My board\n0 0 0\n4 0 128\n0 32 0",
		"title with a number":       "Sample input 2\n0 0 0\n4 0 128\n0 32 0",
		"title with brackets":       "Board [2] (hard)\n0 0 0\n4 0 128\n0 32 0",
		"title in brackets":         "[Sample 1]\n0 0 0\n4 0 128\n0 32 0",
		"title above a size line":   "Case 2 4\n3\n0 0 0\n4 0 128\n0 32 0",
		"comments":                  "# 2 2 2\n// 4 4 4\n0 0 0\n4 0 128\n0 32 0",
		"code fence":                "```text\n0 0 0\n4 0 128\n0 32 0\n```",
		"ruled":                     "=====\n0 0 0\n-----\n4 0 128\n_______\n0 32 0\n--- --- ---",
		"table":                     "|   |    |     |\n| 4 |    | 128 |\n|   | 32 |     |",
		"table without a frame":     "0 | 0 | 0\n--+---+--\n4 |   | 128\n0 | 32 | 0",
		"table with dashes":         "| - | - | - |\n| 4 | - | 128 |\n| - | 32 | - |",
		"Markdown":                  "| | | |\n| :-: | --: | --- |\n| 4 | | 128 |\n| | 32 | |",
		"Markdown with short rule":  "| | | |\n|-|-|-|\n|4| |128|\n| |32| |",
		"Markdown with headings":    "|one|two|three|\n|-|-|-|\n| | | |\n|4| |128|\n| |32| |",
		"box drawing":               "╔═╤═╤═╗\n║ │ │ ║\n╟─┼─┼─╢\n║4│ │128║\n║ │32│ ║\n╚═╧═╧═╝",
		"CSV":                       ",,\n4,,128\n,32,\n",
		"CSV with headings":         "left,middle,right\n0,0,0\n4,0,128\n0,32,0\n",
		"CSV with a title":          "Monday,,\n,,\n4,,128\n,32,\n",
		"CSV with a size line":      "3,,\n0,0,0\n4,0,128\n0,32,0\n",
		"comma after every cell":    "3\n0, 0, 0,\n4, 0, 128,\n0, 32, 0,\n",
		"semicolons and quotes":     "\"\";\"\";\"\"\n\"4\";\"0\";\"128\"\n;32;\n",
		"spreadsheet":               "\t\t\n4\t\t128\n\t32\t\n",
		"tab around every cell":     "\t0\t0\t0\t\n\t4\t0\t128\t\n\t\n\t0\t32\t0\t\n",
		"JSON":                      `[[0,0,0],[4,null,128],[0,32,0]]`,
		"JSON with a cell a line":   "[\n[\n0,\n0,\n0\n],\n[\n4,\n0,\n128\n],\n[\n0,\n32,\n0\n]\n]\n",
		"fmt":                       "[[0 0 0] [4 0 128] [0 32 0]]",
		"a list a line":             "3\n[0, 0, 0]\n[4, 0, 128]\n[0, 32, 0]",
		"tuples":                    "((0, 0, 0), (4, 0, 128), (0, 32, 0))",
		"Go":                        "b := [][]int{\n\t{0, 0, 0},\n\t{4, 0, 128},\n\t{0, 32, 0,},\n}",
		"Java":                      "int[][] b = {{0, 0, 0}, {4, 0, 128}, {0, 32, 0}};",
		"NumPy":                     "array([[  0,   0,   0],\n       [  4,   0, 128],\n       [  0,  32,   0]])",
		"title above bracketed row": "Before:\n{0, 0, 0},\n{4, 0, 128},\n{0, 32, 0},",
	} {
		t.Run(form, func(t *testing.T) {
			got, err := grid.Read(text)
			require.NoError(t, err)
			assert.Equal(t, want, got)
		})
	}
}

func TestReadTellsLookalikesApart(t *testing.T) {
	for text, want := range map[string][][]int{
		"1\n8":                  {{8}},
		"1":                     {{1}},
		"1\n8\n8":               {{1}, {8}, {8}},
		"2\n8\n8":               {{2}, {8}, {8}},
		"| 1 |\n| 8 |":          {{1}, {8}},
		"[[1],\n[8]]":           {{1}, {8}},
		"[1, 8]":                {{1, 8}},
		"Column\n-\n8":          {{0}, {8}},
		"|   |":                 {{0}},
		"4,\n8,":                {{4, 0}, {8, 0}},
		"0,\n8,4":               {{0, 0}, {8, 4}},
		"2\n4,\n8,":             {{4, 0}, {8, 0}},
		"2\n4\t2\t\n8\t2\t":     {{4, 2}, {8, 2}},
		"2\t\n4\t2\n8\t2":       {{2, 0}, {4, 2}, {8, 2}},
		"| 4 | - |\n| - | - |":  {{4, 0}, {0, 0}},
		"| - | - |\n| 4 | 0 |":  {{0, 0}, {4, 0}},
		"Level 2\n2 2 2\n4 4 4": {{2, 2, 2}, {4, 4, 4}},
	} {
		got, err := grid.Read(text)
		require.NoError(t, err, "%q", text)
		assert.Equal(t, want, got, "%q", text)
	}
}

func TestReadRefuses(t *testing.T) {
	half := strconv.Itoa(math.MaxInt/2 + 1)
	for _, c := range []struct{ name, text, want string }{
		{"no text", "", "the text is empty"},
		{"only a rule", "\n-----\n", "the text is empty"},
		{"only words", "hello there", `line 1: "hello" is not a tile`},
		{"short row", "2 4\n\n8", `line 3: "8" has 1 cell, but line 1 has 2`},
		{"long row", "2 4\r\n8 8 8", `line 2: "8 8 8" has 3 cells, but line 1 has 2`},
		{"short first row", "3\n2 4\n8 8 8\n8 8 8", `line 2: "2 4" has 2 cells, but the size line says 3`},
		{"too few rows", "4\n2 2 2 2", "line 1: the size line says 4 rows, but the board has 1"},
		{"too many rows", "2\n2 4\n4 2\n8 8", `line 4: "8 8" is past the 2 rows`},
		{"size zero", "0\n2 4", "line 1: the size line says 0"},
		{"no power of two", "2 4\n6 8", "line 2: 6 is not 0 or a power of two"},
		{"negative", "-4 4", "line 1: -4 is not 0 or a power of two"},
		{"fraction", "2 2\n2.0 4", `line 2: "2.0" is not a tile`},
		{"huge", "2 99999999999999999999", `line 1: "99999999999999999999" does not fit an int`},
		{"sum overflows", half + "\n" + half, "line 2: " + half + " takes the sum"},
		{"thousands", "2,048", "line 1: 48 is not"},
		{"rows left out", "2 2\n...\n4 4", `line 2: "..." is not a tile`},
		{"long dash in a row", "2 ----\n4 4", `line 1: "----" is not a tile`},
		{"mixed separators", "2 4, 8", `line 1: "2 4" is not a tile`},
		{"typo in the first row", "2 l6\n4 4", `line 1: "l6" is not a tile`},
		{"typo in a column", "1O24\n4", `line 1: "1O24" is not a tile`},
		{"first row all typos", "O O\n4 4", `line 1: "O" is not a tile`},
		{"word in the first row", "nul,2\n4,4", `line 1: "nul" is not a tile`},
		{"unknown mark for empty", "None None 2\n4 4 4", `line 1: "None" is not a tile`},
		{"label on the first row", "My board: 2 2\n4 4", `line 1: "My" is not a tile`},
		{"typo in the first bracket", "[two, four]\n[4, 4]", `line 1: "two" is not a tile`},
		{"label on the first bracket", "Board: [2, 2]\n[4, 4]", `line 1: "Board:" is not a tile`},
		{"spreadsheet error in the first cell", "#REF!,0,2\n4,4,4", `line 1: "#REF!" is not a tile`},
		{"word beside blank cells", "NaN\t\t\t2\n4\t4\t4\t4", `line 1: "NaN" is not a tile`},
		{"padding or column", "2,0,\n4,4,", `line 1: "2,0," may end in a stray separator or an empty cell`},
		{"text below", "2 2\n4 4\nanswer: 8", `line 3: "answer:" is not a tile`},
		{"half a frame", "| 2 | 4\n| 4 | 2", `line 1: "| 2 | 4" has a bar at one end only`},
		{"rule or row", "| 2 | 4 |\n| - | - |", `line 2: "| - | - |" may be a ruled line or an empty row`},
		{"blank line or row", "2,0\n4,4\n,", `line 3: "," may be a blank line or an empty row`},
		{"cut off", "[[2, 4],\n[4, 2]", `line 1: "[" is never closed`},
		{"wrong bracket", "[[2, 4}]", `line 1: unexpected "}]"`},
		{"two boards", "[[2]]\n[[4]]", `line 2: unexpected "[[4]]"`},
		{"list of boards", "[[[2]], [[4]]]", `line 1: unexpected "[2]], [[4]]]"`},
		{"cell outside a row", "[[2, 4], 8]", `line 1: unexpected "8]"`},
		{"cell before a row", "[8, [2, 4]]", `line 1: unexpected "[2, 4]]"`},
		{"row left out", "[[2],,[4]]", `line 1: unexpected ",[4]]"`},
		{"a bracket a cell", "[2][4]\n[4][2]", `line 1: unexpected "[4]"`},
		{"rows in one bracket", "[2 4\n 4 2]", `line 2: "4" starts a new line`},
		{"no cells", "[[]]", "line 1: a row is empty"},
		{"bad cell far down a row", "[[\n2,\n3\n]]", "line 3: 3 is not"},
		{"too long", strings.Repeat(" ", grid.MaxText) + "2", "longer than 4 MiB"},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := grid.Read(c.text)
			assert.ErrorContains(t, err, c.want)
		})
	}
}

func TestReadTakesTextUpToTheLimit(t *testing.T) {
	got, err := grid.Read(strings.Repeat("2 4\n", grid.MaxText/4))
	require.NoError(t, err)
	assert.Len(t, got, grid.MaxText/4)
}

func TestErrorsQuoteLongTextInShort(t *testing.T) {
	_, err := grid.Read("2\n" + strings.Repeat("가", 10_000))
	require.ErrorContains(t, err, `가가…"`)
	assert.Less(t, len(err.Error()), 300)
}

func TestDraw(t *testing.T) {
	assert.Equal(t, "|  2 |   | 1024 |\n| 16 |   |      |", grid.Draw([][]int{{2, 0, 1024}, {16, 0, 0}}))
	assert.Equal(t, "| -3 |\n|\n|  2 | 5 |", grid.Draw([][]int{{-3}, nil, {2, 5}}), "an invalid board")
	assert.Empty(t, grid.Draw(nil))
}
