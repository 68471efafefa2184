#include "magic/rules/fight/shares.h"

#include "core/numbers.h"
#include "magic/model/score.h"

#include <stdlib.h>

static int by_share(const void *a, const void *b) {
    const Share *one = a, *other = b;
    if (one->role != other->role) return one->role < other->role ? -1 : 1;
    if (one->step != other->step) return one->step < other->step ? -1 : 1;
    if (one->source != other->source) return one->source < other->source ? -1 : 1;
    return (one->target > other->target) - (one->target < other->target);
}

void shares_sort(Share *shares, size_t count) { qsort(shares, count, sizeof *shares, by_share); }

/* The first share that does not come before those of this source. */
static const Share *first_share(const Given *given, arb_magic_role role, arb_magic_step step,
                                uint32_t source) {
    Share key = {role, step, source};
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

Shares shares_of(const Given *given, arb_magic_role role, uint32_t number, arb_magic_phase phase) {
    arb_magic_step step =
        phase == ARB_MAGIC_PHASE_DAMAGE ? ARB_MAGIC_REGULAR_STEP : ARB_MAGIC_FIRST_STRIKE_STEP;
    return (Shares){first_share(given, role, step, number),
                    first_share(given, role, step, number + 1), role, number, given->error};
}

static int64_t add_capped(int64_t sum, int64_t amount) {
    return least_of(sum + least_of(amount, NEVER), NEVER);
}

bool shares_next(Shares *shares, Share *sum) {
    while (shares->at < shares->end && shares->at->amount == 0) shares->at++;
    if (shares->at == shares->end) return false;
    *sum = *shares->at;
    for (sum->amount = 0; shares->at < shares->end && shares->at->target == sum->target;
         shares->at++)
        sum->amount = add_capped(sum->amount, shares->at->amount);
    return true;
}

static bool place_refusal(Shares shares) {
    refusal_in_creature(shares.error, shares.role, shares.number, NULL);
    return false;
}

bool shares_check_total(Shares shares, int64_t power) {
    int64_t total = 0;
    for (; shares.at < shares.end; shares.at++) total = add_capped(total, shares.at->amount);
    if (total == power) return true;
    REFUSAL_SET(shares.error, ARB_ILLEGAL, "shares-not-power",
                "it assigns {damage} damage, and must assign exactly its power, {power} (510.1a)",
                total, power);
    return place_refusal(shares);
}

bool shares_check_idle(Shares shares, bool dead, int64_t power) {
    Share share;
    if (!shares_next(&shares, &share)) return true;
    const char *reason = dead        ? "it has already died (506.4)"
                         : power > 0 ? "it strikes in the other one (510.4)"
                                     : "its power is not above 0 (510.1a)";
    REFUSAL_SET(shares.error, ARB_ILLEGAL, "share-without-damage",
                "it has no damage to assign in that step, since {reason}", reason);
    return place_refusal(shares);
}

bool shares_refuse_target(Shares shares, uint32_t target, bool has_left) {
    bool attacking = shares.role == ARB_MAGIC_ATTACKING;
    if (target == 0 && attacking) {
        REFUSAL_SET(
            shares.error, ARB_ILLEGAL, "share-needs-trample",
            "it is blocked and has no trample, so it cannot assign damage to the player (510.1c)");
    } else if (target == 0) {
        REFUSAL_SET(shares.error, ARB_ILLEGAL, "blocker-share-to-player",
                    "a blocker cannot assign damage to a player (510.1d)");
    } else {
        const char *reason = has_left    ? "has already left the combat (506.4)"
                             : attacking ? "does not block it (510.1c)"
                                         : "it does not block (510.1d)";
        REFUSAL_SET(shares.error, ARB_ILLEGAL, "share-to-wrong-creature",
                    "it assigns damage to {role} {target}, which {reason}",
                    role_noun(role_other(shares.role)), target, reason);
    }
    return place_refusal(shares);
}

bool shares_refuse_trample(Shares shares, uint32_t blocker, int64_t owed) {
    REFUSAL_SET(shares.error, ARB_ILLEGAL, "trample-before-lethal",
                "trample must assign lethal damage to blocker {blocker}, {damage} more, before any "
                "to the player (702.19b)",
                blocker, owed);
    return place_refusal(shares);
}
