/* From messages to games. */
#ifndef MAGIC_NOTATION_LOG_GAME_RECORD_H
#define MAGIC_NOTATION_LOG_GAME_RECORD_H

#include "magic/notation/log/turn_record.h"

enum { LOG_SIZE_LIMIT = 256 << 20 }; /* bytes of games and turns that are kept */

/* Starts as all zeros. */
typedef struct {
    LogGames games;
    size_t size;
    bool is_playing, has_turn; /* the last of the games, and the turn that is being recorded */
    GameInfo info;
    uint8_t seat; /* that the latest message was for */
    GameState state;
    TurnRecord turn;
} GameRecord;

/* A MessageFn. */
arb_status game_record_take(void *data, const Message *message, Refusal *error);

/* Hears that a message was lost. */
static inline void game_record_miss(GameRecord *record) { record->state.is_stale = true; }

/* Ends the last game where it stands. */
arb_status game_record_close(GameRecord *record, Refusal *error);
void game_record_free(GameRecord *record);

#endif
