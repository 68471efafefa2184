/* Players that go by rules of thumb, and look at nothing but the trick and the score. */
#ifndef BRISCOLA_SEARCH_PLAYER_HEURISTICS_H
#define BRISCOLA_SEARCH_PLAYER_HEURISTICS_H

#include "briscola/search/state/situation.h"
#include "core/random.h"

arb_card briscola_random_card(arb_cards cards, Random *random);

/* Leads its cheapest card, overtakes in the suit when that scores, and trumps for points or for the
 * round. It gives points to a partner's trick that is safe, and risks none before an opponent. */
arb_card briscola_greedy_card(const Situation *now, arb_cards hand);

/* The greedy rule with a novice's lapses: trumping a trick that is worth nothing, leading the best
 * card in hand, and not looking at what was led. */
arb_card briscola_beginner_card(const Situation *now, arb_cards hand, Random *random);

#endif
