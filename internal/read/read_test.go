package read_test

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048/internal/grid"
	"github.com/game2048/game2048/internal/read"
)

// An example wants a board as fmt prints it, or else a part of the error.
type example struct{ name, text, want string }

// square is the board of most examples.
const square = "[[0 2] [8 4]]"

func check(t *testing.T, examples []example) {
	t.Helper()
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			got, err := read.Board(e.text)
			if !strings.HasPrefix(e.want, "[[") {
				require.ErrorContains(t, err, e.want, "%q gave %v", e.text, got)
				return
			}
			require.NoError(t, err, "%q", e.text)
			assert.Equal(t, e.want, fmt.Sprint(got), "%q", e.text)
		})
	}
}

func TestLines(t *testing.T) {
	check(t, []example{
		{"Windows", "\ufeff2\r\n0 2\r\n8 3\r\n", "line 3: 3 is not 0 or a power of two"},
		{"other line ends", "2\r4\u00858\u20282\u20294", "[[2] [4] [8] [2] [4]]"},
		{"unusual spaces", "0\u00a02\u200b\n8\u30004", square},
		{"blank lines", "\n\n0 2\n \n8 4\n\n", square},
		{"a line of tabs among spaced rows", "\t2 2\n\t\n\t8 4\t", "[[2 2] [8 4]]"},
		{"a line of tabs in a column", "2\n\t\n4", "[[2] [4]]"},
		{"fences", "```c\n0 2\n8 4\n```", square},
		{"fences of tildes", "~~~c\n0 2\n8 4\n~~~", square},
		{"a row on the fence", "```0 2\n8 4", "line 1: \"```0\" is not a tile"},
		{"rules", "===\n:-\n-:\n---\n0 2 4\n_____\n***\n+\n─\n╿\n8 4 2", "[[0 2 4] [8 4 2]]"},
		{"rules with spaces and bars", "|_ : --- _|\n0 2\n8 4", square},
		{"a short rule with spaces", "0 2\n+ - +\n8 4", square},
		{"a plus beside empty cells", "2 2\n· +\n8 4", `line 2: "+" is not a tile`},
		{"corners", ".---.\n0 2\n8 4\n\\---/", square},
		{"short strokes are cells", "____\n--\n2", "[[0] [0] [2]]"},
		{"wide underscores are cells", "_____ _____\n_____ 2", "[[0 0] [0 2]]"},
		{"stars are no cells", "**\n2", `line 1: "**" is not a tile`},
		{"other shapes are no strokes", "○ ○\n2 2", `line 1: "○" is not a tile`},
		{"a stroke in a row", "--- 2\n4 4", `line 1: "---" is not a tile`},
		{"stars in a row", "*** 2\n4 4", `line 1: "***" is not a tile`},
		{"rows left out", "2 2\n...\n4 4", `line 2: "..." is not a tile`},
		{"every kind of bar", "╔═╤═╗\n║ │2┃\n║8│4┃\n╚═╧═╝", square},
		{"a box for each cell", "┌─┐┌─┐\n│2││4│\n└─┘└─┘", `line 1: "┌─┐┌─┐" is not a tile`},
		{"comments", "#\n## 2 2\n//2 2\n0 2\n8 4\n# end", square},
		{"a comment between rows", "0 2\n# 2\n8 4", `line 2: "#" is not a tile`},
		{"a comment of no words", "##", `line 1: "##" is a comment`},
		{"a double rule between rows", "0 2\n===\n8 4", square},
		{"a spreadsheet's broken cell", "#REF!,2,2\n4,4,4", `line 1: "#REF!" is not a tile`},
	})
}

func TestNoBoard(t *testing.T) {
	check(t, []example{
		{"no text", "", "the text has no board: it is empty, or has no cells"},
		{"a rule", "\n-----\n", "the text has no board: it is empty, or has no cells"},
		{"tabs", "\t\t\n", "the text has no board: it is empty, or has no cells"},
		{"JSON's null", " null\n", "the text has no board, only null"},
		{"null in a column", "null\n2", "[[0] [2]]"},
		{"comments", "# 0 2\n# 8 4", `line 1: "# 0 2" is a comment`},
		{"words", "# note\nhello there\nagain", `line 2: "hello" is not a tile`},
		{"a number in a remark", "Game over [2048]", `line 1: "Game" is not a tile`},
	})
}

func TestCells(t *testing.T) {
	check(t, []example{
		{"commas", ", 2\n8, 4", square},
		{"semicolons", ";\n;2", "[[0 0] [0 2]]"},
		{"tabs", "\t2\n8\t4", square},
		{"tabs and spaces", "0 2\n8\t\t4", square},
		{"tabs alone at either end", "\t\n\t2\n\t", "[[0 0] [0 2] [0 0]]"},
		{"tabs and padding", " \t 2\n8 \t 4", square},
		{"tabs after commas", "0,\t2\n8,\t4", square},
		{"an indent before commas", "\t0,2\n\t8,4", square},
		{"a blank row of any length", ",,,,\n,,,,2", "[[0 0 0 0 0] [0 0 0 0 2]]"},
		{"bars", " |   | 2 | \n|8|4|", square},
		{"bars without a frame", "0 | 2\n8 | 4", square},
		{"a frame on some rows", "0 | 2 | 4\n8 | 4 | 2\n|2|2|2|", "[[0 2 4] [8 4 2] [2 2 2]]"},
		{"half a frame", "| 0 | 2\n| 8 | 4", `line 1: "| 0 | 2" has a bar at one end only`},
		{"a lone bar", "|", `line 1: "|" has a bar at one end only`},
		{"quotes", `"", " 2 "` + "\n'8','4'", square},
		{"quotes between spaces", `"" "2"` + "\n'8' '4'", square},
		{"unmatched quotes", `"2' 4`, `"\"2'" is not a tile`},
		{"a lone quote", `2 "`, `"\"" is not a tile`},
		{"two separators in a line", "2 4, 8", `line 1: "2 4" is not a tile`},
		{"thousands in quotes", `2,"8,192",4`, `line 1: "8,192" is not a tile`},
		{"thousands between tabs", "2\t8,192", `line 1: "8,192" is not a tile`},
		{"thousands between semicolons", "2;8,192", `line 1: "8,192" is not a tile`},
		{"thousands parted by a no-break space", "2\t8\u00a0192", `line 1: "8\u00a0192" is not a tile`},
	})
}

