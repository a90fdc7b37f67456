package read

import "strings"

const openers, closers = "[{(", "]})"

// A literal is a text with brackets. An offset means the same place in text and in code.
type literal struct {
	text  string // with spaces in the place of comments
	code  string // with spaces in the place of strings, names and types too
	lists []list
	run   run // the board
}

// A list is a pair of brackets with no brackets inside: "[0, 2]".
type list struct{ start, end int }

// scan finds the lists in source.
func scan(source string) literal {
	text, code := blankCommentsAndStrings(source)
	code = nameOrType.get().ReplaceAllStringFunc(code, func(match string) string {
		sign := len(match) - 1
		return strings.Repeat(" ", sign) + match[sign:]
	})
	return literal{text: text, code: code, lists: listsIn(code)}
}

// nameOrType matches a name or a type, with the sign at its end. A match never depends on text
// that is past the next name, so to find all of them takes linear time.
var nameOrType = pattern{expression: `(new )?\w+(\[[\w, ]*\])+\s*[{=]` + // "int b[4][4] =" and "new int[4, 4] {"
	`|(\[\w*\])+[A-Za-z][\w.]* ?\{` + // "[4][4]int{"
	`|\w*\[\d+\]:` + // "Out[4]:"
	`|[A-Za-z][\w.]*!?[[({]`} // "vec![" and "listOf("

func listsIn(code string) []list {
	most := 0 // To grow the slice would take five times the memory.
	for _, closer := range closers {
		most += strings.Count(code, string(closer))
	}
	lists := make([]list, 0, min(most, len(code)/len("[]")))
	start := -1
	for at, r := range code {
		if strings.ContainsRune(openers, r) {
			start = at
		} else if strings.ContainsRune(closers, r) {
			if start >= 0 && arePair(code[start], code[at]) {
				lists = append(lists, list{start, at + 1})
			}
			start = -1
		}
	}
	return lists
}

func arePair(opener, closer byte) bool {
	i := strings.IndexByte(openers, opener)
	return i >= 0 && closers[i] == closer
}

func (l literal) inside(one list) string { return l.text[one.start+1 : one.end-1] }

// cellsOfList splits "0, 2," or "0 2".
func cellsOfList(inside string) []string {
	if !commas.isIn(inside) {
		return spaces.split(inside)
	}
	return commas.split(strings.TrimSuffix(strings.TrimSpace(inside), ","))
}
