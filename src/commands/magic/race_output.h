/* A race's line of play, turn by turn. */
#ifndef COMMANDS_MAGIC_RACE_OUTPUT_H
#define COMMANDS_MAGIC_RACE_OUTPUT_H

#include "core/json.h"
#include "magic/search/advice.h"

/* How one is told. Player 1 is the one who attacks in turn 1. */
typedef struct {
    uint32_t first_turn;
    const char *owners[PLAYER_COUNT]; /* "player 1's", or "your" */
    bool explain;
} LineTelling;

void line_print(Out *out, const Race *race, LineTelling telling);

/* Adds the key `line` to an open object. */
void line_add_json(Json *json, const Race *race, LineTelling telling);

/* Why the race is not proven, as a sentence. */
void race_print_doubt(Out *out, const Race *race);

#endif