func TestNumbers(t *testing.T) {
	half, zeros := strconv.Itoa(math.MaxInt/2+1), strings.Repeat("0", 800)
	check(t, []example{
		{"spellings", "002 +2 2. 2.00 20e-1 .2E+1 _2__ 1.024e3", "[[2 2 2 2 2 2 2 1024]]"},
		{"zeros", "0. -0.0 0e9 0e99999999999999999999 000 2", "[[0 0 0 0 0 2]]"},
		{"long decimals", "2." + zeros + " 2" + zeros + "e-800 ." + zeros + "2e801", "[[2 2 2]]"},
		{"a long decimal that is no tile", "2" + zeros + "e-799", "line 1: 20 is not 0 or a power of two"},
		{"a sign after the point", "4 .+2e2", `".+2e2" is not a tile`},
		{"the largest tile", half + ".0", "[[" + half + "]]"},
		{"the sum overflows", half + "\n" + half, "line 2: " + half + " takes the sum"},
		{"no power of two", "2 4\n20.0 8", "line 2: 20 is not 0 or a power of two"},
		{"the largest int", strconv.Itoa(math.MaxInt), "is not 0 or a power of two"},
		{"negative", "-4 4", "line 1: -4 is not 0 or a power of two"},
		{"long text is cut short", "2 " + strings.Repeat("2가", 99), `"` + strings.Repeat("2가", 20) + `…" is not`},
	})
	for _, cell := range []string{
		"2.5", "1.024", "2.00000000000000000001", "2e-99", "2e999", "1e30", "0x2", "0x1p1", "1_6", "0e", "0..",
		"99999999999999999999", "9223372036854775808.0", "1e-999", "NaN", "inf", "２",
		"4/2", "0b10", "1p1", "1_6.0", "1e999999999", "1e-999999999", ".+2", "+", "+.", "e2", "2e+", "2e0.0", "+-2",
		"2e9223372036854775807", "2.2e-9223372036854775808", "2e19",
	} {
		_, err := read.Board("2 " + cell)
		assert.ErrorContains(t, err, `is not a tile`, cell)
	}
}

func TestShape(t *testing.T) {
	check(t, []example{
		{"a short row", "2 4\n\n8", `line 3: "8" has 1 cell, but the first row (line 1) has 2`},
		{"a long row", "2,4\n8,8,", `line 2: "8,8," has 3 cells, but the first row (line 1) has 2`},
		{"a size line", "2\n0 2\n8 4", square},
		{"a size line of 1", "1\n8", "[[8]]"},
		{"a size line in a spreadsheet", "2,\n0,2\n8,4\n,", square},
		{"a size line indented by tabs", "\t\t2\n\t0\t2\n\t8\t4", square},
		{"a size line above brackets", "2\n[0, 2]\n[8, 4]", square},
		{"a size line above a bracketed column", "2\n[[2], [4]]", "has 1 cell, but the size line says 2"},
		{"a size line and a short row", "3\n2 4\n8 8 8\n8 8 8", `line 2: "2 4" has 2 cells, but the size line says 3`},
		{"too few rows", "4\n2 2 2 2", "line 1: the size line says 4 rows, but the board has 1"},
		{"too many rows", "2\n2 4\n4 2\n8 8", `line 4: "8 8" is past the 2 rows of the size line`},
		{"0 is no size", "0\n2 4", `line 2: "2 4" has 2 cells, but the first row (line 1) has 1`},
		{"a lone 1", "1", "[[1]]"},
		{"a column of two", "2\n8", "[[2] [8]]"},
		{"a column from 1", "1\n8\n8", "[[1] [8] [8]]"},
		{"a column between bars", "| 1 |\n| 8 |", "[[1] [8]]"},
		{"a column in brackets", "[[1], [8]]", "[[1] [8]]"},
		{"a tile and a blank above rows with blanks", "2,\n2,2\n8,", "[[2 0] [2 2] [8 0]]"},
		{"a blank and a tile", ",2\n0,2\n8,4", "[[0 2] [0 2] [8 4]]"},
		{"a tile that is not the height", "2,\n0,2\n8,4\n4,4", "[[2 0] [0 2] [8 4] [4 4]]"},
		{"a tile that is not the width", "2,,\n0,2,2\n8,4,4", "[[2 0 0] [0 2 2] [8 4 4]]"},
		{"a column that has an empty cell", "1\n0\n0", "[[1] [0] [0]]"},
	})
}

