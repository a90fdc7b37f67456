package kata

// A rule is what one step teaches. Its hint points the way without giving code.
type rule struct{ name, hint string }

// A step is a rule and the puzzles that try it: examples or a sweep.
type step struct {
	rule
	examples []example
	sweep    func() []puzzle // many or large puzzles, so one that fails is shrunk

	// opener is a simpler puzzle to show, if it fails as well as an example. It does
	// not decide the step, since a solution that breaks only a later rule fails it too.
	opener *example
}

// An example is a puzzle that was picked for its step.
type example struct {
	puzzle
	words string // enough to write a case from, or "" if only the board will do
}

// wordless returns examples that are too hard to put in words.
func wordless(puzzles ...puzzle) (examples []example) {
	for _, p := range puzzles {
		examples = append(examples, example{puzzle: p})
	}
	return examples
}

// A finding is the first step that a function fails.
type finding struct {
	step
	number, steps int
	failure       *failure
	right         int    // how many of the examples did not fail
	onlyIn        string // the line in which the steps before it were tried, unless that was every line
	cause         cause  // A diagnosis may set it, and may replace the rule and the failure.
	doubtsTheMove bool   // The report adds that a search may have a wrong move instead.
}

// nameSuffices reports whether a learner can write a failing case without seeing the board.
func (f *finding) nameSuffices() bool {
	return f.unwritten() || f.failure.words != "" && f.cause == cause{} && !f.hasNoRule()
}

// hasNoRule reports whether all that is known is that an answer is too small or too large.
func (f *finding) hasNoRule() bool {
	return f.rule == notTooSmall || f.rule == notBelowTheBoard || f.rule == notTooLarge
}

// unwritten reports whether the move returns nil at step 1, as the starter's stub does.
func (f *finding) unwritten() bool {
	return f.number == 1 && f.failure.symptom == returnedNil && f.cause.name == ""
}

// firstBroken returns nil if every step holds.
func (t *trial) firstBroken(steps []step) *finding {
	for i, s := range steps {
		if found := t.tryStep(s); found != nil {
			found.number, found.steps = i+1, len(steps)
			return found
		}
	}
	return nil
}

func (t *trial) tryStep(s step) *finding {
	if s.sweep != nil {
		if f := t.firstFailure(s.sweep()); f != nil {
			return &finding{step: s, failure: t.shrink(f)}
		}
		return nil
	}
	found := &finding{step: s}
	for _, e := range s.examples {
		switch f := t.tryExample(e); {
		case f == nil:
			found.right++
		case f.symptom == hung: // which leaves the rest untried
			return &finding{step: s, failure: f}
		case found.failure == nil:
			found.failure = f
		}
	}
	if found.failure == nil {
		return nil
	}
	if s.opener != nil {
		if f := t.tryExample(*s.opener); f != nil {
			found.failure = f
		}
	}
	return found
}

func (t *trial) tryExample(e example) *failure {
	f := t.try(e.puzzle)
	if f != nil && f.equal(e.puzzle) { // After a hang, f is of an earlier puzzle.
		f.words = e.words
	}
	return f
}
