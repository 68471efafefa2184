/* The cards of the games that the estimate learns from. They are invented, with sizes and keywords
 * about as common as in a draft deck. */
#ifndef TOOLS_RACE_TRAIN_DECK_H
#define TOOLS_RACE_TRAIN_DECK_H

#include "core/random.h"
#include "magic/model/position.h"

/* The chance in a hundred that a player casts each sort of card in a turn. */
typedef struct {
    uint32_t creatures, removal, burn;
} Deck;

Deck deck_random(Random *random);

/* Life totals and, in some games, a board that is already full. */
Position opening_position(Random *random);

/* The player who has just attacked, and is now the defender, casts its cards of turn `turn`. */
void cast_cards(Position *position, Deck deck, uint32_t turn, Random *random);

#endif
