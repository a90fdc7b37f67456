// Package read turns a written board into tiles, in five steps that run once each.
//
// # Lines
//
// A line is of the first kind that fits:
//
//   - A rule is drawn with "---", "+", "=", ":-", "-:" or box lines, or is "_____" or "***". Boxes that stand side
//     by side are no rule, and so are refused.
//   - A space is blank, a code fence, or closing brackets alone.
//   - A comment starts with "//", or with "#" and a space.
//   - A nest has brackets and no words, is a list with commas, leaves "[" or "{" open, or holds bracketed rows.
//     It runs on until its brackets close.
//   - Words have two letters running, other than in null, None, NaN, nan, inf and what starts with a digit.
//     A line without numbers is words too if it counts (A B C, V1 V2) or has one of > $ = #.
//   - Any other line is a row.
//
// # The block
//
// The block runs from the first row or nest to the last. Words and comments around it are ignored, unless one could
// be a row with a typo: it holds a row's worth of numbers, or it is as wide as a row and has a number, repeats a word,
// stands below, or starts with "#". (A number among spaced words above counts only if that row completes a square.)
// A size line or outer brackets vouch for the rows. So does a square, unless the line starts with a row of numbers
// or has one word for all its other cells, as "nil 2 nil 4" does and "Level 2" does not.
// Words, or a gap unlike the others, between two squares of rows start a second board, which is refused.
//
// # Cells
//
// A row is split at bars, else at semicolons, commas, tabs or spaces. A comma in double quotes, or in a cell between
// tabs, parts nothing. Tabs count one by one if nothing else parts cells in the block.
//
// In a nest, each row has a pair of brackets, with commas or spaces inside, and one more pair may stand around them
// all. Names and types before a bracket are ignored, as is the rest of a call or an object around the outer pair.
//
// # What is not the board
//
// A lone N is the size line if it stands above longer rows, or if it is 1 above one cell. Nests lose nothing more.
// From other rows these are taken off, in this order:
//
//  1. Markdown's short rule under a heading that is words or blank.
//  2. Lines of dashes or underscores, if the other rows write an empty cell another way and only they are a square.
//     For Markdown's rule and floors such as "|___|", one of the two is enough.
//  3. Labels: a first row or column that counts from 0, 1 or A, in CSV, TSV or Markdown. If they could be tiles they
//     stay, and are refused if the rest is a square; two rows that start with 1 and 2 are not doubted. A blank
//     Markdown heading goes if the rest is a square.
//  4. Blank rows and blank edges, if the board has a size line or spells its empty cells out, and is no square with
//     them. If it is none without them either, they go from TSV and stay between bars, and CSV is refused.
//  5. The blank lines of tall cells: when rules part the rows into equal bands, each with at most one line that is
//     not blank, a band is one row.
//
// # Numbers
//
// A tile is a whole number however it is spelled: 2, "2", 2.0, 2e+00 or ___2. An empty cell is 0, nothing, ".", "·",
// "-", "--", underscores, null or None. The rows must be as long as each other, and as the size line says.
package read
