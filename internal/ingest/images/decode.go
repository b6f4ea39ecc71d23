package images

import (
	"bytes"
	"context"
	"encoding/binary"
	"image"
	_ "image/jpeg" // registers the decoder with image.Decode
	_ "image/png"  // registers the decoder with image.Decode
	"iter"
	"math/bits"
	"slices"

	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // registers the decoder with image.Decode
	"golang.org/x/sync/semaphore"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/thumbnail"
)

// Side lengths in pixels. Images are resized to resizedSide, unless all are squares of one size from minNativeSide to
// maxNativeSide.
const (
	resizedSide   = 32 // side of a resized image
	minNativeSide = 8  // smallest side that is not resized
	maxNativeSide = 64
	ThumbnailSide = 256
)

// estimatedThumbnailSize is the size in bytes assumed for each thumbnail when the budget is checked before decoding.
const estimatedThumbnailSize = 20 << 10

// DecodeAll decodes d.ImageFiles. It stores the pixels in d.Array unless d has an embedding, and stores thumbnails unless d.Array
// holds the images at their native size.
func DecodeAll(ctx context.Context, d *raw.Table, budget raw.Budget) error {
	if d.ImageFiles == nil {
		return nil
	}
	headers := make([]imageHeader, d.RowCount)
	if err := forEachImage(ctx, d, func(row int, entry raw.FileEntry) (err error) {
		headers[row], err = readImageHeader(entry, budget)
		return err
	}); err != nil {
		return err
	}
	side := headers[0].size.X
	isNativeSize := side >= minNativeSide && side <= maxNativeSide && !slices.ContainsFunc(headers, func(h imageHeader) bool { return h.size != image.Pt(side, side) })
	if !isNativeSize {
		side = resizedSide
	}
	width, thumbnailSize := side*side*3, estimatedThumbnailSize
	if isNativeSize {
		thumbnailSize = 0
	}
	if err := budget.CheckShape(d.RowCount, float64(width+thumbnailSize)); err != nil {
		return err
	}
	if d.Embedding == nil {
		d.Array = &dataset.Array{Shape: []int{side, side, 3}, Matrix: matrix.NewMatrix(matrix.Uint8, d.RowCount, width)}
	}
	if d.Embedding != nil || !isNativeSize {
		d.Thumbnails = make([][]byte, d.RowCount)
	}

	memory := semaphore.NewWeighted(budget.MaxDataSize())
	decodeEach := func(only16Bit bool, use func(row int, decoded image.Image, orientation uint16) error) error {
		return forEachImage(ctx, d, func(row int, entry raw.FileEntry) error {
			if only16Bit && !headers[row].is16Bit {
				return nil
			}
			return decodeImage(ctx, entry, headers[row], budget, memory, func(decoded image.Image, orientation uint16) error {
				return use(row, decoded, orientation)
			})
		})
	}
	// Scientific instruments store 8 to 14 bits in a 16-bit sample, whose high byte alone would be black. All 16-bit images are
	// shifted left by the number of bits that the maximum sample leaves unused.
	maxSamples := make([]uint16, d.RowCount)
	if err := decodeEach(true, func(row int, decoded image.Image, _ uint16) error {
		for sample := range iterate16BitSamples(decoded) {
			maxSamples[row] = max(maxSamples[row], binary.BigEndian.Uint16(sample))
		}
		return nil
	}); err != nil {
		return err
	}
	unusedBits := min(bits.LeadingZeros16(slices.Max(maxSamples)), 8)
	if err := decodeEach(false, func(row int, decoded image.Image, orientation uint16) error {
		for sample := range iterate16BitSamples(decoded) {
			binary.BigEndian.PutUint16(sample, binary.BigEndian.Uint16(sample)<<unusedBits)
		}
		return storeImage(d, row, applyOrientation(compositeOnWhite(thumbnail.Shrink(decoded, ThumbnailSide)), orientation))
	}); err != nil {
		return err
	}
	if d.Array != nil {
		d.Array = collapseGreyChannels(d.Array)
	}
	return nil
}

// decodeImage decodes one image and passes it to use. It holds header.decodeMemory of the semaphore until use returns, which keeps
// concurrent decodes within the budget.
func decodeImage(ctx context.Context, entry raw.FileEntry, header imageHeader, budget raw.Budget, memory *semaphore.Weighted,
	use func(decoded image.Image, orientation uint16) error,
) (err error) {
	if err := memory.Acquire(ctx, header.decodeMemory); err != nil {
		return err
	}
	defer memory.Release(header.decodeMemory)
	defer raw.RecoverCorruptFile(&err)
	content, err := entry.ReadAll(budget)
	if err != nil {
		return err
	}
	decoded, format, err := image.Decode(bytes.NewReader(content))
	if err != nil {
		return raw.NewCorruptFileError(err)
	}
	if format == "webp" {
		expandWebPRange(decoded)
	}
	return use(decoded, readOrientation(content, format))
}

func forEachImage(ctx context.Context, d *raw.Table, visit func(row int, entry raw.FileEntry) error) error {
	return raw.RunParallel(ctx, d.RowCount, func(row int) error {
		entry := d.ImageFiles[d.SourceRow(row)]
		if err := visit(row, entry); err != nil {
			return newUnreadableError(entry, err)
		}
		return nil
	})
}

// iterate16BitSamples yields the two bytes of each colour sample of a 16-bit image, skipping alpha. It yields nothing for other
// images.
func iterate16BitSamples(img image.Image) iter.Seq[[]byte] {
	var pix []byte
	hasAlpha := true
	switch p := img.(type) {
	case *image.Gray16:
		pix, hasAlpha = p.Pix, false
	case *image.RGBA64:
		pix = p.Pix
	case *image.NRGBA64:
		pix = p.Pix
	}
	return func(yield func([]byte) bool) {
		for offset := 0; offset < len(pix); offset += 2 {
			if (!hasAlpha || offset%8 != 6) && !yield(pix[offset:offset+2]) {
				return
			}
		}
	}
}

func storeImage(d *raw.Table, row int, scaled *image.RGBA) (err error) {
	if d.Thumbnails != nil {
		if d.Thumbnails[row], err = thumbnail.Encode(scaled); err != nil {
			return err
		}
	}
	if d.Array == nil {
		return nil
	}
	if side := d.Array.Shape[0]; scaled.Rect.Size() != image.Pt(side, side) {
		scaled = thumbnail.Resize(scaled, side, side)
	}
	pixels := d.Array.RawBytes(row, row+1)
	for i := range len(pixels) / 3 {
		copy(pixels[3*i:3*i+3], scaled.Pix[4*i:])
	}
	return nil
}

// compositeOnWhite draws an image over a white background, which removes transparency.
func compositeOnWhite(img image.Image) *image.RGBA {
	canvas := image.NewRGBA(image.Rectangle{Max: img.Bounds().Size()})
	draw.Draw(canvas, canvas.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(canvas, canvas.Rect, img, img.Bounds().Min, draw.Over)
	return canvas
}

// collapseGreyChannels returns a one-channel array if the three channels of every pixel are equal, and otherwise its argument.
func collapseGreyChannels(rgb *dataset.Array) *dataset.Array {
	for pixel := range slices.Chunk(rgb.Uint8, 3) {
		if pixel[0] != pixel[1] || pixel[0] != pixel[2] {
			return rgb
		}
	}
	grey := matrix.NewMatrix(matrix.Uint8, rgb.Len(), rgb.Width/3)
	for i := range grey.Uint8 {
		grey.Uint8[i] = rgb.Uint8[3*i]
	}
	return &dataset.Array{Shape: rgb.Shape[:2], Matrix: grey}
}
