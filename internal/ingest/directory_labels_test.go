package ingest_test

import (
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

func TestRead_DirectoryLabels(t *testing.T) {
	t.Parallel()
	image := encodeGreyPNG(8, 1)
	for name, test := range map[string]struct{ directories, expected []string }{
		"SplitAboveClass":      {[]string{"test/cat", "train/cat", "train/dog"}, []string{"cat", "cat", "dog"}},
		"SplitBelowClass":      {[]string{"cat/test", "cat/train", "dog/train"}, []string{"cat", "cat", "dog"}},
		"SharedSubdirectory":   {[]string{"train/cat/images", "train/dog/images"}, []string{"cat", "dog"}},
		"SharedSubdirectories": {[]string{"test/cat/rgb/64", "train/cat/rgb/64", "train/dog/rgb/64"}, []string{"cat", "cat", "dog"}},
		"MixedDepths":          {[]string{"cat/images", "dog", "fox/img"}, []string{"cat", "dog", "fox"}},
		"OneClass":             {[]string{"test/cat", "train/cat"}, []string{"cat", "cat"}},
		"OneNestedClass":       {[]string{"birds/owl", "cat", "dog"}, []string{"owl", "cat", "dog"}},
		"ClassNamedTrain":      {[]string{"test/bus", "train/bus", "train/train"}, []string{"bus", "bus", "train"}},
		"ClassNamedImage":      {[]string{"test/image", "train/image", "train/text"}, []string{"image", "image", "text"}},
		"MissingValueMarkers":  {[]string{"EU", "NA", "nan", "null"}, []string{"EU", "NA", "nan", "null"}},
		"RootLevelFile":        {[]string{".", "cat/rgb", "dog/rgb"}, []string{"", "cat", "dog"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var entries []string
			for _, directory := range test.directories {
				entries = append(entries, directory+"/a.png", image)
			}
			if labels := mustRead(t, encodeZip(entries...), ingest.Options{}).Labels(); !slices.Equal(labels, test.expected) {
				t.Errorf("got labels %q, expected %q", labels, test.expected)
			}
		})
	}
}
