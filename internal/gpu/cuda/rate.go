//go:build gpu

package cuda

import (
	"slices"
	"time"

	"gorgonia.org/cu"

	"github.com/mmdcritic/mmdcritic/internal/gpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// MeasureRate implements gpu.Device. It times, on the device's clock, a launch of several thread blocks per multiprocessor.
func (d *Device) MeasureRate() (float64, error) {
	const columnSubtiles = 4
	defer d.release(len(d.allocated))
	routine := d.int24Routine
	stride, rowCount, sourceCount := routine.stride(gpu.RateWidth), d.multiprocessors*int(routine.height), columnSubtiles*int(routine.width)
	capacity := max(rowCount, sourceCount)
	rows := encodedRows{allocateZeros[byte](d, capacity*stride), allocateZeros[rowMetadata](d, capacity)}
	parameters := upload(d, []kernelParameters{{int32(kernel.RBF.ID()), 1}})
	weights, totals := allocateZeros[float32](d, sourceCount), allocateZeros[float64](d, 2*rowCount)

	// The first launch loads the code, and the device may take the next few to raise its clock rate.
	elapsed := make([]time.Duration, min(max(d.multiprocessors, 2), 16))
	for i := range elapsed {
		elapsed[i] = d.timeLaunches(func() {
			d.launch("weighted_sum_"+routine.name, routine.gridFor(rowCount, sourceCount), slices.Concat(rows.arguments(), rows.arguments(), []kernelArgument{
				intArgument(stride), intArgument(int(kernel.SquaredEuclidean)), intArgument(rowCount),
				parameters.addressOf(0), intArgument(1), weights.addressOf(0), totals.addressOf(0),
			})...)
		})
	}
	return float64(rowCount*sourceCount) / max(slices.Min(elapsed), time.Microsecond).Seconds(), d.err
}

// timeLaunches returns the time that the device spends on the work that launch queues.
func (d *Device) timeLaunches(launch func()) (elapsed time.Duration) {
	var events [2]cu.Event
	for i := range events {
		d.runStep("creating an event", func() (err error) {
			events[i], err = cu.MakeEvent(cu.DefaultEvent)
			return err
		})
		defer d.runStep("destroying an event", func() error { return cu.DestroyEvent(&events[i]) })
	}
	d.runStep("recording an event", func() error { return events[0].Record(cu.NoStream) })
	launch()
	d.runStep("recording an event", func() error { return events[1].Record(cu.NoStream) })
	d.synchronize()
	d.runStep("reading the device's clock", func() error {
		milliseconds, err := events[0].Elapsed(events[1])
		elapsed = time.Duration(milliseconds * float64(time.Millisecond))
		return err
	})
	return elapsed
}
