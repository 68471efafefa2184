/* A view, checked and replayed. */
#ifndef BRISCOLA_PLAYER_SIGHT_H
#define BRISCOLA_PLAYER_SIGHT_H

#include "briscola/player/scene.h"
#include "core/refusal.h"

typedef struct {
    const arb_briscola_view *view;
    arb_cards hand;

    /* Before each card played, and then now. Once the result is settled, the rest of the round is
     * played for points, as if it were the first of a match. */
    Scene scenes[ARB_DECK_SIZE];

    Scene actual; /* now, with the real goal */
    int taken[2]; /* each seat's points in this round */
} Sight;

static inline const Scene *sight_scene(const Sight *sight) {
    return &sight->scenes[sight->actual.count];
}

/* With the stock gone: the other seat's hand. */
static inline arb_cards sight_other_hand(const Sight *sight) {
    return ALL_CARDS & ~(sight->actual.gone | sight->hand);
}

/* Refuses a view that no game could reach, or in which no card is left to play. */
arb_status briscola_sight(const arb_briscola_view *view, Sight *sight, Refusal *error);

#endif
