/* The network of src/briscola/search/network/network.h in floats, with its gradients. */
#ifndef TRAIN_MODEL_H
#define TRAIN_MODEL_H

#include "shape.h"

#include <stddef.h>

/* Compiles a hot function twice, and picks the version for this processor when the tool starts. */
#if defined(__x86_64__) && !defined(__clang__)
#define HOT                                                                                        \
    __attribute__((target_clones("arch=x86-64-v3", "default"), optimize("fp-contract=fast")))
#else
#define HOT
#endif
#define INLINE static inline __attribute__((always_inline)) /* into each version */

enum { PADDED_OUTPUTS = 48 }; /* keeps every array on a cache line's boundary */
enum { ACTIVE_LIMIT = WIDE };

typedef struct {
    _Alignas(64) float middle[WIDE][NARROW];
    float middle_bias[NARROW];
    float output[OUTPUT_COUNT][NARROW];
    float output_bias[PADDED_OUTPUTS];
} FloatHead;

typedef struct {
    _Alignas(64) float first[ROW_LIMIT][WIDE];
    FloatHead heads[HEAD_KINDS][PLACE_LIMIT];
} Model;

/* One head's work on one position, kept for the backward pass. */
typedef struct {
    _Alignas(64) float narrow[NARROW];
    float outputs[ARB_HAND_SIZE];
    int active_count;
    uint8_t active[ACTIVE_LIMIT]; /* the wide units above zero */
    float levels[ACTIVE_LIMIT];   /* and their values */
} Pass;

typedef struct {
    Pass passes[HEAD_KINDS];
    Inputs inputs;
    int seen_rows; /* the rows after these are for the critic alone */
} Sample;

/* A batch's samples do not fit the cache, so each is asked for while the one before is in use. */
static inline void sample_prefetch(const Sample *sample) {
    for (const Pass *pass = sample->passes; pass < sample->passes + HEAD_KINDS; pass++) {
        for (size_t at = 0; at < offsetof(Pass, levels) + 256; at += 64)
            __builtin_prefetch((const char *)pass + at);
    }
    __builtin_prefetch(&sample->inputs);
    __builtin_prefetch(&sample->seen_rows);
}

/* Runs the first `kinds` of the heads: the actor, or the critic too. */
void model_forward(const Model *model, const World *world, int kinds, Sample *sample);

/* Adds to `gradient`, given the slope of the objective at each head's output for each card. */
void model_backward(const Model *model, const Sample *sample,
                    float slopes[HEAD_KINDS][ARB_HAND_SIZE], Model *gradient);

#endif
