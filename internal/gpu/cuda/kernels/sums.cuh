// The pass over all pairs. A thread block handles one subtile: it computes the metric values, keeps them in registers, and for
// each kernel adds the kernel values to the sums of their rows and of their columns.

// KernelParameters describe one kernel of a sweep.
struct KernelParameters {
    int family;
    float gamma;
};

// An EncodedRows is the rows, or the columns, of a launch or of a subtile.
struct EncodedRows {
    const char* codes;
    const RowMetadata* metadata;
    int64 first; // the index of the first row in the whole data

    INLINE EncodedRows from(int64 row, int64 stride) const { return {codes + row * stride, metadata + row, first + row}; }
};

// Pairwise summation, which minimizes rounding error.
template <int Count, int Pitch> INLINE float sum_pairwise(const float* values) {
    if constexpr (Count == 1) return *values;
    else return sum_pairwise<Count / 2, Pitch>(values) + sum_pairwise<Count / 2, Pitch>(values + Count / 2 * Pitch);
}

// Calls use with the function that converts a metric value to a kernel value, as kernel.Family.At. For the pass over all pairs,
// each is 0 at infinity, and polynomial omits its linear terms.
template <bool ForAllPairs, class Use> INLINE void with_kernel(KernelParameters parameters, Use use) {
    constexpr float log2_e = 1.44269504f, max_matern_argument = 1e6f;
    if (parameters.family == rbf || parameters.family == laplacian) {
        const float rate = -log2_e * parameters.gamma;
        use([=](float r2) { return approximate_exp2(rate * r2); });
    } else if (parameters.family == cauchy) {
        use([=](float r2) { return approximate_reciprocal(fmaf(parameters.gamma, r2, 1)); });
    } else if (parameters.family == imq) {
        use([=](float r2) { return approximate_rsqrt(fmaf(2 * parameters.gamma, r2, 1)); });
    } else if (!ForAllPairs && parameters.family == linear) {
        use([=](float product) { return parameters.gamma * product; });
    } else if (!ForAllPairs && parameters.family == polynomial) {
        use([=](float product) {
            const float base = fmaf(parameters.gamma, product, 1);
            return base * base * base;
        });
    } else if (parameters.family == polynomial) {
        use([=](float product) {
            const float u = product == INFINITY ? 0 : parameters.gamma * product;
            return u * u * (3 + u); // as backend.CubicScreen
        });
    } else {
        const float rate = (parameters.family == matern12 ? 2 : parameters.family == matern32 ? 6 : 10) * parameters.gamma;
        const float slope = parameters.family != matern12, quadratic = parameters.family == matern52 ? 1 / 3.f : 0;
        use([=](float r2) {
            const float s = approximate_sqrt(fminf(rate * r2, max_matern_argument));
            return fmaf(fmaf(quadratic, s, slope), s, 1) * approximate_exp2(-log2_e * s);
        });
    }
}

