/* The referee: tricks, draws, and the exchange of the turn-up. */
#ifndef BRISCOLA_RULES_REFEREE_H
#define BRISCOLA_RULES_REFEREE_H

#include "briscola/model/table.h"
#include "core/refusal.h"

enum { MOST_MOVES = ARB_DECK_SIZE + ARB_MOST_SWAPS };

/* Plays a card for the seat to move, or ARB_SWAP for the seat that holds the card to give. The last
 * card of a trick also scores it and draws. A refused move changes nothing. */
arb_status briscola_play(Table *game, arb_card move, Refusal *error);

/* Plays the game to its end, each card at random from its hand, with no swap. */
void briscola_play_out(Table *game, uint64_t seed);

/* The trump that could be given for the turn-up as things stand, or ARB_NO_CARD. */
arb_card briscola_swap_card(const Table *game);

/* Whether that trump is yet to be played. */
bool briscola_may_still_swap(const Table *game);

/* The rules of a swap, one by one, for a game that is stated and not played. `turn_up` is
 * ARB_NO_CARD once it is drawn, and `tricks` is how many came before the swap. */
arb_status briscola_check_swappable(unsigned rules, arb_card turn_up, arb_deck deck,
                                    Refusal *error);
arb_status briscola_check_swapper(int seat, int seats, Refusal *error);
arb_status briscola_check_trick_won(const Table *game, int tricks, int seat, arb_card taken,
                                    Refusal *error);
arb_status briscola_refuse_unknown_swapper(arb_card given, arb_deck deck, Refusal *error);

/* The cards played and each ARB_SWAP, in order. Returns how many. */
int briscola_moves(const Table *game, arb_card moves[MOST_MOVES]);

/* The game as it stood after `played_count` of its cards. `earlier` may be `game`. */
arb_status briscola_rewind(const Deal *deal, const Table *game, int played_count, Table *earlier,
                           Refusal *error);

#endif
