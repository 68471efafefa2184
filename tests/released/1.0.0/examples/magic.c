/* Judges a duel, and referees a combat.
 *
 *     cc magic.c $(pkg-config --cflags --libs arbitro) -o magic
 *     ./magic
 */
#include <arbitro/classic.h>
#include <arbitro/magic.h>

#include <stdio.h>
#include <string.h>

/* NULL for the cards means the built-in creatures. */
static arb_status show_duel(const char *attacker, const char *blocker, arb_error *error) {
    arb_magic_creature first, second;
    arb_magic_outcome outcome;
    arb_status status = arb_magic_creature_read(attacker, NULL, &first, error);
    if (status == ARB_OK) status = arb_magic_creature_read(blocker, NULL, &second, error);
    if (status == ARB_OK) status = arb_magic_duel(&first, &second, &outcome, error);
    if (status == ARB_OK)
        printf("%s against %s: %s\n", attacker, blocker, arb_magic_verdict(outcome));
    return status;
}

static arb_status show_combat(const char *text, arb_error *error) {
    arb_magic_board board;
    arb_magic_result result = {0};
    arb_status status = arb_magic_board_read(text, strlen(text), NULL, &board, error);
    if (status == ARB_OK) status = arb_magic_combat(&board, NULL, NULL, &result, error);
    if (status == ARB_OK)
        printf("The defender is left with %lld life\n",
               (long long)result.life[ARB_MAGIC_DEFENDING]);
    arb_magic_result_free(&result);
    arb_magic_board_free(&board);
    return status;
}

int main(void) {
    puts(mtg_combat("[[2,2],[1,1,\"DF\"]]"));

    arb_error error;
    if (show_duel("Serra Angel", "2/4 reach, deathtouch", &error) == ARB_OK &&
        show_combat("Attackers:\n6/6 trample\nBlockers: life 9\n2x 1/1 blocks 1\n", &error) ==
            ARB_OK)
        return 0;
    fprintf(stderr, "%s\n", error.message);
    return 1;
}
