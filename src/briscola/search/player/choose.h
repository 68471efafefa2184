/* Ways in to briscola_choose_in_view, for a player that is known to exist. */
#ifndef BRISCOLA_SEARCH_PLAYER_CHOOSE_H
#define BRISCOLA_SEARCH_PLAYER_CHOOSE_H

#include "briscola/search/player/evaluate.h"

/* By arb_briscola_player, and then NULL. */
extern const char *const briscola_player_names[ARB_PLAYER_COUNT + 1];

arb_briscola_choice briscola_choose(const Network *network, const InfoState *info,
                                    arb_briscola_player player, const arb_search *search);

arb_status briscola_choose_in_view(const arb_briscola_view *view, arb_briscola_player player,
                                   const arb_search *search, arb_briscola_choice *choice,
                                   Refusal *error);

/* The same card, without the time spent on chances that it does not depend on. */
arb_status briscola_pick(const arb_briscola_view *view, arb_briscola_player player,
                         const arb_search *search, arb_card *card, Refusal *error);

#endif
