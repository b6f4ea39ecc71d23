// The PTX instructions that CUDA C has no intrinsic for. All need compute capability 8.0.

__device__ __forceinline__ char* shared_memory() {
    extern __shared__ __align__(16) char memory[];
    return memory;
}

__device__ __forceinline__ unsigned shared_address(const void* p) { return unsigned(__cvta_generic_to_shared(p)); }

// Starts to copy 16 bytes from global to shared memory.
__device__ __forceinline__ void start_copy(void* to, const void* from) {
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(shared_address(to)), "l"(__cvta_generic_to_global(from)) : "memory");
}

// Commits the copies that this thread has started since the last commit, as one group.
__device__ __forceinline__ void commit_copies() { asm volatile("cp.async.commit_group;" ::: "memory"); }

// Waits for all but the newest groups of this thread.
template <int Newest> __device__ __forceinline__ void await_copies() { asm volatile("cp.async.wait_group %0;" ::"n"(Newest) : "memory"); }

// Loads four matrices of 8 rows by 16 bytes. Lane 8m + r gives the address of row r of matrix m,
// and lane 4r + w receives word w of that row in out[m].
__device__ __forceinline__ void load_matrices(unsigned (&out)[4], const void* row) {
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(out[0]), "=r"(out[1]), "=r"(out[2]), "=r"(out[3])
                 : "r"(shared_address(row))
                 : "memory");
}

// Adds the dot products of 16 rows with 8 columns, over 32 bytes, on the tensor cores. Lane 4r + w gives word w of row r
// in a[0] and of row r + 8 in a[1], word w + 4 of the same rows in a[2] and a[3], and words w and w + 4 of column r in b0 and b1.
// It holds columns 2w and 2w + 1 of row r in sums[0] and sums[1], and of row r + 8 in sums[2] and sums[3].
#define MULTIPLY(name, type)                                                                                                            \
    __device__ __forceinline__ void name(int (&sums)[4], const unsigned (&a)[4], unsigned b0, unsigned b1) {                            \
        asm volatile("mma.sync.aligned.m16n8k32.row.col.s32." type "." type ".s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, "       \
                     "{%0, %1, %2, %3};"                                                                                                \
                     : "+r"(sums[0]), "+r"(sums[1]), "+r"(sums[2]), "+r"(sums[3])                                                       \
                     : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b0), "r"(b1));                                                   \
    }
MULTIPLY(multiply_unsigned, "u8")
MULTIPLY(multiply_signed, "s8")

// Adds the absolute differences of four pairs of bytes.
__device__ __forceinline__ unsigned add_differences(unsigned x, unsigned y, unsigned sum) {
    asm("vabsdiff4.u32.u32.u32.add %0, %1, %2, %0;" : "+r"(sum) : "r"(x), "r"(y));
    return sum;
}

// One instruction each, and within two units in the last place.
#define APPROXIMATE(name, instruction)                              \
    __device__ __forceinline__ float name(float x) {                \
        asm(instruction ".approx.ftz.f32 %0, %0;" : "+f"(x));       \
        return x;                                                   \
    }
APPROXIMATE(approximate_exp2, "ex2")
APPROXIMATE(approximate_reciprocal, "rcp")
APPROXIMATE(approximate_sqrt, "sqrt")
APPROXIMATE(approximate_rsqrt, "rsqrt")
