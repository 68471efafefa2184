/* The cards in a player's hand, and the mana that it has, as they are typed. */
#ifndef MAGIC_NOTATION_HAND_H
#define MAGIC_NOTATION_HAND_H

#include "core/out.h"
#include "magic/model/position.h"
#include "magic/notation/cards/cards.h"

/* Adds "[Nx] CARD[, worth N]", or an instant that is written out: "[NAME] {1}{G} TEXT". `state` is
 * STATE_IN_HAND or STATE_SUPPOSED. */
arb_status hand_add(Position *position, arb_magic_role role, Text text, uint32_t state,
                    CardDatabase *database, Refusal *error);

/* Takes a card's name from the front of the text, and adds that card to the hand. */
arb_status hand_scan_card(Position *position, arb_magic_role role, Text *text,
                          CardDatabase *database, Refusal *error);

/* "UUURRR", "2GG" or "{G}{W/U}": a letter for each source, a number for colourless ones, and "*"
 * for one of any colour. */
arb_status mana_read(Text text, CardDatabase *database, Player *player, Refusal *error);

/* Of cards in a hand that can do nothing in a combat. */
void warn_of_idle_cards(const Position *position, Warnings *warnings);

/* Of a player who has lands and an ability to pay for, and was given no mana. */
void warn_of_unused_lands(const Position *position, Warnings *warnings);

/* As hand_add reads it. */
void hand_card_write(Out *out, const Permanent *card);

#endif