func TestWords(t *testing.T) {
	const wide = "[[0 2 4] [8 4 2]]"
	check(t, []example{
		{"around a square", "Score: 4\n0 2\n8 4\nBest 16\nYour move?", square},
		{"in another script", "점수\n0 2\n8 4", square},
		{"prompts", "$ b\n>>> b\nb =\n[#12]\n0 2\n8 4\n>", square},
		{"in brackets", "[Sample 1]\nBoard [2] (hard\n(W, A) to move\n0 2\n8 4", square},
		{"with tabs alone around them", "\t\nToday\n0\t2\t4\n8\t4\t2\nThe end\n\t\t", wide},
		{"above a size line", "2 4 test\n2\n0 2\n8 4", square},
		{"above outer brackets", "Case 2 4 8\n[[0, 2, 4], [8, 4, 2]]", wide},
		{"of another width", "Level 2\n0 2 4\n8 4 2\nTurn 2", wide},
		{"as a heading", "left,middle,right\n0,2,4\n8,4,2", wide},
		{"as a heading that counts", "Column 1\tColumn 2\tColumn 3\n0\t2\t4\n8\t4\t2", wide},
		{"as a heading of letters", "a b c\n0 2 4\n8 4 2", wide},
		{"as a heading of short names", "V0,V1,V2\n0,2,4\n8,4,2", wide},
		{"as a spreadsheet's title", "Monday,,\n0,2,4\n8,4,2", wide},
		{"with a number, where no square is near", "Sample input 1\n0 2 4", "[[0 2 4]]"},
		{"as a title and a heading", "Monday,,\n,,\nA,B,C\n0,2,4\n8,4,2", wide},
		{"below rows that end in a blank one", "2,4,\n,,\nThe end", "[[2 4 0] [0 0 0]]"},
		{"above blank rows alone", "Monday,\n,\n,", "[[0 0] [0 0]]"},
		{"as a size in words", "2 by 2\n0 2\n8 4", square},
		{"as a status line", "Score: 4 Best: 8\n0 2\n8 4", square},
		{"as a heading above a square", "left right\n0 2\n8 4", square},
		{"as a title above a square", "Monday\n0 2\n8 4", square},
		{"after a number, above a square", "2048 game\n0 2\n8 4", square},
		{"around a lone tile", "My board\n8\n\nThe end", "[[8]]"},
		{"right below one row", "2 4 8\nThe end", "[[2 4 8]]"},
		{"in a comment above a square", "# 2\n0 2\n8 4", square},
		{"in comments that are no rows", "# 2\n// 2 2\n# my board\n## 2 2\n0 2 4\n8 4 2", wide},

		{"a hash for an empty cell", "# # 2\n4 4 4", `line 1: "#" is not a tile`},
		{"a typo that completes a square", "2 two 4\n0 2 4\n8 4 2", `line 1: "two" is not a tile (if it is a remark`},
		{"a typo between separators", ",two,four,2\n4,4,4,4", `line 1: "two" is not a tile`},
		{"a typo with a space", "about 2\t2\t2\n4\t4\t4", `line 1: "about 2" is not a tile`},
		{"one word over and over", "nil nil 2 2\n4 4 4 4", `line 1: "nil" is not a tile`},
		{"two words over and over", "no nil no nil\n4 4 4 4", `line 1: "no" is not a tile`},
		{"a label on the first row", "My board: 2 2\n4 4", `line 1: "My" is not a tile`},
		{"a row of words below", "2 2 2\ntwo four eight", `line 2: "two" is not a tile`},
		{"rows of words under a size line", "2\ntwo four\nfour two", `line 2: "two" is not a tile`},
		{"a number beside a lone tile", "Score: 4\n8", `line 1: "Score:" is not a tile`},
		{"a remark on the row above a square", "2 2 left\n0 2\n8 4", `line 1: "left" is not a tile`},
		{"one word in the row above a square", "nil nil\n0 2\n8 4", `line 1: "nil" is not a tile`},
		{"one letter is no word", "O 2\n0 2\n8 4", `line 1: "O" is not a tile`},
		{"nor are letters apart", "n/a 2\n0 2\n8 4", `line 1: "n/a" is not a tile`},
		{"nor a letter and a digit", "l6 2\n0 2\n8 4", `line 1: "l6" is not a tile`},
		{"nor a hash beside a number", "#4 2\n0 2\n8 4", `line 1: "#4" is not a tile`},
		{"nor what starts with a digit", "1OO 2\n0 2\n8 4", `line 1: "1OO" is not a tile`},
		{"nor NaN", "NaN 2\n0 2\n8 4", `line 1: "NaN" is not a tile`},
		{"nor NumPy's nan", "nan 2\n0 2\n8 4", `line 1: "nan" is not a tile`},
		{"nor its inf", "inf 2\n0 2\n8 4", `line 1: "inf" is not a tile`},
		{"nor a prompt in a cell", "2> 4>\n0 2\n8 4", `line 1: "2>" is not a tile`},
		{"nor a prompt beside an empty cell", "> .\n0 2\n8 4", `line 1: ">" is not a tile`},
		{"nor None", "None 2\n0 2\n8 4", "[[0 2] [0 2] [8 4]]"},
		{"letters that do not count", "A C\n0 2\n8 4", `line 1: "A" is not a tile`},
		{"one name does not count", "l1\n2", `line 1: "l1" is not a tile`},
		{"an answer below", "2\n0 2\n8 4\n=> 8", `line 4: "=>" is not a tile`},
	})
}

func TestSecondBoard(t *testing.T) {
	const tall = "[[0 2] [8 4] [2 2] [4 4]]"
	check(t, []example{
		{"after a blank line", "0 2\n8 4\n\n2 2\n4 4", `line 4: "2 2" seems to start a second board`},
		{"after a rule", "0 2\n8 4\n---\n2 2\n4 4", "line 4: "},
		{"after words", "0 2\n8 4\nThen:\n2 2\n4 4", `line 4: "2 2" seems to start a second board`},
		{"after a comment", "0 2\n8 4\n# next\n2 2\n4 4", "second board"},
		{"after blank cells", "0\t2\n8\t4\n\t\n2\t2\n4\t4", "second board"},
		{"after short dashes", "0 2\n8 4\n- -\n2 2\n4 4", `line 3: "- -" may be a ruled line`},
		{"and a third", "0 2\n8 4\n\n2 2\n4 4\n\n2 2\n4 4", "second board"},
		{"of ruled rows", "0 2\n---\n8 4\n---\n---\n2 2\n---\n4 4", "second board"},
		{"of Markdown", "|0|2|\n|---|\n|8|4|\n\n|2|2|\n|---|\n|4|4|", "second board"},
		{"under a blank heading", "| | |\n|---|\n| |2|\n|8|4|\n\n| | |\n|---|\n|2|2|\n|4|4|", "second board"},
		{"under labels", "0,1\n0,2\n8,4\n\n0,1\n2,2\n4,4", "second board"},
		{"of tall cells", "|2|2|\n| | |\n+\n|2|2|\n| | |\n+\n\n| | |\n|2|2|\n+\n|2|2|\n| | |", "second board"},
		{"of bracketed rows", "[0, 2]\n[8, 4]\n\n[2, 2]\n[4, 4]", "second board"},
		{"not without a gap", "0 2\n8 4\n2 2\n4 4", tall},
		{"not at another row", "0 2\n\n8 4\n2 2\n4 4", tall},
		{"not where every row has the gap", "0 2\n\n8 4\n\n2 2\n\n4 4", tall},
		{"not if the rest is no square", "0 2\n8 4\n\n2 2\n4 4\n8 8", "[[0 2] [8 4] [2 2] [4 4] [8 8]]"},
		{"not in halves", "0 2\n8 4\n2 2\n\n4 4\n8 8\n2 2", "[[0 2] [8 4] [2 2] [4 4] [8 8] [2 2]]"},
		{"not in a column", "2\n\n4", "[[2] [4]]"},
		{"not in a column from 1", "1\n2\n\n4\n8", "[[1] [2] [4] [8]]"},
		{"not in halves of a grid", "0 2\n+\n8 4\n+\n2 2\n\n4 4\n8 8\n2 2", "[[0 2] [8 4] [2 2] [4 4] [8 8] [2 2]]"},
		{"not at a typo", "0 2\n8 4\n2 two\n4 4", `line 3: "two" is not a tile`},
	})
}

