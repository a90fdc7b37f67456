package read

import (
	"regexp"
	"sync"
)

// A pattern is a regular expression that is compiled on first use. It is plain data, so a program that
// reads no text does not link the reader. A variable from regexp.MustCompile or sync.OnceValue would.
type pattern struct {
	expression string
	once       sync.Once
	compiled   *regexp.Regexp
}

func (p *pattern) get() *regexp.Regexp {
	p.once.Do(func() { p.compiled = regexp.MustCompile(p.expression) })
	return p.compiled
}
