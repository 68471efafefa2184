#include "learner.h"

#include "core/random.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const float MEAN_DECAY = 0.9F, SQUARE_DECAY = 0.995F, WEIGHT_DECAY = 0.02F;
static const float HEAD_PACE = 0.4F; /* of the first layer's rate */

static void randomise(float *weights, size_t bytes, float spread, Random *random) {
    for (size_t i = 0; i < bytes / sizeof(float); i++)
        weights[i] = spread * ((float)random_below(random, 2001) / 1000 - 1);
}

void learner_start(Learner *learner, uint64_t seed, uint64_t steps) {
    Random random = random_stream(seed, UINT64_MAX);
    Parameters *weights = &learner->weights;
    memset(learner, 0, sizeof *learner);
    learner->seed = seed;
    learner->steps = steps;
    randomise((float *)weights->own.first, sizeof weights->own.first, 0.03F, &random);
    randomise((float *)weights->shared, sizeof weights->shared, 0.1F, &random);
    for (int row = ROW_COUNT_PLAYED; row < ROW_TRUMPS; row++)
        for (int unit = 0; unit < WIDE; unit++) weights->own.first[row][unit] -= 0.3F;
    for (int i = 0; i < HEAD_KINDS * 2; i++) {
        FloatHead *head = &weights->own.heads[i / 2][i % 2];
        randomise((float *)head->middle, sizeof head->middle, 0.15F, &random);
        randomise((float *)head->output, sizeof head->output, 0.02F, &random);
    }
}

INLINE void add_row(float *restrict sums, const float *restrict row, float scale) {
    for (int i = 0; i < WIDE; i++) sums[i] += scale * row[i];
}

HOT void learner_model(const Learner *learner, const Ties *ties, Model *model) {
    *model = learner->weights.own;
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

HOT static void climb(Learner *learner, Parameters *gradient, size_t from, size_t to, float rate) {
    float *restrict weights = (float *)&learner->weights, *restrict slopes = (float *)gradient;
    float *restrict mean = (float *)&learner->mean, *restrict square = (float *)&learner->square;
    float warm = sqrtf(1 - powf(SQUARE_DECAY, (float)learner->steps_done));
    for (size_t i = from / sizeof(float); i < to / sizeof(float); i++) {
        /* The tiny terms keep the moments of idle weights out of the slow subnormal range. */
        mean[i] = MEAN_DECAY * mean[i] + (1 - MEAN_DECAY) * slopes[i] + 1e-20F;
        square[i] = SQUARE_DECAY * square[i] + (1 - SQUARE_DECAY) * slopes[i] * slopes[i] + 1e-12F;
        weights[i] += rate * (warm * mean[i] * inverse_root(square[i]) - WEIGHT_DECAY * weights[i]);
        slopes[i] = 0;
    }
}

HOT void learner_step(Learner *learner, const Ties *ties, Parameters *gradient, float rate) {
    size_t heads_at = offsetof(Parameters, own.heads), shared_at = offsetof(Parameters, shared);
    for (const Tie *tie = ties->list; tie < ties->list + ties->count; tie++)
        add_row(gradient->shared[tie->shared], gradient->own.first[tie->row], tie->scale);
    learner->steps_done++;
    climb(learner, gradient, 0, heads_at, rate);
    climb(learner, gradient, heads_at, shared_at, rate * HEAD_PACE);
    climb(learner, gradient, shared_at, sizeof(Parameters), rate);
}

static void copy_unit(Parameters *parameters, int from, int to) {
    for (int row = 0; row < ROW_TOTAL; row++)
        parameters->own.first[row][to] = parameters->own.first[row][from];
    for (int row = 0; row < SHARED_LIMIT; row++)
        parameters->shared[row][to] = parameters->shared[row][from];
    for (int i = 0; i < HEAD_KINDS * 2; i++) {
        FloatHead *head = &parameters->own.heads[i / 2][i % 2];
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
    Parameters *weights = &learner->weights;
    copy_unit(&learner->mean, from, to);
    copy_unit(&learner->square, from, to);
    for (int row = 0; row < ROW_TOTAL; row++)
        part(&weights->own.first[row][from], &weights->own.first[row][to], 1, 0.04F, random);
    for (int row = 0; row < SHARED_LIMIT; row++)
        part(&weights->shared[row][from], &weights->shared[row][to], 1, 0.04F, random);
    for (int i = 0; i < HEAD_KINDS * 2; i++) {
        FloatHead *head = &weights->own.heads[i / 2][i % 2];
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
