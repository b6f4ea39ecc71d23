// The float64 CUDA kernels. They work on a matrix with a row for each query, and a column for each row of a page.

constexpr int max_queries = 16;
constexpr int chunk_words = 16; // words of each row that a block fetches at a time

// The shared-memory buffer of a thread block of compute_metrics, sized for the largest words and the most values per word.
struct SharedBuffer {
    double rows[threads_per_block * (chunk_words + 1)], queries[max_queries][4 * chunk_words];
};

// A Word is what one load fetches: a Value, or four 8-bit ones.
template <class Value, class Word> INLINE double extract_value(Word word, int value_index) {
    if constexpr (sizeof(Word) == sizeof(Value)) return word;
    else return word >> 8 * value_index & 255;
}

// Each thread computes one row, but the block loads its rows cooperatively, so that the loads are coalesced. The loads of a chunk
// have no branch between them, and are not used until the previous chunk is done, so their latencies overlap.
template <class Value, class Word>
INLINE void compute_metrics_as(Page page, int64 metric, const double* queries, int64 query_count, double* matrix, SharedBuffer& buffer) {
    static_assert(max_queries * chunk_words == threads_per_block, "each thread loads one word of the queries, and chunk_words words of the rows");
    constexpr int per_word = sizeof(Word) / sizeof(Value);
    const auto row_words = reinterpret_cast<Word(*)[chunk_words + 1]>(buffer.rows);
    const int64 words = page.width / per_word, last_word = page.rows * words - 1;
    const int local_row = threadIdx.x / chunk_words, offset = threadIdx.x % chunk_words;
    const double* query = queries + min(int64(local_row), query_count - 1) * page.width;

    // Out-of-range indices are clamped, and their values are ignored.
    Word next[chunk_words];
    double next_query[per_word];
    const auto fetch = [&](int64 start) {
        const int64 word = min(start + offset, words - 1);
        int64 index = (int64(blockIdx.x) * threads_per_block + local_row) * words + word;
        UNROLLED for (int i = 0; i < chunk_words; i++, index += max_queries * words) next[i] = static_cast<const Word*>(page.values)[min(index, last_word)];
        UNROLLED for (int i = 0; i < per_word; i++) next_query[i] = query[word * per_word + i];
    };

    double totals[max_queries] = {};
    fetch(0);
    for (int64 start = 0; start < words; start += chunk_words) {
        const bool in_range = start + offset < words;
        UNROLLED for (int i = 0; i < chunk_words; i++) row_words[local_row + i * max_queries][offset] = in_range ? next[i] : 0;
        UNROLLED for (int i = 0; i < per_word; i++) buffer.queries[local_row][offset * per_word + i] = in_range ? next_query[i] : 0;
        __syncthreads();
        fetch(start + chunk_words);
        _Pragma("unroll 1") for (int part = 0; part < per_word; part++) {
            double x[chunk_words];
            UNROLLED for (int i = 0; i < chunk_words; i++) x[i] = extract_value<Value>(row_words[threadIdx.x][part * (chunk_words / per_word) + i / per_word], i % per_word);
            const auto add = [&](auto term) {
                UNROLLED for (int q = 0; q < max_queries; q++) {
                    if (q >= query_count) break;
                    double sum = 0;
                    UNROLLED for (int i = 0; i < chunk_words; i++) sum += term(x[i], buffer.queries[q][part * chunk_words + i]);
                    totals[q] += sum;
                }
            };
            if (metric == squared_euclidean) add([](double x, double y) { return (x - y) * (x - y); });
            else if (metric == manhattan) add([](double x, double y) { return fabs(x - y); });
            else add([](double x, double y) { return x * y; });
        }
        __syncthreads();
    }
    const int64 row = thread_in_grid();
    UNROLLED for (int q = 0; q < max_queries; q++)
        if (q < query_count && row < page.rows) matrix[q * page.rows + row] = totals[q];
}

// Writes the metric between each query and each row.
KERNEL __launch_bounds__(threads_per_block, 2) compute_metrics(PAGE_PARAMETERS, int64 metric, const double* queries, int64 query_count, double* matrix) {
    __shared__ SharedBuffer buffer;
    if (value_bytes == 8) compute_metrics_as<double, double>(PAGE, metric, queries, query_count, matrix, buffer);
    else if (value_bytes == 4) compute_metrics_as<float, float>(PAGE, metric, queries, query_count, matrix, buffer);
    else if (width % 4 == 0) compute_metrics_as<unsigned char, unsigned>(PAGE, metric, queries, query_count, matrix, buffer);
    else compute_metrics_as<unsigned char, unsigned char>(PAGE, metric, queries, query_count, matrix, buffer);
}

// As kernel.Family.At.
INLINE double exact_kernel(int64 family, double u) {
    constexpr double max_matern_argument = 1e6;
    if (family == linear) return u;
    if (family == polynomial) return (u + 1) * (u + 1) * (u + 1);
    if (family == cauchy) return 1 / (1 + u);
    if (family == imq) return 1 / sqrt(1 + 2 * u);
    const double s = family == rbf || family == laplacian ? u : sqrt((family == matern12 ? 2 : family == matern32 ? 6 : 10) * fmin(u, max_matern_argument));
    return (family == matern32 ? 1 + s : family == matern52 ? 1 + s + s * s / 3 : 1) * exp(-s);
}

// Replaces metric values by kernel values.
KERNEL evaluate_kernel(double* matrix, int64 count, int64 family, double gamma) {
    const int64 i = thread_in_grid();
    if (i < count) matrix[i] = exact_kernel(family, gamma * matrix[i]);
}