func TestStrokes(t *testing.T) {
	check(t, []example{
		{"around a square", "- -\n0 2\n8 4\n__ __", square},
		{"that complete a square", "- -\n0 2", "[[0 0] [0 2]]"},
		{"longer than a row", "2 2\n8 4\n- - - -", "[[2 2] [8 4]]"},
		{"where no square is near", "- - -\n0 2 4", "[[0 0 0] [0 2 4]]"},
		{"like the other empty cells", "- -\n- 2\n8 4", "[[0 0] [0 2] [8 4]]"},
		{"like the padding", "|__|__|\n|_2|_2|\n|__|__|\n|_8|_4|\n|__|__|", "[[0 0] [2 2] [0 0] [8 4] [0 0]]"},
		{"beside full rows", "2 2\n- -\n8 4", "[[2 2] [0 0] [8 4]]"},
		{"under each full row", "2 2\n- -\n8 4\n- -", "[[2 2] [0 0] [8 4] [0 0]]"},
		{"beside twice a square of full rows", "2\n-\n8", "[[2] [0] [8]]"},
		{"alone", "|__|__|", "[[0 0]]"},

		{"floors", "| 2 |   | 4 |\n|___|___|___|", "[[2 0 4]]"},
		{"floors under a full square", "| 2| 2|\n|__|__|\n| 8| 4|\n|__|__|", "[[2 2] [8 4]]"},
		{"floors under tall cells", " __ __\n|  |  |\n|  | 2|\n|__|__|\n|  |  |\n| 8| 4|\n|__|__|", square},
		{"no floors with spaces", "| 2 |   | 4 |\n| __ | __ | __ |", "[[2 0 4] [0 0 0]]"},
		{"no floors of one stroke", "|2| |4|\n|_|_|_|", "[[2 0 4] [0 0 0]]"},
		{"no floors without bars", "2 0 4\n__ __ __", "[[2 0 4] [0 0 0]]"},
		{"no floors under only some rows", "| 2| 2|\n| 8| 4|\n|__|__|", "[[2 2] [8 4] [0 0]]"},
		{"no floors above the rows", "|__|__|\n|__|__|\n| 2| 2|\n| 8| 4|", "[[0 0] [0 0] [2 2] [8 4]]"},
		{"no floors under a full rectangle", "| 8| 4| 2|\n|__|__|__|", "[[8 4 2] [0 0 0]]"},
		{"no floors in a column", "| 2|\n|__|", "[[2] [0]]"},
		{"no floors that complete a square", "|  | 2| 4|\n| 8| 4| 2|\n|__|__|__|", "[[0 2 4] [8 4 2] [0 0 0]]"},

		{"Markdown's rule", "|0|2|4|\n|-|-|-|\n|8|4|2|", "[[0 2 4] [8 4 2]]"},
		{"Markdown's rule in a full square", "|2|2|\n|-|-|\n|8|4|", "[[2 2] [8 4]]"},
		{"Markdown's rule, or a row", "|2|2|4|\n|-|-|-|", `line 2: "|-|-|-|" may be a ruled line or an empty row`},
		{"Markdown's tight rule under padded rows", "| 2 | 2 |\n|-|-|\n| 8 | 4 |", "[[2 2] [8 4]]"},
		{"a row that completes a full square", "|2|2|4|\n|-|-|-|\n|8|4|2|", "[[2 2 4] [0 0 0] [8 4 2]]"},
		{"a tight rule among padded rows", "| 2 | 2 | 4 |\n|-|-|-|\n| 8 | 4 | 2 |", `line 2: "|-|-|-|" may be a ruled`},
		{"a padded row among them", "| 2 | 2 | 4 |\n| - | - | - |\n| 8 | 4 | 2 |", "[[2 2 4] [0 0 0] [8 4 2]]"},
		{"a row between box bars", "│2│2│4│\n│-│-│-│", "[[2 2 4] [0 0 0]]"},
		{"a last row that completes a square", "|0|2|\n|-|-|", "[[0 2] [0 0]]"},
		{"a third row", "|2|2|\n|8|4|\n|-|-|", "[[2 2] [8 4] [0 0]]"},
		{"two rows", "|2|2|\n|-|-|\n|-|-|", "[[2 2] [0 0] [0 0]]"},
		{"a row under a rule", "|2|2|4|\n|---|\n|-|-|-|", "[[2 2 4] [0 0 0]]"},

		{"Markdown's rule under words", "|one|two|\n|-|-|\n|-|2|\n|8|4|", square},
		{"Markdown's rule under a blank heading", "| | |\n|-|-|\n|-|2|\n|8|4|", square},
		{"a row under words and a rule", "|one|two|\n|---|\n|-|-|\n|-|2|", "[[0 0] [0 2]]"},
		{"a row under other words", "| Score |\n|-|-|\n|-|2|", "[[0 0] [0 2]]"},
		{"a row without bars under words", "Score\n- -\n- 2", "[[0 0] [0 2]]"},
		{"the only row under words", "|one|two|\n|-|-|", "[[0 0]]"},
		{"a blank row under a blank row", "| | |\n| | |\n| |2|", "[[0 0] [0 0] [0 2]]"},
	})
}

