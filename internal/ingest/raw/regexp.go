package raw

import (
	"regexp"
	"sync"
)

// LazyRegexp returns a function that compiles expression on first use, so that commands that read no file do not pay for it.
func LazyRegexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