template <class Routine> struct Subtile {
    static constexpr int warps_down = 4, warps_across = 2;
    static constexpr int warp_height = 16 * Routine::fragment_rows, warp_width = 8 * Routine::fragment_columns;
    static constexpr int height = warps_down * warp_height, width = warps_across * warp_width;
    static constexpr int stage_bytes = (height + width) * Routine::pitch, shared_bytes = Routine::stages * stage_bytes;

    // Each thread's partial sums. They reuse the chunks' shared memory, and are padded to avoid bank conflicts.
    struct PartialSums {
        float rows[4 * warps_across][height + 8], columns[8 * warps_down][width + 8];
    };

    static_assert(block_rows % height == 0 && block_rows % width == 0, "a subtile lies within one tile");
    static_assert(shared_bytes <= 99 * 1024 && sizeof(PartialSums) <= shared_bytes, "the minimum shared memory of a supported GPU");

    const EncodedRows rows, columns;
    const int64 stride; // bytes from one row's codes to the next
    const int warp_down = threadIdx.x / warp_size / warps_across, warp_across = threadIdx.x / warp_size % warps_across;
    const int top = warp_down * warp_height, left = warp_across * warp_width;
    float metric_values[Routine::fragment_rows][Routine::fragment_columns][4];

    template <int Count> INLINE void fetch_rows(char* to, const char* from) const {
        constexpr int pieces = Routine::chunk_bytes / 16;
        UNROLLED for (int round = 0; round < Count * pieces; round += threads_per_block) {
            const int piece = round + threadIdx.x, row = piece / pieces, offset = piece % pieces * 16;
            if (round + threads_per_block <= Count * pieces || row < Count) start_copy(to + row * Routine::pitch + offset, from + row * stride + offset);
        }
    }

    static INLINE char* stage_of(int chunk) { return shared_memory() + chunk % Routine::stages * stage_bytes; }

    // Past the last chunk the group is empty, which keeps the count that await_copies relies on.
    INLINE void fetch(int chunk, int chunk_count) const {
        if (chunk < chunk_count) {
            fetch_rows<height>(stage_of(chunk), rows.codes + chunk * Routine::chunk_bytes);
            fetch_rows<width>(stage_of(chunk) + height * Routine::pitch, columns.codes + chunk * Routine::chunk_bytes);
        }
        commit_copies();
    }

    template <class Visit> static INLINE void for_each_pair(Visit visit) {
        UNROLLED for (int i = 0; i < Routine::fragment_rows; i++) UNROLLED for (int j = 0; j < Routine::fragment_columns; j++)
            UNROLLED for (int entry = 0; entry < 4; entry++) visit(i, j, entry);
    }

    INLINE void compute_metric_values(int mode) {
        Routine routine;
        const int chunk_count = int(stride / Routine::chunk_bytes);
        for (int chunk = 0; chunk < Routine::stages - 1; chunk++) fetch(chunk, chunk_count);
        _Pragma("unroll 1") for (int chunk = 0; chunk < chunk_count; chunk++) {
            await_copies<Routine::stages - 2>();
            __syncthreads(); // this chunk is complete, and every warp has finished the previous one, whose stage is refilled next
            fetch(chunk + Routine::stages - 1, chunk_count);
            routine.add(stage_of(chunk) + top * Routine::pitch, stage_of(chunk) + (height + left) * Routine::pitch, mode);
        }
        for_each_pair([&](int i, int j, int entry) {
            metric_values[i][j][entry] = routine.result(i, j, entry, rows.metadata[top + row_of(i, entry)], columns.metadata[left + column_of(j, entry)]);
        });
    }

    // Sets to infinity the pairs that are not above the diagonal, and the columns past the last row.
    INLINE void mask(int64 row_count) {
        if (rows.first + height <= columns.first && columns.first + width <= row_count) return;
        const int column_offset = int(min(columns.first - rows.first, int64(height))), valid_columns = int(min(row_count - columns.first, int64(width)));
        for_each_pair([&](int i, int j, int entry) {
            const int row = top + row_of(i, entry), column = left + column_of(j, entry);
            if (row >= column + column_offset || column >= valid_columns) metric_values[i][j][entry] = INFINITY;
        });
    }

    template <class Kernel> INLINE void write_partial_sums(PartialSums& partial_sums, Kernel kernel) const {
        float by_row[Routine::fragment_rows][2] = {}, by_column[Routine::fragment_columns][2] = {};
        for_each_pair([&](int i, int j, int entry) {
            const float k = kernel(metric_values[i][j][entry]);
            by_row[i][entry / 2] += k;
            by_column[j][entry % 2] += k;
        });
        const int lane = threadIdx.x % warp_size;
        UNROLLED for (int e = 0; e < 2; e++) {
            UNROLLED for (int i = 0; i < Routine::fragment_rows; i++) partial_sums.rows[4 * warp_across + lane % 4][top + row_of(i, 2 * e)] = by_row[i][e];
            UNROLLED for (int j = 0; j < Routine::fragment_columns; j++) partial_sums.columns[8 * warp_down + lane / 4][left + column_of(j, e)] = by_column[j][e];
        }
    }

    // One atomic addition for each row and each column of the subtile.
    INLINE void add(KernelParameters parameters, double* sums, int64 row_count) const {
        PartialSums& partial_sums = *reinterpret_cast<PartialSums*>(shared_memory());
        __syncthreads(); // every warp has finished with the chunks, or with the previous kernel's partial sums
        with_kernel<true>(parameters, [&](auto kernel) { write_partial_sums(partial_sums, kernel); });
        __syncthreads();
        const int i = threadIdx.x, j = threads_per_block - 1 - i;
        if (i < height && rows.first + i < row_count)
            atomicAdd(&sums[rows.first + i], double(sum_pairwise<4 * warps_across, height + 8>(&partial_sums.rows[0][i])));
        if (j < width && columns.first + j < row_count)
            atomicAdd(&sums[columns.first + j], double(sum_pairwise<8 * warps_down, width + 8>(&partial_sums.columns[0][j])));
    }
};

// The grid covers a rectangle of blocks, and a subtile outside the tiles from tile_from to tile_to - 1 does nothing.
template <class Routine>
INLINE void sum(EncodedRows rows, EncodedRows columns, int64 stride, int mode, int64 row_count, int64 tile_from, int64 tile_to,
                const KernelParameters* kernels, int64 kernel_count, double* sums) {
    using P = Subtile<Routine>;
    P subtile{rows.from(blockIdx.y * P::height, stride), columns.from(blockIdx.x * P::width, stride), stride};
    const int64 i = subtile.rows.first / block_rows, j = subtile.columns.first / block_rows, tile = j * (j + 1) / 2 + i;
    const bool below_diagonal = subtile.rows.first >= subtile.columns.first + P::width;
    if (below_diagonal || subtile.columns.first >= row_count || tile < tile_from || tile >= tile_to) return;
    subtile.compute_metric_values(mode);
    subtile.mask(row_count);
    _Pragma("unroll 1") for (int64 t = 0; t < kernel_count; t++) subtile.add(kernels[t], sums + t * row_count, row_count);
}

// A RoutineShape tells the host how to lay out a routine's codes and launch its CUDA kernel.
struct RoutineShape {
    int height, width, chunk_bytes, chunk_columns, shared_bytes;
};

#define SUMS(name, Routine, bytes_per_column, blocks_per_multiprocessor)                                                      \
    extern "C" {                                                                                                              \
    __device__ RoutineShape shape_##name = {Subtile<Routine>::height, Subtile<Routine>::width, Routine::chunk_bytes,          \
                                            Routine::chunk_bytes / bytes_per_column, Subtile<Routine>::shared_bytes};         \
    }                                                                                                                         \
    KERNEL __launch_bounds__(threads_per_block, blocks_per_multiprocessor) sum_##name(                                        \
        const char* row_codes, const RowMetadata* row_metadata, int64 first_row, const char* column_codes,                    \
        const RowMetadata* column_metadata, int64 first_column, int64 stride, int64 mode, int64 row_count, int64 tile_from,   \
        int64 tile_to, const KernelParameters* kernels, int64 kernel_count, double* sums) {                                   \
        sum<Routine>({row_codes, row_metadata, first_row}, {column_codes, column_metadata, first_column}, stride, int(mode),  \
                     row_count, tile_from, tile_to, kernels, kernel_count, sums);                                             \
    }

SUMS(uint8, Uint8Routine, 1, 1)
SUMS(int24, Int24Routine, 3, 1)
SUMS(direct, DirectRoutine, 4, 1)
