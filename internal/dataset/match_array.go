package dataset

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/thumbnail"
)

// matchArray converts the new data's array, or else its numeric columns, to the shape and value range of the training array.
func (m *MatchedDataset) matchArray(other *Dataset) error {
	expected, actual := m.training.Array, other.Array
	if actual == nil {
		trained := m.training.indexColumnsByName()
		table := &Dataset{RowCount: other.RowCount, Columns: slices.DeleteFunc(slices.Clone(other.Columns), func(c Column) bool { return trained[Fold(c.Name)].Name != "" })}
		if width := table.newNumericView().width; width != expected.Width {
			return newWidthError(width, expected.Width)
		}
		actual = &Array{Shape: []int{expected.Width}, Matrix: table.Numbers()}
		m.addNote("The training data has no column names, so the new data's numbers are taken in order.")
	}
	from, to := actual.findImageLayout(), expected.findImageLayout()
	values := actual.Matrix
	switch isFlat := len(actual.Shape) == 1 && len(expected.Shape) == 1; {
	case actual.Width == expected.Width && (from == nil || to == nil || from.Height == to.Height && from.Width == to.Width):
	case from != nil && to != nil:
		values = from.resample(actual, *to)
		m.addNote("The images were converted from %s to the training data's %s.", from, to)
	case isFlat && (actual.endsInZeros(expected.Width) || expected.endsInZeros(actual.Width)):
		values = actual.WithWidth(expected.Width)
		m.addNote("The new data has %d numbers a row and the training data %d. As in a sparse file, those absent are 0 and any more are left out.",
			actual.Width, expected.Width)
	default:
		return newWidthError(actual.Width, expected.Width)
	}
	m.Array = &Array{Shape: expected.Shape, Matrix: values}
	if from == nil && to == nil || (actual.Uint8 == nil) == (expected.Uint8 == nil) {
		return nil
	}
	return m.matchPixelRange()
}

// matchPixelRange converts between 8-bit images and floating-point images, whose values may range from 0 to 1.
func (m *MatchedDataset) matchPixelRange() error {
	eightBit, floating, factor := m.training.Array, m.Array, 255.0
	if eightBit.Uint8 == nil {
		eightBit, floating, factor = floating, eightBit, 1/factor
	}
	switch low, high := floating.MinMax(); {
	case low < 0 || high > 255:
		return fmt.Errorf("one set of images is 8-bit and the other ranges from %.3g to %.3g: use the same range for both", low, high)
	case high <= 1 && slices.Max(eightBit.Uint8) > 1:
		m.Array.Matrix = matrix.Features{Matrix: m.Array.Matrix, Factor: factor}.Float64s()
		for i, v := range m.Array.Float64 {
			// Values that were originally 8-bit become exact integers again, which keeps the integer fast path.
			if rounded := math.Round(v); math.Abs(v-rounded) < 1e-4 {
				m.Array.Float64[i] = rounded
			}
		}
		m.addNote("One set of images ranges from 0 to 255 and the other from 0 to 1, so the new images were rescaled to the training data's range.")
	}
	return nil
}

// endsInZeros reports whether the array has columns from index from on, and they are mostly 0. The width of a sparse file is only
// that of its last non-zero column.
func (a *Array) endsInZeros(from int) bool {
	if from >= a.Width {
		return false
	}
	values, nonZeroCount := make([]float64, a.Width), 0
	for row := range a.Len() {
		a.CopyRow(values, row)
		for _, v := range values[from:] {
			if v != 0 {
				nonZeroCount++
			}
		}
	}
	return 4*nonZeroCount <= a.Len()*(a.Width-from)
}

// String returns the size and the colour mode of the images.
func (layout *ImageLayout) String() string {
	return fmt.Sprintf("%d × %d in %s", layout.Height, layout.Width, map[int]string{1: "grey", 3: "colour"}[layout.ChannelCount])
}

// resample converts the images in a to the size and channel count of to, preserving their value range.
func (layout ImageLayout) resample(a *Array, to ImageLayout) matrix.Matrix {
	source := &Dataset{RowCount: a.Len(), Array: a}
	intensities := matrix.NewMatrix(matrix.Uint8, source.RowCount, to.Height*to.Width*to.ChannelCount)
	for row := range source.RowCount {
		img, pixels := thumbnail.Resize(layout.Draw(source, row), to.Width, to.Height), intensities.RawBytes(row, row+1)
		for i := range to.Height * to.Width {
			if to.ChannelCount == 1 {
				grey, _, _, _ := color.GrayModel.Convert(img.RGBAAt(i%to.Width, i/to.Width)).RGBA()
				pixels[i] = uint8(grey >> 8)
			} else {
				copy(pixels[3*i:3*i+3], img.Pix[4*i:])
			}
		}
	}
	if a.Uint8 != nil {
		return intensities
	}
	values := intensities.ToFloat32()
	for i, intensity := range values.Float32 {
		values.Float32[i] = float32(layout.Black + float64(intensity)/255*(layout.White-layout.Black))
	}
	return values
}
