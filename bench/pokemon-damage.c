/* Reads an attacker's phrase, a move and a defender's phrase from each line, between tabs. Prints
 * the processor seconds that one hit takes through the C API: for its rolls, and with its first
 * knock-out. */
#include "arbitro/pokemon_damage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { HIT_LIMIT = 5000, ROUNDS = 100 };

typedef struct {
    arb_pokemon_fighter *attacker, *defender;
    arb_pokemon_attack attack;
} Hit;

static void check(arb_status status, const arb_error *error) {
    if (status == ARB_OK) return;
    fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILURE);
}

static double time_hits(arb_pokemon_calculator *calculator, const Hit *hits, size_t count,
                        arb_pokemon_depth depth) {
    const arb_pokemon_damage *damage;
    arb_error error;
    clock_t start = clock();
    for (int round = 0; round < ROUNDS; round++)
        for (const Hit *hit = hits; hit < hits + count; hit++)
            check(arb_pokemon_damage_of(calculator, hit->attacker, hit->attack, hit->defender,
                                        depth, &damage, &error),
                  &error);
    return (double)(clock() - start) / CLOCKS_PER_SEC / ROUNDS / (double)count;
}

int main(void) {
    static Hit hits[HIT_LIMIT];
    arb_pokemon_calculator *calculator;
    arb_error error;
    size_t count = 0;
    check(arb_pokemon_calculator_new(NULL, &calculator, &error), &error);
    for (char line[500]; count < HIT_LIMIT && fgets(line, sizeof line, stdin); count++) {
        const char *attacker = strtok(line, "\t"), *move = strtok(NULL, "\t"),
                   *defender = strtok(NULL, "\n");
        check(arb_pokemon_fighter_read(calculator, attacker, NULL, &hits[count].attacker, &error),
              &error);
        check(arb_pokemon_find(NULL, ARB_POKEMON_MOVE, move, &hits[count].attack.move, &error),
              &error);
        check(arb_pokemon_fighter_read(calculator, defender, NULL, &hits[count].defender, &error),
              &error);
    }
    printf("%g", time_hits(calculator, hits, count, ARB_POKEMON_ROLLS));
    printf(" %g\n", time_hits(calculator, hits, count, ARB_POKEMON_FIRST_KO));
    return 0;
}
