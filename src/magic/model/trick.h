/* Tricks: the spells that are cast, and the abilities that are activated, during a combat. */
#ifndef MAGIC_MODEL_TRICK_H
#define MAGIC_MODEL_TRICK_H

#include "magic/model/ability.h"
#include "magic/model/role.h"

#include <arbitro/magic_combat.h>

enum { HAND_LIMIT = 20, PLAY_LIMIT = 64 /* in one combat */, CARD_IN_HAND_WORTH = 3 };

typedef enum { TRICKS_NONE, TRICKS_BEST, TRICKS_GIVEN } TrickUse;

/* The mana that a player has untapped at the start of a turn. */
typedef struct {
    Mana mana;
    const char *text; /* as it is written out */
} GivenMana;

/* One that the user says is played. What it leaves unsaid is chosen as is best. */
typedef struct Play {
    Text text;
    arb_magic_phase step; /* after whose turn-based action it is played */
    bool responds;        /* to the play before it */
    bool repeats;         /* that play, whose text says how many times */
    Reference source;
    uint32_t ability, mode; /* each counted from 1 among those that could be meant; or 0 */
    int32_t x;              /* or below 0 */
    Reference targets[SLOT_COUNT],
        payment; /* the last is what a cost takes, unless its number is 0 */
    uint32_t target_count;
    const struct Play *next;
} Play;

#endif
