package images

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// bytesPerPixel is the size of a decoded 8-bit RGBA pixel.
const bytesPerPixel = 4

// imageHeader holds the properties of an image that are available without decoding it.
type imageHeader struct {
	size         image.Point
	is16Bit      bool  // 16 bits per sample
	decodeMemory int64 // bytes needed to decode the image
}

// readImageHeader reads an image's header, and checks the declared dimensions against the file size and the budget.
func readImageHeader(entry raw.FileEntry, budget raw.Budget) (h imageHeader, err error) {
	if err := budget.CheckExpansion(float64(entry.Size), entry.StoredSize); err != nil {
		return h, err
	}
	file, err := entry.Open()
	if err != nil {
		return h, err
	}
	defer file.Close()
	var consumed bytes.Buffer
	config, imageFormat, err := image.DecodeConfig(io.TeeReader(file, &consumed))
	prefix := consumed.Bytes()
	switch {
	case errors.Is(err, image.ErrFormat) && len(prefix) == 0:
		return h, raw.ErrEmptyFile
	case errors.Is(err, image.ErrFormat):
		return h, errUnsupportedImage
	case err != nil:
		return h, raw.NewCorruptFileError(err)
	case imageFormat == "webp" && string(prefix[12:16]) == "VP8X" && prefix[20]&2 != 0:
		return h, errors.New("it is animated: save one frame of it, or remove it")
	}
	h.size = image.Pt(config.Width, config.Height)
	pixelCount := float64(h.size.X) * float64(h.size.Y)
	if pixelCount == 0 || budget.CheckExpansion(bytesPerPixel*pixelCount, entry.StoredSize) != nil {
		return h, fmt.Errorf("%d × %d pixels exceed the limit for a file of this size: downscale the image, or remove it", h.size.X, h.size.Y)
	}
	h.is16Bit = imageFormat == "png" && slices.Contains([]color.Model{color.Gray16Model, color.RGBA64Model, color.NRGBA64Model}, config.ColorModel)
	copyCount := 1.0
	if h.is16Bit || config.ColorModel == color.CMYKModel {
		copyCount = 2
	}
	switch {
	case imageFormat == "png" && prefix[28] != 0: // interlaced: each pass allocates an image too
		copyCount *= 2
	case imageFormat == "jpeg" && bytes.Contains(prefix, []byte("\xff\xc2\x00")): // progressive: all coefficients stay in memory
		copyCount *= 4
	}
	if h.decodeMemory = int64(copyCount * bytesPerPixel * pixelCount); h.decodeMemory > budget.MaxDataSize() {
		return h, fmt.Errorf("decoding needs %s, which exceeds the limit of %s: downscale the image, or raise MMDCRITIC_MEMORY",
			format.Size(h.decodeMemory), format.Size(budget.MaxDataSize()))
	}
	return h, nil
}
