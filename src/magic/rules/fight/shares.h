/* The shares of damage that the user gave, and why they are refused. */
#ifndef MAGIC_RULES_FIGHT_SHARES_H
#define MAGIC_RULES_FIGHT_SHARES_H

#include "magic/model/position.h"

typedef struct {
    const Share *shares; /* in the order of shares_sort */
    size_t count;
    Refusal *error; /* why a fight with these shares is refused */
} Given;

/* One creature's, in one step. */
typedef struct {
    const Share *at, *end;
    arb_magic_role role;
    uint32_t number;
    Refusal *error;
} Shares;

/* By side, step, source and target. */
void shares_sort(Share *shares, size_t count);

Shares shares_of(const Given *given, arb_magic_role role, uint32_t number, arb_magic_phase phase);

/* Takes all those for the next target, and adds them up. False when there are no more. */
bool shares_next(Shares *shares, Share *sum);

/* Each of the rest returns false after a refusal. These two check the amounts: of a creature that
 * deals damage in the step, and of one that does not. */
bool shares_check_total(Shares shares, int64_t power);
bool shares_check_idle(Shares shares, bool dead, int64_t power);

/* The target is one that the creature cannot assign damage to; 0 is the player. */
bool shares_refuse_target(Shares shares, uint32_t target, bool has_left);
bool shares_refuse_trample(Shares shares, uint32_t blocker, int64_t owed);

#endif
