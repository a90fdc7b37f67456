package read_test

import "testing"

func TestFlatArrays(t *testing.T) {
	const oneRow = "[[0 2 8 4]]"
	check(t, []example{
		{"in C", "int g[4] = {\n\t0, 2,\n\t8, 4,\n};", square},
		{"in Go", "g := []int{\n2, 2, 2,\n4, 4, 4,\n\n8, 8, 8,\n}", "[[2 2 2] [4 4 4] [8 8 8]]"},
		{"in Rust", "let g: [u32; 4] = [\n0, 2,\n8, 4,\n];", square},
		{"in Java", "int[] g = new int[] {\n0, 2,\n8, 4\n};", square},
		{"in JSON", "[0, 2,\n 8, 4]", square},
		{"in a call", "g = np.array([\n0, 2,\n8, 4\n])", square},
		{"with spaces", "[0 2\n 8 4]", square},
		{"without commas at the ends", "{0, 2\n8, 4}", square},
		{"of one cell", "[\n8\n]", "[[8]]"},
		{"under a size line", "2\n{0, 2,\n8, 4}", square},
		{"under a title with numbers", "Case 2 4\n{0, 2,\n8, 4}", square},

		{"on one line", "[0, 2, 8, 4]", oneRow},
		{"a cell a line", "[\n0,\n2,\n8,\n4\n]", oneRow},
		{"in lines of two lengths", "[0, 2, 8,\n4]", oneRow},
		{"with a shorter last line", "[0, 2,\n8]", "[[0 2 8]]"},
		{"in lines that make no square", "[0, 2, 4,\n8, 4, 2]", "[[0 2 4 8 4 2]]"},
		{"as the row of a board in JSON", "[[0, 2,\n8, 4]]", oneRow},
		{"as rows of one cell", "[\n2]\n[\n4]", "[[2] [4]]"},
		{"as wrapped rows", "{{0, 2,\n8, 4},\n{2, 2,\n2, 2}}", "[[0 2 8 4] [2 2 2 2]]"},
		{
			"as wrapped rows of a square", "[0,2,\n8,4]\n[2,2,2,2]\n[0,0,0,0]\n[4,4,4,4]",
			"[[0 2 8 4] [2 2 2 2] [0 0 0 0] [4 4 4 4]]",
		},

		{"with a bad cell", "g = {\n0, 2,\n\n8, 3,\n}", "line 4: 3 is not"},
		{"twice", "a = {0, 2,\n8, 4}\nb = {2, 2,\n4, 4}", `line 3: "{2, 2,\n4, 4}" seems to start a second board`},
		{"four times, with spaces", "[2 2\n2 2]\n[2 2\n2 2]\n[2 2\n2 2]\n[2 2\n2 2]", "line 3: "},
	})
}
