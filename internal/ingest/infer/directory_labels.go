package infer

import (
	"path"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

var (
	// containerDirectoryPattern matches directories that are named for their file type.
	containerDirectoryPattern = raw.LazyRegexp(`(?i)^(images?|imgs?|jpegimages)$`)
	splitDirectoryPattern     = raw.LazyRegexp(`(?i)^(train(ing)?|test(ing)?|val(id(ation)?)?|dev|eval)$`)
)

// DirectoryLabels returns the label of each file: the name of its innermost directory that can be a class, or "" if it has none.
func DirectoryLabels(files []string) []string {
	directories := slice.Map(files, path.Dir)
	for {
		parents := slice.Map(directories, trimDirectory)
		names := listDirectoryNames(directories)
		isClassLevel := len(names) > 1 && !areSplitNames(names)
		// In train/cat beside test/cat, the only class is cat.
		if isClassLevel || slices.Equal(parents, directories) || areSplitNames(listDirectoryNames(parents)) {
			break
		}
		directories = parents
	}
	return slice.Map(directories, func(directory string) string {
		if directory == "." {
			return ""
		}
		name, parentName := path.Base(directory), path.Base(trimDirectory(directory))
		if containerDirectoryPattern().MatchString(name) && !splitDirectoryPattern().MatchString(parentName) {
			return parentName
		}
		return name
	})
}

// trimDirectory removes the last element of a path that has several.
func trimDirectory(directory string) string {
	if !strings.Contains(directory, "/") {
		return directory
	}
	return path.Dir(directory)
}

// listDirectoryNames returns the distinct last elements of the directories other than the root.
func listDirectoryNames(directories []string) []string {
	names := slices.Compact(slices.Sorted(slices.Values(slice.Map(directories, path.Base))))
	return slices.DeleteFunc(names, func(name string) bool { return name == "." })
}

func areSplitNames(names []string) bool {
	return !slices.ContainsFunc(names, func(name string) bool { return !splitDirectoryPattern().MatchString(name) })
}
