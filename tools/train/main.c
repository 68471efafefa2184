/* Trains one of Briscola's networks by self-play, and writes it as C.
 *
 *     tools-train two|more CHECKPOINT WEIGHTS.c GAMES [SEED]
 *
 * A run that is stopped goes on from its checkpoint, and ends as it would have. Its length
 * may be changed until its closing stretch begins. */
#include "checkpoint.h"
#include "export.h"
#include "rounding.h"
#include "selfplay.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { DEFAULT_SEED = 1, STEPS_BETWEEN_SAVES = 1000 };

/* Until the closing stretch, the schedule does not depend on the length of the run. */
static float rate_at(const Learner *learner) {
    float rate = 0.004F / sqrtf(1 + (float)learner->steps_done / 6000);
    uint64_t left = learner->steps - learner->steps_done, closing = closing_steps(learner->steps);
    return left < closing ? rate * (float)left / (float)closing : rate;
}

static Objective objective_at(const Learner *learner) {
    float step = (float)learner->steps_done;
    return (Objective){.entropy_bonus = 0.003F + 0.03F / (1 + step / 4000),
                       .points_share = 0.01F + 0.5F * fmaxf(0, 1 - step / 6000),
                       .counts_uses =
                           learner->steps_done % STEPS_BETWEEN_SAVES == STEPS_BETWEEN_SAVES - 1};
}

/* Many units die while the rate is high, so they are replaced only once it has come down. */
static void revive(Learner *learner, const Tally *tally) {
    enum { FIRST_STEP = 13000, LEAST_USES = BATCH_GAMES / 4 /* in one batch */ };
    uint64_t step = learner->steps_done;
    if (step < FIRST_STEP || step >= learner->steps - closing_steps(learner->steps)) return;
    int count = learner_revive(learner, tally->uses, LEAST_USES);
    if (count > 0) fprintf(stderr, "replaced %d idle units\n", count);
}

static void report(const Learner *learner, const Tally *tally) {
    fprintf(stderr,
            "%llu of %llu games, %.0f s: entropy %.3f, critic's error %.4f, %.0f units on\n",
            (unsigned long long)learner->steps_done * BATCH_GAMES,
            (unsigned long long)learner->steps * BATCH_GAMES, (double)clock() / CLOCKS_PER_SEC,
            tally->entropy / tally->moves, tally->squared_error / tally->moves,
            tally->active / tally->moves);
}

static bool train(Learner *learner, const Ties *ties, Model *model, const char *checkpoint) {
    static Parameters gradient;
    Tally tally = {0};
    while (learner->steps_done < learner->steps) {
        Random random = random_stream(learner->seed, learner->steps_done);
        learner_model(learner, ties, model);
        selfplay_batch(&learner->shape, model, objective_at(learner), &random, &gradient.own,
                       &tally);
        learner_step(learner, ties, &gradient, rate_at(learner));
        if (learner->steps_done % STEPS_BETWEEN_SAVES && learner->steps_done < learner->steps)
            continue;
        report(learner, &tally);
        revive(learner, &tally);
        tally = (Tally){0};
        if (!checkpoint_save(checkpoint, learner)) return false;
    }
    return true;
}

static bool read_number(const char *text, uint64_t *number) {
    char *end;
    *number = strtoull(text, &end, 10);
    return *text >= '0' && *text <= '9' && *end == '\0';
}

static const Shape *read_shape(const char *name) {
    if (strcmp(name, SHAPE_OF_TWO.name) == 0) return &SHAPE_OF_TWO;
    return strcmp(name, SHAPE_OF_MORE.name) == 0 ? &SHAPE_OF_MORE : NULL;
}

int main(int count, char **words) {
    static Learner learner;
    static Model model;
    static Ties ties;
    static RoundedModel weights;
    uint64_t games, seed = DEFAULT_SEED;
    const Shape *shape = count == 5 || count == 6 ? read_shape(words[1]) : NULL;
    if (!shape || !read_number(words[4], &games) || (count > 5 && !read_number(words[5], &seed)) ||
        games < BATCH_GAMES) {
        fprintf(
            stderr,
            "usage: tools-train two|more CHECKPOINT WEIGHTS.c GAMES [SEED]\n"
            "One network plays with two seats, and the other with more. GAMES is at least %d.\n",
            BATCH_GAMES);
        return 2;
    }
    ties_make(shape, &ties);
    learner_start(&learner, shape, seed, games / BATCH_GAMES);
    if (!checkpoint_resume(words[2], &learner) || !train(&learner, &ties, &model, words[2]))
        return 1;
    learner_model(&learner, &ties, &model);
    round_model(shape, &model, games, &weights);
    if (export_weights(words[3], shape, &weights, games, seed)) return 0;
    perror(words[3]);
    return 1;
}
