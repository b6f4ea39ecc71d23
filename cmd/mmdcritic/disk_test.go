//go:build linux

package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

// mountPointVariable names the directory on which the test mounts a tmpfs, after re-executing itself in new user and mount namespaces so that it
// needs no root.
const mountPointVariable = "MMDCRITIC_TEST_DISK"

func TestCommands_FullDiskIsReportedWithoutDataLoss(t *testing.T) {
	t.Parallel()
	if disk := os.Getenv(mountPointVariable); disk != "" {
		testFullDisk(t, disk)
		return
	}
	const nobody = 65534
	child := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), mountPointVariable+"="+t.TempDir())
	child.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{ContainerID: cmp.Or(os.Getuid(), nobody), HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{ContainerID: cmp.Or(os.Getgid(), nobody), HostID: os.Getgid(), Size: 1}},
		AmbientCaps: []uintptr{unix.CAP_SYS_ADMIN},
	}
	output, err := child.CombinedOutput()
	if child.ProcessState == nil || strings.Contains(string(output), "--- SKIP") {
		t.Skipf("unprivileged user namespaces are unavailable, so no tmpfs can be mounted: %v\n%s", err, output)
	} else if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}

func testFullDisk(t *testing.T, disk string) {
	const diskSize = 128 << 20
	if err := syscall.Mount("tmpfs", disk, "tmpfs", 0, fmt.Sprint("size=", diskSize)); err != nil {
		t.Skip(err)
	}
	reference, u := newReferenceSweep(t), newCLI(t, "MMDCRITIC_HOME="+disk, forceShardingEnv)
	sweep := append([]string{"run", reference.file}, faultRunFlags...)
	assertEqual(t, formatSelectedRows(u.decodeRuns(sweep...)[1]), reference.selections[1])

	filler := filepath.Join(disk, "filler")
	fill := func(freeBytes int) {
		if err := os.WriteFile(filler, make([]byte, diskSize), 0o600); !errors.Is(err, syscall.ENOSPC) {
			t.Fatalf("filling the disk gave %v", err)
		}
		info, err := os.Stat(filler)
		requireNoError(t, err)
		requireNoError(t, os.Truncate(filler, info.Size()-int64(freeBytes)))
	}
	assertReportsFullDisk := func(args ...string) {
		t.Helper()
		_, stderr, status := u.tryRun(args...)
		assertContains(t, fmt.Sprint(stderr, "exit ", status), "disk is full", "exit 1")
	}

	fill(0)
	assertReportsFullDisk("runs") // the database cannot even start
	fill(2 << 20)
	assertReportsFullDisk("import", writePointsCSV(t, 150_000), "--name=large")
	fill(1 << 20)
	assertReportsFullDisk(append(sweep, "--gamma=2x,3x,4x,5x,6x,7x")...)

	requireNoError(t, os.Remove(filler))
	assertEqual(t, u.queryCSV("SELECT name FROM datasets"), "points")
	assertEqual(t, formatSelectedRows(u.decodeRuns("show", "2")[0]), reference.selections[1])
	assertEqual(t, u.queryCSV("SELECT count(*) FROM run_rows"), u.queryCSV("SELECT sum(row_count) FROM runs r JOIN datasets d ON d.name = r.dataset WHERE status = 'done'"))
	assertEqual(t, formatSelectedRows(u.decodeRuns(sweep...)[1]), reference.selections[1])
}
