//go:build slow

package kata_test

func init() { isSlow = true }
