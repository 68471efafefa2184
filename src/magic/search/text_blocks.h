/* The best blocks where rules text is at work. Both players first make the choices of the opening,
 * each knowing how the blocks will then be made. */
#ifndef MAGIC_SEARCH_TEXT_BLOCKS_H
#define MAGIC_SEARCH_TEXT_BLOCKS_H

#include "magic/search/plain_blocks.h"

/* As plain_blocks_search. Refuses an illegal attack. An opening that is fixed is kept. */
arb_status text_blocks_search(const BlockQuery *query, Advice *advice, Refusal *error);

/* Hands over every legal choice of blocks after the position's fixed opening, until `visit` clears
 * *goes_on. That is cleared too if there are too many to list. */
typedef arb_status ChoiceFn(void *data, Choice *choice, bool *goes_on, Refusal *error);
arb_status text_blocks_each(const Position *position, Quota *quota, ChoiceFn *visit, void *data,
                            bool *goes_on, Refusal *error);

#endif
