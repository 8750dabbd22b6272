/* 用 TMA 和 wgmma 做的矩阵乘法：C = A 乘 B 的转置。只适用于计算能力 9.0 */
#pragma once

#include "hgemm.cuh"
#include "hopper_ptx.cuh"

enum { SLOTS = 4 };

typedef struct { /* 都换了位 */
    half a[128][64], b[256][64];
} Slot;

typedef struct {
    Slot slots[SLOTS];
    Barrier full[SLOTS], empty[SLOTS];
} Ring;

/* 只由一个线程调用。这个方块要走 steps 步，此前的方块共走了 past 步 */
static __device__ void produce(Ring *ring, const CUtensorMap *a,
                               const CUtensorMap *b, int top, int left,
                               int past, int steps) {
    for (int step = 0; step < steps; step++) {
        int slot = (past + step) % SLOTS;
        int lap = (past + step) / SLOTS; /* 第几圈；屏障只记得它的奇偶 */
        if (lap > 0) {
            wait_for(&ring->empty[slot], lap - 1);
        }
        expect_bytes(&ring->full[slot], sizeof(Slot));
        start_tma(ring->slots[slot].a, a, top, 64 * step, &ring->full[slot]);
        start_tma(ring->slots[slot].b, b, left, 64 * step, &ring->full[slot]);
    }
}

/* 一组 128 个线程一起调用，算方块里从第 row 行起的 64 行 */
static __device__ void consume(Sums sums[16], Ring *ring, int row, int past,
                               int steps) {
    for (int step = 0; step < steps; step++) {
        int slot = (past + step) % SLOTS;
        wait_for(&ring->full[slot], (past + step) / SLOTS);
        begin_wgmma(sums);
#pragma unroll
        for (int k = 0; k < 64; k += 16) {
            wgmma(sums, &ring->slots[slot].a[row][k],
                  &ring->slots[slot].b[0][k]);
        }
        finish_wgmma(sums); /* 它也是异步的，要等它读完 */
        if (threadIdx.x % 128 == 0) {
            arrive(&ring->empty[slot]);
        }
    }
}

/* 一个方块是 C 的 128 x 256；两组消费者加一束生产者，共 288 个线程 */
template <typename Out>
__global__ void __launch_bounds__(288, 1)
    specialized(View<Out> c, int tiles, int steps,
                const __grid_constant__ CUtensorMap a,
                const __grid_constant__ CUtensorMap b) {
    extern __shared__ __align__(1024) char space[]; /* 换位的周期是 1 KB */
    Ring *ring = (Ring *)space;
    if (threadIdx.x < SLOTS) {
        set_up(&ring->full[threadIdx.x], 1);
        set_up(&ring->empty[threadIdx.x], 2);
    }
    __syncthreads();
    int tiles_across = (c.cols + 255) / 256;
    int past = 0;
    for (int tile = (int)blockIdx.x; tile < tiles; tile += (int)gridDim.x) {
        int top = tile / tiles_across * 128;
        int left = tile % tiles_across * 256;
        if (threadIdx.x == 256) {
            produce(ring, &a, &b, top, left, past, steps);
        } else if (threadIdx.x < 256) {
            Sums sums[16] = {};
            consume(sums, ring, (int)threadIdx.x / 128 * 64, past, steps);
            top += (int)threadIdx.x / 32 * 16;
#pragma unroll
            for (int j = 0; j < 16; j++) {
                store_sums<true>(c, top, left + 16 * j, sums[j]);
            }
        }
        past += steps;
    }
}

/* 适用于任何形状和地址；TMA 搬不了的，交给 hgemm */
template <typename Out>
void hopper_hgemm(View<Out> c, View<const half> a, View<const half> b) {
    size_t tiles = (size_t)blocks_for(c.rows, 128) * blocks_for(c.cols, 256);
    if (tiles == 0 || a.cols == 0 || !is_wide(a) || !is_wide(b) ||
        !is_wide(c)) {
        hgemm(c, a, b);
        return;
    }
    allow_shared(specialized<Out>, sizeof(Ring));
    int id = 0;
    int sms = 0; /* Ring 很大，一个 SM 只住得下一块 */
    CUDA_CHECK(cudaGetDevice(&id));
    CUDA_CHECK(
        cudaDeviceGetAttribute(&sms, cudaDevAttrMultiProcessorCount, id));
    specialized<<<sms, 288, sizeof(Ring)>>>(c, (int)blocks_for(tiles, 1),
                                            (int)blocks_for(a.cols, 64),
                                            map_of(a, 128), map_of(b, 256));
    CUDA_CHECK(cudaGetLastError());
}
