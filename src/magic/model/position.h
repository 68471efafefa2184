/* A position: the players, their permanents, and the continuous effects on those. Before a combat
 * it also holds what has been declared. */
#ifndef MAGIC_MODEL_POSITION_H
#define MAGIC_MODEL_POSITION_H

#include "core/numbers.h"
#include "magic/model/permanent.h"

typedef arb_magic_share Share;

typedef struct {
    Permanent *creatures, *others; /* its other permanents, of any type */
    size_t creature_count, creature_capacity, other_count, other_capacity;
    int64_t life, poison;
    uint32_t lands;    /* arb_magic_land */
    bool has_attacked; /* in this turn, and the triggers of that are among the modifiers */
} Player;

typedef enum { UNTIL_END_OF_TURN, WHILE_SOURCE_REMAINS } Duration;

/* A continuous effect on a creature's size (613.4c). */
typedef struct {
    Reference source; /* none when it adds up the effects of several, or the source is not known */
    Reference target;
    Duration duration;
    uint32_t timestamp; /* 613.7 */
    int64_t power, toughness;
} Modifier;

/* It owns its arrays. */
typedef struct {
    Player
        players[PLAYER_COUNT]; /* in turn order from the active player, and so by arb_magic_role */
    Modifier *modifiers;
    Share *shares;
    size_t modifier_count, modifier_capacity, share_count, share_capacity;
    uint32_t clock; /* the latest timestamp */
} Position;

/* No permanents, and 20 life each. */
Position position_empty(void);
void position_free(Position *position);

/* `to` is a position, whose memory is used again, or all zeros. Free it even after a refusal. */
arb_status position_copy(const Position *from, Position *to, Refusal *error);

arb_status position_add(Position *position, arb_magic_role role, const Permanent *creature,
                        size_t copies, Refusal *error);
arb_status position_add_noncreature(Position *position, arb_magic_role role,
                                    const Permanent *permanent, Refusal *error);
arb_status position_add_share(Position *position, Share share, Refusal *error);

/* Refuses a side of more than ARB_MAGIC_SIDE_LIMIT creatures. */
arb_status creature_count_check(size_t count, size_t added, Refusal *error);

static inline Permanent *position_permanent(const Position *position, Reference reference) {
    const Player *player = &position->players[reference.role];
    return reference.number < FIRST_NONCREATURE
               ? &player->creatures[reference.number - 1]
               : &player->others[reference.number - FIRST_NONCREATURE];
}

/* For going through all of a player's permanents: `at` is below player_permanent_count. */
static inline size_t player_permanent_count(const Player *player) {
    return player->creature_count + player->other_count;
}

static inline uint32_t player_number_at(const Player *player, size_t at) {
    return (uint32_t)(at < player->creature_count
                          ? at + 1
                          : at - player->creature_count + FIRST_NONCREATURE);
}

static inline Permanent *player_permanent_at(const Player *player, size_t at) {
    return at < player->creature_count ? &player->creatures[at]
                                       : &player->others[at - player->creature_count];
}

/* Its `lands`, and its permanents that are lands too. */
uint32_t player_lands(const Player *player);

/* Crews are not modelled, so an answer says what it has assumed of them. */
bool player_has_vehicle(const Player *player);

static inline bool position_has_vehicle(const Position *position) {
    return player_has_vehicle(&position->players[ARB_MAGIC_ATTACKING]) ||
           player_has_vehicle(&position->players[ARB_MAGIC_DEFENDING]);
}

/* Of all the permanents together. */
Capabilities player_capabilities(const Player *player);
Capabilities position_capabilities(const Position *position);

/* Falling below this counts as losing. A player who is already below `keep_life` must lose no more.
 */
static inline int64_t player_life_to_keep(const Player *player, int32_t keep_life) {
    return most_of(least_of(keep_life, player->life), 1);
}

#endif
