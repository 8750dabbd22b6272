/* 一种 16 位的矩阵乘法，和 cuBLAS 的轮流计时 */
#pragma once

#include "blas.cuh"
#include "half_products.cuh"

/* 按列来看，要算的是 B 乘 A 的转置 */
template <typename Out>
void blas_hgemm(cublasHandle_t handle, HalfProduct<Out, half> p) {
    const float one = 1.0f;
    const float zero = 0.0f;
    int k = p.a.cols;
    blas_check(cublasGemmEx(handle, CUBLAS_OP_T, CUBLAS_OP_N, p.c.cols,
                            p.c.rows, k, &one, p.b.data, CUDA_R_16F, k,
                            p.a.data, CUDA_R_16F, k, &zero, p.c.data,
                            sizeof(Out) == 4 ? CUDA_R_32F : CUDA_R_16F,
                            p.c.cols, CUBLAS_COMPUTE_32F,
                            CUBLAS_GEMM_DEFAULT));
}

template <typename Out>
void duel(const char *job, ProductOptions o,
          void (*product)(View<Out>, View<const half>, View<const half>)) {
    Lab lab = {};
    HalfProduct<Out, half> p =
        prepare_halves<Out, half>(&lab, o.m, o.n, o.k, 0);
    cublasHandle_t handle;
    blas_check(cublasCreate(&handle));
    blas_check(cublasSetMathMode( /* 部分和也不许存成 half */
        handle, CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION));
    const int rounds = 11; /* 功耗到了上限，频率忽高忽低，所以多量几轮 */
    double our_ms[rounds], blas_ms[rounds];
    for (int round = 0; round < rounds; round++) {
        Trial ours = begin_trial(&lab, "ours", BY_EVENTS);
        while (keep_timing(&ours)) {
            product(p.c, p.a, p.b);
        }
        Trial theirs = begin_trial(&lab, "cuBLAS", BY_EVENTS);
        while (keep_timing(&theirs)) {
            blas_hgemm(handle, p);
        }
        our_ms[round] = ours.median;
        blas_ms[round] = theirs.median;
    }
    printf("job,n,ours_ms,peer,peer_ms,output\n");
    printf("%s,%zu,%.5f,cublasGemmEx,%.5f,%s\n", job, o.n,
           median_of(our_ms, rounds), median_of(blas_ms, rounds),
           sizeof(Out) == 4 ? "float" : "half");
    blas_check(cublasDestroy(handle));
    close_lab(&lab);
}
