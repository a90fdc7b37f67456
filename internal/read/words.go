package read

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

var punctuation = strings.NewReplacer("[", " ", "]", " ", "{", " ", "}", " ", "(", " ", ")", " ",
	",", " ", ";", " ", "|", " ")

func tokens(text string) []string { return splitCells(punctuation.Replace(text), ' ') }

// hasWords is also true of a heading that counts, and of the likes of ">>> b", "b =" and "[#7]".
func hasWords(text string) bool {
	all, isCell := tokens(text), func(token string) bool { return isNumber(token) || startsWithAny(token, digits) }
	return count(all, isWord) > 0 || count(all, isCell) == 0 && (counts(all) || strings.ContainsAny(text, ">$=#"))
}

// isWord wants two letters running, so that "O", "l6" and "1OO" are typos.
func isWord(token string) bool {
	if startsWithAny(token, digits) || isEmpty(token) || slices.Contains([]string{"NaN", "nan", "inf"}, token) {
		return false
	}
	previous := ' '
	return strings.ContainsFunc(token, func(r rune) (found bool) {
		found, previous = unicode.IsLetter(previous) && unicode.IsLetter(r), r
		return found
	})
}

// counts reports whether labels go 0 1 2, 1 2 3, A B C or a b c, perhaps each after the same name.
func counts(labels []string) bool {
	return len(labels) > 0 && strings.ContainsFunc("01Aa", func(first rune) bool {
		name, ok := strings.CutSuffix(labels[0], string(first))
		for i, next := 1, first+1; ok && i < len(labels); i, next = i+1, next+1 {
			ok = labels[i] == name+string(next) || first <= '1' && labels[i] == name+strconv.Itoa(int(next-'0'))
		}
		return ok && (name == "" || len(labels) > 1 && !isNumber(labels[0]))
	})
}

// checkWords refuses a line around the board that could be one of its rows.
func (b *block) checkWords() error {
	for _, lines := range [][]line{b.above, b.below} {
		for _, l := range lines {
			cells := splitCells(l.text, cmp.Or(b.separator, ' '))
			if l.kind != tabs && b.size == nil && !b.enclosed && !counts(cells) && b.couldBeRow(l, cells) {
				first := slices.IndexFunc(cells, func(cell string) bool { return isWritten(cell) && !isNumber(cell) })
				return l.refuse(cells[max(0, first)], `is not a tile (if this line is not a row, start it with "// ")`)
			}
		}
	}
	return nil
}

// couldBeRow weighs the numbers in l, and how few different words it has: one that repeats may mark empty cells.
func (b *block) couldBeRow(l line, cells []string) bool {
	height, width, all := len(b.rows), b.width(), tokens(l.text)
	numbers, hasTokenPerCell, isBelow := count(all, isNumber), len(all) == width, l.number > b.rows[0].number
	if l.kind == comment { // "#" may stand for an empty cell.
		return height != width && hasTokenPerCell && all[0] == "#" && count(all, isWord) == 0
	}
	all = slices.DeleteFunc(all, isNumber)
	slices.Sort(all)
	switch differentWords := len(slices.Compact(all)); {
	case height == width && width > 1: // A square vouches for its rows, so "Level 2" is a title.
		return numbers >= width && isNumber(cells[0]) || hasTokenPerCell && differentWords == 1 && numbers != 1
	case numbers >= width, hasTokenPerCell && 2*differentWords <= width:
		return true
	case isBelow:
		return len(cells) == width || height*width == 1 && l.gap == 0
	default:
		return len(cells) == width && numbers > 0 && (height+1 == width || b.separator != ' ')
	}
}