func TestLabels(t *testing.T) {
	const rows, wide = "0,2,4,8\n8,4,2,0", "[[0 2 4 8] [8 4 2 0]]"
	check(t, []example{
		{"above from 0", "0,1,2,3\n" + rows, wide},
		{"above from 1", "1\t2\t3\n0\t2\t4", "[[0 2 4]]"},
		{"past 9", "1,2,3,4,5,6,7,8,9,10\n2,,,,,,,,,4", "[[2 0 0 0 0 0 0 0 0 4]]"},
		{"past 9, from 0", "0,1,2,3,4,5,6,7,8,9,10\n2,,,,,,,,,,4", "[[2 0 0 0 0 0 0 0 0 0 4]]"},
		{"beside", "1,4\n2,4\n3,8", "[[4] [4] [8]]"},
		{"beside, in letters", "A;0;2\nB;8;4", square},
		{"above and beside", ",1,2,3\n1,0,2,4", "[[0 2 4]]"},
		{"with a corner", "x,1,2\nA,0,2\nB,8,4", square},
		{"with a comma after each", "1,2,3,\n0,2,4,", "[[0 2 4]]"},
		{"beside, under a blank corner", ",one,two\n0,0,2\n1,8,4", square},
		{"beside one row", "| |A|B|\n|---|\n|1|0|2|", "[[0 2]]"},
		{"in Markdown", "|1|2|3|\n|---|\n|0|2|4|", "[[0 2 4]]"},
		{"in a frame", "+\n|1|2|3|\n+\n|0|2|4|\n|8|4|2|", "[[0 2 4] [8 4 2]]"},

		{"or a first row", "1,2\n0,2\n8,4", `line 1: "1 2" may be labels or tiles`},
		{"or a first column", "0,0,2\n1,8,4", `line 1: "0 1" may be labels or tiles`},
		{"or a first column under a heading", "id,one,two\n1,0,2\n2,8,4", "may be labels"},
		{"or both", ",1,2\n1,0,2\n2,8,4", "may be labels"},
		{"or the top of a column", "|1|\n|---|\n|8|", "may be labels"},
		{"or both, from 0, on a rectangle", ",0,1\n0,2,4", "may be labels"},
		{"or both, in a grid", "+\n| |0|1|2|\n+=+\n|0|2|2|2|\n+\n|1|4|4|4|\n+\n|2|8|8|8|\n+", "may be labels"},
		{"or both, in a wide grid", "+\n| |1|2|3|\n+\n|1|2|2|2|\n+", `line 2: "1 2 3 1" may be labels`},

		{"tiles if the rest is no square", "1,2\n8,4", "[[1 2] [8 4]]"},
		{"tiles beside a rectangle", "0,2\n1,4", "[[0 2] [1 4]]"},
		{"tiles above and beside a rectangle", ",1,2\n1,2,4", "[[0 1 2] [1 2 4]]"},
		{"an empty cell at the top of a column", "|0|\n|---|\n|8|", "[[0] [8]]"},
		{"tiles 1 and 2", "1,0,2\n2,8,4", "[[1 0 2] [2 8 4]]"},
		{"tiles 1 and 1", ",1\n1,8", "[[0 1] [1 8]]"},
		{"tiles in the corner", "2,0\n0,8", "[[2 0] [0 8]]"},
		{"a lone 0 under a heading", "A,B\n0,2", "[[0 2]]"},
		{"tiles in one row, from 1", "1,8", "[[1 8]]"},
		{"tiles in one row", "0,8", "[[0 8]]"},
		{"tiles before a blank column", "1,2,\n2,2,\n8,4,", "[[1 2 0] [2 2 0] [8 4 0]]"},
		{"tiles between spaces", "1 2\n0 2\n8 4", "[[1 2] [0 2] [8 4]]"},
		{"tiles between bars", "|1|2|\n|0|2|\n|8|4|", "[[1 2] [0 2] [8 4]]"},
		{"tiles in a ruled grid", "+\n|1|2|\n+\n|0|2|\n+\n|8|4|", "[[1 2] [0 2] [8 4]]"},
		{"tiles at the left of a ruled grid", "+\n|0|0|2|\n+\n|1|8|4|", "[[0 0 2] [1 8 4]]"},
		{"tiles 1 and 1 in a ruled grid", "+\n| |1|\n+\n|1|8|", "[[0 1] [1 8]]"},
		{"tiles on two sides, between bars", "| |1|2|\n|1|2|2|\n|2|4|4|", "[[0 1 2] [1 2 2] [2 4 4]]"},
		{"above, in a ruled grid of commas", "+\n1,2,3\n+\n0,2,4", "[[0 2 4]]"},
		{"beside, in a grid with a heading", "+\n| |A|B|\n+\n|0|0|2|\n+\n|1|8|4|", square},
		{"tiles in brackets", "[[1,2],[0,2],[8,4]]", "[[1 2] [0 2] [8 4]]"},
		{"tiles padded with zeros", "01,02\n0,2\n8,4", "[[1 2] [0 2] [8 4]]"},
		{"tiles under a blank corner", ",1\n1,2\n2,4", "[[0 1] [1 2] [2 4]]"},
		{"no board under them", "1,2,3", "line 1: 3 is not"},
		{"a letter and a number do not count", "A,2\n18,2", `line 1: "A" is not a tile`},
		{"a corner and no count above", "x,4\nA,2\nB,2", `line 1: "x" is not a tile`},
		{"a corner and no count beside", ",1,2,3\n8,2,2,2", "line 1: 3 is not"},
		{"a column of labels alone", "|V1|\n+\n|V2|", `line 1: "V1" is not a tile`},
		{"no board beside them", "|1|\n+\n|2|\n|3|\n|4|", "3 is not"},
		{"a ragged board under them", "1,2,3\n2\n2,2,2", "line 1: 3 is not"},

		{"a blank heading", "| | |\n|---|\n| |2|\n|8|4|", square},
		{"a blank heading that completes a square", "| | |\n|---|\n| |2|", "[[0 0] [0 2]]"},
		{"a blank heading above a blank column", "| | |\n|---|\n|0| |\n|8| |", "[[0 0] [8 0]]"},
		{"a heading of tiles", "|4|4|\n|---|\n| |2|\n|8|4|", "[[4 4] [0 2] [8 4]]"},
		{"a blank row among rules", "| | |\n+\n| |2|\n+\n|8|4|", "[[0 0] [0 2] [8 4]]"},
		{"a blank row of CSV", ",\n,2\n---\n8,4", "[[0 0] [0 2] [8 4]]"},
	})
}

