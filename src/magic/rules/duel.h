/* The classic duel: two sizes, with deathtouch, first strike and indestructible. */
#ifndef MAGIC_RULES_DUEL_H
#define MAGIC_RULES_DUEL_H

#include "arbitro/magic_duel.h"
#include "magic/rules/result.h"

/* The bracket form's numbers, which are also the creature's keyword bits. */
enum {
    ABILITY_D = 1 << ARB_MAGIC_DEATHTOUCH,
    ABILITY_F = 1 << ARB_MAGIC_FIRST_STRIKE,
    ABILITY_I = 1 << ARB_MAGIC_INDESTRUCTIBLE,
    ALL_ABILITIES = ABILITY_D | ABILITY_F | ABILITY_I
};

typedef struct {
    int32_t power, toughness;
    unsigned abilities;
} Fighter;

/* With no branches, since in a stream none of them could be predicted. */
static inline unsigned fighter_can_kill(Fighter one, Fighter other) {
    int32_t lethal = one.abilities & ABILITY_D ? 1 : other.toughness;
    return (unsigned)(one.power >= lethal) & (unsigned)!(other.abilities & ABILITY_I);
}

/* The referee's result in closed form; the tests hold the two equal. */
static inline arb_magic_outcome fighters_duel(Fighter first, Fighter second) {
    unsigned first_kills = fighter_can_kill(first, second);
    unsigned second_kills = fighter_can_kill(second, first);
    unsigned first_sooner = (first.abilities & ~second.abilities & ABILITY_F) != 0;
    unsigned second_sooner = (second.abilities & ~first.abilities & ABILITY_F) != 0;
    unsigned first_dies = second_kills & ~(first_kills & first_sooner);
    unsigned second_dies = first_kills & ~(second_kills & second_sooner);
    return (arb_magic_outcome)(first_dies | second_dies << 1);
}

Permanent fighter_to_creature(Fighter fighter);

/* False unless the creature is no more than a fighter, whatever its worth. */
bool fighter_from_creature(const Permanent *creature, Fighter *fighter);

/* "Neither Die", "1st Dies", "2nd Dies" or "Both Die". */
const char *duel_verdict(arb_magic_outcome outcome);

/* The first creature attacks alone and the second blocks it, whatever would forbid that. The
 * players are left out of it: nobody loses. Free the result whether this succeeds or not. */
arb_status duel_play(const Permanent pair[2], Result *result, Refusal *error);

/* The same in two steps, for a position of the two with their text. */
void duel_declare(Permanent *attacker, Permanent *blocker);
arb_status duel_judge(const Position *position, Result *result, Refusal *error);

arb_magic_outcome duel_outcome(const Result *result);

/* Places a refusal at one of the two, counted from 0. */
void refusal_in_duel(Refusal *error, int at);

#endif
