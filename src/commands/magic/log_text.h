/* The games of a log, for people. */
#ifndef COMMANDS_MAGIC_LOG_TEXT_H
#define COMMANDS_MAGIC_LOG_TEXT_H

#include "commands/magic/log_report.h"

/* A line on how the game ended, and one on its stale turns if it has any. */
void log_print_game(Out *out, const LogGame *game, size_t number);

/* Nothing for a turn with no combat and no choice. */
void log_print_turn(Out *out, const TurnReport *report, bool explain);

#endif
