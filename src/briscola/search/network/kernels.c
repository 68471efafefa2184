/* The network's arithmetic. Only the wide units above zero, about a quarter, reach the middle. */
#include "briscola/search/network/network.h"

#if defined(__SSE2__)
#include <immintrin.h>
#endif

enum { ROUNDING = 1 << WIDE_SHIFT >> 1 };

#define ALWAYS_INLINE static inline __attribute__((always_inline))
/* NOLINTNEXTLINE(bugprone-macro-parentheses): v is a name being declared */
#define EACH(v, count) _Pragma("GCC unroll 8") for (int v = 0; (v) < (count); (v)++)

/* Unsigned, since it may wrap on the way to a total that fits. */
ALWAYS_INLINE uint32_t output_sum(const Head *head, int output, const int16_t narrow[NARROW]) {
    uint32_t sum = (uint32_t)head->output_bias[output];
    for (int i = 0; i < NARROW; i++) sum += (uint32_t)(head->output[output][i] * narrow[i]);
    return sum;
}

/* Compiled into each kernel, with that kernel's instructions. */
ALWAYS_INLINE void finish(const Head *head, const Inputs *inputs, int16_t narrow[NARROW],
                          int32_t outputs[ARB_HAND_SIZE]) {
    for (int i = 0; i < NARROW; i++) narrow[i] = (int16_t)(narrow[i] > 0 ? narrow[i] : 0);
    uint32_t common = output_sum(head, OUTPUT_COMMON, narrow);
    for (int i = 0; i < ARB_HAND_SIZE; i++)
        outputs[i] =
            (int32_t)(common + output_sum(head, inputs->slotted[i], narrow)) >> head->shift;
}

/* Sixteen bytes is the width that every target has: SSE2, NEON and WebAssembly's SIMD128. Without
 * any, the compiler makes plain arithmetic of it. Sums are unsigned where they may wrap. */
typedef int16_t Signed __attribute__((vector_size(16), may_alias));
typedef uint16_t Unsigned __attribute__((vector_size(16), may_alias));
typedef int8_t Bytes __attribute__((vector_size(8), may_alias));
enum { PORTABLE_LANES = 8, PORTABLE_VECTORS = NARROW / PORTABLE_LANES };

ALWAYS_INLINE Signed widen(const int8_t *bytes) {
#if defined(__SSE2__)
    __m128i low = _mm_loadl_epi64((const __m128i *)bytes); /* gcc would convert byte by byte */
    return (Signed)_mm_unpacklo_epi8(low, low) >> 8;
#else
    return __builtin_convertvector(*(const Bytes *)bytes, Signed);
#endif
}

/* A bit for each of NARROW levels that is above zero. */
ALWAYS_INLINE uint64_t above_zero(const Signed levels[PORTABLE_VECTORS]) {
    typedef uint64_t Halves __attribute__((vector_size(16)));
    uint64_t bits = 0;
    EACH(v, PORTABLE_VECTORS / 2) {
        const Unsigned places = {1, 2, 4, 8, 16, 32, 64, 128};
        Halves halves = (Halves)(((Unsigned)(levels[2 * v] > 0) & places) |
                                 ((Unsigned)(levels[2 * v + 1] > 0) & places << 8));
        /* The product adds the four lanes together in the top one. */
        bits |= (halves[0] | halves[1]) * UINT64_C(0x0001000100010001) >> 48 << 16 * v;
    }
    return bits;
}

