// Package gputest skips tests that need the GPU helper when it is absent, and injects faults into the stand-in driver.
package gputest

import (
	"os"
	"testing"
)

// A Driver is what the helper runs on.
type Driver string

// The values of $MMDCRITIC_TEST_GPU, which .ci/gpu and the bundle for GPU machines set.
const (
	StandIn    Driver = "stand-in"
	RealDevice Driver = "card"
)

// Require skips the test unless a helper has been set up for it.
func Require(t testing.TB) Driver {
	t.Helper()
	driver := Driver(os.Getenv("MMDCRITIC_TEST_GPU"))
	if driver == "" {
		t.Skip("it needs the GPU helper, which .ci/gpu builds")
	}
	return driver
}

// RequireStandIn skips the test on any other driver.
func RequireStandIn(t *testing.T) {
	t.Helper()
	if Require(t) != StandIn {
		t.Skip("it needs the stand-in driver")
	}
}

// InjectFault requires the stand-in driver, and sets one of the environment variables that testdata/standin/driver.cpp lists.
func InjectFault(t *testing.T, variable, value string) {
	t.Helper()
	RequireStandIn(t)
	t.Setenv(variable, value)
}
