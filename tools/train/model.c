#include "model.h"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

/* Work goes in blocks of NARROW floats, which is eight vectors: they stay in registers. */
typedef float Lanes __attribute__((vector_size(32), may_alias));
enum { LANE_COUNT = 8, BLOCK = NARROW / LANE_COUNT };

/* The player's time goes by the units that are on, so a position pays for having many. */
enum { UNITS_WANTED = 64 };
static const float CROWDING_COST = 0.0002F;

/* NOLINTNEXTLINE(bugprone-macro-parentheses): v is a name being declared */
#define EACH_VECTOR(v) _Pragma("GCC unroll 8") for (int v = 0; (v) < BLOCK; (v)++)

INLINE void add_rows(const Model *model, const uint16_t *rows, int count, const float *start,
                     float *sums) {
    for (int at = 0; at < WIDE; at += NARROW) {
        Lanes block[BLOCK];
        EACH_VECTOR(v) block[v] = start ? ((const Lanes *)(start + at))[v] : (Lanes){0};
        for (int i = 0; i < count; i++) {
            const Lanes *row = (const Lanes *)&model->first[rows[i]][at];
            EACH_VECTOR(v) block[v] += row[v];
        }
        EACH_VECTOR(v)((Lanes *)(sums + at))[v] = block[v];
    }
}

INLINE void spread_rows(Model *gradient, const uint16_t *rows, int count, const float *slopes) {
    for (int at = 0; at < WIDE; at += NARROW) {
        Lanes block[BLOCK];
        EACH_VECTOR(v) block[v] = ((const Lanes *)(slopes + at))[v];
        for (int i = 0; i < count; i++) {
            Lanes *row = (Lanes *)&gradient->first[rows[i]][at];
            EACH_VECTOR(v) row[v] += block[v];
        }
    }
}

INLINE float dot(const float *one, const float *other) {
    Lanes even = {0}, odd = {0};
    const Lanes *a = (const Lanes *)one, *b = (const Lanes *)other;
    for (int v = 0; v < BLOCK; v += 2) {
        even += a[v] * b[v];
        odd += a[v + 1] * b[v + 1];
    }
    Lanes sum = even + odd;
    sum += __builtin_shufflevector(sum, sum, 4, 5, 6, 7, 0, 1, 2, 3);
    sum += __builtin_shufflevector(sum, sum, 2, 3, 0, 1, 6, 7, 4, 5);
    return sum[0] + sum[1];
}

INLINE void add_scaled(float *sums, const float *row, float scale) {
    EACH_VECTOR(v)((Lanes *)sums)[v] += ((const Lanes *)row)[v] * scale;
}

/* A bit for each of 64 units that is above zero. */
INLINE uint64_t active_bits(const float *units) {
    uint64_t bits = 0;
#if defined(__x86_64__)
    for (int i = 0; i < 64; i += 4)
        bits |= (uint64_t)_mm_movemask_ps(_mm_cmpgt_ps(_mm_load_ps(units + i), _mm_setzero_ps()))
                << i;
#else
    for (int i = 0; i < 64; i++) bits |= (uint64_t)(units[i] > 0) << i;
#endif
    return bits;
}

INLINE void head_forward(const FloatHead *head, const Inputs *inputs, const float *wide,
                         Pass *pass) {
    Lanes block[BLOCK];
    int count = 0;
    EACH_VECTOR(v) block[v] = ((const Lanes *)head->middle_bias)[v];
    for (int at = 0; at < WIDE; at += 64) {
        for (uint64_t bits = active_bits(wide + at); bits; bits &= bits - 1) {
            int unit = at + __builtin_ctzll(bits);
            float level = wide[unit];
            pass->active[count] = (uint8_t)unit;
            pass->levels[count++] = level;
            EACH_VECTOR(v) block[v] += ((const Lanes *)head->middle[unit])[v] * level;
        }
    }
    pass->active_count = count;
    EACH_VECTOR(v)((Lanes *)pass->narrow)[v] = block[v];
    for (int i = 0; i < NARROW; i++) pass->narrow[i] = pass->narrow[i] > 0 ? pass->narrow[i] : 0;

    float common =
        head->output_bias[OUTPUT_COMMON] + dot(head->output[OUTPUT_COMMON], pass->narrow);
    for (int i = 0; i < ARB_HAND_SIZE; i++) {
        int card = inputs->slotted[i];
        pass->outputs[i] = common + head->output_bias[card] + dot(head->output[card], pass->narrow);
    }
}

HOT void model_forward(const Model *model, const World *world, int kinds, Sample *sample) {
    Inputs *inputs = &sample->inputs;
    _Alignas(64) float wide[HEAD_KINDS][WIDE];
    briscola_inputs(&world->state, movers_hand(world), inputs);
    int seen = sample->seen_rows = inputs->row_count;
    add_rows(model, inputs->rows, seen, NULL, wide[ACTOR]);
    if (kinds > CRITIC) {
        briscola_add_hidden_rows(world, inputs);
        add_rows(model, inputs->rows + seen, inputs->row_count - seen, wide[ACTOR], wide[CRITIC]);
    }
    for (int kind = 0; kind < kinds; kind++)
        head_forward(&model->heads[kind][inputs->place], inputs, wide[kind], &sample->passes[kind]);
}

/* Adds the slope at each wide unit to `wide_slopes`. */
INLINE void head_backward(const FloatHead *head, const Inputs *inputs, const Pass *pass,
                          const float *slopes, FloatHead *gradient, float *wide_slopes) {
    _Alignas(64) float narrow_slopes[NARROW] = {0};
    for (int i = 0; i <= ARB_HAND_SIZE; i++) {
        int output = i < ARB_HAND_SIZE ? inputs->slotted[i] : OUTPUT_COMMON;
        float slope = i < ARB_HAND_SIZE ? slopes[i] : slopes[0] + slopes[1] + slopes[2];
        gradient->output_bias[output] += slope;
        add_scaled(gradient->output[output], pass->narrow, slope);
        add_scaled(narrow_slopes, head->output[output], slope);
    }
    for (int i = 0; i < NARROW; i++) narrow_slopes[i] = pass->narrow[i] > 0 ? narrow_slopes[i] : 0;
    add_scaled(gradient->middle_bias, narrow_slopes, 1);
    float crowding = pass->active_count > UNITS_WANTED ? CROWDING_COST : 0;
    for (int i = 0, count = pass->active_count; i < count; i++) {
        int unit = pass->active[i];
        add_scaled(gradient->middle[unit], narrow_slopes, pass->levels[i]);
        wide_slopes[unit] += dot(head->middle[unit], narrow_slopes) - crowding;
    }
}

HOT void model_backward(const Model *model, const Sample *sample,
                        float slopes[HEAD_KINDS][ARB_HAND_SIZE], Model *gradient) {
    _Alignas(64) float wide_slopes[WIDE] = {0};
    const Inputs *inputs = &sample->inputs;
    int seen = sample->seen_rows;
    for (int kind = CRITIC; kind >= ACTOR; kind--) {
        head_backward(&model->heads[kind][inputs->place], inputs, &sample->passes[kind],
                      slopes[kind], &gradient->heads[kind][inputs->place], wide_slopes);
        if (kind == CRITIC)
            spread_rows(gradient, inputs->rows + seen, inputs->row_count - seen, wide_slopes);
    }
    spread_rows(gradient, inputs->rows, seen, wide_slopes);
}
