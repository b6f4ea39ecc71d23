package ingest_test

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

func newFilledImage(width, height int, c color.Color) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(img, img.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return img
}

func encodePNG(img image.Image) string {
	var out bytes.Buffer
	must(0, png.Encode(&out, img))
	return out.String()
}

func encodeGreyPNG(side int, intensity uint8) string {
	return encodePNG(newFilledImage(side, side, color.Gray{Y: intensity}))
}

// encodeJPEG returns a JPEG whose EXIF segment has only the orientation tag.
func encodeJPEG(img image.Image, orientation uint16) string {
	var out bytes.Buffer
	must(0, jpeg.Encode(&out, img, nil))
	exif := "Exif\x00\x00MM" + encodeBigEndian[uint16](42, 0, 8, 1, 0x112, 3, 0, 1, orientation, 0, 0, 0)
	return "\xff\xd8\xff\xe1" + encodeBigEndian(uint16(len(exif)+2)) + exif + out.String()[2:]
}

// encodeRedWebP returns a lossless 16 × 16 image. Each of its five codes has one symbol, so its pixels take no bits.
func encodeRedWebP() string {
	code := func(symbol uint64) uint64 { return 0b101 | symbol<<3 }
	stream := "\x2f" + encodeLittleEndian[uint32](15|15<<14) + encodeLittleEndian(code(0)<<3|code(255)<<14|code(0)<<25|code(255)<<36|code(0)<<47) + "\x00"
	return "RIFF" + encodeLittleEndian(uint32(12+len(stream))) + "WEBPVP8L" + encodeLittleEndian(uint32(len(stream))) + stream
}

func decodeImage(encoded []byte) image.Image {
	img, _, err := image.Decode(bytes.NewReader(encoded))
	return must(img, err)
}

func TestRead_ImageDirectoryEqualsZip(t *testing.T) {
	t.Parallel()
	entries := []string{
		"pets/dog/b.webp", encodeRedWebP(), "pets/cat-like/a.PNG", encodePNG(newFilledImage(600, 300, color.Transparent)), "pets/cat/z.jpg", encodeJPEG(newFilledImage(40, 50, color.Black), 1),
		"pets/README.md", "Pets", "pets/cat/.hidden.png", "", "__MACOSX/pets/cat/._z.jpg", "", "pets/.cache/a.png", "",
	}
	directory := t.TempDir()
	for pair := range slices.Chunk(entries, 2) {
		path := filepath.Join(directory, pair[0])
		must(0, os.MkdirAll(filepath.Dir(path), 0o700))
		must(0, os.WriteFile(path, []byte(pair[1]), 0o600))
	}
	file := must(ingest.Open(t.Context(), filepath.Join(directory, "pets")))
	defer file.Close()
	d := must(ingest.Read(t.Context(), file.Source, ingest.Options{}))
	if formatDataset(d) != formatDataset(mustRead(t, encodeZip(entries...), ingest.Options{})) {
		t.Error("the zip differs from the directory")
	}
	if actual := fmt.Sprint(d.IDs(), d.Labels(), d.Array.Shape); actual != "[cat/z.jpg cat-like/a.PNG dog/b.webp] [cat cat-like dog] [32 32 3]" {
		t.Errorf("got %s", actual)
	}
	for row, pixel := range []string{"\x00\x00\x00", "\xff\xff\xff", "\xff\x00\x00"} {
		if string(d.Array.RawBytes(row, row+1)) != strings.Repeat(pixel, 32*32) {
			t.Errorf("row %d is not all %q", row, pixel)
		}
	}
	if size := decodeImage(d.Thumbnails[1]).Bounds().Size(); size != image.Pt(256, 128) {
		t.Errorf("the thumbnail is %v", size)
	}
}

func TestRead_SmallSquareImagesAreNotResized(t *testing.T) {
	t.Parallel()
	d := mustRead(t, encodeZip("b.png", encodeGreyPNG(28, 9), "a.png", encodeGreyPNG(28, 200)), ingest.Options{})
	if !slices.Equal(d.Array.Shape, []int{28, 28}) || d.Array.Uint8[0] != 200 || d.Array.Uint8[784] != 9 || d.Labels() != nil || d.Thumbnails != nil {
		t.Errorf("got %+v", d.Summarize())
	}
}

