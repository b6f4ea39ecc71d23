// CUDA C on one CPU thread: a fibre for each thread of a block, and the instructions of kernels/instructions.cuh.
//
// It is as adversarial as the programming model allows. A warp runs as far ahead as barriers permit, the order of
// warps and blocks alternates, an asynchronous copy poisons its target at once but completes only when it is awaited,
// and the approximate instructions have nearly their maximum error.

#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <math.h>
#include <ucontext.h>
#include <vector>

#define __global__
#define __device__
#define __forceinline__ inline
#define __shared__ static
#define __launch_bounds__(...)
#define __align__(bytes) alignas(bytes)

using std::min;

static struct {
    unsigned x, y;
} threadIdx, blockIdx, gridDim;

namespace standin {

constexpr int block_threads = 256, warp_lanes = 32;
constexpr unsigned char poison = 0xff; // NaN in every float

inline void require(bool condition, const char* message) {
    if (condition) return;
    fprintf(stderr, "stand-in driver: %s\n", message);
    _Exit(70);
}

struct Copy {
    void* to;
    const void* from;
};

enum State { at_warp_barrier, at_block_barrier, finished };

struct Fibre {
    jmp_buf jump_buffer;
    State state;
    int exchanges;
    std::vector<Copy> started;
    std::deque<std::vector<Copy>> groups;
    alignas(16) char stack[64 << 10];
};

static Fibre fibres[block_threads];
static jmp_buf scheduler;
static std::function<void()> kernel;
static char* dynamic_shared;
static bool corrupts_products; // injects an error into tensor-core results

inline Fibre& current_fibre() { return fibres[threadIdx.x]; }

// Unlike swapcontext, these jumps make no system call.
__attribute__((noinline)) static void pause(State state) {
    current_fibre().state = state;
    if (!_setjmp(current_fibre().jump_buffer)) _longjmp(scheduler, 1);
}

__attribute__((noinline)) static void resume(int thread) {
    threadIdx.x = thread;
    if (!_setjmp(scheduler)) _longjmp(current_fibre().jump_buffer, 1);
}

static void create_fibres() {
    for (threadIdx.x = 0; threadIdx.x < block_threads; threadIdx.x++) {
        ucontext_t context;
        getcontext(&context);
        context.uc_stack = {current_fibre().stack, 0, sizeof current_fibre().stack};
        makecontext(&context, [] { for (;; kernel()) pause(finished); }, 0);
        if (!_setjmp(scheduler)) setcontext(&context);
    }
}

// Runs a warp until the next block barrier or its end, and returns that state.
static State run_warp(int warp, bool backwards) {
    const int first = warp * warp_lanes;
    do {
        for (int lane = 0; lane < warp_lanes; lane++) resume(first + (backwards ? warp_lanes - 1 - lane : lane));
        for (int lane = 1; lane < warp_lanes; lane++) require(fibres[first + lane].state == fibres[first].state, "a warp diverged at a barrier");
    } while (fibres[first].state == at_warp_barrier);
    return fibres[first].state;
}

static void run_block(bool backwards) {
    constexpr int warps = block_threads / warp_lanes;
    for (Fibre& fibre : fibres) fibre.exchanges = 0, fibre.started.clear(), fibre.groups.clear();
    for (int waiting = warps; waiting > 0;) {
        waiting = 0;
        for (int warp = 0; warp < warps; warp++) waiting += run_warp(backwards ? warps - 1 - warp : warp, backwards) == at_block_barrier;
        require(waiting == 0 || waiting == warps, "a block diverged at a barrier");
    }
}

// Returns the values of all lanes of the warp. Double buffering lets a lane write again while others still read.
template <class T> const T* exchange(T value) {
    static T buffers[2][warp_lanes];
    T* buffer = buffers[current_fibre().exchanges++ % 2];
    buffer[threadIdx.x % warp_lanes] = value;
    pause(at_warp_barrier);
    return buffer;
}

template <class Byte> void multiply(int (&sums)[4], const unsigned (&a)[4], unsigned b0, unsigned b1) {
    static Byte buffers[2][16 + 8][32];
    Byte(*rows)[32] = buffers[current_fibre().exchanges++ % 2], (*columns)[32] = rows + 16;
    const int r = threadIdx.x % warp_lanes / 4, w = threadIdx.x % 4;
    for (int i = 0; i < 4; i++) memcpy(&rows[r + i % 2 * 8][4 * w + i / 2 * 16], &a[i], 4);
    memcpy(&columns[r][4 * w], &b0, 4);
    memcpy(&columns[r][4 * w + 16], &b1, 4);
    pause(at_warp_barrier);
    for (int entry = 0; entry < 4; entry++) {
        int dot = 0;
        for (int k = 0; k < 32; k++) dot += rows[r + entry / 2 * 8][k] * columns[2 * w + entry % 2][k];
        sums[entry] += corrupts_products ? dot + 100 : dot;
    }
}

// Flushes subnormals to zero, and biases the error in one direction so that it cannot average out.
inline float approximate(double exact) { return exact < 0x1p-126 ? 0 : float(exact * (1 + 0x1p-24)); }

} // namespace standin

inline void __syncthreads() { standin::pause(standin::at_block_barrier); }
inline double __shfl_xor_sync(unsigned, double value, int mask) { return standin::exchange(value)[(threadIdx.x ^ mask) % standin::warp_lanes]; }
inline void atomicAdd(double* total, double value) { *total += value; }

inline char* shared_memory() { return standin::dynamic_shared; }

inline void start_copy(void* to, const void* from) {
    standin::require((size_t(to) | size_t(from)) % 16 == 0, "a copy is not aligned");
    memset(to, standin::poison, 16);
    standin::current_fibre().started.push_back({to, from});
}

inline void commit_copies() { standin::current_fibre().groups.emplace_back().swap(standin::current_fibre().started); }

template <int Newest> void await_copies() {
    for (auto& groups = standin::current_fibre().groups; groups.size() > Newest; groups.pop_front())
        for (standin::Copy copy : groups.front()) memcpy(copy.to, copy.from, 16);
}

inline void load_matrices(unsigned (&out)[4], const void* row) {
    standin::require(size_t(row) % 16 == 0, "a matrix is not aligned");
    const char* const* rows = standin::exchange(static_cast<const char*>(row));
    const int lane = threadIdx.x % standin::warp_lanes;
    for (int m = 0; m < 4; m++) memcpy(&out[m], rows[8 * m + lane / 4] + lane % 4 * 4, 4);
}

constexpr auto multiply_unsigned = standin::multiply<unsigned char>, multiply_signed = standin::multiply<signed char>;

inline unsigned add_differences(unsigned x, unsigned y, unsigned sum) {
    for (int shift = 0; shift < 32; shift += 8) sum += abs(int(x >> shift & 255) - int(y >> shift & 255));
    return sum;
}

inline float approximate_exp2(float x) { return standin::approximate(exp2f(x)); }
inline float approximate_reciprocal(float x) { return standin::approximate(1 / double(x)); }
inline float approximate_sqrt(float x) { return x < 0x1p-126f ? 0 : standin::approximate(sqrt(double(x))); }
inline float approximate_rsqrt(float x) { return standin::approximate(1 / sqrt(double(x))); }
