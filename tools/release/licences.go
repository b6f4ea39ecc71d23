package main

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// licensePreamble holds the notices that the licence files omit or require.
const licensePreamble = `Go's runtime and standard library have the same terms as golang.org/x/sys, below.
The modules are unmodified. "go version -m mmdcritic" lists their versions, and "go mod download" fetches their source.
This program is based in part on the work of the FreeType Team, and uses it under the FreeType License.

`

var licenseFilePattern = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([-_][\w-]+)?(\.txt|\.md)?$`)

// collectLicenses concatenates the licence files of all linked packages, searching from each package's directory up to its module's root.
func (t buildTarget) collectLicenses() ([]byte, error) {
	const modulePackages = "{{with .Module}}{{.Path}}\t{{.Dir}}\t{{$.Dir}}{{end}}"
	packageList, err := t.runTool("go", "list", "-deps", "-f", modulePackages, "./cmd/"+programName)
	if err != nil {
		return nil, err
	}
	pathsByTitle := map[string]string{} // title to file path
	for line := range strings.SplitSeq(packageList, "\n") {
		fields := strings.Split(line, "\t")
		module, moduleDir, hasLicense := fields[0], fields[1], false
		for dir := fields[2]; strings.HasPrefix(dir, moduleDir); dir = filepath.Dir(dir) {
			entries, err := os.ReadDir(dir)
			if err != nil {
				return nil, err
			}
			for _, entry := range entries {
				if !entry.IsDir() && licenseFilePattern.MatchString(entry.Name()) {
					pathsByTitle[path.Join(module, filepath.ToSlash(dir[len(moduleDir):]), entry.Name())], hasLicense = filepath.Join(dir, entry.Name()), true
				}
			}
		}
		if !hasLicense {
			return nil, fmt.Errorf("%s has no licence file, so it cannot be shipped", module)
		}
	}

	text := []byte(licensePreamble)
	for _, title := range slices.Sorted(maps.Keys(pathsByTitle)) {
		licenseText, err := os.ReadFile(pathsByTitle[title])
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "==== %s\n\n%s\n", title, licenseText)
	}
	return text, nil
}