func TestABlankLastColumnWithAName(t *testing.T) {
	const tall, wide = "[[2 0 0] [0 4 0] [8 0 0]]", "[[0 2 0] [8 4 0]]"
	check(t, []example{
		{"from pandas", ",A,B,C\n0,2.0,,\n1,,4.0,\n2,8.0,,\n", tall},
		{"from pandas, with tabs", "\tone\ttwo\tsix\n0\t2\t\t\n1\t\t4\t\n2\t8\t\t\n", tall},
		{"from pandas, with a name for the index", "id;A;B;C\n1;2;0;\n2;0;4;\n3;8;0;", tall},
		{"in Markdown", "| |A|B|C|\n|---|---|---|---|\n|0|2| | |\n|1| |4| |\n|2|8| | |", tall},
		{"that is one word", "one,two,six\n0,2,\n8,4,", wide},
		{"beside zeros", "A,B,C\n0,2,\n8,4,", wide},
		{"beside zeros and row numbers", ",A,B,C\n0,0,2,\n1,8,4,", wide},
		{"that is a number", "1,2,3\n0,2,\n8,4,", wide},
		{"that has a space in it", "col 1,col 2,col 3\n0,2,\n8,4,", wide},
		{"that has a space before it", "A, B, C\n0, 2, \n8, 4, ", wide},

		{"not if the heading ends in a separator too", ",A,B,\n0,0,2,\n1,8,4,", square},
		{"not if numbers end in a separator too", "1,2,3,\n0,2,4,\n8,4,2,\n2,2,2,", "[[0 2 4] [8 4 2] [2 2 2]]"},
		{"not if the heading is shorter", ",A,B\n1,0,2,\n2,8,4,\n3,2,2,", "[[0 2] [8 4] [2 2]]"},
		{"not beside labels of rows alone", "A,0,2,,\nB,8,4,,", square},
		{"that counts, with spaces in and before it", "col 1, col 2, col 3\n0, 2, \n8, 4, ", wide},
		{"of two words, beside a blank corner", ",far left,mid left,far right\n0,2,,\n1,,4,\n2,8,,", tall},
		{"that counts, after a name for the index", "id,col 1,col 2,col 3\n1,0,2,\n2,8,4,\n3,2,2,",
			"[[0 2 0] [8 4 0] [2 2 0]]"},
		{"not under a status line", "Turn 3\tScore 8\tBest 16\n0\t2\t\n8\t4\t", square},
		{"not under a sentence", "Turn 3, score 20, best 16\n0,2,\n8,4,", square},
		{"not under a size line", "up,down,left\n2\n0,2,\n8,4,", square},
		{"and a blank row is not such a column", "A,B\n0,2\n8,4\n,", square},
	})
}

func TestBlanks(t *testing.T) {
	check(t, []example{
		{"after every cell", "0,2,\n8,4,", square},
		{"all around", "Monday,,\n,,\n,.,2\n,8,4\n,,", square},
		{"under a size line", "2\n2,2,\n8,4,", "[[2 2] [8 4]]"},
		{"between bars", "| | |\n|0|2|\n|8|4|", square},
		{"after one row", "0,2,4,\n8,4,2", "[[0 2 4] [8 4 2]]"},
		{"after the last row", "0,2\n8,4,\n4,4,", "[[0 2] [8 4] [4 4]]"},
		{"of tabs, on a rectangle", "\t0\t2\t4\t\n\t\n8\t4\t2", "[[0 2 4] [8 4 2]]"},
		{"of commas, on a rectangle", "0,2,4\n,,", `line 2: ",," may have stray separators or empty cells`},
		{"between bars, on a rectangle", "|0|2|4|\n| | | |", "[[0 2 4] [0 0 0]]"},
		{"that complete a square", "0,\n8,", "[[0 0] [8 0]]"},
		{"beside full rows", "2,2,\n8,4,", "[[2 2 0] [8 4 0]]"},
		{"beside tiles in quotes", "'2','2',\n'8','4',", "[[2 2 0] [8 4 0]]"},
		{"that are cells", "0,2,\n8,4,2", "[[0 2 0] [8 4 2]]"},
		{"at different ends", ",0,2\n8,4,", "[[0 0 2] [8 4 0]]"},
		{"alone under a size line", "3\n,,", "line 1: the size line says 3 rows"},
	})
}

func TestBands(t *testing.T) {
	const blank, rule, top, bottom = "| | |\n", "+-+-+\n", "| |2|\n", "|8|4|\n"
	check(t, []example{
		{"three lines tall", rule + blank + top + blank + rule + blank + bottom + blank + rule, square},
		{"of dashes", rule + blank + "|-|-|\n" + blank + rule + blank + "|-|4|\n" + blank, "[[0 0] [0 4]]"},
		{"of dashes, above full rows", rule + blank + "|-|-|\n" + rule + blank + bottom, "[[0 0] [8 4]]"},
		{"of empty cells", blank + blank + rule + bottom + blank, "[[0 0] [8 4]]"},
		{"with two lines of tiles", "| |\n|2|\n+\n|2|\n|4|", "[[0] [2] [2] [4]]"},
		{"of different heights", blank + top + rule + bottom, "[[0 0] [0 2] [8 4]]"},
		{"with a rule inside", "| |\n|2|\n+\n| |\n+\n|4|", "[[0] [2] [0] [4]]"},
		{"without a rule between", "| |\n|2|\n+\n| |\n|4|\n| |\n|8|", "[[0] [2] [0] [4] [0] [8]]"},
		{"parted by a blank line", "| |\n|2|\n\n| |\n|4|", "[[0] [2] [0] [4]]"},
		{"not under a frame's top alone", "+\n| | |\n|-|-|\n|-|2|\n|8|4|", square},
		{"not under a rule of its own", blank + "|-|-|\n|-|2|\n+\n|8|4|", square},
		{"not under tiles", "+\n|2|2|\n|-|-|\n|8|4|\n+\n|4|4|", "may be a ruled line"},
		{"in a square", ",,,\n,,,2\n---\n,,,\n,,,4", "[[0 0 0 0] [0 0 0 2] [0 0 0 0] [0 0 0 4]]"},
	})
}

