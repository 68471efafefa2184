/* Makes the weights of the estimate behind `magic attack --ahead`, by self-play.
 *
 *     tools-race-train OUTPUT ROUNDS SEED    trains on so many rounds of 500 games
 *     tools-race-train match PAIRS SEED      plays the weights that are built in against the score
 *
 * The output is written again after each round, and the same words give the same file. */
#include "learner.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { ROUND_GAMES = 500, ROUND_STEPS = 600, KEPT_SAMPLES = 400 * 1000 };

static void write_row(FILE *file, const int16_t *row, size_t count) {
    for (size_t at = 0; at < count; at++) fprintf(file, "%c%d", at ? ',' : '{', row[at]);
    fputs("},\n", file);
}

static bool write_weights(const char *path, const Weights *weights, unsigned long rounds,
                          unsigned long seed) {
    FILE *file = fopen(path, "w");
    if (!file) return false;
    fprintf(file,
            "/* Made by: tools-race-train data/magic/race_weights.c %lu %lu */\n"
            "/* clang-format off */\n#include \"magic/search/race/estimate.h\"\n\n"
            "const Weights race_weights = {{\n",
            rounds, seed);
    for (size_t unit = 0; unit < HIDDEN_COUNT; unit++)
        write_row(file, weights->first[unit], INPUT_COUNT);
    fputs("},\n", file);
    write_row(file, weights->biases, HIDDEN_COUNT);
    write_row(file, weights->second, HIDDEN_COUNT);
    fprintf(file, "%d,%d};\n", weights->bias, weights->of_worth);
    bool failed = ferror(file);
    return fclose(file) == 0 && !failed;
}

static int train(const char *path, unsigned long rounds, unsigned long seed) {
    static Sample samples[KEPT_SAMPLES], game[GAME_TURN_LIMIT];
    static Learner learner;
    static Weights weights;
    size_t made = 0;
    learner_start(&learner, random_stream(seed, UINT64_MAX));
    for (unsigned long round = 0; round < rounds; round++) {
        for (size_t number = 0; number < ROUND_GAMES; number++) {
            size_t count =
                play_itself(&weights, random_stream(seed, round * ROUND_GAMES + number), game);
            for (size_t at = 0; at < count; at++) samples[made++ % KEPT_SAMPLES] = game[at];
        }
        size_t kept = made < KEPT_SAMPLES ? made : KEPT_SAMPLES;
        float rate = 0.002F * (1 - (float)round / (float)rounds) + 0.00002F;
        double loss = learner_train(&learner, samples, kept, ROUND_STEPS, rate);
        learner_round(&learner, samples, kept, &weights);
        fprintf(stderr, "round %lu of %lu: %zu boards, loss %.4f\n", round + 1, rounds, made, loss);
        if (write_weights(path, &weights, rounds, seed)) continue;
        perror(path);
        return 1;
    }
    return 0;
}

static int match(unsigned long pairs, unsigned long seed) {
    double sum = 0, squares = 0, count = (double)pairs;
    for (unsigned long pair = 0; pair < pairs; pair++) {
        double score = 100 * play_the_score(&race_weights, random_stream(seed, pair));
        sum += score;
        squares += score * score;
    }
    printf("score %.1f +- %.1f over %lu games\n", sum / count,
           1.96 * sqrt((squares - sum * sum / count) / count / count), 2 * pairs);
    return 0;
}

int main(int argc, char **argv) {
    char *count_end = NULL, *seed_end = NULL;
    unsigned long count = argc == 4 ? strtoul(argv[2], &count_end, 10) : 0;
    unsigned long seed = argc == 4 ? strtoul(argv[3], &seed_end, 10) : 0;
    if (count > 0 && !*count_end && !*seed_end)
        return strcmp(argv[1], "match") == 0 ? match(count, seed) : train(argv[1], count, seed);
    fputs("usage: tools-race-train OUTPUT ROUNDS SEED, or tools-race-train match PAIRS SEED\n",
          stderr);
    return 2;
}
