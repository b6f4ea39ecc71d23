// Package version reports the version of the program.
package version

import "runtime/debug"

// Get returns the program's version as the Go toolchain stamped it, which for a build from a checkout names the commit.
func Get() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