func TestNests(t *testing.T) {
	const notARow = "is not a row: want one pair of brackets"
	const before, after = "stands before the brackets", "stands after a closing bracket"
	check(t, []example{
		{"Go, with the type of each row", "[][]int{[]int{0, 2}, []int{8, 4}}", square},
		{"JSON", `[[null, 2], [8, "4"]]`, square},
		{"a cell a line", "[\n\t[\n\t\t0,\n\t\t2\n\t],\n\t[8,\n4]\n]\n", square},
		{"fmt", "[[0 2] [8 4]]", square},
		{"wrapped rows", "[[0.\n  2.]\n [8.\n  4.]]", square},
		{"one cell a row", "[[2][4]]", "[[2] [4]]"},
		{"tuples", "((, 2); (8, 4,))", square},
		{"a row a line", "Before:\n{0, 2},\n\t\n{8, 4},\nYour move", square},
		{"rows in a line", "[0 2] [8 4]", square},
		{"a column of rows", "[2]\n[4]", "[[2] [4]]"},
		{"rows that count", "[0 1]\n[2 4]", "[[0 1] [2 4]]"},
		{"rows indented by tabs", "\t[2]\n\t\n\t[4]", "[[2] [4]]"},
		{"one row in braces, over lines", "row = {\n2,\n4\n}", "[[2 4]]"},
		{"one row", "[2,\n4]", "[[2 4]]"},
		{"one row with a name", "int row[2] = {2, 4};", "[[2 4]]"},
		{"one row with a long name", "vec![2, 4]", "[[2 4]]"},
		{"one row behind words", "The row: [2, 4]", "[[2 4]]"},
		{"one row of words", "row = [two, 4]", `line 1: "two" is not a tile`},
		{"one row with a type", "[]int{2, 4}", "[[2 4]]"},
		{"one row with a name, over lines", "row = [\n2,\n4\n]", "[[2 4]]"},
		{"Go", "b := [][]int{\n\t{0, 2},\n\t{8, 4},\n}", square},
		{"Go's arrays", "[2][2]uint16{[2]uint16{0, 2}, [2]uint16{8, 4}}", square},
		{"Go's arrays, a row a line", "[2]int{0, 2}\nrow = [2]int{8, 4}", square},
		{"a row whose name has digits", "[2]2d{0, 2}", "[[0 2]]"},
		{"Rust", "let b: [[u32; 2]; 2] = [[0, 2], [8, 4]];", square},
		{"Rust's vectors", "vec![vec![0, 2], vec![8, 4]]", square},
		{"Kotlin", "listOf(\n  listOf(0, 2),\n  listOf(8, 4)\n)", square},
		{"Ruby", "=> [[0, 2], [8, 4]]", square},
		{"a call", "tensor(\n[[0, 2],\n [8, 4]], shape=(2, 2), dtype=int32\n);", square},
		{"a dictionary", "{'score': 4,\n 'board': [[None, 2], [8, 4]], 'won': False}", square},
		{"an object", "{\n\"size\": [\n2,\n2\n],\n\"game\": {\"b\": [[\"0\", 2], [8, 4]]},\n\"x\": 4\n}", square},
		{"an object with other brackets", `{"say": "\" [[2]]", "log": [{"x": 1}], "b": [[0, 2], [8, 4]]}`, square},

		{"two boards", "[[2]]\n[[4]]", `line 2: "[[4]]" ` + after},
		{"two boards in an object", "{\"a\": [[2]],\n\"b\": [[4]]}", "line 2: "},
		{"a row after the board", "[[2, 4]],\n[4, 4]]", after},
		{"a row before the board", "[2, 4]\n[[4, 4]]", "has outer brackets, unlike the rows above"},
		{"a row before it, in its line", "[2, 4], [[4, 4]]", notARow},
		{"a plain row before it", "2 4\n[[4, 4]]", "has brackets, unlike the rows above"},
		{"a column before it", "2\n4\n[4]", "has brackets, unlike the rows above"},
		{"a plain row after rows", "[2, 4]\n4 4", `"4 4" has no brackets`},
		{"words between rows", "[2, 4] and [4, 4]", after},
		{"a cell after it", "[[2, 4]] 8", `"8" ` + after},
		{"a call on it", "array([2, 4, 4, 2]).reshape(2, 2)", after},
		{"a list of boards", "{{{2}}, {{4}}}", notARow},
		{"an object without one", `{'board': [2, 4]}`, notARow},
		{"cut off", "[[2, 4],\n[4, 2]", `line 2: a row or the closing bracket "]" is missing`},
		{"cut off in a row", "[[2, 4],\n[4, 2", `line 2: "[4, 2" ` + notARow},
		{"cut off at once", "[", `line 1: "[" ` + notARow},
		{"a row left out", "[[2],,[4]]", "is missing"},
		{"a cell outside a row", "{{2, 4}, 8}", "is missing"},
		{"a word outside a row", "[[2, 4], two]", "is missing"},
		{"a cell and a name before a row", "[8x[2, 4]]", notARow},
		{"a cell before the brackets", "2 [4]", `"2" ` + before},
		{"a cell before brackets over lines", "8 [\n2,\n4]", "line 1: "},
		{"a word and a bracket between rows", "[2]\nab [4]\n[8]", `line 2: "ab" is not a tile`},
		{"a comment between rows", "[2]\n// b = [4]\n[8]", `line 2: "//" is not a tile`},
		{"a cell before a row", "[8[2, 4]]", notARow},
		{"the wrong bracket", "[[2, 4}]", notARow},
		{"no cells", "[[]]", notARow},
		{"a sign that follows a row", "f([[x, 2], y = [4, 4]])", notARow},
		{"a colon in a row", "[2: [4]]", notARow},
		{"no cells in the first row", "b = [[],\n[2],\n[4]]", notARow},
		{"nothing after the name", "2 (=", before},
		{"a bracket for each cell", "[2][4]\n[4][2]", `line 1: "[2][4]" ` + notARow},
		{"rows in one bracket that make no square", "[2 4 8\n 4 2 8]", notARow},
		{"words in the first row", "[two, four]\n[4, 4]", `line 1: "two" is not a tile`},
		{"a bad cell far down a row", "[[2, 2],\n[\n2,\n3\n]]", "line 4: 3 is not"},
		{"a bad first cell", "[[\nx,\n2\n]]", `line 2: "x" is not a tile`},
	})
}

