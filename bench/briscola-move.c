/* The time of a move at each level, and of the expert's with the portable kernel, on one core. */
#include "briscola/rules/deal.h"
#include "briscola/rules/referee.h"
#include "briscola/rules/shuffle.h"
#include "briscola/search/player/choose.h"
#include "briscola/search/turn.h"

#include <stdio.h>
#include <time.h>

enum { GAMES = 40, MOVES = GAMES * ARB_DECK_SIZE };

static bool observe_games(const Network *network, Observation *seen) {
    for (uint64_t number = 0; number < GAMES; number++) {
        Deal deal;
        Table game;
        if (briscola_shuffle_deal(2, 1, number, &deal, NULL) != ARB_OK ||
            briscola_start(&deal, &game, NULL) != ARB_OK)
            return false;
        for (int move = 0; move < ARB_DECK_SIZE; move++, seen++) {
            if (briscola_observe_turn(&game, &(Match){ARB_ONE_ROUND}, seen, NULL) != ARB_OK)
                return false;
            arb_card card = briscola_pick(network, seen, ARB_PLAYER_HARD, NULL);
            if (briscola_play(&game, card, NULL) != ARB_OK) return false;
        }
    }
    return true;
}

/* Prints the name, and the seconds of the mean move and of the slowest. */
static void time_player(const char *name, const Network *network, arb_briscola_player player,
                        const Observation *observations) {
    clock_t total = 0, slowest = 0;
    for (const Observation *seen = observations; seen < observations + MOVES; seen++) {
        clock_t start = clock();
        briscola_choose(network, seen, player, NULL);
        clock_t spent = clock() - start;
        total += spent;
        if (spent > slowest) slowest = spent;
    }
    printf("%s %.9f %.9f\n", name, (double)total / CLOCKS_PER_SEC / MOVES,
           (double)slowest / CLOCKS_PER_SEC);
}

int main(void) {
    static Observation observations[MOVES];
    Network network = network_built_in();
    if (!observe_games(&network, observations)) return 1;
    for (arb_briscola_player player = 0; player < ARB_PLAYER_COUNT; player++)
        time_player(briscola_player_names[player], &network, player, observations);
    network.kernel = briscola_portable_kernel;
    time_player("portable", &network, ARB_PLAYER_EXPERT, observations);
    return 0;
}
