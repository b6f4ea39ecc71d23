package landmark

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/gob"
	"errors"
	"fmt"
	"math"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// Encode returns the screen's intervals and all that is needed to narrow them further: its parameters as a gob, and then its arrays.
// Only the same version of the program can decode it.
func (s *Screen) Encode() ([]byte, error) {
	var encoded bytes.Buffer
	err := gob.NewEncoder(&encoded).Encode(s.state.screenParameters)
	encoded.Write(s.state.Levels)
	for _, array := range [][]float32{s.state.ResidualNorms, s.state.Means, s.state.RoundingBounds, s.state.Density} {
		err = errors.Join(err, binary.Write(&encoded, binary.LittleEndian, array))
	}
	s.savedSeconds = s.spentSeconds
	return encoded.Bytes(), err
}

// IsWorthSaving reports whether the work since the screen was last encoded or decoded took longer than storing it would.
func (s *Screen) IsWorthSaving() bool {
	const storedRowsPerSecond = 1e7
	return s.spentSeconds-s.savedSeconds > float64(s.rowCount())/storedRowsPerSecond
}

// IsCheckpointDue reports whether that work is too much to lose in a crash.
func (s *Screen) IsCheckpointDue() bool { return s.spentSeconds-s.savedSeconds > checkpointSeconds }

// DecodeScreen reads the result of Screen.Encode for features and k.
func DecodeScreen(ctx context.Context, encoded []byte, features matrix.Features, k kernel.Kernel, costs CostModel) (*Screen, error) {
	s, reader := &Screen{MaxSeconds: math.Inf(1), costs: costs}, bytes.NewReader(encoded)
	s.state.rowArrays, s.state.ExactMeans = newRowArrays(features.Len()), map[int32]float64{}
	err := errors.Join(gob.NewDecoder(reader).Decode(&s.state.screenParameters), binary.Read(reader, binary.LittleEndian, s.state.Levels))
	for _, array := range [][]float32{s.state.ResidualNorms, s.state.Means, s.state.RoundingBounds} {
		err = errors.Join(err, binary.Read(reader, binary.LittleEndian, array))
	}
	density := s.state.ResidualNorms
	if reader.Len() > 0 {
		density = make([]float32, features.Len())
		s.state.Density, err = density, errors.Join(err, binary.Read(reader, binary.LittleEndian, density))
	}
	if err != nil {
		return nil, fmt.Errorf("decode the cached landmark screen: %w", err)
	}
	bases, err := newBases(ctx, features, s.state.Landmarks, []kernel.Kernel{k})
	if err != nil {
		return nil, err
	}
	s.basis, s.sampler = bases[0], newRowSampler(density)
	s.initLevels()
	return s, nil
}
