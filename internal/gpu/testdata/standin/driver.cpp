// A stand-in for libcuda.so.1, for tests on a machine with no GPU. It runs the kernels' own source on the CPU.
// It cannot check the PTX, races between blocks, or speed.
//
//   STANDIN_MEMORY=BYTES      the GPU's memory size
//   STANDIN_FAULT=no-device   or old-device, old-driver, hung-driver, wrong-products, no-compiler, slow-device
//   STANDIN_CAPABILITIES=8,9  the major compute capability of each device
//   STANDIN_CRASH=KERNEL:N    kills the process at the Nth launch of a kernel
//   STANDIN_HANG=KERNEL:N     never returns from it
//   STANDIN_SKIP=KERNEL:N     skips the thread block (5, 2) of it

#include <csignal>
#include <cuda.h>
#include <elf.h>
#include <map>
#include <ranges>
#include <string>
#include <sys/mman.h>
#include <unistd.h>

#include "device.h"

#include "../../cuda/kernels/kernels.cu"

using standin::require;

struct CUfunc_st {
    std::function<void(void**)> call;
    int shared_limit = 48 << 10;
    int launches = 0;
};

struct CUevent_st {
    double milliseconds;
};

namespace {

std::string get_environment(const char* name, const char* fallback = "") { return getenv(name) ? getenv(name) : fallback; }

const std::string fault = get_environment("STANDIN_FAULT"), crash = get_environment("STANDIN_CRASH"), hang = get_environment("STANDIN_HANG"), skip = get_environment("STANDIN_SKIP");
const size_t capacity = std::stoull(get_environment("STANDIN_MEMORY", "4000000000"));

template <class... Parameter, size_t... I> void unpack(void (*kernel)(Parameter...), void** arguments, std::index_sequence<I...>) {
    static_assert(((sizeof(Parameter) == 8) && ...), "cu passes 8 bytes for each parameter");
    kernel(*static_cast<Parameter*>(arguments[I])...);
}

template <class... Parameter> CUfunc_st wrap(void (*kernel)(Parameter...)) {
    return {[=](void** arguments) { unpack(kernel, arguments, std::index_sequence_for<Parameter...>()); }};
}

#define FUNCTION(name) {#name, wrap(name)}
std::map<std::string, CUfunc_st> functions = {
    FUNCTION(compute_row_norms), FUNCTION(encode_uint8), FUNCTION(encode_int24), FUNCTION(encode_float32),
    FUNCTION(sum_uint8), FUNCTION(sum_int24), FUNCTION(sum_direct), FUNCTION(compute_metrics),
    FUNCTION(evaluate_kernel), FUNCTION(sum_kernel_rows), FUNCTION(update_nearest), FUNCTION(update_neighbours),
    FUNCTION(add_subsets), FUNCTION(gather_rows),
    FUNCTION(weighted_sum_uint8), FUNCTION(weighted_sum_int24), FUNCTION(weighted_sum_direct),
    FUNCTION(write_values_uint8), FUNCTION(write_values_int24), FUNCTION(write_values_direct),
};
const std::map<std::string, RoutineShape*> globals = {{"shape_uint8", &shape_uint8}, {"shape_int24", &shape_int24}, {"shape_direct", &shape_direct}};

const std::vector<int> capabilities = [] {
    std::vector<int> all;
    for (const auto part : std::views::split(get_environment("STANDIN_CAPABILITIES", fault == "old-device" ? "7" : "8"), ',')) all.push_back(atoi(part.data()));
    return all;
}();

CUdevice current_device;
double clock_milliseconds; // the device's clock, which each thread block advances
std::string module_image;
std::map<CUdeviceptr, size_t> allocations;
size_t used;
pid_t context_thread;

size_t round_up(size_t n, size_t unit) { return (n + unit - 1) / unit * unit; }

// Memory is initialized to NaN, and is followed by a guard page.
const size_t page_bytes = getpagesize();

char* map_guarded(size_t bytes) {
    const size_t accessible_bytes = round_up(bytes, page_bytes);
    char* start = static_cast<char*>(mmap(nullptr, accessible_bytes + page_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    require(start != MAP_FAILED && mprotect(start + accessible_bytes, page_bytes, PROT_NONE) == 0, "the host is out of memory");
    memset(start, standin::poison, accessible_bytes);
    return start + accessible_bytes - round_up(bytes, 16);
}

void unmap_guarded(char* address, size_t bytes) {
    const size_t accessible_bytes = round_up(bytes, page_bytes);
    munmap(address + round_up(bytes, 16) - accessible_bytes, accessible_bytes + page_bytes);
}

char* host_pointer(CUdeviceptr address) {
    require(gettid() == context_thread, "a call came from a thread with no context");
    return reinterpret_cast<char*>(address);
}

} // namespace

CUresult cuInit(unsigned) {
    while (fault == "hung-driver") sleep(1);
    return fault == "no-device" ? CUDA_ERROR_NO_DEVICE : CUDA_SUCCESS;
}

CUresult cuDriverGetVersion(int* version) { return *version = fault == "old-driver" ? 11080 : 12040, CUDA_SUCCESS; }
CUresult cuDeviceGet(CUdevice* device, int ordinal) { return *device = ordinal, CUDA_SUCCESS; }
CUresult cuDeviceGetCount(int* count) { return *count = capabilities.size(), CUDA_SUCCESS; }
CUresult cuDevicePrimaryCtxRetain(CUcontext*, CUdevice device) { return current_device = device, CUDA_SUCCESS; }
CUresult cuCtxSetCurrent(CUcontext) { return context_thread = gettid(), CUDA_SUCCESS; }
CUresult cuCtxSynchronize() { return CUDA_SUCCESS; }

CUresult cuDeviceGetName(char* name, int length, CUdevice device) {
    return snprintf(name, length, "stand-in driver%s", device ? (" " + std::to_string(device)).c_str() : ""), CUDA_SUCCESS;
}

CUresult cuDeviceGetAttribute(int* value, CUdevice_attribute attribute, CUdevice device) {
    if (attribute == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) return *value = capabilities.at(device), CUDA_SUCCESS;
    if (attribute == CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT) return *value = 1, CUDA_SUCCESS;
    if (attribute == CU_DEVICE_ATTRIBUTE_PCI_BUS_ID) return *value = device, CUDA_SUCCESS;
    if (attribute == CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID || attribute == CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID) return *value = 0, CUDA_SUCCESS;
    return CUDA_ERROR_INVALID_VALUE;
}

CUresult cuEventCreate(CUevent* event, unsigned) { return *event = new CUevent_st, CUDA_SUCCESS; }
CUresult cuEventDestroy(CUevent event) { return delete event, CUDA_SUCCESS; }
CUresult cuEventRecord(CUevent event, CUstream) { return event->milliseconds = clock_milliseconds, CUDA_SUCCESS; }
CUresult cuEventElapsedTime(float* milliseconds, CUevent start, CUevent end) { return *milliseconds = end->milliseconds - start->milliseconds, CUDA_SUCCESS; }

// The image is PTX, or a cubin: an ELF file that ends with its program headers, and has its architecture in the low byte of its flags.
CUresult cuModuleLoadData(CUmodule*, const void* image) {
    const char* bytes = static_cast<const char*>(image);
    if (strncmp(bytes, ELFMAG, SELFMAG) == 0) {
        const auto& header = *static_cast<const Elf64_Ehdr*>(image);
        if (int(header.e_flags & 0xff) != 10 * capabilities[current_device]) return CUDA_ERROR_NO_BINARY_FOR_GPU;
        module_image.assign(bytes, header.e_phoff + header.e_phnum * header.e_phentsize);
    } else if (fault == "no-compiler") {
        return CUDA_ERROR_JIT_COMPILER_NOT_FOUND;
    } else {
        module_image = bytes;
    }
    standin::corrupts_products = fault == "wrong-products";
    standin::create_fibres();
    return CUDA_SUCCESS;
}

CUresult cuModuleGetFunction(CUfunction* function, CUmodule, const char* name) {
    static std::map<std::string, bool> in_module;
    if (!in_module[name]) in_module[name] = module_image.contains(".entry " + std::string(name) + "(") || module_image.contains(".text." + std::string(name) + '\0');
    if (!in_module[name] || !functions.count(name)) return CUDA_ERROR_NOT_FOUND;
    return *function = &functions[name], CUDA_SUCCESS;
}

CUresult cuModuleGetGlobal(CUdeviceptr* address, size_t* bytes, CUmodule, const char* name) {
    if (!module_image.contains(name) || !globals.count(name)) return CUDA_ERROR_NOT_FOUND;
    return *address = CUdeviceptr(globals.at(name)), *bytes = sizeof(RoutineShape), CUDA_SUCCESS;
}

CUresult cuFuncSetAttribute(CUfunction function, CUfunction_attribute attribute, int value) {
    if (attribute != CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES || value > 99 << 10) return CUDA_ERROR_INVALID_VALUE;
    return function->shared_limit = value, CUDA_SUCCESS;
}

CUresult cuMemGetInfo(size_t* free, size_t* total) { return *free = capacity - used, *total = capacity, CUDA_SUCCESS; }

CUresult cuMemAlloc(CUdeviceptr* address, size_t bytes) {
    if (bytes == 0) return CUDA_ERROR_INVALID_VALUE;
    if (used + bytes > capacity) return CUDA_ERROR_OUT_OF_MEMORY;
    *address = CUdeviceptr(map_guarded(bytes));
    used += allocations[*address] = bytes;
    return CUDA_SUCCESS;
}

CUresult cuMemFree(CUdeviceptr address) {
    const auto allocation = allocations.extract(address);
    if (!allocation) return CUDA_ERROR_INVALID_VALUE;
    unmap_guarded(host_pointer(address), allocation.mapped());
    return used -= allocation.mapped(), CUDA_SUCCESS;
}

CUresult cuMemcpyHtoD(CUdeviceptr to, const void* from, size_t bytes) { return memcpy(host_pointer(to), from, bytes), CUDA_SUCCESS; }
CUresult cuMemcpyDtoH(void* to, CUdeviceptr from, size_t bytes) { return memcpy(to, host_pointer(from), bytes), CUDA_SUCCESS; }
CUresult cuMemsetD8(CUdeviceptr to, unsigned char value, size_t bytes) { return memset(host_pointer(to), value, bytes), CUDA_SUCCESS; }

CUresult cuLaunchKernel(CUfunction function, unsigned grid_x, unsigned grid_y, unsigned grid_z, unsigned block_x, unsigned block_y, unsigned block_z,
                        unsigned shared_bytes, CUstream, void** arguments, void**) {
    const bool grid_fits = grid_x > 0 && grid_y > 0 && grid_y < 65536 && grid_z == 1;
    const bool block_fits = block_x == standin::block_threads && block_y * block_z == 1 && int(shared_bytes) <= function->shared_limit;
    if (!grid_fits || !block_fits) return CUDA_ERROR_INVALID_VALUE;

    function->launches++;
    std::string launch;
    for (const auto& [name, candidate] : functions)
        if (&candidate == function) launch = name + ":" + std::to_string(function->launches);
    if (launch == crash) raise(SIGKILL);
    while (launch == hang) sleep(1);

    standin::dynamic_shared = map_guarded(shared_bytes);
    standin::kernel = [=] { function->call(arguments); };
    clock_milliseconds += grid_x * grid_y * (fault == "slow-device" ? 10 : 1e-4);
    gridDim = {grid_x, grid_y};
    const bool odd = function->launches % 2;
    for (unsigned i = 0; i < grid_x * grid_y; i++) {
        const unsigned block = odd ? grid_x * grid_y - 1 - i : i;
        blockIdx = {block % grid_x, block / grid_x};
        if (launch == skip && blockIdx.x == 5 && blockIdx.y == 2) continue;
        memset(standin::dynamic_shared, standin::poison, shared_bytes);
        standin::run_block((block + odd) % 2);
    }
    unmap_guarded(standin::dynamic_shared, shared_bytes);
    return CUDA_SUCCESS;
}
