#include "learner.h"

#include <math.h>

enum { BATCH = 128 };

/* With inputs of at most 511, no sum of the integer network can then overflow. */
static const float WEIGHT_CAP = 31;

void learner_start(Learner *learner, Random random) {
    *learner = (Learner){.random = random};
    for (size_t at = 0; at < COUNT_OF(learner->values.all); at++) {
        learner->values.all[at] = ((float)random_below(&learner->random, 2001) - 1000) / 10000;
        learner->square.all[at] = 1e-3F;
    }
}

static float run(const Parameters *values, const Sample *sample, float hidden[HIDDEN_COUNT]) {
    float odds = values->bias;
    memcpy(hidden, values->biases, sizeof values->biases);
    for (size_t at = 0; at < INPUT_COUNT; at++) {
        float input = (float)sample->inputs[at] / INPUT_ONE;
        for (size_t unit = 0; unit < HIDDEN_COUNT; unit++)
            hidden[unit] += input * values->first[at][unit];
    }
    for (size_t unit = 0; unit < HIDDEN_COUNT; unit++) {
        hidden[unit] = hidden[unit] > 0 ? hidden[unit] : 0;
        odds += hidden[unit] * values->second[unit];
    }
    return odds;
}

/* Returns the loss. */
static float add_gradient(const Parameters *values, const Sample *sample, Parameters *gradient) {
    float hidden[HIDDEN_COUNT], back[HIDDEN_COUNT];
    float odds = run(values, sample, hidden),
          slope = (1 / (1 + expf(-odds)) - sample->chance) / BATCH;
    gradient->bias += slope;
    for (size_t unit = 0; unit < HIDDEN_COUNT; unit++) {
        back[unit] = hidden[unit] > 0 ? slope * values->second[unit] : 0;
        gradient->second[unit] += slope * hidden[unit];
        gradient->biases[unit] += back[unit];
    }
    for (size_t at = 0; at < INPUT_COUNT; at++) {
        float input = (float)sample->inputs[at] / INPUT_ONE;
        for (size_t unit = 0; unit < HIDDEN_COUNT; unit++)
            gradient->first[at][unit] += input * back[unit];
    }
    return log1pf(expf(-fabsf(odds))) + fmaxf(odds, 0) - odds * sample->chance;
}

static void step(Learner *learner, const Parameters *gradient, float rate) {
    const float decay = 0.01F, tiny = 1e-12F; /* which keeps the moments from becoming subnormal */
    for (size_t at = 0; at < COUNT_OF(gradient->all); at++) {
        float slope = gradient->all[at] + tiny, *value = &learner->values.all[at];
        float mean = learner->mean.all[at] += (slope - learner->mean.all[at]) / 10;
        float square = learner->square.all[at] += (slope * slope - learner->square.all[at]) / 1000;
        *value -= rate * (mean / (sqrtf(square) + 1e-6F) + decay * *value);
        if (fabsf(*value) > WEIGHT_CAP) *value = copysignf(WEIGHT_CAP, *value);
    }
}

double learner_train(Learner *learner, const Sample *samples, size_t count, size_t steps,
                     float rate) {
    double loss = 0;
    for (size_t done = 0; done < steps; done++) {
        Parameters gradient = {0};
        for (size_t at = 0; at < BATCH; at++)
            loss +=
                add_gradient(&learner->values,
                             &samples[random_below(&learner->random, (uint32_t)count)], &gradient);
        step(learner, &gradient, rate);
    }
    return loss / (double)(steps * BATCH);
}

static int16_t rounded(double value) { return (int16_t)lround(value * WEIGHT_ONE); }

void learner_round(const Learner *learner, const Sample *samples, size_t count, Weights *weights) {
    const Parameters *values = &learner->values;
    for (size_t unit = 0; unit < HIDDEN_COUNT; unit++) {
        for (size_t at = 0; at < INPUT_COUNT; at++)
            weights->first[unit][at] = rounded(values->first[at][unit]);
        weights->biases[unit] = rounded(values->biases[unit]);
        weights->second[unit] = rounded(values->second[unit]);
    }
    weights->bias = rounded(values->bias);
    double product = 0, square = 1;
    for (size_t at = 0; at < count; at += 16) {
        float hidden[HIDDEN_COUNT];
        product += (double)run(values, &samples[at], hidden) * samples[at].lead;
        square += (double)samples[at].lead * samples[at].lead;
    }
    weights->of_worth = rounded(product / square);
}
