/* Tensor Core 上的矩阵乘法：C = A 乘 B 的转置，用 float 求和 */
#pragma once

#include "mma.cuh"
#include "tiles.cuh"

template <int BM_, int BN_, int WM_, int WN_, int STAGES_> struct Plan {
    static const int BM = BM_, BN = BN_; /* 一块算几行、几列 */
    static const int WM = WM_, WN = WN_; /* 一束算几行、几列 */
    static const int STAGES = STAGES_;   /* 共享内存里放几对方块 */
    static const int THREADS = BM / WM * (BN / WN) * 32;
};

template <typename P, typename T> struct TilePair {
    Swizzled<T, P::BM, 64> a;
    Swizzled<T, P::BN, 64> b;
};

/* 开始搬沿 k 从 k0 起的一对方块，把这些复制算作一批 */
template <typename P, bool WIDE, typename T>
__device__ void start_pair(TilePair<P, T> *pair, View<const T> a,
                           View<const T> b, int top, int left, int k0) {
    start_copy<P::THREADS, WIDE>(&pair->a, a, top, k0);
    start_copy<P::THREADS, WIDE>(&pair->b, b, left, k0);
    __pipeline_commit();
}

template <typename P> struct Slice {
    Piece a[P::WM / 16], b[P::WN / 16];
};

/* 我这一束从 C 的方块的 (row, col) 算起；C 的列就是 b 的行 */
template <typename P, typename T>
__device__ Slice<P> load_slice(TilePair<P, T> *pair, int row, int col, int k) {
    Slice<P> slice;
#pragma unroll
    for (int i = 0; i < P::WM / 16; i++) {
        slice.a[i] = load_a(&pair->a, row + 16 * i, k);
    }
#pragma unroll
    for (int j = 0; j < P::WN / 16; j++) {
        slice.b[j] = load_b(&pair->b, col + 16 * j, k);
    }
    return slice;
}

template <typename T, typename P>
__device__ void multiply_slice(Sums sums[P::WM / 16][P::WN / 16],
                               Slice<P> slice) {
#pragma unroll
    for (int i = 0; i < P::WM / 16; i++) {
#pragma unroll
        for (int j = 0; j < P::WN / 16; j++) {
            multiply_add<T>(&sums[i][j], slice.a[i], slice.b[j]);
        }
    }
}

template <typename P, typename T>
__device__ void multiply_pair(Sums sums[P::WM / 16][P::WN / 16],
                              TilePair<P, T> *pair, int row, int col) {
#pragma unroll
    for (int k = 0; k < 64; k += 16) {
        multiply_slice<T>(sums, load_slice(pair, row, col, k));
    }
}

template <typename P, bool WIDE, typename Out>
__device__ void store_all(View<Out> c, int top, int left,
                          Sums sums[P::WM / 16][P::WN / 16]) {
#pragma unroll
    for (int i = 0; i < P::WM / 16; i++) {
#pragma unroll
        for (int j = 0; j < P::WN / 16; j++) {
            store_sums<WIDE>(c, top + 16 * i, left + 16 * j, sums[i][j]);
        }
    }
}

/* 一块算 C 的一个方块；P::THREADS 个线程，P::STAGES 对方块的共享内存 */
template <typename P, bool WIDE, typename Out, typename T>
__global__ void __launch_bounds__(P::THREADS)
    pipelined(View<Out> c, View<const T> a, View<const T> b) {
    extern __shared__ uint4 memory[];
    TilePair<P, T> *pairs = (TilePair<P, T> *)memory;
    int tiles_across = (c.cols + P::BN - 1) / P::BN;
    int top = (int)blockIdx.x / tiles_across * P::BM;
    int left = (int)blockIdx.x % tiles_across * P::BN;
    int row = (int)(threadIdx.x / 32 / (P::BN / P::WN)) * P::WM;
    int col = (int)(threadIdx.x / 32 % (P::BN / P::WN)) * P::WN;
    Sums sums[P::WM / 16][P::WN / 16] = {};
    Slice<P> held = {}; /* 读了还没有乘的切片；起初全是 0，乘了也无妨 */
    for (int step = 0; step < P::STAGES - 1; step++) {
        start_pair<P, WIDE>(&pairs[step], a, b, top, left, 64 * step);
    }
    for (unsigned int step = 0; 64 * (int)step < a.cols; step++) {
        __pipeline_wait_prior(P::STAGES - 2); /* 我搬的那一份到了 */
        __syncthreads(); /* 大家的都到了，上一对也都用完了 */
        unsigned int ahead = step + P::STAGES - 1;
        start_pair<P, WIDE>(&pairs[ahead % P::STAGES], a, b, top, left,
                            64 * (int)ahead);
#pragma unroll
        for (int k = 0; k < 64; k += 16) {
            Slice<P> next = load_slice(&pairs[step % P::STAGES], row, col, k);
            multiply_slice<T>(sums, held);
            held = next;
        }
    }
    multiply_slice<T>(sums, held);
    __pipeline_wait_prior(0); /* 多发的那几批也要等完 */
    store_all<P, WIDE>(c, top + row, left + col, sums);
}

template <typename P, typename T> size_t shared_bytes(void) {
    return P::STAGES * sizeof(TilePair<P, T>);
}

template <typename P, bool WIDE, typename Out, typename T>
void hgemm_as(View<Out> c, View<const T> a, View<const T> b) {
    size_t tiles =
        (size_t)blocks_for(c.rows, P::BM) * blocks_for(c.cols, P::BN);
    if (tiles == 0) {
        return;
    }
    unsigned int blocks = blocks_for(tiles, 1);
    size_t bytes = shared_bytes<P, T>();
    allow_shared(pipelined<P, WIDE, Out, T>, bytes);
    pipelined<P, WIDE><<<blocks, P::THREADS, bytes>>>(c, a, b);
    CUDA_CHECK(cudaGetLastError());
}

typedef Plan<128, 128, 64, 64, 2> LargePlan;
typedef Plan<64, 64, 32, 32, 3> SmallPlan;

/* 适用于任何形状和地址，边长不超过 2000000000。T 是 bf16 时需要 8.0 */
template <typename Out, typename T>
void hgemm(View<Out> c, View<const T> a, View<const T> b) {
    if (!is_wide(a) || !is_wide(b) || !is_wide(c)) {
        hgemm_as<SmallPlan, false>(c, a, b);
    } else if ((size_t)c.rows * c.cols >= 2000000) {
        hgemm_as<LargePlan, true>(c, a, b);
    } else {
        hgemm_as<SmallPlan, true>(c, a, b);
    }
}
