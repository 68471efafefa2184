#include "learner.h"

#include "core/random.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const float MEAN_DECAY = 0.9F, SQUARE_DECAY = 0.995F, WEIGHT_DECAY = 0.02F;
static const float HEAD_PACE = 0.4F; /* of the first layer's rate */

static size_t rows_size(int rows) { return (size_t)rows * sizeof(float[WIDE]); }

static size_t heads_size(const Shape *shape) { return (size_t)shape->places * sizeof(FloatHead); }

static void randomise(float *weights, size_t bytes, float spread, Random *random) {
    for (size_t i = 0; i < bytes / sizeof(float); i++)
        weights[i] = spread * ((float)random_below(random, 2001) / 1000 - 1);
}

void learner_start(Learner *learner, const Shape *shape, uint64_t seed, uint64_t steps) {
    Random random = random_stream(seed, UINT64_MAX);
    Parameters *weights = &learner->weights;
    memset(learner, 0, sizeof *learner);
    learner->shape = *shape;
    learner->seed = seed;
    learner->steps = steps;
    randomise((float *)weights->own.first, rows_size(shape->rows), 0.03F, &random);
    randomise((float *)weights->shared, rows_size(shape->shared_rows), 0.1F, &random);
    for (int i = 0; i < shape->count_rows; i++)
        for (int unit = 0; unit < WIDE; unit++)
            weights->own.first[shape->first_count_row + i][unit] -= 0.3F;
    for (int i = 0; i < HEAD_KINDS * shape->places; i++) {
        FloatHead *head = &weights->own.heads[i / shape->places][i % shape->places];
        randomise((float *)head->middle, sizeof head->middle, 0.15F, &random);
        randomise((float *)head->output, sizeof head->output, 0.02F, &random);
    }
}

INLINE void add_row(float *restrict sums, const float *restrict row, float scale) {
    for (int i = 0; i < WIDE; i++) sums[i] += scale * row[i];
}

HOT void learner_model(const Learner *learner, const Ties *ties, Model *model) {
    const Model *own = &learner->weights.own;
    memcpy(model->first, own->first, rows_size(learner->shape.rows));
    for (int kind = 0; kind < HEAD_KINDS; kind++)
        memcpy(model->heads[kind], own->heads[kind], heads_size(&learner->shape));
    for (const Tie *tie = ties->list; tie < ties->list + ties->count; tie++)
        add_row(model->first[tie->row], learner->weights.shared[tie->shared], tie->scale);
}

/* To within 4%, by halving the exponent. Unlike sqrtf, which may set errno, this vectorises. */
INLINE float inverse_root(float number) {
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    bits = 0x5F376430 - bits / 2;
    memcpy(&number, &bits, sizeof bits);
    return number;
}

HOT static void climb(Learner *learner, Parameters *gradient, size_t from, size_t size,
                      float rate) {
    float *restrict weights = (float *)&learner->weights, *restrict slopes = (float *)gradient;
    float *restrict mean = (float *)&learner->mean, *restrict square = (float *)&learner->square;
    float warm = sqrtf(1 - powf(SQUARE_DECAY, (float)learner->steps_done));
    for (size_t i = from / sizeof(float); i < (from + size) / sizeof(float); i++) {
        /* The tiny terms keep the moments of idle weights out of the slow subnormal range. */
        mean[i] = MEAN_DECAY * mean[i] + (1 - MEAN_DECAY) * slopes[i] + 1e-20F;
        square[i] = SQUARE_DECAY * square[i] + (1 - SQUARE_DECAY) * slopes[i] * slopes[i] + 1e-12F;
        weights[i] += rate * (warm * mean[i] * inverse_root(square[i]) - WEIGHT_DECAY * weights[i]);
        slopes[i] = 0;
    }
}

HOT void learner_step(Learner *learner, const Ties *ties, Parameters *gradient, float rate) {
    const Shape *shape = &learner->shape;
    for (const Tie *tie = ties->list; tie < ties->list + ties->count; tie++)
        add_row(gradient->shared[tie->shared], gradient->own.first[tie->row], tie->scale);
    learner->steps_done++;
    climb(learner, gradient, 0, rows_size(shape->rows), rate);
    climb(learner, gradient, offsetof(Parameters, own.heads[ACTOR]), heads_size(shape),
          rate * HEAD_PACE);
    climb(learner, gradient, offsetof(Parameters, own.heads[CRITIC]), heads_size(shape),
          rate * HEAD_PACE);
    climb(learner, gradient, offsetof(Parameters, shared), rows_size(shape->shared_rows), rate);
}

static void copy_unit(const Shape *shape, Parameters *parameters, int from, int to) {
    for (int row = 0; row < shape->rows; row++)
        parameters->own.first[row][to] = parameters->own.first[row][from];
    for (int row = 0; row < shape->shared_rows; row++)
        parameters->shared[row][to] = parameters->shared[row][from];
    for (int i = 0; i < HEAD_KINDS * shape->places; i++) {
        FloatHead *head = &parameters->own.heads[i / shape->places][i % shape->places];
        memcpy(head->middle[to], head->middle[from], sizeof head->middle[to]);
    }
}

/* Makes two numbers that differ at random, and whose mean is `share` of the first. */
static void part(float *one, float *other, float share, float spread, Random *random) {
    float mean = *one * share, nudge;
    randomise(&nudge, sizeof nudge, spread, random);
    *one = mean + nudge;
    *other = mean - nudge;
}

static void split_unit(Learner *learner, int from, int to, Random *random) {
    const Shape *shape = &learner->shape;
    Parameters *weights = &learner->weights;
    copy_unit(shape, &learner->mean, from, to);
    copy_unit(shape, &learner->square, from, to);
    for (int row = 0; row < shape->rows; row++)
        part(&weights->own.first[row][from], &weights->own.first[row][to], 1, 0.04F, random);
    for (int row = 0; row < shape->shared_rows; row++)
        part(&weights->shared[row][from], &weights->shared[row][to], 1, 0.04F, random);
    for (int i = 0; i < HEAD_KINDS * shape->places; i++) {
        FloatHead *head = &weights->own.heads[i / shape->places][i % shape->places];
        for (int j = 0; j < NARROW; j++)
            part(&head->middle[from][j], &head->middle[to][j], 0.5F, 0.02F, random);
    }
}

int learner_revive(Learner *learner, const uint32_t uses[WIDE], uint32_t least_uses) {
    Random random = random_stream(learner->seed, ~learner->steps_done);
    int busy[WIDE], busy_count = 0, revived = 0;
    for (int unit = 0; unit < WIDE; unit++)
        if (uses[unit] >= 8 * least_uses) busy[busy_count++] = unit;
    for (int unit = 0; unit < WIDE && busy_count > 0; unit++) {
        if (uses[unit] >= least_uses) continue;
        int place = (int)random_below(&random, (uint32_t)busy_count);
        split_unit(learner, busy[place], unit, &random);
        busy[place] = busy[--busy_count];
        revived++;
    }
    return revived;
}
