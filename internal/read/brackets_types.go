package read

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// checkTypes refuses "int b[4][4] = {{0}}". A language may fill up such an array; the reader does not.
func (l literal) checkTypes(r rectangle) error {
	if repeat.get().MatchString(l.code[l.run.end():]) {
		return r.last().refuse("is repeated by the code after it: write every cell")
	}
	height, width := len(r.rows), r.columnCount
	isFlat := !l.run.isArray && len(l.run.lists) == 1
	if isFlat {
		return l.checkType(r, 0, l.run.start(), height*width)
	}
	from := 0
	if l.run.isArray {
		outer := l.signBefore(l.run.start())
		if err := l.checkType(r, 0, outer, height); err != nil {
			return err
		}
		from = outer
	}
	for _, one := range l.run.lists {
		if err := l.checkType(r, from, one.start, width); err != nil {
			return err
		}
		from = one.end
	}
	return nil
}

// repeat matches what follows the row of "[[0, 0]] * 2".
var repeat = pattern{expression: `^\]? ?\* ?\w`}

// checkType checks the type at the end of text[from:opener]. The brackets at opener hold length things.
func (l literal) checkType(r rectangle, from, opener, length int) error {
	sizes := sizesIn(l.text[from:opener], l.text[opener])
	want := []int{len(r.rows), r.columnCount}
	if len(sizes) == 1 {
		want = []int{length}
	}
	sizes = sizes[max(0, len(sizes)-2):] // The others count boards.
	for i, size := range sizes {
		if !r.allows(size, want[i]) {
			return lineNumbered(l.text, lineAt(l.text, l.signBefore(opener)+1).number).refuse(
				"has a type whose sizes are not those of its %s board: write every cell, or delete the type", r.shape())
		}
	}
	return nil
}

// allows reports whether a size in a type may be length.
func (r rectangle) allows(size string, length int) bool {
	if n, err := strconv.Atoi(size); err == nil {
		return n == length
	}
	isOneZero := len(r.rows) == 1 && slices.Equal(r.rows[0].cells, []string{"0"})
	return size == "" || !isOneZero // "int b[N][N] = {{0}}" fills a board of any size.
}

// Each pattern matches a type at the end of a text, and has the sizes in its one group that takes part.
var (
	// bracedType stands before a "{". Before a "[", "games[3] =" is an index and no type.
	bracedType = pattern{expression: `(?:` +
		sizesInBrackets + `[\w. ]*=\s*` + // "int b[4][4] = "
		`|\w` + sizesInBrackets + `\s*` + // "new int[4, 4] "
		`|` + sizesInBrackets + `\b[A-Za-z][\w.]* ?` + // "[4][4]int"
		`)$`}

	// nestedType gives the innermost size first: "[[u32; 4]; 4] = " and "array<array<int, 4>, 4> b = {".
	nestedType = pattern{expression: `((?:; *\w+\]|, *\w+ ?>)+)[\w ]*=?[\s{]*$`}
)

const sizesInBrackets = `((?:\[[^][]*\] ?)+)`

// sizesIn returns the sizes of the type at the end of text, from the outermost on. A size may be a name or blank.
func sizesIn(text string, opener byte) []string {
	if match := nestedType.get().FindStringSubmatch(text); match != nil {
		sizes := strings.FieldsFunc(match[1], func(r rune) bool { return strings.ContainsRune(";,]> ", r) })
		slices.Reverse(sizes)
		return sizes
	}
	match := bracedType.get().FindStringSubmatch(text)
	if match == nil || opener != '{' {
		return nil
	}
	brackets := strings.ReplaceAll(cmp.Or(match[1:]...), " ", "") // "[4][4]" or "[4,4]"
	return strings.Split(strings.ReplaceAll(brackets[1:len(brackets)-1], "][", ","), ",")
}
