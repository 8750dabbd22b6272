/* Tensor Core 上的矩阵乘法，六个版本。用法：ladder [--once] [N | M N K] */
#include <mma.h>

#include "../llm/half_products.cuh"
#include "../llm/hgemm.cuh"

namespace wmma = nvcuda::wmma;
typedef wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> OfA;
typedef wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::col_major> OfB;
typedef wmma::fragment<wmma::accumulator, 16, 16, 16, float> OfC;

/* 一束算 C 的 16 x 16 个元素；每块 4 束，横着排，网格正好盖住 C */
static __global__ void direct(View<float> c, View<const half> a,
                              View<const half> b) {
    size_t top = blockIdx.y * 16;
    size_t left = (blockIdx.x * 4 + threadIdx.x / 32) * 16;
    OfC sums;
    wmma::fill_fragment(sums, 0.0f);
    for (int k = 0; k < a.cols; k += 16) {
        OfA of_a;
        OfB of_b;
        wmma::load_matrix_sync(of_a, a.data + top * a.stride + k, a.stride);
        wmma::load_matrix_sync(of_b, b.data + left * b.stride + k, b.stride);
        wmma::mma_sync(sums, of_a, of_b, sums);
    }
    wmma::store_matrix_sync(c.data + top * c.stride + left, sums, c.stride,
                            wmma::mem_row_major);
}

template <int PADDING> struct alignas(32) Plain {
    static const int ROWS = 128, COLS = 64, STRIDE = COLS + PADDING;
    half cells[ROWS][STRIDE];
    __device__ half *at(int row, int col) { return &cells[row][col]; }
};

/* 每块 4 束，算 C 的一个 128 x 128 的方块；网格正好盖住 C */
template <typename Tile>
__global__ void __launch_bounds__(128)
    tiled(View<float> c, View<const half> a, View<const half> b) {
    __shared__ Tile as, bs;
    int top = (int)blockIdx.y * 128;
    int left = (int)blockIdx.x * 128;
    int row = (int)threadIdx.x / 64 * 64; /* 我这一束在方块里的位置 */
    int col = (int)threadIdx.x / 32 % 2 * 64;
    OfC sums[4][4];
    #pragma unroll
    for (int i = 0; i < 16; i++) {
        wmma::fill_fragment(sums[i / 4][i % 4], 0.0f);
    }
    for (int k0 = 0; k0 < a.cols; k0 += 64) {
        start_copy<128, true>(&as, a, top, k0);
        start_copy<128, true>(&bs, b, left, k0);
        __pipeline_commit();
        __pipeline_wait_prior(0); /* 我搬的那一份到了 */
        __syncthreads();          /* 大家的都到了 */
        #pragma unroll
        for (int k = 0; k < 64; k += 16) {
            OfA of_a[4];
            OfB of_b[4];
        #pragma unroll
            for (int i = 0; i < 4; i++) {
                wmma::load_matrix_sync(of_a[i], as.at(row + 16 * i, k),
                                       Tile::STRIDE);
                wmma::load_matrix_sync(of_b[i], bs.at(col + 16 * i, k),
                                       Tile::STRIDE);
            }
        #pragma unroll
            for (int i = 0; i < 16; i++) {
                OfC *sum = &sums[i / 4][i % 4];
                wmma::mma_sync(*sum, of_a[i / 4], of_b[i % 4], *sum);
            }
        }
        __syncthreads();
    }
    float *ours = c.data + (top + row) * c.stride + left + col;
    #pragma unroll
    for (int i = 0; i < 16; i++) {
        float *corner = ours + i / 4 * 16 * c.stride + i % 4 * 16;
        wmma::store_matrix_sync(corner, sums[i / 4][i % 4], c.stride,
                                wmma::mem_row_major);
    }
}

/* 一块算 C 的一个方块；P::THREADS 个线程 */
template <typename P, bool WIDE, typename Out, typename T>
__global__ void __launch_bounds__(P::THREADS)
    swizzled(View<Out> c, View<const T> a, View<const T> b) {
    __shared__ TilePair<P, T> pair;
    int tiles_across = (c.cols + P::BN - 1) / P::BN;
    int top = (int)blockIdx.x / tiles_across * P::BM;
    int left = (int)blockIdx.x % tiles_across * P::BN;
    int row = (int)(threadIdx.x / 32 / (P::BN / P::WN)) * P::WM;
    int col = (int)(threadIdx.x / 32 % (P::BN / P::WN)) * P::WN;
    Sums sums[P::WM / 16][P::WN / 16] = {};
    for (int k0 = 0; k0 < a.cols; k0 += 64) {
        start_pair<P, WIDE>(&pair, a, b, top, left, k0);
        __pipeline_wait_prior(0); /* 我搬的那一份到了 */
        __syncthreads();
        multiply_pair<P>(sums, &pair, row, col);
        __syncthreads();
    }
    store_all<P, WIDE>(c, top + row, left + col, sums);
}

