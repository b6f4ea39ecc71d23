// Definitions that all the CUDA kernels share. The Go files in the parent directory mirror the constants and the structs.

#define KERNEL extern "C" __global__ void
#define INLINE __device__ __forceinline__
#define UNROLLED _Pragma("unroll")

using int64 = long long;

constexpr int block_rows = 768; // backend.BlockRows
constexpr int threads_per_block = 256; // in every launch
constexpr int warp_size = 32;

// The values equal kernel.Family.ID and kernel.Metric. A test in package gpu compares them.
enum Family { rbf = 0, matern12 = 1, matern32 = 2, matern52 = 3, cauchy = 4, imq = 5, laplacian = 6, polynomial = 7, linear = 8 };
enum Metric { squared_euclidean = 0, manhattan = 1, dot_product = 2 };

// A Page is consecutive rows of the original features.
struct Page {
    const void* values;
    int64 value_bytes, width, rows;

    INLINE double at(int64 row, int64 column) const {
        const int64 i = row * width + column;
        if (value_bytes == 1) return static_cast<const unsigned char*>(values)[i];
        if (value_bytes == 4) return static_cast<const float*>(values)[i];
        return static_cast<const double*>(values)[i];
    }
};

// The parameters that make a Page.
#define PAGE_PARAMETERS const void *values, int64 value_bytes, int64 width, int64 rows
#define PAGE Page{values, value_bytes, width, rows}

// A RowMetadata converts the dot product of two encoded rows to their metric.
struct __align__(8) RowMetadata {
    union {
        unsigned integer_norm; // of uint8 rows
        float norm;            // squared
    };
    union {
        unsigned integer_scale; // -2 or 1
        float scale;
    };
};

INLINE int64 thread_in_grid() { return int64(blockIdx.x) * threads_per_block + threadIdx.x; }