void briscola_portable_kernel(const Weights *weights, const Head *head, const Inputs *inputs,
                              int32_t outputs[ARB_HAND_SIZE]) {
    _Alignas(16) int16_t levels[WIDE], narrow[NARROW];
    uint64_t active[WIDE / NARROW];
    for (int at = 0; at < WIDE; at += NARROW) {
        Signed sums[PORTABLE_VECTORS];
        EACH(v, PORTABLE_VECTORS) sums[v] = (Signed){0} + ROUNDING;
        for (int row = 0; row < inputs->row_count; row++) {
            const int8_t *part = &weights->first[inputs->rows[row]][at];
            EACH(v, PORTABLE_VECTORS) sums[v] += widen(part + v * PORTABLE_LANES);
        }
        EACH(v, PORTABLE_VECTORS)((Signed *)(levels + at))[v] = sums[v] >>= WIDE_SHIFT;
        active[at / NARROW] = above_zero(sums);
    }
    Unsigned sums[PORTABLE_VECTORS];
    EACH(v, PORTABLE_VECTORS) sums[v] = ((const Unsigned *)head->middle_bias)[v];
    for (int at = 0; at < WIDE; at += NARROW) {
        for (uint64_t bits = active[at / NARROW]; bits; bits &= bits - 1) {
            int unit = at + __builtin_ctzll(bits);
            uint16_t level = (uint16_t)levels[unit];
            EACH(v, PORTABLE_VECTORS)
            sums[v] += (Unsigned)widen(head->middle[unit] + v * PORTABLE_LANES) * level;
        }
    }
    EACH(v, PORTABLE_VECTORS)((Unsigned *)narrow)[v] = sums[v];
    finish(head, inputs, narrow, outputs);
}

#if defined(__x86_64__) && defined(__SSE2__)
#define AVX2 __attribute__((target("avx2")))
enum { LANES = 16, WIDE_VECTORS = 8, NARROW_VECTORS = NARROW / LANES };

AVX2 ALWAYS_INLINE __m256i widened(const int8_t *bytes) {
    return _mm256_cvtepi8_epi16(_mm_load_si128((const __m128i *)bytes));
}

/* Fills in the levels, and a bit for each that is above zero. */
AVX2 ALWAYS_INLINE void first_layer(const Weights *weights, const Inputs *inputs, int16_t *levels,
                                    uint32_t *active) {
    for (int at = 0; at < WIDE; at += WIDE_VECTORS * LANES) {
        __m256i sums[WIDE_VECTORS];
        EACH(v, WIDE_VECTORS) sums[v] = _mm256_set1_epi16(ROUNDING);
        for (int row = 0; row < inputs->row_count; row++) {
            const int8_t *part = &weights->first[inputs->rows[row]][at];
            EACH(v, WIDE_VECTORS) sums[v] = _mm256_add_epi16(sums[v], widened(part + v * LANES));
        }
        EACH(v, WIDE_VECTORS) sums[v] = _mm256_srai_epi16(sums[v], WIDE_SHIFT);
        EACH(v, WIDE_VECTORS) _mm256_store_si256((__m256i *)(levels + at) + v, sums[v]);
        EACH(v, WIDE_VECTORS / 2) {
            __m256i bytes = _mm256_packs_epi16(sums[2 * v], sums[2 * v + 1]);
            __m256i in_order = _mm256_permute4x64_epi64(bytes, _MM_SHUFFLE(3, 1, 2, 0));
            __m256i above = _mm256_cmpgt_epi8(in_order, _mm256_setzero_si256());
            *active++ = (uint32_t)_mm256_movemask_epi8(above);
        }
    }
}

AVX2 static void avx2_kernel(const Weights *weights, const Head *head, const Inputs *inputs,
                             int32_t outputs[ARB_HAND_SIZE]) {
    _Alignas(32) int16_t levels[WIDE], narrow[NARROW];
    uint32_t active[WIDE / 32];
    __m256i sums[NARROW_VECTORS];
    first_layer(weights, inputs, levels, active);
    EACH(v, NARROW_VECTORS) sums[v] = _mm256_load_si256((const __m256i *)head->middle_bias + v);
    for (int at = 0; at < WIDE; at += 64) {
        uint64_t bits = active[at / 32] | (uint64_t)active[at / 32 + 1] << 32;
        for (; bits; bits &= bits - 1) {
            int unit = at + __builtin_ctzll(bits);
            __m256i level = _mm256_set1_epi16(levels[unit]);
            EACH(v, NARROW_VECTORS) {
                __m256i part = widened(head->middle[unit] + v * LANES);
                sums[v] = _mm256_add_epi16(sums[v], _mm256_mullo_epi16(part, level));
            }
        }
    }
    EACH(v, NARROW_VECTORS) _mm256_store_si256((__m256i *)narrow + v, sums[v]);
    finish(head, inputs, narrow, outputs);
}

Kernel *briscola_fastest_kernel(void) {
    return __builtin_cpu_supports("avx2") ? avx2_kernel : briscola_portable_kernel;
}
#else
Kernel *briscola_fastest_kernel(void) { return briscola_portable_kernel; }
#endif