/* 一块算 C 的一个方块；P::THREADS 个线程，P::STAGES 对方块的共享内存 */
template <typename P, bool WIDE, typename Out, typename T>
__global__ void __launch_bounds__(P::THREADS)
    staged(View<Out> c, View<const T> a, View<const T> b) {
    extern __shared__ uint4 memory[];
    TilePair<P, T> *pairs = (TilePair<P, T> *)memory;
    int tiles_across = (c.cols + P::BN - 1) / P::BN;
    int top = (int)blockIdx.x / tiles_across * P::BM;
    int left = (int)blockIdx.x % tiles_across * P::BN;
    int row = (int)(threadIdx.x / 32 / (P::BN / P::WN)) * P::WM;
    int col = (int)(threadIdx.x / 32 % (P::BN / P::WN)) * P::WN;
    Sums sums[P::WM / 16][P::WN / 16] = {};
    for (int step = 0; step < P::STAGES - 1; step++) {
        start_pair<P, WIDE>(&pairs[step], a, b, top, left, 64 * step);
    }
    for (unsigned int step = 0; 64 * (int)step < a.cols; step++) {
        __pipeline_wait_prior(P::STAGES - 2); /* 我搬的那一份到了 */
        __syncthreads(); /* 大家的都到了，上一对也都用完了 */
        unsigned int ahead = step + P::STAGES - 1;
        start_pair<P, WIDE>(&pairs[ahead % P::STAGES], a, b, top, left,
                            64 * (int)ahead);
        multiply_pair<P>(sums, &pairs[step % P::STAGES], row, col);
    }
    __pipeline_wait_prior(0); /* 多发的那几批也要等完 */
    store_all<P, WIDE>(c, top + row, left + col, sums);
}

typedef struct {
    const char *name;
    void (*kernel)(View<float> c, View<const half> a, View<const half> b);
    dim3 grid;
    size_t bytes; /* 动态共享内存 */
} Version;

int main(int argc, char **argv) {
    ProductOptions o = product_options_or(argc, argv, 128, 128, 64);
    lab_require(o.m % 128 == 0 && o.n % 128 == 0 && o.k % 16 == 0,
                "M and N must be multiples of 128 here, and K of 16");
    dim3 fine = grid_for(o.n, o.m, dim3(64, 16));
    dim3 coarse = grid_for(o.n, o.m, dim3(128, 128));
    dim3 flat(coarse.x * coarse.y);
    size_t bytes = shared_bytes<LargePlan, half>();
    const Version versions[] = {
        {"direct", direct, fine, 0},
        {"tiled", tiled<Plain<0>>, coarse, 0},
        {"padded", tiled<Plain<8>>, coarse, 0},
        {"swizzled", swizzled<LargePlan, true, float, half>, flat, 0},
        {"staged", staged<LargePlan, true, float, half>, flat, bytes},
        {"pipelined", pipelined<LargePlan, true, float, half>, flat, bytes},
    };
    Lab lab = {};
    HalfProduct<float, half> p =
        prepare_halves<float, half>(&lab, o.m, o.n, o.k, 0);
    if (o.timer != UNTIMED) {
        printf("step,n,ms,gflops\n");
    }
    for (size_t i = 0; i < sizeof versions / sizeof versions[0]; i++) {
        Version v = versions[i];
        allow_shared(v.kernel, v.bytes);
        Trial trial = begin_trial(&lab, v.name, o.timer);
        while (keep_timing(&trial)) {
            v.kernel<<<v.grid, 128, v.bytes>>>(p.c, p.a, p.b);
        }
        if (o.timer == UNTIMED) {
            printf("%s: correct\n", v.name);
        } else {
            printf("%s,%zu,%.5f,%.6g\n", v.name, o.n, trial.median,
                   gflops(o, trial.median));
        }
    }
    close_lab(&lab);
    return 0;
}
