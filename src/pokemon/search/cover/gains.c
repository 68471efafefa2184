#include "pokemon/search/cover/gains.h"

void pokemon_gains_portable(const Columns *columns, const Values *floor, const Values *rows,
                            const uint8_t *picks, size_t count, int32_t *gains) {
    for (size_t i = 0; i < count; i++) {
        const uint8_t *row = rows[picks[i]].at;
        int32_t sum = 0;
        for (size_t c = 0; c < columns->count; c++) {
            uint8_t top = row[c] > floor->at[c] ? row[c] : floor->at[c];
            sum += (int16_t)(uint8_t)(top - floor->at[c]) * (int16_t)columns->weights.at[c];
        }
        gains[i] = sum;
    }
}

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>

#define LOAD(bytes) _mm256_loadu_si256((const __m256i *)(bytes))

__attribute__((target("avx2"))) static void gains_avx2(const Columns *columns, const Values *floor,
                                                       const Values *rows, const uint8_t *picks,
                                                       size_t count, int32_t *gains) {
    for (size_t i = 0; i < count; i++) {
        const uint8_t *row = rows[picks[i]].at;
        __m256i sums = _mm256_setzero_si256();
        for (size_t c = 0; c < columns->count; c += LANES) {
            __m256i rise = _mm256_subs_epu8(LOAD(row + c), LOAD(floor->at + c));
            __m256i pairs = _mm256_maddubs_epi16(rise, LOAD(columns->weights.at + c));
            sums = _mm256_add_epi32(sums, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
        }
        __m128i four =
            _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
        __m128i two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
        gains[i] = _mm_cvtsi128_si32(two) + _mm_extract_epi32(two, 1);
    }
}

GainsFn *pokemon_gains_fastest(void) {
    return __builtin_cpu_supports("avx2") ? gains_avx2 : pokemon_gains_portable;
}

#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>

static void gains_wasm(const Columns *columns, const Values *floor, const Values *rows,
                       const uint8_t *picks, size_t count, int32_t *gains) {
    for (size_t i = 0; i < count; i++) {
        const uint8_t *row = rows[picks[i]].at;
        v128_t sums = wasm_i32x4_splat(0);
        for (size_t c = 0; c < columns->count; c += sizeof sums) {
            v128_t rise =
                wasm_u8x16_sub_sat(wasm_v128_load(row + c), wasm_v128_load(floor->at + c));
            v128_t low = wasm_i32x4_dot_i16x8(wasm_u16x8_extend_low_u8x16(rise),
                                              wasm_u16x8_load8x8(columns->weights.at + c));
            v128_t high = wasm_i32x4_dot_i16x8(wasm_u16x8_extend_high_u8x16(rise),
                                               wasm_u16x8_load8x8(columns->weights.at + c + 8));
            sums = wasm_i32x4_add(sums, wasm_i32x4_add(low, high));
        }
        gains[i] = wasm_i32x4_extract_lane(sums, 0) + wasm_i32x4_extract_lane(sums, 1) +
                   wasm_i32x4_extract_lane(sums, 2) + wasm_i32x4_extract_lane(sums, 3);
    }
}

GainsFn *pokemon_gains_fastest(void) { return gains_wasm; }

#else
GainsFn *pokemon_gains_fastest(void) { return pokemon_gains_portable; }
#endif
