/* Many games at once, each played up to the caller's next card. */
#ifndef BRISCOLA_SEARCH_ENVIRONMENT_ENVIRONMENT_H
#define BRISCOLA_SEARCH_ENVIRONMENT_ENVIRONMENT_H

#include "arbitro/briscola_env.h"
#include "briscola/model/table.h"
#include "core/random.h"

typedef struct {
    Table table;
    uint64_t seed, deals;
    Random random; /* for the lead, and the computer's choices */
    int seat;      /* the caller's that is to move, or that moved last in a game that is over */
} EnvironmentGame;

typedef struct arb_briscola_env {
    arb_briscola_env_options options; /* which have been checked, and name the caller's seats */
    bool is_dealt;
    EnvironmentGame games[];
} Environment;

/* As the released functions, but for the checks of their arguments. False if cancelled. */
bool environment_reset(Environment *environment, const uint64_t *seeds, const uint8_t *chosen,
                       const arb_search *search, const arb_briscola_env_arrays *arrays);
bool environment_step(Environment *environment, const int64_t *actions, const arb_search *search,
                      const arb_briscola_env_arrays *arrays);

static inline bool environment_allows(const EnvironmentGame *game, int64_t action) {
    return game_over(&game->table) ||
           (action >= 0 && action < ARB_DECK_SIZE && game->table.hands[game->seat] >> action & 1);
}

#endif
