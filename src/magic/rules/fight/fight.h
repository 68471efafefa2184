/* A fight is one attacker, or one band, and its blockers. Fights touch each other only through
 * the players' totals, so each is played on its own. These are its rules; divider.h has the
 * choices. */
#ifndef MAGIC_RULES_FIGHT_FIGHT_H
#define MAGIC_RULES_FIGHT_FIGHT_H

#include "magic/model/event.h"
#include "magic/rules/fight/combatant.h"
#include "magic/rules/fight/tally.h"

typedef struct {
    Combatant *combatants; /* the attackers, then the blockers */
    size_t attackers, count;
    const uint32_t *numbers; /* of the creatures, for the trace and for shares */
    Tally tally;
    arb_magic_phase phase;
    Trace *trace;  /* NULL while searching */
    bool trampled; /* in this step */
    size_t attackers_dead;
    bool blocker_dead;
    bool attacker_returns;
    bool died_early; /* an attacker did, in the first-strike step */
    bool reached;    /* damage has reached the player */
} Fight;

enum { HIT_PLAYER = -1 };

/* Part of a division: `amount` to each of `copies` creatures of a combatant, or to the player. */
typedef struct {
    int32_t target;
    uint32_t copies;
    int64_t amount;
} Hit;

/* Whether it has damage to assign in the fight's present step (510.1a, 510.4). */
static inline bool combatant_strikes(const Fight *fight, const Combatant *combatant) {
    if (combatant->dead || combatant->power <= 0) return false;
    return fight->phase == ARB_MAGIC_PHASE_FIRST_STRIKE
               ? creature_strikes_first(combatant->creature)
               : creature_strikes_last(combatant->creature);
}

/* Resolves the triggers of blocking. */
void fight_begin(Fight *fight);

/* One combatant assigns its damage. Equal blockers pool theirs, so the hits add up to power *
 * count. The fight must have room for one more combatant a hit. */
void fight_strike(Fight *fight, size_t source, const Hit *hits, size_t count);

/* A blocker that lacks lethal damage although an attacker has trampled, or NULL. */
const Combatant *fight_short_of_lethal(const Fight *fight);

/* Deals the step's damage and removes the dead. */
void fight_end_step(Fight *fight);

/* The end of combat. */
void fight_end(Fight *fight);

#endif
