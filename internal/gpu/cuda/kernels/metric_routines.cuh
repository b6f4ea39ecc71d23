// A metric routine computes, in one warp, the metric between two sets of data rows, called the rows and the columns.
//
// It reads their codes one chunk at a time from shared memory, with pitch bytes between rows. The results have the tensor cores'
// layout: in each fragment of 16 rows by 8 columns, a lane holds the four entries that row_of and column_of index.
//
// Only integers use the tensor cores. Their sums are exact, whereas floating-point rounding there is undocumented. screen.go
// bounds the error of each routine.

INLINE int row_of(int i, int entry) { return 16 * i + 8 * (entry / 2) + threadIdx.x % warp_size / 4; }
INLINE int column_of(int j, int entry) { return 8 * j + threadIdx.x % 4 * 2 + entry % 2; }

template <int FragmentRows, int FragmentColumns, int ChunkBytes, int Stages> struct RoutineLayout {
    static constexpr int fragment_rows = FragmentRows, fragment_columns = FragmentColumns;
    static constexpr int chunk_bytes = ChunkBytes, stages = Stages; // bytes per row of a chunk, and the chunks that fit in shared memory
    static constexpr int pitch = ChunkBytes + 16; // an odd multiple of 16 bytes, so that eight rows share no bank
    static_assert(pitch % 32 == 16 && FragmentColumns % 2 == 0, "");

    // Loads 32 bytes of the rows of fragment i.
    static INLINE void load_rows(unsigned (&a)[4], const char* rows, int i) {
        const int lane = threadIdx.x % warp_size;
        load_matrices(a, rows + (16 * i + lane % 16) * pitch + lane / 16 * 16);
    }

    // Loads 32 bytes of the columns of fragments j and j + 1.
    static INLINE void load_columns(unsigned (&b)[4], const char* columns, int j) {
        const int lane = threadIdx.x % warp_size;
        load_matrices(b, columns + (8 * j + lane / 16 * 8 + lane % 8) * pitch + lane / 8 % 2 * 16);
    }
};

// Uint8Routine computes the metric of uint8 rows exactly, as |x|² + |y|² - 2x·y or as x·y.
struct Uint8Routine : RoutineLayout<4, 8, 64, 3> {
    int dots[fragment_rows][fragment_columns][4] = {};

    INLINE void add(const char* rows, const char* columns, int) {
        UNROLLED for (int offset = 0; offset < chunk_bytes; offset += 32) {
            unsigned a[fragment_rows][4], b[4];
            UNROLLED for (int i = 0; i < fragment_rows; i++) load_rows(a[i], rows + offset, i);
            UNROLLED for (int j = 0; j < fragment_columns; j += 2) {
                load_columns(b, columns + offset, j);
                UNROLLED for (int i = 0; i < fragment_rows; i++) {
                    multiply_unsigned(dots[i][j], a[i], b[0], b[1]);
                    multiply_unsigned(dots[i][j + 1], a[i], b[2], b[3]);
                }
            }
        }
    }

    INLINE float result(int i, int j, int entry, RowMetadata x, RowMetadata y) const {
        return float(int(x.integer_norm + y.integer_norm + x.integer_scale * dots[i][j][entry]));
    }
};

// Int24Routine computes squared distances between rows of three-digit base-256 integers. It omits the three smallest of the nine
// digit products.
struct Int24Routine : RoutineLayout<2, 6, 96, 4> {
    int dots[3][fragment_rows][fragment_columns][4] = {}; // by the sum of the positions of the two digits

    INLINE void add(const char* rows, const char* columns, int) {
        unsigned a[3][fragment_rows][4], b[4];
        UNROLLED for (int digit_index = 0; digit_index < 3; digit_index++)
            UNROLLED for (int i = 0; i < fragment_rows; i++) load_rows(a[digit_index][i], rows + 32 * digit_index, i);
        UNROLLED for (int q = 0; q < 3; q++) UNROLLED for (int j = 0; j < fragment_columns; j += 2) {
            load_columns(b, columns + 32 * q, j);
            UNROLLED for (int p = 0; p + q < 3; p++) UNROLLED for (int i = 0; i < fragment_rows; i++) {
                multiply_signed(dots[p + q][i][j], a[p][i], b[0], b[1]);
                multiply_signed(dots[p + q][i][j + 1], a[p][i], b[2], b[3]);
            }
        }
    }

    INLINE float result(int i, int j, int entry, RowMetadata x, RowMetadata y) const {
        const float dot = fmaf(dots[0][i][j][entry], 65536, fmaf(dots[1][i][j][entry], 256, dots[2][i][j][entry]));
        return fmaxf(0, fmaf(dot * x.scale, -2 * y.scale, x.norm + y.norm));
    }
};

// DirectRoutine's mode is a Metric, for float codes, or this value, for the L1 distance of uint8 codes.
constexpr int uint8_manhattan_mode = dot_product + 1;

// DirectRoutine sums a term for each column, without the tensor cores. It is slower, but distances have no cancellation error.
struct DirectRoutine : RoutineLayout<2, 4, 64, 3> {
    float totals[fragment_rows][fragment_columns][4] = {};

    template <class Word, class Sum, class Step> INLINE void add_as(const char* rows, const char* columns, Step step) {
        struct __align__(16) Words {
            Word values[4];
        };
        Sum partial_sums[fragment_rows][fragment_columns][4] = {};
        _Pragma("unroll 1") for (int offset = 0; offset < chunk_bytes; offset += sizeof(Words))
            UNROLLED for (int i = 0; i < fragment_rows; i++) UNROLLED for (int j = 0; j < fragment_columns; j++) UNROLLED for (int entry = 0; entry < 4; entry++) {
                const Words x = *reinterpret_cast<const Words*>(rows + row_of(i, entry) * pitch + offset);
                const Words y = *reinterpret_cast<const Words*>(columns + column_of(j, entry) * pitch + offset);
                UNROLLED for (int w = 0; w < 4; w++) partial_sums[i][j][entry] = step(x.values[w], y.values[w], partial_sums[i][j][entry]);
            }
        UNROLLED for (int i = 0; i < fragment_rows; i++) UNROLLED for (int j = 0; j < fragment_columns; j++)
            UNROLLED for (int entry = 0; entry < 4; entry++) totals[i][j][entry] += partial_sums[i][j][entry];
    }

    INLINE void add(const char* rows, const char* columns, int mode) {
        if (mode == squared_euclidean) add_as<float, float>(rows, columns, [](float x, float y, float sum) { return fmaf(x - y, x - y, sum); });
        else if (mode == manhattan) add_as<float, float>(rows, columns, [](float x, float y, float sum) { return sum + fabsf(x - y); });
        else if (mode == dot_product) add_as<float, float>(rows, columns, [](float x, float y, float sum) { return fmaf(x, y, sum); });
        else add_as<unsigned, unsigned>(rows, columns, [](unsigned x, unsigned y, unsigned sum) { return add_differences(x, y, sum); });
    }

    INLINE float result(int i, int j, int entry, RowMetadata, RowMetadata) const { return totals[i][j][entry]; }
};
