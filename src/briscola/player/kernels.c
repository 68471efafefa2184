/* The network's arithmetic. Only the wide units above zero, about a quarter, reach the middle. */
#include "briscola/player/network.h"

#include <string.h>

enum { ROUNDING = 1 << WIDE_SHIFT >> 1 };

#define ALWAYS_INLINE static inline __attribute__((always_inline))

ALWAYS_INLINE int32_t output_sum(const Head *head, int output, const int16_t narrow[NARROW]) {
    int32_t sum = head->output_bias[output];
    for (int i = 0; i < NARROW; i++) sum += head->output[output][i] * narrow[i];
    return sum;
}

/* Compiled into each kernel, with that kernel's instructions. */
ALWAYS_INLINE void finish(const Head *head, const Inputs *inputs, int16_t narrow[NARROW],
                          int32_t outputs[ARB_HAND_SIZE]) {
    for (int i = 0; i < NARROW; i++) narrow[i] = (int16_t)(narrow[i] > 0 ? narrow[i] : 0);
    int32_t common = output_sum(head, OUTPUT_COMMON, narrow);
    for (int i = 0; i < ARB_HAND_SIZE; i++)
        outputs[i] = (common + output_sum(head, inputs->slotted[i], narrow)) >> head->shift;
}

/* Plain loops over NARROW numbers at a time, which compilers keep in vector registers. */
void briscola_portable_kernel(const Weights *weights, const Head *head, const Inputs *inputs,
                              int32_t outputs[ARB_HAND_SIZE]) {
    int16_t levels[WIDE], narrow[NARROW];
    for (int at = 0; at < WIDE; at += NARROW) {
        int16_t sums[NARROW];
        for (int i = 0; i < NARROW; i++) sums[i] = ROUNDING;
        for (int row = 0; row < inputs->row_count; row++) {
            const int8_t *part = &weights->first[inputs->rows[row]][at];
            for (int i = 0; i < NARROW; i++) sums[i] = (int16_t)(sums[i] + part[i]);
        }
        for (int i = 0; i < NARROW; i++) levels[at + i] = (int16_t)(sums[i] >> WIDE_SHIFT);
    }
    uint8_t active[WIDE];
    int count = 0;
    for (int unit = 0; unit < WIDE; unit++) {
        active[count] = (uint8_t)unit;
        count += levels[unit] > 0;
    }
    memcpy(narrow, head->middle_bias, sizeof narrow);
    for (int n = 0; n < count; n++) {
        const int8_t *row = head->middle[active[n]];
        int16_t level = levels[active[n]];
        for (int i = 0; i < NARROW; i++) narrow[i] = (int16_t)(narrow[i] + row[i] * level);
    }
    finish(head, inputs, narrow, outputs);
}

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))
#define EACH(v, count) _Pragma("GCC unroll 8") for (int v = 0; (v) < (count); (v)++)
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
