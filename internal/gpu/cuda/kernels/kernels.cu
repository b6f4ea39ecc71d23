// Everything that runs on the GPU. `go generate -tags gpu` compiles it to kernels.ptx.
//
// Every parameter of a kernel is 8 bytes wide, because that is all that gorgonia.org/cu can pass.

#ifdef __CUDACC__
#include "instructions.cuh" // the stand-in driver has its own implementation
#endif

#include "common.cuh"
#include "encode.cuh"
#include "exact.cuh"
#include "metric_routines.cuh"
#include "reduce.cuh"
#include "subsets.cuh"
#include "sums.cuh"

#include "rectangle.cuh"
