/* A logged board written as a board file. */
#ifndef MAGIC_NOTATION_LOG_BOARD_TEXT_H
#define MAGIC_NOTATION_LOG_BOARD_TEXT_H

#include "magic/model/log.h"
#include "magic/notation/cards/face.h"

/* How one of the board's cards is written. */
typedef struct {
    const Card *card; /* NULL if it goes by its size and keywords */
    Permanent typed;
} BoardLine;

enum { GIVES_HAND = 1, GIVES_GRAVEYARD = 2 };

#define GRAVEYARD_FACT "cards in graveyard"

typedef struct {
    LoggedPosition *logged;
    arb_magic_log_step step;
    BoardLine *lines; /* one for each place */
    bool has_cards, has_beginning_triggers;
    unsigned facts[PLAYER_COUNT]; /* that are given, by role */
} BoardDraft;

/* Replaces the text of the logged position. Without `is_final` it leaves out damage and blocks,
 * which sizes that are not yet right could make illegal. */
void board_draft_write(const BoardDraft *draft, bool is_final);

/* Its size, keywords, colours and types as the log has them. */
Permanent logged_traits(const Logged *logged);

/* "Serra Angel 4/4", and with no name "Angel 4/4" or "an enchantment". */
void logged_write_label(Out *out, const Logged *logged, const char *name);

#endif
