/* arb_briscola_choose, for a view that is already checked. */
#ifndef BRISCOLA_PLAYER_CHOOSE_H
#define BRISCOLA_PLAYER_CHOOSE_H

#include "briscola/player/judge.h"

/* By arb_briscola_player, and then NULL. */
extern const char *const briscola_player_names[ARB_PLAYER_COUNT + 1];

arb_briscola_choice briscola_choose(const Network *network, const Sight *sight,
                                    arb_briscola_player player, const arb_search *search);

#endif
