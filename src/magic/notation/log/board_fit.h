/* From a logged board to a board file that reads back with the log's sizes and keywords.
 *
 * The log has every effect applied, and a board file has sizes as they are before static abilities.
 * So the file is written, read and measured, and each line is corrected by what is off, until
 * nothing is. If that fails with the cards' text, it is written without. */
#ifndef MAGIC_NOTATION_LOG_BOARD_FIT_H
#define MAGIC_NOTATION_LOG_BOARD_FIT_H

#include "magic/model/log.h"
#include "magic/notation/cards/cards.h"

/* The position borrows from the database until cards_forget_board. Free it whether this succeeds or
 * not. */
arb_status logged_position_read(const LogTurn *turn, arb_magic_log_step step,
                                CardDatabase *database, LoggedPosition *logged, Refusal *error);

/* For a position that is not `is_read`. */
arb_status logged_position_refuse(const LoggedPosition *logged, Refusal *error);

#endif
