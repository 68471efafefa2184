/* What is told to the whole table. Only a person who has the screen alone is told more. */
#ifndef COMMANDS_BRISCOLA_PLAY_NEWS_H
#define COMMANDS_BRISCOLA_PLAY_NEWS_H

#include "commands/briscola/play/seating.h"

/* The heading of a round: its number, the level, the seed, who plays and what it takes to win. */
void news_round(const Record *record, Out *out);

/* The trick that ended last. */
void news_last_trick(const Record *record, Out *out);

void news_swap(const Record *record, const Swap *swap, Out *out);

/* The last trick, and the swaps that were made in it or since, for a screen that has lost them. */
void news_recap(const Record *record, Out *out);

/* The cards of the trick in play, if any are down. */
void news_cards_down(const Record *record, Out *out);

/* How a finished round went, and its match. */
void news_result(const Record *record, Out *out);

#endif