func TestRead_ReportsSkippedFiles(t *testing.T) {
	t.Parallel()
	directory := t.TempDir()
	must(0, os.WriteFile(filepath.Join(directory, "a.jfif"), []byte(encodeJPEG(newFilledImage(8, 8, color.Black), 1)), 0o600))
	must(0, os.WriteFile(filepath.Join(directory, "b.nef"), nil, 0o600))
	must(0, os.Symlink("gone", filepath.Join(directory, "notes.txt")))
	file := must(ingest.Open(t.Context(), directory))
	defer file.Close()
	var notices string
	d := must(ingest.Read(t.Context(), file.Source, ingest.Options{Notify: func(sentence string) { notices += sentence }}))
	if d.RowCount != 1 || !strings.Contains(notices, `1 file without an image extension: "b.nef"`) {
		t.Errorf("got %v and %q", d.IDs(), notices)
	}
	must(0, os.Symlink("gone", filepath.Join(directory, "c.png")))
	if _, err := ingest.Read(t.Context(), file.Source, ingest.Options{}); !strings.Contains(fmt.Sprint(err), "c.png") {
		t.Errorf("a broken image link returned %v", err)
	}
}

func TestRead_16BitImages(t *testing.T) {
	t.Parallel()
	for name, blank := range map[string]func() draw.Image{
		"grey":   func() draw.Image { return image.NewGray16(image.Rect(0, 0, 8, 8)) },
		"colour": func() draw.Image { return image.NewNRGBA64(image.Rect(0, 0, 8, 8)) },
	} {
		encode16Bit := func(intensity uint16) string {
			img := blank()
			draw.Draw(img, img.Bounds(), image.NewUniform(color.Gray16{Y: intensity}), image.Point{}, draw.Src)
			return encodePNG(img)
		}
		for _, unit := range []uint16{1, 1 << 4, 1 << 8} {
			d := mustRead(t, encodeZip("a.png", encode16Bit(9*unit), "b.png", encode16Bit(200*unit)), ingest.Options{})
			if actual := d.Array.Uint8; actual[0] != 9 || actual[64] != 200 {
				t.Errorf("%s in steps of %d returned %d and %d", name, unit, actual[0], actual[64])
			}
		}
	}
}

func TestRead_EXIFOrientation(t *testing.T) {
	t.Parallel()
	stored := newFilledImage(96, 48, color.Black)
	draw.Draw(stored, image.Rect(0, 0, 16, 16), image.White, image.Point{}, draw.Src)
	// Where the first stored pixel is shown, as the EXIF standard defines each number.
	for i, corner := range []image.Point{{0, 0}, {95, 0}, {95, 47}, {0, 47}, {0, 0}, {47, 0}, {47, 95}, {0, 95}} {
		d := mustRead(t, encodeZip("a.jpg", encodeJPEG(stored, uint16(i+1))), ingest.Options{})
		displayed := decodeImage(d.Thumbnails[0])
		red, _, _, _ := displayed.At(corner.X, corner.Y).RGBA()
		feature := d.Array.Uint8[min(corner.Y, 31)*32+min(corner.X, 31)]
		if tall := displayed.Bounds().Dy() == 96; tall != (i >= 4) || red < 0xf000 || feature < 0xf0 {
			t.Errorf("orientation %d returned %v, with %d and %d at %v", i+1, displayed.Bounds(), red>>8, feature, corner)
		}
	}
}

func TestRead_SkipUnreadable(t *testing.T) {
	t.Parallel()
	directory, good := t.TempDir(), encodeGreyPNG(8, 1)
	for name, content := range map[string]string{"a.png": good, "b.png": good[:50], "c.heic": good, "d.jpg": "", "e.png": encodeGreyPNG(8, 2)} {
		must(0, os.WriteFile(filepath.Join(directory, name), []byte(content), 0o600))
	}
	must(0, os.Symlink("gone", filepath.Join(directory, "f.png")))
	file := must(ingest.Open(t.Context(), directory))
	defer file.Close()
	var notices []string
	d := must(ingest.Read(t.Context(), file.Source, ingest.Options{SkipUnreadable: true, Notify: func(s string) { notices = append(notices, s) }}))
	if !slices.Equal(d.IDs(), []string{"a.png", "e.png"}) || d.Array.Uint8[64] != 2 || len(notices) != 4 || !strings.Contains(notices[0], `"b.png"`) {
		t.Errorf("got %v and %q", d.IDs(), notices)
	}
}

