/* The games of a log, as JSON. */
#ifndef COMMANDS_MAGIC_LOG_JSON_H
#define COMMANDS_MAGIC_LOG_JSON_H

#include "commands/magic/log_report.h"
#include "core/json.h"

extern const char *const log_step_names[LOG_STEP_COUNT + 1];

/* Adds to an open object all of a game's keys but `combats` and `decisions`. */
void log_add_game_members(Json *json, const LogGame *game, size_t number);

/* Each adds an item to an open array. */
void log_add_combat(Json *json, const TurnReport *report);
void log_add_decision(Json *json, const TurnReport *report);

#endif
