/* A game as Arena's messages have told it so far. */
#ifndef MAGIC_NOTATION_LOG_GAME_STATE_H
#define MAGIC_NOTATION_LOG_GAME_STATE_H

#include "magic/notation/log/message.h"

enum { GAME_OBJECT_LIMIT = 4096, BATTLEFIELD_LIMIT = 1000, MANA_ABILITY_LIMIT = 256 };

/* A lasting annotation, once for each object or player that it affects. */
typedef struct {
    AnnotationKind kind;
    uint32_t id, source, affected;
    int32_t type, amount;
} Effect;

/* Starts as all zeros. */
typedef struct {
    uint32_t id;
    bool is_stale; /* a message was lost since the last full state, or a limit was passed */
    TurnInfo turn;
    bool has_played_land; /* in this turn */
    GamePlayer players[PLAYER_COUNT];
    LIST_OF(GameObject) objects; /* by id */
    Numbers battlefield, command, hands[PLAYER_COUNT];
    uint32_t graveyards[PLAYER_COUNT];
    LIST_OF(Effect) effects;
    Offers offers;
    uint32_t mana_abilities[MANA_ABILITY_LIMIT]; /* the ids that have been offered as such */
    size_t mana_ability_count;
} GameState;

/* Applies a message that has a state. False when out of memory. */
bool game_state_apply(GameState *state, const Message *message);

/* Leaves it as all zeros. */
void game_state_free(GameState *state);

static inline bool is_seat(uint32_t id) { return id == 1 || id == 2; }

/* Or NULL. */
const GameObject *game_object(const GameState *state, uint32_t id);
const GameObject *game_permanent(const GameState *state, uint32_t id);

bool game_knows_mana_ability(const GameState *state, uint32_t id);

#endif
