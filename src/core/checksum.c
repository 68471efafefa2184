#include "core/checksum.h"

#include "core/random.h"

/* The lanes do not wait for each other's multiplications. */
enum { LANE_COUNT = 4, WORD_SIZE = 8, BLOCK_SIZE = LANE_COUNT * WORD_SIZE };

static inline uint64_t word_at(const char *bytes) {
    const unsigned char *at = (const unsigned char *)bytes;
    return at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 |
           (uint64_t)at[7] << 56;
}

static inline void take_block(uint64_t lanes[LANE_COUNT], const char *block) {
    for (size_t lane = 0; lane < LANE_COUNT; lane++) {
        uint64_t product =
            (lanes[lane] ^ word_at(block + lane * WORD_SIZE)) * UINT64_C(0x9E3779B97F4A7C15);
        lanes[lane] = product ^ product >> 29;
    }
}

uint64_t checksum(Text bytes, uint64_t seed) {
    uint64_t lanes[LANE_COUNT] = {seed, text_size(bytes)};
    for (; text_size(bytes) >= BLOCK_SIZE; bytes.at += BLOCK_SIZE) take_block(lanes, bytes.at);
    char last[BLOCK_SIZE] = {0};
    if (!text_empty(bytes)) memcpy(last, bytes.at, text_size(bytes));
    take_block(lanes, last);
    uint64_t sum = 0;
    for (size_t lane = 0; lane < LANE_COUNT; lane++) sum = random_mix(sum ^ lanes[lane]);
    return sum;
}
