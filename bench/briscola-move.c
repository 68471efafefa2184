/* The time of a move at each level, and of the expert's with the portable kernel, on one core. */
#include "arbitro/briscola_game.h"
#include "briscola/search/player/choose.h"

#include <stdio.h>
#include <time.h>

enum { GAMES = 40, MOVES = GAMES * ARB_DECK_SIZE };

static bool record_views(arb_briscola_view *views) {
    for (uint64_t number = 0; number < GAMES; number++) {
        arb_briscola_deal deal;
        arb_briscola_game game;
        if (arb_briscola_shuffle(2, 1, number, &deal, NULL) != ARB_OK ||
            arb_briscola_start(&deal, &game, NULL) != ARB_OK)
            return false;
        for (int move = 0; move < ARB_DECK_SIZE; move++, views++) {
            arb_briscola_choice choice;
            if (arb_briscola_view_of(&game, NULL, views, NULL) != ARB_OK ||
                arb_briscola_choose(views, ARB_PLAYER_HARD, NULL, &choice, NULL) != ARB_OK ||
                arb_briscola_play(&game, choice.card, NULL) != ARB_OK)
                return false;
        }
    }
    return true;
}

/* Prints the name, and the seconds of the mean move and of the slowest. */
static void time_player(const char *name, const Network *network, arb_briscola_player player,
                        const arb_briscola_view *views) {
    clock_t total = 0, slowest = 0;
    for (const arb_briscola_view *view = views; view < views + MOVES; view++) {
        InfoState info;
        clock_t start = clock();
        if (briscola_info_state(view, &info, NULL) == ARB_OK)
            briscola_choose(network, &info, player, NULL);
        clock_t spent = clock() - start;
        total += spent;
        if (spent > slowest) slowest = spent;
    }
    printf("%s %.9f %.9f\n", name, (double)total / CLOCKS_PER_SEC / MOVES,
           (double)slowest / CLOCKS_PER_SEC);
}

int main(void) {
    static arb_briscola_view views[MOVES];
    Network network = network_built_in();
    if (!record_views(views)) return 1;
    for (arb_briscola_player player = 0; player < ARB_PLAYER_COUNT; player++)
        time_player(arb_briscola_player_name(player), &network, player, views);
    network.kernel = briscola_portable_kernel;
    time_player("portable", &network, ARB_PLAYER_EXPERT, views);
    return 0;
}
