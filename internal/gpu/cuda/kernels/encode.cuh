// CUDA kernels that encode a page for a metric routine, with one warp per row. The codes must be zeroed first.

template <class Combine> INLINE double reduce_warp(double value, Combine combine) {
    for (int distance = warp_size / 2; distance > 0; distance /= 2) value = combine(value, __shfl_xor_sync(~0u, value, distance));
    return value;
}

INLINE double sum_warp(double value) {
    return reduce_warp(value, [](double a, double b) { return a + b; });
}

// A CentredRow is one row of a page minus the origin, distributed over the lanes of a warp.
struct CentredRow {
    Page page;
    const double* origin;
    int64 index = thread_in_grid() / warp_size;
    int lane = threadIdx.x % warp_size;

    INLINE bool exists() const { return index < page.rows; }

    template <class Visit> INLINE void for_each_column(Visit visit) const {
        for (int64 column = lane; column < page.width; column += warp_size) visit(column, page.at(index, column) - origin[column]);
    }

    INLINE double norm(int64 metric) const {
        double sum = 0;
        for_each_column([&](int64, double x) { sum += metric == manhattan ? fabs(x) : x * x; });
        return sum_warp(sum);
    }

    INLINE double max_abs() const {
        double largest = 0;
        for_each_column([&](int64, double x) { largest = fmax(largest, fabs(x)); });
        return reduce_warp(largest, [](double a, double b) { return fmax(a, b); });
    }
};

// Writes each row's squared or L1 norm, and its largest magnitude.
KERNEL compute_row_norms(PAGE_PARAMETERS, const double* origin, int64 metric, double* norms, double* max_abs_values) {
    const CentredRow row{PAGE, origin};
    if (!row.exists()) return;
    const double norm = row.norm(metric), max_abs = row.max_abs();
    if (row.lane == 0) norms[row.index] = norm, max_abs_values[row.index] = max_abs;
}

#define ENCODER(name) KERNEL name(PAGE_PARAMETERS, const double* origin, double matrix_scale, int64 metric, char* codes, int64 stride, RowMetadata* metadata)

// The origin is 0 and the matrix_scale 1.
ENCODER(encode_uint8) {
    const CentredRow row{PAGE, origin};
    if (!row.exists()) return;
    row.for_each_column([&](int64 column, double x) { codes[row.index * stride + column] = char(int(x)); });
    const double norm = row.norm(squared_euclidean);
    if (row.lane == 0) {
        metadata[row.index].integer_norm = metric == squared_euclidean ? unsigned(norm) : 0;
        metadata[row.index].integer_scale = metric == squared_euclidean ? -2 : 1;
    }
}

// Quantizes a row to 24-bit integers, with a per-row scale, and writes them in base 256 with digits from -128 to 127: the high
// digits of 32 columns, their middle digits, their low digits, and so on.
ENCODER(encode_int24) {
    constexpr double largest = 127 << 16; // leaves room for the rounding of the scale
    const CentredRow row{PAGE, origin};
    if (!row.exists()) return;
    const float scale = float(row.max_abs() * matrix_scale / largest);
    if (scale < 0x1p-100f) return; // negligible, and close to float32 underflow
    const double multiplier = matrix_scale / scale;
    double norm = 0;
    row.for_each_column([&](int64 column, double x) {
        int quantized = int(rint(x * multiplier));
        norm += double(quantized) * quantized;
        char* digits = codes + row.index * stride + column / warp_size * 3 * warp_size + row.lane;
        for (int digit_index = 2; digit_index >= 0; digit_index--, quantized = (quantized + 128) >> 8) digits[digit_index * warp_size] = char(quantized);
    });
    norm = sum_warp(norm);
    if (row.lane == 0) metadata[row.index].norm = float(norm * scale * scale), metadata[row.index].scale = 256 * scale;
}

ENCODER(encode_float32) {
    const CentredRow row{PAGE, origin};
    if (!row.exists()) return;
    row.for_each_column([&](int64 column, double x) { reinterpret_cast<float*>(codes + row.index * stride)[column] = float(x * matrix_scale); });
}
