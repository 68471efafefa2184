/* Reads two Showdown exports at a time, each ended by a form feed. Plays each pair
 * through the C API, as many times as its argument says, with random choices. Prints the processor
 * seconds that a battle takes, and its mean number of turns. */
#include "arbitro/pokemon_battle.h"
#include "core/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SET_LIMIT = 2000 };

static void check(arb_status status, const arb_error *error) {
    if (status == ARB_OK) return;
    fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILURE);
}

static size_t read_sets(const arb_pokemon_calculator *calculator, arb_pokemon_fighter **sets) {
    char *text = NULL;
    size_t count = 0, capacity = 0;
    arb_error error;
    for (ssize_t size; count < SET_LIMIT && (size = getdelim(&text, &capacity, '\f', stdin)) > 1;) {
        text[size - 1] = 0;
        check(arb_pokemon_fighter_read(calculator, text, NULL, &sets[count++], &error), &error);
    }
    free(text);
    return count;
}

static int play(const arb_pokemon_calculator *calculator, arb_pokemon_fighter *const *pair,
                Random *random) {
    arb_pokemon_battle *battle;
    arb_error error;
    arb_pokemon_battle_options options = {.seed = random_next(random)};
    check(arb_pokemon_battle_new(calculator, pair[0], pair[1], &options, &battle, &error), &error);
    while (!arb_pokemon_battle_is_over(battle)) {
        arb_pokemon_choice open[ARB_POKEMON_CHOICE_SLOTS], chosen[2];
        for (int side = 0; side < 2; side++) {
            size_t count = arb_pokemon_battle_choices(battle, side + 1, open);
            chosen[side] = open[random_below(random, (uint32_t)count)];
        }
        check(arb_pokemon_battle_play(battle, chosen[0], chosen[1], &error), &error);
    }
    int turns = arb_pokemon_battle_turns(battle);
    arb_pokemon_battle_free(battle);
    return turns;
}

int main(int count, char **words) {
    static arb_pokemon_fighter *sets[SET_LIMIT];
    arb_pokemon_calculator *calculator;
    arb_error error;
    check(arb_pokemon_calculator_new(NULL, &calculator, &error), &error);
    size_t pairs = read_sets(calculator, sets) / 2;
    long rounds = count > 1 ? strtol(words[1], NULL, 10) : 1, turns = 0;
    Random random = {1};
    clock_t start = clock();
    for (size_t pair = 0; pair < pairs; pair++)
        for (long round = 0; round < rounds; round++)
            turns += play(calculator, sets + 2 * pair, &random);
    double battles = (double)pairs * (double)rounds;
    printf("%g %g\n", (double)(clock() - start) / CLOCKS_PER_SEC / battles,
           (double)turns / battles);
    return 0;
}
