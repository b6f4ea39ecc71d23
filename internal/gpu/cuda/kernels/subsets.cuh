// The sums of a permutation test. They are of integers, which is exact, and on most GPUs many times faster than float64.

// Subsets mirrors backend.Subsets.
struct Subsets {
    const unsigned* words;
    int64 count;

    INLINE bool has(int64 subset, int64 row) const { return words[row / 32 * count + subset] >> row % 32 & 1; }
};

// SubsetSums mirrors backend.SubsetSums.
struct SubsetSums {
    double *within, *rows, *first;
};

// A thread block's kernel values of max_queries queries, in fixed point.
struct FixedPointValues {
    static constexpr int fraction_bits = 23; // the sum of a query's values then fits an int
    __align__(16) int values[threads_per_block][max_queries + 4];
    double max_abs[threads_per_block / warp_size];

    // Stores each thread's values, scaled alike for the whole block, and returns the value of the integer 1.
    template <class Value> INLINE double store(const Value (&own)[max_queries]) {
        Value largest = 0;
        UNROLLED for (int q = 0; q < max_queries; q++) largest = fmax(largest, fabs(own[q]));
        const double warp_largest = reduce_warp(largest, [](double a, double b) { return fmax(a, b); });
        __syncthreads(); // every thread has finished with the previous values
        if (threadIdx.x % warp_size == 0) max_abs[threadIdx.x / warp_size] = warp_largest;
        __syncthreads();
        double block_largest = 0x1p-1000;
        UNROLLED for (const double candidate : max_abs) block_largest = fmax(block_largest, candidate);
        const int shift = fraction_bits - 1 - ilogb(block_largest * (1 + 0x1p-20)); // no value rounds up to 2^fraction_bits
        UNROLLED for (int q = 0; q < max_queries; q++) values[threadIdx.x][q] = int(rint(ldexp(own[q], shift)));
        __syncthreads();
        return ldexp(1.0, -shift);
    }
};

template <class Value>
INLINE void add_subsets_as(const Value* matrix, double factor, int64 first_row, int64 rows, int64 first_query, int64 query_count, Subsets subsets,
                           SubsetSums sums, FixedPointValues& fixed) {
    const int64 top = first_row + int64(blockIdx.x) * threads_per_block, row = top + threadIdx.x, subset = int64(blockIdx.y) * threads_per_block + threadIdx.x;
    const int height = int(min(int64(threads_per_block), first_row + rows - top));
    double row_sum = 0, first_sum = 0, within_sum = 0;
    _Pragma("unroll 1") for (int64 query = first_query; query < first_query + query_count; query += max_queries) {
        const int count = int(min(int64(max_queries), first_query + query_count - query));
        if (query + count <= top + 1) continue; // no row is earlier than any of these queries
        Value own[max_queries];
        UNROLLED for (int q = 0; q < max_queries; q++)
            own[q] = q < count && int(threadIdx.x) < height && row < query + q ? matrix[(query - first_query + q) * rows + row - first_row] : 0;
        const double quantum = fixed.store(own) * factor;
        if (blockIdx.y == 0) {
            int all = 0, first = 0;
            for (int q = 0; q < count; q++) all += fixed.values[threadIdx.x][q], first += subsets.has(0, query + q) ? fixed.values[threadIdx.x][q] : 0;
            row_sum += quantum * all, first_sum += quantum * first;
            if (int(threadIdx.x) < count) {
                all = 0;
                for (int r = 0; r < height; r++) all += fixed.values[r][threadIdx.x];
                atomicAdd(&sums.rows[query + threadIdx.x], quantum * all);
            }
        }
        if (subset >= subsets.count) continue;

        int by_query[max_queries] = {};
        for (int r = 0; r < height; r += 32) { // the first row starts a word
            unsigned word = subsets.words[(top + r) / 32 * subsets.count + subset];
            _Pragma("unroll 4") for (int bit = 0; bit < 32; bit++, word >>= 1)
                UNROLLED for (int q = 0; q < max_queries; q++) by_query[q] += int(word & 1) * fixed.values[r + bit][q];
        }
        int64 within = 0;
        UNROLLED for (int q = 0; q < max_queries; q++) {
            if (q < count && subset == 0) atomicAdd(&sums.first[query + q], quantum * by_query[q]);
            if (q < count && subsets.has(subset, query + q)) within += by_query[q];
        }
        within_sum += quantum * double(within);
    }
    if (blockIdx.y == 0 && int(threadIdx.x) < height) atomicAdd(&sums.rows[row], row_sum), atomicAdd(&sums.first[row], first_sum);
    if (subset < subsets.count) atomicAdd(&sums.within[subset], within_sum);
}

// Adds the pairs of a query and an earlier row, whose kernel values are factor times those in a float32 or float64 matrix with a row
// for each query. A block takes as many rows, and as many subsets, as it has threads.
KERNEL add_subsets(const void* matrix, int64 value_bytes, double factor, int64 first_row, int64 rows, int64 first_query, int64 query_count,
                   const unsigned* words, int64 count, double* within, double* row_sums, double* first_sums) {
    __shared__ FixedPointValues fixed;
    const Subsets subsets{words, count};
    const SubsetSums sums{within, row_sums, first_sums};
    if (value_bytes == 4) add_subsets_as(static_cast<const float*>(matrix), factor, first_row, rows, first_query, query_count, subsets, sums, fixed);
    else add_subsets_as(static_cast<const double*>(matrix), factor, first_row, rows, first_query, query_count, subsets, sums, fixed);
}
