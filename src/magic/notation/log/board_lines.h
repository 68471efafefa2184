/* The first draft of a logged board: which cards go by their names, and how each one stands. */
#ifndef MAGIC_NOTATION_LOG_BOARD_LINES_H
#define MAGIC_NOTATION_LOG_BOARD_LINES_H

#include "magic/notation/cards/cards.h"
#include "magic/notation/log/board_text.h"

/* The name of its card, or NULL. */
arb_status logged_find_name(CardDatabase *database, const Logged *logged, const char **name,
                            Refusal *error);

/* Fills in the places and the lines. Without `with_text` the cards only lend their names. */
arb_status board_draft_start(BoardDraft *draft, CardDatabase *database, bool with_text,
                             Refusal *error);

#endif
