package kata

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
)

// A rule is what one step teaches. Its hint points the way without giving code.
type rule struct{ name, hint string }

// A finding is the first step that a function fails.
type finding struct {
	step, steps int
	rule        rule
	failure     *failure

	// cause is set when the step's rule is not what is wrong. It follows "because".
	cause string
	// nameSuffices says that a learner can write a failing case from the rule's name alone.
	nameSuffices bool
}

func (f *finding) headline() string {
	if f.cause != "" {
		return fmt.Sprintf("step %d of %d fails because %s", f.step, f.steps, f.cause)
	}
	return fmt.Sprintf("step %d of %d: %s", f.step, f.steps, f.rule.name)
}

func (f *finding) report() string { return f.headline() + "\n\n" + f.failure.explain(f.rule) }

// asError returns nil for no finding.
func (f *finding) asError() error {
	if f == nil {
		return nil
	}
	return errors.New(f.report())
}

// explain gives the picture, a hint and the case that repeats the call.
func (f *failure) explain(broken rule) string {
	text := f.picture + "\nHint: " + cmp.Or(f.hint, broken.hint)
	if f.fields != "" {
		text += "\n\nAdd this case to your table if it is new, then make it pass:\n" + f.asCase(broken)
	}
	return text
}

// asCase returns the call as a line to paste into a table.
func (f *failure) asCase(broken rule) string {
	return fmt.Sprintf("{Name: %q, %s},", broken.name, f.fields)
}

// asError tells of a failure on the learner's own case, which has no step. It returns nil for none.
func (f *failure) asError() error {
	switch {
	case f == nil:
		return nil
	case f.hint == "":
		return errors.New(strings.TrimSpace(f.picture))
	default:
		return errors.New(f.picture + "\nHint: " + f.hint)
	}
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// oneLine keeps a report on one screen, whatever text the learner's code supplies.
func oneLine(text string) string {
	return fmt.Sprintf("%.200s", strings.Join(strings.Fields(text), " "))
}
