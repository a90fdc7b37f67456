package read

import (
	"slices"
	"strings"
	"unicode"
)

var punctuation = strings.NewReplacer(
	"[", " ", "]", " ", "{", " ", "}", " ", "(", " ", ")", " ",
	",", " ", ";", " ", "|", " ",
)

// tokens splits text at spaces, brackets and every separator.
func tokens(text string) []string { return fields(punctuation.Replace(text)) }

// hasWords reports whether text is a title, a heading or a prompt, and not a row with a typo.
func hasWords(text string) bool {
	parts := tokens(text)
	looksLikeCell := func(token string) bool { return startsWithAny(token, digits) || isNumber(token) }
	switch {
	case slices.ContainsFunc(parts, isWord):
		return true // "Score: 4"
	case slices.ContainsFunc(parts, looksLikeCell):
		return false // "O 2" or "#4 2"
	case counts(parts):
		return true // "A B C" or "V1 V2"
	}
	return strings.ContainsAny(text, ">$=#") // ">>> b", "b =" or "[#7]"
}

func isWord(token string) bool {
	switch {
	case startsWithAny(token, digits):
		return false // "1OO"
	case isEmpty(token):
		return false // "None"
	case token == "NaN", token == "nan", token == "inf":
		return false // A program wrote it in the place of a number.
	}
	return hasTwoLettersRunning(token) // "Score:", but not "O", "l6" or "n/a"
}

func hasTwoLettersRunning(text string) bool {
	afterLetter := false
	for _, r := range text {
		if afterLetter && unicode.IsLetter(r) {
			return true
		}
		afterLetter = unicode.IsLetter(r)
	}
	return false
}

// firstWord returns the first word in text, or "".
func firstWord(text string) string {
	for token := range strings.FieldsSeq(text) {
		if isWord(token) {
			return token
		}
	}
	return ""
}
