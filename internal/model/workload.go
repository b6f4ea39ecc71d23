package model

import "github.com/mmdcritic/mmdcritic/internal/dataset"

// A Workload describes a task in enough detail to estimate its Cost. The types below implement it.
type Workload interface{ isWorkload() }

// A SweepWorkload describes the runs of one sweep.
type SweepWorkload struct {
	Dataset       dataset.Summary
	TestDataset   *dataset.Summary // nil without test data
	Settings      []Settings
	CachedKernels []RequestedKernel // whose sums on the sweep's features are cached, and so cost no time
}

// A MapWorkload describes the layout of a map.
type MapWorkload struct {
	Dataset dataset.Summary // RowCount includes those of a pooled dataset
	Scale   dataset.Scale
}

// A TwoSampleWorkload describes a two-sample test.
type TwoSampleWorkload struct {
	A, B     dataset.Summary
	Settings TwoSampleSettings
}

// An AuditWorkload describes an audit.
type AuditWorkload struct {
	Dataset     dataset.Summary
	TestDataset *dataset.Summary // nil without test data
	Settings    AuditSettings
}

func (AuditWorkload) isWorkload() {}

// A SeriesWorkload describes the pending batches of a series.
type SeriesWorkload struct {
	Reference dataset.Summary // of the reference's whole dataset
	Series    Series
}

func (SeriesWorkload) isWorkload()    {}
func (SweepWorkload) isWorkload()     {}
func (MapWorkload) isWorkload()       {}
func (TwoSampleWorkload) isWorkload() {}
