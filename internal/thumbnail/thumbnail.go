// Package thumbnail resizes and encodes images, for storage and for embedding in HTML.
package thumbnail

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"reflect"
	"sync"

	"golang.org/x/image/draw"
)

// Shrink scales img down so that neither side exceeds maxSide, preserving its aspect ratio.
func Shrink(img image.Image, maxSide int) image.Image {
	size := img.Bounds().Size()
	longestSide := max(size.X, size.Y)
	if longestSide <= maxSide {
		return img
	}
	return Resize(img, max(1, size.X*maxSide/longestSide), max(1, size.Y*maxSide/longestSide))
}

// Resize scales img to exactly width by height pixels.
func Resize(img image.Image, width, height int) *image.RGBA {
	scale := func(scaler draw.Scaler, factor int) *image.RGBA {
		canvas := image.NewRGBA(image.Rect(0, 0, factor*width, factor*height))
		scaler.Scale(canvas, canvas.Bounds(), img, img.Bounds(), draw.Src, nil)
		return canvas
	}
	// Averaging all pixels of a photograph is as slow as decoding it. Subsampling to 3 times the target size first looks the same.
	const oversampling = 3
	if size := img.Bounds().Size(); size.X > 2*oversampling*width && size.Y > 2*oversampling*height {
		img = scale(draw.ApproxBiLinear, oversampling)
	}
	return scale(draw.BiLinear, 1)
}

// maxLosslessPixels is the largest pixel count that is encoded as PNG. Larger images use JPEG, which is much smaller.
const maxLosslessPixels = 64 * 64

// Encode encodes an opaque image as a PNG or a JPEG.
func Encode(img image.Image) ([]byte, error) {
	var encoded bytes.Buffer
	var err error
	if size := img.Bounds().Size(); size.X*size.Y <= maxLosslessPixels {
		err = pngEncoder.Encode(&encoded, img)
	} else {
		err = jpeg.Encode(&encoded, img, &jpeg.Options{Quality: 85})
	}
	return bytes.Clone(encoded.Bytes()), err // drop the buffer's unused capacity
}

// EqualPixels reports whether two results of Encode have the same pixels. Versions of Go compress a PNG to different bytes.
func EqualPixels(a, b []byte) bool {
	if bytes.Equal(a, b) {
		return true
	}
	first, errA := png.Decode(bytes.NewReader(a))
	second, errB := png.Decode(bytes.NewReader(b))
	return errA == nil && errB == nil && reflect.DeepEqual(first, second)
}

var pngEncoder = png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: new(pngBufferPool)}

// pngBufferPool reuses compressors, since allocating one costs far more than encoding a small image.
type pngBufferPool struct{ pool sync.Pool }

func (b *pngBufferPool) Get() *png.EncoderBuffer {
	buffer, _ := b.pool.Get().(*png.EncoderBuffer)
	return buffer
}

func (b *pngBufferPool) Put(buffer *png.EncoderBuffer) { b.pool.Put(buffer) }
