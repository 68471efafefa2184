/* Following one turn's combat from state to state. */
#ifndef MAGIC_NOTATION_LOG_TURN_RECORD_H
#define MAGIC_NOTATION_LOG_TURN_RECORD_H

#include "magic/notation/log/game_state.h"

/* Set `turn`'s number and seat, and zero the rest. */
typedef struct {
    LogTurn turn;
    TurnStep step;
    bool is_choosing_attackers;
    bool combat_is_over; /* the turn's first */
    uint32_t damage_steps;
    bool resolved_since_damage, damage_was_disturbed;
} TurnRecord;

/* Takes note of a message, which has been applied to the state. `seat` is the player's. False when
 * out of memory. */
bool turn_record_follow(TurnRecord *record, const GameState *state, const Message *message,
                        uint8_t seat);

/* The turn is then ready to be read. It keeps only the boards that are of use. */
void turn_record_close(TurnRecord *record, uint8_t seat);

#endif
