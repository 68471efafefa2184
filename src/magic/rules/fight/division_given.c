/* Divisions that the user gives, and why one is refused. */
#include "magic/rules/fight/division.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    const arb_magic_share *at, *end;
    arb_magic_role role;
    uint32_t number;
} Shares;

static uint32_t number_of(const Given *given, const Combatant *combatant) {
    return given->numbers[combatant->first];
}

static int by_share(const void *a, const void *b) {
    const arb_magic_share *one = a, *other = b;
    if (one->role != other->role) return one->role < other->role ? -1 : 1;
    if (one->step != other->step) return one->step < other->step ? -1 : 1;
    if (one->source != other->source) return one->source < other->source ? -1 : 1;
    return (one->target > other->target) - (one->target < other->target);
}

void shares_sort(arb_magic_share *shares, size_t count) {
    qsort(shares, count, sizeof *shares, by_share);
}

/* The first share that does not come before those of this source. */
static const arb_magic_share *first_share(const Given *given, arb_magic_role role,
                                          arb_magic_step step, uint32_t source) {
    arb_magic_share key = {role, step, source};
    size_t low = 0, high = given->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (by_share(&given->shares[middle], &key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return given->shares + low;
}

static Shares shares_in(const Given *given, const Fight *fight, size_t combatant,
                        arb_magic_step step) {
    arb_magic_role role = combatant < fight->attackers ? ARB_MAGIC_ATTACKING : ARB_MAGIC_DEFENDING;
    uint32_t number = number_of(given, &fight->combatants[combatant]);
    return (Shares){first_share(given, role, step, number),
                    first_share(given, role, step, number + 1), role, number};
}

static Shares shares_of(const Given *given, const Fight *fight, size_t combatant) {
    bool last = fight->phase == ARB_MAGIC_PHASE_DAMAGE;
    return shares_in(given, fight, combatant,
                     last ? ARB_MAGIC_REGULAR_STEP : ARB_MAGIC_FIRST_STRIKE_STEP);
}

bool given_applies(const Given *given, const Fight *fight) {
    for (size_t at = 0; given->count > 0 && at < fight->count; at++) {
        Shares first = shares_in(given, fight, at, ARB_MAGIC_FIRST_STRIKE_STEP);
        Shares last = shares_in(given, fight, at, ARB_MAGIC_REGULAR_STEP);
        if (first.at != first.end || last.at != last.end) return true;
    }
    return false;
}

static bool refuse(const Given *given, Shares shares) {
    error_place(given->error, "%s %" PRIu32, magic_role_noun(shares.role), shares.number);
    return false;
}

static bool push_share(Division *division, Shares shares, uint32_t target, int64_t amount) {
    const Given *given = division->divider->given;
    const Fight *fight = division->fight;
    bool attacking = shares.role == ARB_MAGIC_ATTACKING;
    if (target == 0 && (division->tramples || fight->count == fight->attackers)) {
        division_push_player(division, amount);
        return true;
    }
    if (target == 0) {
        error_set(given->error, ARB_ILLEGAL, "%s",
                  attacking ? "it is blocked and has no trample, so it cannot assign damage to the "
                              "player (510.1c)"
                            : "a blocker cannot assign damage to a player (510.1d)");
        return refuse(given, shares);
    }
    size_t at = division->first;
    while (at < division->end && number_of(given, &fight->combatants[at]) != target) at++;
    if (at < division->end && !fight->combatants[at].dead) {
        division_push(division, at, 1, amount);
        return true;
    }
    const char *why = attacking ? "does not block it (510.1c)" : "it does not block (510.1d)";
    error_set(given->error, ARB_ILLEGAL, "it assigns damage to %s %" PRIu32 ", which %s",
              attacking ? "blocker" : "attacker", target,
              at < division->end ? "has already left the combat (506.4)" : why);
    return refuse(given, shares);
}

static bool push_shares(Division *division, Shares shares) {
    const Given *given = division->divider->given;
    int64_t total = 0, amount = 0;
    for (const arb_magic_share *share = shares.at; share < shares.end; share++) {
        total = least_of(total + least_of(share->amount, NEVER), NEVER);
        amount = least_of(amount + least_of(share->amount, NEVER), NEVER);
        if (share + 1 < shares.end && share[1].target == share->target) continue;
        if (amount > 0 && !push_share(division, shares, share->target, amount)) return false;
        amount = 0;
    }
    if (total == division->power) return true;
    error_set(given->error, ARB_ILLEGAL,
              "it assigns %" PRId64 " damage, and must assign exactly its power, %" PRId64
              " (510.1a)",
              total, division->power);
    return refuse(given, shares);
}

bool division_given(Division *division) {
    Shares shares = shares_of(division->divider->given, division->fight, division->source);
    if (shares.at == shares.end) return false;
    if (push_shares(division, shares)) division_take(division);
    return true;
}

bool given_refuse_trample(const Given *given, const Fight *fight, const Combatant *blocker) {
    size_t trampler = fight->attackers - 1;
    while (trampler > 0 && fight->combatants[trampler].to_player == 0) trampler--;
    error_set(given->error, ARB_ILLEGAL,
              "trample must assign lethal damage to blocker %" PRIu32 ", %" PRId64
              " more, before any to the player (702.19b)",
              number_of(given, blocker),
              combatant_lethal_cost(blocker, &fight->combatants[trampler]));
    return refuse(given, shares_of(given, fight, trampler));
}

bool given_check_idle(const Given *given, const Fight *fight, size_t combatant) {
    Shares shares = shares_of(given, fight, combatant);
    while (shares.at != shares.end && shares.at->amount == 0) shares.at++;
    if (shares.at == shares.end) return true;
    error_set(given->error, ARB_ILLEGAL, "it has no damage to assign in that step, since %s",
              fight->combatants[combatant].dead        ? "it has already died (506.4)"
              : fight->combatants[combatant].power > 0 ? "it strikes in the other one (510.4)"
                                                       : "its power is not above 0 (510.1a)");
    return refuse(given, shares);
}
