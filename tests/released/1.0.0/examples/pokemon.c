/* Judges two Pokémon by their types.
 *
 *     cc pokemon.c $(pkg-config --cflags --libs arbitro) -o pokemon
 *     ./pokemon Venusaur Charizard
 */
#include <arbitro/classic.h>
#include <arbitro/pokemon.h>

#include <stdio.h>

int main(int argc, char **argv) {
    const char *names[2] = {argc == 3 ? argv[1] : "Venusaur", argc == 3 ? argv[2] : "Charizard"};
    arb_pokemon_id pair[2];
    arb_pokemon_verdict verdict;
    arb_error error;

    /* NULL for the rules means the latest generation. */
    if (arb_pokemon_find(NULL, ARB_POKEMON_SPECIES, names[0], &pair[0], &error) != ARB_OK ||
        arb_pokemon_find(NULL, ARB_POKEMON_SPECIES, names[1], &pair[1], &error) != ARB_OK ||
        arb_pokemon_duel(NULL, pair[0], pair[1], &verdict, &error) != ARB_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    for (int side = 0; side < 2; side++)
        printf("%s scores %g%s\n", arb_pokemon_name(ARB_POKEMON_SPECIES, pair[side]),
               verdict.scores[side] / 8.0, verdict.side == side + 1 ? " and wins" : "");

    printf("By the classic rules, 33 against 28 goes to %d\n", pk_special_winner(33, 28));
    return 0;
}
