/* Seeded random numbers that are the same on every machine (SplitMix64). */
#ifndef CORE_RANDOM_H
#define CORE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_mix(uint64_t bits) {
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

static inline uint64_t random_next(Random *random) {
    return random_mix(random->state += UINT64_C(0x9E3779B97F4A7C15));
}

/* One of a seed's many streams, so that job N needs none of the jobs before it. */
static inline Random random_stream(uint64_t seed, uint64_t stream) {
    Random first = {seed};
    return (Random){random_mix(random_next(&first) ^ stream)};
}

/* Uniform below `bound`, which is above 0. The few draws that would bias it are drawn again. */
static inline uint32_t random_below(Random *random, uint32_t bound) {
    for (;;) {
        uint64_t scaled = (random_next(random) >> 32) * bound;
        uint32_t low = (uint32_t)scaled;
        if (low >= bound || low >= (0U - bound) % bound) return (uint32_t)(scaled >> 32);
    }
}

#endif