func TestARefusalNamesWhatIsThere(t *testing.T) {
	const before, colour = "stands before the brackets: delete it", "has a terminal's colour code"
	check(t, []example{
		{"a log line's date", "2026/01/02 12:00:03 [[0 2] [8 4]]", `line 1: "2026/01/02 12:00:03" ` + before},
		{"backticks", "`[[0, 2], [8, 4]]`", "line 1: \"`\" " + before},
		{"YAML", "board:\n  - [0, 2]\n  - [8, 4]", `line 2: "-" ` + before},
		{"a colour code first", "\x1b[31m0 2\x1b[0m\n8 4", colour},
		{"a colour code further down", "0 2\n\x1b[1m8\x1b[0m 4", `line 2: "\x1b[1m8\x1b[0m 4" ` + colour},
		{"rows on one line", "0 2|8 4", `line 1: "0 2" is not a tile: it has a space or a separator inside it`},
		{"a marked cell", "| > 2 < | 4 |", "inside it, and a cell holds one number and nothing else"},
		{"a fraction", "0 2.5", `"2.5" is not a tile: a cell holds one whole number that fits an int`},
		{"an answer below the board", "2 2\n4 4\n답 : 4", "that fits an int, and nothing else"},
	})
}

func TestEveryMarkCanBeTheFirstCell(t *testing.T) {
	for _, mark := range []string{"0", "+0", ".", "·", "-", "--", "_", "__", "null", "None", `""`} {
		rows := "[[" + mark + ", 2], [8, 4]]"
		requireReads(t, [][]int{{0, 2}, {8, 4}}, rows, "array("+rows+")", "let b: [[u8; 2]; 2] = "+rows+";")
		quoted := `"` + strings.Trim(mark, `"`) + `"`
		requireReads(t, [][]int{{0, 2}, {8, 4}}, `{"b": [[`+quoted+`, 2], [8, 4]]}`)
		requireReads(t, [][]int{{0}, {8}}, `f([[`+quoted+`], [8]])`)
	}
}

func TestEveryMarkCanBeTheLastCellBeforeAPrompt(t *testing.T) {
	for _, mark := range []string{"0", ".", "·", "-", "--", "_", "null", "None"} {
		got, err := read.Board("0 2 4\n8 4 " + mark + "me@box:~$ cd my games")
		assert.ErrorContains(t, err, "line 2: ", "%s gave %v", mark, got)
	}
}

func TestASpreadsheetsPadding(t *testing.T) {
	const full = "[[2 2 2] [4 4 4] [8 8 8]]"
	check(t, []example{
		{"beside the size line", "3,,\n2,2,2\n4,4,4\n8,8,8", full},
		{"beside it, with blanks for empty cells", "3;;\n2;;2\n;;\n8;8;", "[[2 0 2] [0 0 0] [8 8 0]]"},
		{"too long for a row, above full rows", "2,,\n2,2\n8,4", "[[2 2] [8 4]]"},
		{"from B2", ",,\n,0,2\n,8,4", square},
		{"from C3", ",,,\n,,,\n,,0,2\n,,8,4", square},
		{"after the board", "0,2,\n8,4,\n,,", square},
		{"from B2, with a size line", ",,\n,2,\n,0,2\n,8,4", square},
		{"from B2, with a size line and no zero", ",,,\n,3,,\n,2,2,2\n,4,4,4\n,8,8,8", full},

		{"not without a zero", ",,\n,2,2\n,8,4", "[[0 0 0] [0 2 2] [0 8 4]]"},
		{"not around one cell", ",\n,0", "[[0 0] [0 0]]"},
		{"not against the size line", "3\n,,\n,0,2\n,8,4", "[[0 0 0] [0 0 2] [0 8 4]]"},
		{"not beside a tile, above full rows", "2,\n2,4\n8,16", "[[2 0] [2 4] [8 16]]"},
		{"not beside a tile, above a blank line", "2,\n\n2,4\n8,16", "[[2 0] [2 4] [8 16]]"},
		{"not in a row that has lost a blank", "2,\n2,4,\n8,16,", `line 2: "2,4," has 3 cells`},
	})
}

func FuzzBoard(f *testing.F) {
	for _, text := range []string{
		"Title\r\n2\r\n2 .\r\n- 4\r\n", "| | |\n|-|-|\n|2|_4|\n|__|__|\n+\n", ",0,1,\n0,\"4\",,\n1,2e0,0,\n",
		"\t2\t\n0\t4\t\n\t\n", `{"b": [[2, null], []int{4 8}]};`, "A,B\n# 2\n[2, 4]\n\n(8)",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		board, err := read.Board(text)
		if err != nil {
			require.Regexp(t, `^(line [1-9]\d*: |the text is )`, err.Error())
			return
		}
		require.NoError(t, grid.Check(board))
		again, err := read.Board("\n" + text + "\n")
		require.NoError(t, err)
		require.Equal(t, board, again, "blank lines around the text changed the board")
	})
}
