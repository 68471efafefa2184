/* The result of a combat, read from the position that it leaves. */
#ifndef MAGIC_RULES_RESULT_H
#define MAGIC_RULES_RESULT_H

#include "magic/rules/steps/combat.h"

/* One creature after the combat. */
typedef struct {
    arb_magic_fate fate;
    int32_t shields;
    int64_t counters, damage, player_damage;
    Zone zone;
} Aftermath;

typedef struct {
    Score score;
    arb_magic_loss loss; /* the defender's */
    bool proven;         /* that every choice in it is the best */
    int64_t life[PLAYER_COUNT], poison, attacker_poison;
    Aftermath *creatures[PLAYER_COUNT]; /* the tokens that were made come after the board's */
    Event *events;
    size_t event_count;

    Position *cast;           /* see result_cast; or NULL */
    bool chose[PLAYER_COUNT]; /* the player had a choice to make */
    bool is_past_a_limit;     /* as in Position */
    Triggered triggered;
} Result;

/* The position that it started from, with the tokens that were made. */
static inline const Position *result_cast(const Position *start, const Result *result) {
    return result->cast ? result->cast : start;
}

/* For a combat that has made tokens, and has left the position `end`. */
arb_status result_keep_cast(Result *result, const Position *start, const Position *end,
                            Refusal *error);

/* Takes over the events of the combat's trace. Free the result whether this succeeds or not. */
arb_status result_read(Combat *combat, Result *result, Refusal *error);
void result_free(Result *result);

typedef struct {
    int64_t count, worth;
} Losses;

/* Whether a token that was made at the beginning of combat was declared as an attacker. */
bool result_has_token_attack(const Position *start, const Result *result);

/* Reads the next play from the event `*at` on, and moves past it. Returns the event that tells of
 * it, or NULL after the last. Its `ability`, `mode` and `x` are set only where there was a choice.
 */
const Event *result_next_play(const Position *start, const Result *result, size_t *at, Play *play);

/* The creatures that one player has lost, and what that counts for in the score. */
Losses result_losses(const Position *position, const Result *result, arb_magic_role role);

#endif
