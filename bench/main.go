// Command bench times mmdcritic against other implementations and against lower bounds, and prints a Markdown table for each section.
// docs/performance.md lists its requirements.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
	"slices"
	"time"
)

func main() {
	log.SetFlags(0)
	var b benchmarkRunner
	flag.StringVar(&b.python, "python", "python3", "a Python with NumPy, and for some peers SciPy, pandas, pyarrow, python-calamine, openpyxl, Pillow, scikit-learn, kmedoids, openTSNE, goodpoints, coreax, Evidently and alibi-detect[torch]")
	flag.StringVar(&b.dataDirectory, "data", os.Getenv("MMDCRITIC_TESTDATA"), "the directory with MNIST, USPS and coreax's blobs")
	flag.StringVar(&b.inputDirectory, "inputs", "", "a directory in which to cache generated inputs")
	flag.StringVar(&b.executable, "product", "", "the mmdcritic to time (default: build the checkout in the working directory)")
	flag.IntVar(&b.maxRounds, "rounds", 3, "rounds for each program; the minimum time is reported")
	flag.DurationVar(&b.timeLimit, "patience", 5*time.Second, "a case on the CPU gets no further round once it has taken this long")
	gpuRows := flag.Int("gpu", 0, "time the cuda back end beside PyTorch instead, on this many rows")
	scaleRowCount := flag.Int("scale-rows", 1_000_000, "the row count of the largest inputs; one has ten times as many")
	only := flag.String("run", "", `a regular expression for the cases to run, each named as "Section: case"`)
	skip := flag.String("skip", "^$", "a regular expression for the cases to skip")
	flag.Parse()

	sections := slices.Concat(selectionSections, uncoveredSections, readingSections, qualitySections, analysisSections, driftSections, storageSections, serverSections, buildScaleSections(*scaleRowCount))
	if *gpuRows > 0 {
		sections, b.timeLimit = buildGPUSections(*gpuRows), time.Hour // the first round may compile kernels
	}
	runPattern, err := regexp.Compile(*only)
	skipPattern, skipErr := regexp.Compile(*skip)
	if err = errors.Join(err, skipErr); err == nil {
		err = b.runSections(sections, func(name string) bool { return runPattern.MatchString(name) && !skipPattern.MatchString(name) })
	}
	if err != nil {
		log.Fatal(err)
	}
}

// runSections runs the cases that isIncluded accepts. It continues after a failure, so that one error does not lose the other results.
func (b *benchmarkRunner) runSections(sections []benchmarkSection, isIncluded func(name string) bool) (failures error) {
	defer func() { failures = errors.Join(failures, b.tearDown()) }()
	if err := b.setUp(); err != nil {
		return err
	}
	for _, s := range sections {
		heading, startTime := s.formatHeading(), time.Now()
		for _, c := range s.cases {
			if !isIncluded(s.title + ": " + c.name) {
				continue
			}
			line, err := b.runCase(c)
			if missing, ok := errors.AsType[missingDependencyError](err); ok {
				line = c.formatSkippedRow(missing.Error())
			} else if err != nil {
				log.Print(err)
				line, failures = c.formatSkippedRow("it failed"), errors.Join(failures, fmt.Errorf("failed: %s: %s", s.title, c.name))
			}
			fmt.Println(heading + line)
			heading = ""
		}
		if heading == "" {
			log.Printf("%s took %s", s.title, time.Since(startTime).Round(time.Second))
		}
	}
	return failures
}
