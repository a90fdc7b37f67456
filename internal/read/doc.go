// Package read turns a written board into tiles, in five steps that run once each.
//
// In the examples here and beside the code, ⏎ ends a line and ⇥ is a tab.
//
// # One text, step by step
//
// Step 1 gives each line a kind. Spaces and rules go, and leave only a gap above the next line.
//
//	Saved game           words
//	| 1 | 2 | 3 |        row
//	|---|---|---|        rule
//	|   | 2 | 4 |        row
//	| 8 | . | 2 | ok     words
//	Your move?           words
//
// Step 2 finds the block: the lines from the first row to the last. "ok" stands outside the bars of a row like the
// others, so it is cut off and that line is a row too. "Saved game" is a remark above the block, and "Your move?" one
// below it.
//
// Step 3 splits the rows into cells, here at the bars.
//
//	"1" "2" "3"
//	""  "2" "4"
//	"8" "." "2"
//
// Step 4 trims what is not the board. The first row goes 1 2 3, stands above Markdown's rule, and cannot be tiles
// because of the 3. It is labels, and goes.
//
// Step 5 checks that the block is one board and that no remark could be a row of it, and then reads the numbers:
// [[0 2 4] [8 0 2]].
//
// Each rule below has a file. Most gather named facts, decide in a switch that shows a text for each case, and then
// act. The verdict is keep, drop or doubt, and doubt refuses the text. Two ideas settle most cases: a board writes its
// empty cells one way, and nearly every board is square. But no guess may take a tile from plain rows of any shape.
//
// # Step 1: lines
//
// kinds.go gives a line the first kind that fits. Those that hold no cells are these:
//
//	```c⏎0 2⏎⏎8 4⏎```           [[0 2] [8 4]]   a space is blank or a fence
//	0 2⏎+-+-+⏎8 4               [[0 2] [8 4]]   a rule has a stroke that no cell has (rules.go)
//	// 2 2⏎0 2⏎8 4⏎# end        [[0 2] [8 4]]   a comment starts with "//" or "# ", and step 5 judges it
//	/‾‾‾\⏎0 2⏎8 4               [[0 2] [8 4]]   a drawing has no letter or digit (frames.go)
//	Score: 4⏎0 2⏎8 4            [[0 2] [8 4]]   words have two letters running (words.go)
//	O 2⏎8 4                     refused         so this is a row, with a typo
//
// A line with brackets starts a nest, which runs on until they close. Any other line is a row.
//
// # Step 2: the block
//
// Comments, drawings and words are remarks. block.go sets aside those above the first row and below the last.
//
//	got |0|2|⏎|8|4| <nil>       [[0 2] [8 4]]   what is outside a table's bars goes (margins.go)
//	got |0|2|⏎want |8|4|        refused         unless it shows that there are two boards
//
// # Step 3: cells
//
//	0;2⏎8;4                     [[0 2] [8 4]]   bars, or else ";", ",", tabs or spaces (cells.go)
//	| 0 2 |⏎| 8 4 |             [[0 2] [8 4]]   or spaces, inside walls around a square (walls.go)
//	⇥2⏎8⇥4                      [[0 2] [8 4]]   each tab counts if nothing else separates cells
//	b = f({{0, 2}, {8, 4}});    [[0 2] [8 4]]   a pair of brackets is a row (nests.go, brackets.go)
//	{0, 2,⏎8, 4}                [[0 2] [8 4]]   lines in one pair that make a square are rows (flatarray.go)
//	{"n": 4, "b": [[0, 2]]}     [[0 2]]         valid JSON gives its only array of rows (json.go)
//
// # Step 4: trimming
//
// trim.go runs these in order. Rows in brackets lose only a size line.
//
//	2⏎0 2⏎8 4                   [[0 2] [8 4]]   the size line: N above N rows (sizeline.go)
//	|ab|cd|⏎|-|-|⏎|-|2|         [[0 2]]         Markdown's short rule under words (underline.go)
//	0 2⏎- -⏎8 4                 [[0 2] [8 4]]   dashes, where empty cells look different (strokes.go)
//	,A,B⏎1,0,2⏎2,8,4            [[0 2] [8 4]]   a first row or column such as 1 2 3 (labels.go)
//	0,2,⏎8,4,                   [[0 2] [8 4]]   blanks, where empty cells look different (blanks.go)
//	-- 2048⏎⏎0 2⏎8 4            refused         rows that stand apart may be a title (titlerows.go)
//	| |⏎|2|⏎+-+⏎| |⏎|4|         [[2] [4]]       the blank lines of tall cells (bands.go)
//
// # Step 5: checks and numbers
//
//	0 2⏎8 4⏎Next⏎2 2⏎4 4        refused         words or a gap separate two boards (secondboard.go)
//	two 2 2⏎4 4 4               refused         a remark could be a row with a typo (titles.go)
//	got ,,⏎2,,4                 refused         or words and a whole row (titles.go, with facts from wordedrows.go)
//	# 2 2⏎4 4 4                 refused         or a comment that could all be cells (titles.go)
//	? ?⏎8 4                     refused         or a row of unknown marks (frames.go)
//	Size: 2 2⏎0 2⏎8 4           [[0 2] [8 4]]   beside a square, most such doubts are dropped
//	two 2⏎2⏎0 2⏎8 4             [[0 2] [8 4]]   with a size line or outer brackets, all are
//	"2" 4.0 __8 . null          [[2 4 8 0 0]]   a cell is a whole number or a mark (numbers.go)
//	2 4⏎8                       refused         the rows must be as long as each other (tiles.go)
//
// docs/boards.md lists the texts that have two readings. Time is linear in the text, and memory is under 256 MiB.
package read
