// The CUDA kernels that reduce a matrix from exact.cuh or rectangle.cuh.

// Writes partial sums of the weighted kernel values of each row of a matrix of metric values, one per thread block, in a
// deterministic order. Null weights are all 1.
KERNEL sum_kernel_rows(const double* matrix, int64 rows, int64 family, double gamma, const double* weights, double* partial_sums) {
    __shared__ double sums[threads_per_block];
    double sum = 0;
    for (int64 row = thread_in_grid(); row < rows; row += int64(gridDim.x) * threads_per_block)
        sum += (weights ? weights[row] : 1) * exact_kernel(family, gamma * matrix[blockIdx.y * rows + row]);
    sums[threadIdx.x] = sum;
    for (unsigned half = threads_per_block / 2; half > 0; half /= 2) {
        __syncthreads();
        if (threadIdx.x < half) sums[threadIdx.x] += sums[threadIdx.x + half];
    }
    if (threadIdx.x == 0) partial_sums[blockIdx.y * gridDim.x + blockIdx.x] = sums[0];
}

// Updates each row's nearest query, numbering queries from first. A later query must be nearer by the factor margin.
KERNEL update_nearest(const double* matrix, int64 rows, int64 first, int64 query_count, double margin, int* nearest, double* squared) {
    const int64 row = thread_in_grid();
    if (row >= rows) return;
    for (int64 q = 0; q < query_count; q++) {
        const double candidate = matrix[q * rows + row];
        if (first + q == 0 || candidate < squared[row] * margin) nearest[row] = int(first + q), squared[row] = candidate;
    }
}

// Updates each row's count nearest queries, excluding itself, stored as count arrays from the nearest to the farthest. The queries
// must be all the rows in order, and query_offset is the first one's index relative to the first row.
KERNEL update_neighbours(const float* matrix, int64 rows, int64 first, int64 query_count, int64 query_offset, int64 count, int* nearest, float* squared) {
    const int64 row = thread_in_grid();
    if (row >= rows) return;
    for (int64 q = 0; q < query_count; q++) {
        const float candidate = matrix[q * rows + row];
        const int64 earlier = first + q - (query_offset + q > row);
        if (query_offset + q == row || (earlier >= count && candidate >= squared[(count - 1) * rows + row])) continue;
        int64 index = min(earlier, count - 1) * rows + row;
        for (; index >= rows && squared[index - rows] > candidate; index -= rows) nearest[index] = nearest[index - rows], squared[index] = squared[index - rows];
        nearest[index] = int(first + q), squared[index] = candidate;
    }
}
