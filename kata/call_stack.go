package kata

import (
	"fmt"
	"path"
	"reflect"
	"runtime"
	"runtime/debug"
	"strings"
)

// callers returns the innermost frames of this goroutine. The first is runtime.Callers itself.
func callers() (stack []runtime.Frame) {
	var counters [64]uintptr
	frames := runtime.CallersFrames(counters[:runtime.Callers(0, counters[:])])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		stack = append(stack, frame)
	}
	return stack
}

// culprit returns the place of the panic that is being recovered: the innermost
// frame that is neither in this module nor in Go's own source tree.
func culprit() string {
	stack := callers()
	goTree := strings.TrimSuffix(stack[0].File, "runtime/extern.go")
	for _, frame := range stack {
		if !inThisModule(frame.Function) && !inGoTree(frame.File, goTree) {
			return fmt.Sprintf(" at %s:%d", path.Base(frame.File), frame.Line)
		}
	}
	return ""
}

func inThisModule(function string) bool {
	module := reflect.TypeFor[board]().PkgPath()
	return strings.HasPrefix(function, module+".") || strings.HasPrefix(function, module+"/kata.")
}

// inGoTree takes an empty goTree to mean -trimpath. Each file then starts with its import
// path, whose first part has a dot, except in Go's own packages and in a main module
// with a name such as "dojo".
func inGoTree(file, goTree string) bool {
	if goTree != "" {
		return strings.HasPrefix(file, goTree)
	}
	if build, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(file, build.Main.Path+"/") {
		return false
	}
	first, _, _ := strings.Cut(file, "/")
	return !strings.Contains(first, ".")
}
