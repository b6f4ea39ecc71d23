package projection

import "golang.org/x/sys/cpu"

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		sumAttraction, sumRepulsion = sumAttractionAVX2, sumRepulsionAVX2
	}
}

//go:noescape
func sumAttractionAVX2(p Point, edges []affinityEdge, points []Point) (attraction Point)

//go:noescape
func sumRepulsionAVX2(p Point, others []Point) (repulsion Point, sum float32)
