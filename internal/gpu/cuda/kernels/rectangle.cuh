// The CUDA kernels that pair every one of some rows with every one of some columns, on the subtiles of sums.cuh. Both sets are
// zero-padded to full subtiles.

// Copies the selected rows that lie in a page to consecutive rows, with one warp per row. The selection is indices or, if that is
// null, the range from start on.
KERNEL gather_rows(char* to, const char* page, int64 row_bytes, const int* indices, int64 start, int64 count, int64 first_row, int64 page_rows) {
    struct __align__(16) Vector {
        unsigned words[4];
    };
    const int64 index = thread_in_grid() / warp_size;
    if (index >= count) return;
    const int64 row = (indices ? indices[index] : start + index) - first_row;
    if (row < 0 || row >= page_rows) return;
    const auto copy = [&]<class Unit>(Unit) {
        for (int64 offset = threadIdx.x % warp_size * sizeof(Unit); offset < row_bytes; offset += warp_size * sizeof(Unit))
            *reinterpret_cast<Unit*>(to + index * row_bytes + offset) = *reinterpret_cast<const Unit*>(page + row * row_bytes + offset);
    };
    if (row_bytes % sizeof(Vector) == 0) copy(Vector{});
    else if (row_bytes % sizeof(unsigned) == 0) copy(unsigned{});
    else copy(char{});
}

template <class Routine> struct RectangleSubtile : Subtile<Routine> {
    using Base = Subtile<Routine>;
    using Base::height, Base::left, Base::metric_values, Base::top, Base::warps_across;

    // Each thread's partial sums of w k, and of |w| k. They reuse the chunks' shared memory.
    using PartialSums = float[2][4 * warps_across][height + 8];
    static_assert(sizeof(PartialSums) <= Base::shared_bytes && 256 % height == 0 && 384 % Base::width == 0, "see subtileHeightMultiple");

    INLINE RectangleSubtile(EncodedRows rows, EncodedRows columns, int64 stride)
        : Base{rows.from(blockIdx.y * height, stride), columns.from(blockIdx.x * Base::width, stride), stride} {}

    // Adds Σ w k to each row of totals, and Σ |w| k to each of the row_count values after those.
    INLINE void add_weighted(KernelParameters parameters, const float* weights, double* totals, int64 row_count) const {
        PartialSums& partial_sums = *reinterpret_cast<PartialSums*>(shared_memory());
        float sums[2][Routine::fragment_rows][2] = {};
        with_kernel<false>(parameters, [&](auto kernel) {
            UNROLLED for (int j = 0; j < Routine::fragment_columns; j++) UNROLLED for (int e = 0; e < 2; e++) {
                const float weight = weights[this->columns.first + left + column_of(j, e)];
                UNROLLED for (int i = 0; i < Routine::fragment_rows; i++) UNROLLED for (int half = 0; half < 2; half++) {
                    const float k = kernel(metric_values[i][j][2 * half + e]);
                    sums[0][i][half] = fmaf(weight, k, sums[0][i][half]);
                    sums[1][i][half] = fmaf(fabsf(weight), k, sums[1][i][half]);
                }
            }
        });
        __syncthreads(); // every warp has finished with the chunks, or with the previous kernel's partial sums
        UNROLLED for (int s = 0; s < 2; s++) UNROLLED for (int i = 0; i < Routine::fragment_rows; i++) UNROLLED for (int half = 0; half < 2; half++)
            partial_sums[s][4 * this->warp_across + threadIdx.x % 4][top + row_of(i, 2 * half)] = sums[s][i][half];
        __syncthreads();
        const int64 row = this->rows.first + threadIdx.x;
        if (threadIdx.x >= height || row >= row_count) return;
        UNROLLED for (int s = 0; s < 2; s++)
            atomicAdd(&totals[s * row_count + row], double(sum_pairwise<4 * warps_across, height + 8>(&partial_sums[s][0][threadIdx.x])));
    }

    // Writes the kernel values to a matrix with row_count values for each column.
    INLINE void write_values(KernelParameters parameters, float* matrix, int64 row_count, int64 column_count) {
        with_kernel<false>(parameters, [&](auto kernel) {
            Base::for_each_pair([&](int i, int j, int entry) { metric_values[i][j][entry] = kernel(metric_values[i][j][entry]); });
        });
        const int valid_rows = int(row_count - this->rows.first), valid_columns = int(column_count - this->columns.first);
        matrix += this->columns.first * row_count + this->rows.first;
        Base::for_each_pair([&](int i, int j, int entry) {
            const int row = top + row_of(i, entry), column = left + column_of(j, entry);
            if (row < valid_rows && column < valid_columns) matrix[column * int(row_count) + row] = metric_values[i][j][entry];
        });
    }
};

#define RECTANGLE_KERNEL(name, ...)                                                                                                    \
    KERNEL __launch_bounds__(threads_per_block, 1) name(const char* row_codes, const RowMetadata* row_metadata, const char* column_codes, \
                                                        const RowMetadata* column_metadata, int64 stride, int64 mode, int64 row_count, __VA_ARGS__)

// The weights of each kernel are padded with zeros like the columns.
#define RECTANGLE_KERNELS(name, Routine)                                                                                               \
    RECTANGLE_KERNEL(weighted_sum_##name, const KernelParameters* kernels, int64 kernel_count, const float* weights, double* totals) { \
        RectangleSubtile<Routine> subtile({row_codes, row_metadata, 0}, {column_codes, column_metadata, 0}, stride);                   \
        subtile.compute_metric_values(int(mode));                                                                                      \
        _Pragma("unroll 1") for (int64 t = 0; t < kernel_count; t++)                                                                   \
            subtile.add_weighted(kernels[t], weights + t * gridDim.x * subtile.width, totals + 2 * t * row_count, row_count);          \
    }                                                                                                                                  \
    RECTANGLE_KERNEL(write_values_##name, int64 column_count, const KernelParameters* kernel, float* matrix) {                         \
        RectangleSubtile<Routine> subtile({row_codes, row_metadata, 0}, {column_codes, column_metadata, 0}, stride);                   \
        subtile.compute_metric_values(int(mode));                                                                                      \
        subtile.write_values(*kernel, matrix, row_count, column_count);                                                                \
    }

RECTANGLE_KERNELS(uint8, Uint8Routine)
RECTANGLE_KERNELS(int24, Int24Routine)
RECTANGLE_KERNELS(direct, DirectRoutine)
