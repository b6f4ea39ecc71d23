// Command release builds the archives that users download, and their checksums, into dist. Run it from the repository root:
//
//	go run ./tools/release [GOOS/GOARCH...]
//
// The version is the one that Go stamps: the commit's tag, if it has one.
package main

import (
	"crypto/sha256"
	"debug/buildinfo"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const (
	programName     = "mmdcritic"
	outputDirectory = "dist"
)

var allTargets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64"}

func main() {
	log.SetFlags(0)
	targets := os.Args[1:]
	if len(targets) == 0 {
		targets = allTargets
	}
	if err := buildRelease(targets); err != nil {
		log.Fatal("release: ", err)
	}
}

func buildRelease(targets []string) error {
	if err := os.MkdirAll(outputDirectory, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, name := range targets {
		goos, goarch, ok := strings.Cut(name, "/")
		if !ok {
			return fmt.Errorf("unknown target %q: choose from %s", name, strings.Join(allTargets, ", "))
		}
		b, err := buildTarget{goos, goarch}.buildArchive()
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		encode, file := b.encodeTarball, b.name+".tar.gz"
		if goos == "windows" {
			encode, file = b.encodeZip, b.name+".zip"
		}
		archive, err := encode()
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(outputDirectory, file), archive, 0o644); err != nil {
			return err
		}
		fmt.Println(filepath.Join(outputDirectory, file))
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), file)
	}
	return os.WriteFile(filepath.Join(outputDirectory, "SHA256SUMS"), sums, 0o644)
}

type buildTarget struct{ goos, goarch string }

// runTool runs tool with GOOS and GOARCH set for t, and returns its standard output.
func (t buildTarget) runTool(tool string, args ...string) (string, error) {
	command := exec.Command(tool, args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS="+t.goos, "GOARCH="+t.goarch, "CGO_ENABLED=0"), os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", tool, args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}

func (t buildTarget) buildArchive() (releaseArchive, error) {
	executable := programName
	if t.goos == "windows" {
		executable += ".exe"
	}
	executablePath := filepath.Join(outputDirectory, executable)
	defer os.Remove(executablePath)
	if _, err := t.runTool("go", "build", "-trimpath", "-buildvcs=true", "-ldflags=-s", "-o", executablePath, "./cmd/"+programName); err != nil {
		return releaseArchive{}, err
	}
	version, commitTime, err := readBuildStamp(executablePath)
	if err != nil {
		return releaseArchive{}, err
	}
	binary, readErr := os.ReadFile(executablePath)
	licences, licencesErr := t.collectLicenses()
	documentation, documentationErr := t.readDocumentation()
	return releaseArchive{
		name: fmt.Sprintf("%s-%s-%s-%s", programName, version, t.goos, t.goarch), modified: commitTime,
		files: append(documentation, archiveFile{executable, 0o755, binary}, archiveFile{"THIRD-PARTY-LICENSES", 0o644, licences}),
	}, errors.Join(readErr, licencesErr, documentationErr)
}

func readBuildStamp(binary string) (version string, commitTime time.Time, err error) {
	info, err := buildinfo.ReadFile(binary)
	if err != nil {
		return "", time.Time{}, err
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.time" {
			commitTime, err = time.Parse(time.RFC3339, setting.Value)
			return info.Main.Version, commitTime, err
		}
	}
	return "", time.Time{}, errors.New("the build has no VCS information: run this in a git clone")
}

func (t buildTarget) readDocumentation() (files []archiveFile, err error) {
	names, err := t.runTool("git", "ls-files", "LICENSE", "README.md", "CHANGELOG.md", "docs")
	if err != nil {
		return nil, err
	}
	for name := range strings.SplitSeq(names, "\n") {
		content, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		files = append(files, archiveFile{name, 0o644, content})
	}
	return files, nil
}
