//go:build !amd64 && !arm64

package cpu

func vectorInstructionSets() []*instructionSet { return nil }
