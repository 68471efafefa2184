/* The time of a move at each level, of the expert's with the portable kernel, and of the expert's
 * at three and four seats, on one core. */
#include "briscola/rules/deal.h"
#include "briscola/rules/referee.h"
#include "briscola/rules/shuffle.h"
#include "briscola/search/player/choose.h"
#include "briscola/search/turn.h"

#include <stdio.h>
#include <time.h>

enum { GAMES = 40 };

typedef struct {
    Observation list[GAMES * ARB_DECK_SIZE];
    int count;
} Positions;

static bool observe_games(int seats, Positions *positions) {
    positions->count = 0;
    for (uint64_t number = 0; number < GAMES; number++) {
        Deal deal;
        Table game;
        if (briscola_shuffle_deal(seats, 1, number, &deal, NULL) != ARB_OK ||
            briscola_start(&deal, &game, NULL) != ARB_OK)
            return false;
        while (!game_over(&game)) {
            Observation *seen = &positions->list[positions->count++];
            if (briscola_observe_turn(&game, &(Match){ARB_ONE_ROUND}, seen, NULL) != ARB_OK ||
                briscola_play(&game, briscola_pick(seen, ARB_PLAYER_HARD, NULL), NULL) != ARB_OK)
                return false;
        }
    }
    return true;
}

static void choose_portably(const Observation *seen) {
    Network network = {&briscola_weights_two, briscola_portable_kernel};
    Effort effort = briscola_expert_effort(seen->seats);
    InfoState info;
    briscola_info_state(seen, &info);
    briscola_evaluate(&network, &info, &effort, NULL);
}

/* Prints the name, and the seconds of the mean move and of the slowest. */
static void time_player(const char *name, arb_briscola_player player, bool portable,
                        const Positions *positions) {
    clock_t total = 0, slowest = 0;
    for (const Observation *seen = positions->list; seen < positions->list + positions->count;
         seen++) {
        clock_t start = clock();
        if (portable) {
            choose_portably(seen);
        } else {
            briscola_choose(seen, player, NULL);
        }
        clock_t spent = clock() - start;
        total += spent;
        if (spent > slowest) slowest = spent;
    }
    printf("%s %.9f %.9f\n", name, (double)total / CLOCKS_PER_SEC / positions->count,
           (double)slowest / CLOCKS_PER_SEC);
}

int main(void) {
    static Positions positions;
    if (!observe_games(2, &positions)) return 1;
    for (arb_briscola_player player = 0; player < ARB_PLAYER_COUNT; player++)
        time_player(briscola_player_names[player], player, false, &positions);
    time_player("portable", ARB_PLAYER_EXPERT, true, &positions);
    for (int seats = 3; seats <= MOST_PLAYERS; seats++) {
        if (!observe_games(seats, &positions)) return 1;
        time_player(seats == 3 ? "three" : "four", ARB_PLAYER_EXPERT, false, &positions);
    }
    return 0;
}