func TestRead_InvalidImages(t *testing.T) {
	t.Parallel()
	good := encodeGreyPNG(8, 1)
	header := "IHDR" + encodeBigEndian[uint32](50_000, 50_000) + good[24:29]
	progressive := strings.Replace(encodeJPEG(newFilledImage(128, 128, color.Black), 1), "\xff\xc0\x00", "\xff\xc2\x00", 1)
	huge := good[:12] + header + encodeBigEndian(crc32.ChecksumIEEE([]byte(header))) + good[33:]
	assertErrors(t, []readCase{
		{name: "truncated", file: encodeZip("a.png", good, "b.png", good[:50]), expected: `image "b.png": the file is truncated`},
		{name: "suggests the flag", file: encodeZip("a.png", good[:50]), expected: "--skip-unreadable"},
		{"nothing left", encodeZip("a.png", good[:50]), ingest.Options{SkipUnreadable: true}, `no image can be read, such as "a.png"`},
		{name: "huge", file: encodeZip("a.png", huge), expected: "50000 × 50000 pixels exceed the limit"},
		{name: "a rarer format", file: encodeZip("a.png", good, "b.ppm", ""), expected: `"b.ppm": it is not PNG`},
		{name: "misnamed", file: encodeZip("a.jpg", "GIF89a"), expected: "it is not PNG"},
		{name: "animated", file: encodeZip("a.webp", "RIFF"+encodeLittleEndian[uint32](22)+"WEBPVP8X"+encodeLittleEndian[uint32](10, 2, 0)+"\x00\x00"), expected: "animated"},
		{name: "figures of a table", file: encodeZip("data.csv", cleanCSV, "figures/a.png", good), expected: `both "data.csv" and 1 image`},
		{"progressive", encodeZip("a.jpg", progressive), ingest.Options{Budget: 320 << 10}, "decoding needs 256 KiB, which exceeds the limit of 128 KiB"},
		{name: "another format", file: encodeZip("a.png", good, "b.HEIC", ""), expected: `"b.HEIC": it is not PNG`},
	})
	empty := must(ingest.Open(t.Context(), t.TempDir()))
	defer empty.Close()
	if _, err := ingest.Read(t.Context(), empty.Source, ingest.Options{}); !strings.Contains(fmt.Sprint(err), "no PNG") {
		t.Errorf("an empty directory returned %v", err)
	}
}

func TestRead_FeaturesFile(t *testing.T) {
	t.Parallel()
	imageZip := encodeZip("cat/1.png", encodeGreyPNG(8, 10), "dog/1.png", encodeGreyPNG(8, 20))
	const displayed = " file:id[cat/1.png|dog/1.png] label:label[cat|dog]"
	array := encodeNPY("<f4", "2, 1", encodeLittleEndian[float32](0.5, 2))
	assertDatasets(t, []readCase{
		{"in order", imageZip, withFeatures(array), "float32[1][0.5 2]" + displayed},
		{"by name", imageZip, withFeatures("path,a\n/data/dog/1.png,0.5\nC:\\data\\cat\\1.png,2\n"), "float64[1][2 0.5]" + displayed},
		{"a table", "a,b\nx,1.5\nx,oops\n", withFeatures(array), "float32[1][0.5 2] a:ignored[x|x] b:ignored[1.5|oops]"},
		{"a table of numbers", "a,b\n1,1.5\n2,\n", withFeatures(array), "float32[1][0.5 2] a:ignored[1|2] b:ignored[1.5|]"},
		{"one of an .npz", "a\nx\ny\n", ingest.Options{Features: newSource(encodeNPZ("p", twoRows, "q", array)), Array: "q"}, "float32[1][0.5 2] a:ignored[x|y]"},
	})
	assertErrors(t, []readCase{
		{"too few", cleanCSV, withFeatures(array), "features in data: there are 2 rows, but the data has 3"},
		{"unmatched image", imageZip, withFeatures("path,a\ncat/1.png,1\ncat/2.png,2\n"), `no row for "dog/1.png"`},
		{"no numbers", imageZip, withFeatures("a,b\nx,y\nx,y\n"), "no numbers"},
	})
	for name, file := range map[string]string{"zip": imageZip, "array": encodeNPY("|u1", "2, 8, 8", strings.Repeat("\x0a", 64)+strings.Repeat("\x14", 64))} {
		d := mustRead(t, file, withFeatures(array))
		if actual := color.GrayModel.Convert(decodeImage(d.Thumbnails[1]).At(0, 0)); actual != (color.Gray{Y: 20}) || d.Summarize().DefaultScale != dataset.None {
			t.Errorf("the second image of the %s is %v, in %+v", name, actual, d.Summarize())
		}
	}
}
