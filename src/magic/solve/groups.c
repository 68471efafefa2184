#include "magic/solve/groups.h"

#include "core/list.h"
#include "magic/solve/recruits.h"

#include <stdlib.h>

/* A group being built, and what is known of it. */
typedef struct {
    size_t size;
    uint32_t creatures, duties, lone_blockers;
    int64_t harm, waste, price;
    bool bands, gains;

    bool weighed; /* it is legal, and the rest is filled in */
    Tally tally;
    int64_t kills;
    bool reached, all_dead, any_returns, died_early, blocker_dead;
} Squad;

typedef struct {
    Scout *scout;
    const Brief *brief;
    const Party *party;
    Roster *roster;
    Recruit *recruits, *end;
    int64_t toughness; /* the least harm that could kill one of the party */
    bool rampage, flanking, lifelink, strikes_first, strikes_last;
    Allowance allowance;
    uint64_t work;
    size_t size_limit;
    bool stopped, cut, out_of_memory;
    Member members[GROUP_KIND_LIMIT];
    const Recruit *sources[GROUP_KIND_LIMIT];
} Muster;

static void study_party(Muster *muster) {
    const Party *party = muster->party;
    muster->toughness = NEVER;
    for (const Troop *troop = party->troops; troop < party->troops + party->size; troop++) {
        int64_t toughness = troop->toughness + troop->creature->bushido - troop->marked;
        muster->toughness = least_of(muster->toughness, most_of(toughness, 1));
        muster->rampage |= troop->creature->rampage > 0;
        muster->flanking |= troop->creature->flanking > 0;
        muster->lifelink |= troop_has(troop, ARB_MAGIC_LIFELINK);
        muster->strikes_first |= creature_strikes_first(troop->creature);
        muster->strikes_last |= creature_strikes_last(troop->creature);
    }
}

/* More blockers do not save those that it kills now, unless they strike before it or divide. */
static bool is_too_dear(const Muster *muster, const Squad *squad, const Recruit *next) {
    const Allowance *allowance = &muster->allowance;
    if (!allowance->prices || squad->bands || (muster->rampage && muster->flanking) ||
        (next->rank == RANK_FIRST_STRIKE && muster->strikes_last))
        return false;
    return squad->kills > (allowance->room - squad->price) / allowance->scale;
}

/* Whether no blockers from `next` on can make the squad better in any way that counts. */
static bool is_settled(const Muster *muster, const Squad *squad, const Recruit *next) {
    if (!squad->weighed || next->rank == RANK_SPECIAL) return false;
    if (is_too_dear(muster, squad, next)) return true;
    if (squad->reached) return false;
    /* A defender who divides can use any body to take the damage. */
    if (squad->bands &&
        (squad->blocker_dead || muster->lifelink || (squad->gains && muster->strikes_first)))
        return false;
    /* Rampage can keep the attacker alive for a lifelinker to hit, or make it kill too soon. */
    if (muster->rampage && ((squad->died_early && squad->gains) ||
                            (muster->flanking && muster->strikes_first && muster->strikes_last)))
        return false;
    if (squad->harm + next->later_harm < muster->toughness || next->later_harm == 0) return true;
    if (!squad->all_dead || (squad->any_returns && next->later_wither)) return false;
    return next->rank == RANK_PLAIN || !muster->strikes_last ||
           (squad->died_early && muster->party->size == 1);
}

static void spend(Muster *muster, uint64_t nodes) {
    muster->work += nodes;
    muster->stopped |= !quota_spend(&muster->scout->quota, nodes) ||
                       muster->work > muster->allowance.work ||
                       roster_bytes(muster->roster) > muster->allowance.bytes;
}

static bool weigh(Muster *muster, const Member *members, size_t size, Fight *end) {
    uint64_t trials = muster->scout->judge.trials;
    muster->out_of_memory |=
        !scout_weigh(muster->scout, muster->brief, muster->party, members, size, end);
    muster->stopped |= muster->out_of_memory;
    muster->work += 2 * (muster->scout->judge.trials - trials);
    spend(muster, 2 + size / 2);
    return !muster->out_of_memory;
}

static void weigh_squad(Muster *muster, Squad *squad) {
    Fight end;
    squad->weighed = weigh(muster, muster->members, squad->size, &end);
    if (!squad->weighed) return;
    squad->tally = end.tally;
    squad->kills = end.kills;
    squad->reached = end.reached;
    squad->died_early = end.died_early;
    squad->all_dead = end.attackers_dead == end.attackers;
    squad->any_returns = end.attacker_returns;
    squad->blocker_dead = end.blocker_dead;
}

static bool does_as_well(const Muster *muster, const Tally *part, const Tally *whole) {
    if (tally_compare(part, whole) > 0) return false;
    for (TallyPart at = TALLY_AFFLICT; at < TALLY_COUNT; at++)
        if (muster->brief->dangers >> at & 1 && part->of[at] > whole->of[at]) return false;
    return true;
}

/* Whether the squad does as well without one blocker of an earlier kind. */
static bool can_spare(Muster *muster, const Squad *squad, size_t at) {
    const Recruit *recruit = muster->sources[at];
    if (recruit->reach.duties > 0 ||
        (squad->creatures == 2 && squad->lone_blockers == recruit->reach.able_alone))
        return false;
    Member *members = muster->members, kept = members[at];
    size_t size = squad->size;
    if (--members[at].count == 0) members[at] = members[--size];
    Fight end;
    bool spare =
        weigh(muster, members, size, &end) && does_as_well(muster, &end.tally, &squad->tally);
    members[at] = kept;
    return spare;
}

static bool is_useful(Muster *muster, const Squad *squad, const Squad *parent) {
    if (squad->duties == 0 && does_as_well(muster, &muster->roster->groups[0].tally, &squad->tally))
        return false;
    if (squad->creatures == 1) return true;
    if (parent->weighed && parent->duties == squad->duties &&
        does_as_well(muster, &parent->tally, &squad->tally))
        return false;
    uint32_t own_duties = attackers_duties(muster->party->troops, muster->party->size);
    for (size_t at = 0; at < squad->size; at++) {
        const Recruit *recruit = muster->sources[at];
        if (recruit->weighed_alone && own_duties + recruit->reach.duties == squad->duties &&
            does_as_well(muster, &recruit->alone, &squad->tally))
            return false;
    }
    for (size_t at = 0; squad->creatures > 2 && at + 1 < squad->size; at++)
        if (can_spare(muster, squad, at)) return false;
    return true;
}

static void enrol(Muster *muster, const Squad *squad) {
    Roster *roster = muster->roster;
    Group *groups =
        list_reserve(roster->groups, &roster->capacity, roster->count + 1, sizeof *groups);
    if (groups) roster->groups = groups;
    Member *members = list_reserve(roster->members, &roster->member_capacity,
                                   roster->member_count + squad->size, sizeof *members);
    if (members) roster->members = members;
    if (!groups || !members) {
        muster->out_of_memory = muster->stopped = true;
        return;
    }
    groups[roster->count++] =
        (Group){squad->tally, squad->duties, (uint32_t)roster->member_count, (uint32_t)squad->size};
    memcpy(members + roster->member_count, muster->members, squad->size * sizeof *members);
    roster->member_count += squad->size;
}

static Squad with_one_more(const Muster *muster, Squad squad, const Recruit *recruit) {
    if (squad.creatures++ == 0)
        squad.duties = attackers_duties(muster->party->troops, muster->party->size);
    squad.duties += recruit->reach.duties;
    squad.lone_blockers += recruit->reach.able_alone;
    squad.harm += recruit->harm;
    if (muster->allowance.prices) squad.price += muster->allowance.prices[recruit->kind];
    squad.waste += recruit->waste - recruit->called;
    squad.bands |= recruit->bands;
    squad.gains |= recruit->gains;
    squad.weighed = false;
    return squad;
}

static void recruit_from(Muster *muster, const Squad *squad, Recruit *first);

/* A squad's waste counts every blocker that is called here and not in it, later kinds included. */
static void recruit_kind(Muster *muster, Squad parent, Recruit *recruit) {
    int64_t spare = muster->brief->spare;
    size_t at = parent.size++;
    muster->sources[at] = recruit;
    for (uint32_t count = 1; count <= recruit->count && !muster->stopped; count++) {
        if (parent.creatures == muster->size_limit) {
            muster->cut = true;
            return;
        }
        Squad squad = with_one_more(muster, parent, recruit);
        muster->members[at] = (Member){recruit->kind, count};
        if (squad.price > muster->allowance.room) return;
        if (!recruit->called && squad.waste - recruit[1].later_called > spare) return;
        if (squad.waste <= spare && (squad.creatures > 1 || recruit->reach.able_alone)) {
            weigh_squad(muster, &squad);
            if (squad.weighed && is_useful(muster, &squad, &parent)) enrol(muster, &squad);
        } else {
            spend(muster, 1);
        }
        if (squad.weighed && squad.creatures == 1) {
            recruit->weighed_alone = true;
            recruit->alone = squad.tally;
        }
        recruit_from(muster, &squad, recruit + 1);
        if (is_settled(muster, &squad, recruit)) return;
        parent = squad;
    }
}

/* Later kinds go first, so that each kind has been weighed alone before it joins another. */
static void recruit_from(Muster *muster, const Squad *squad, Recruit *first) {
    Recruit *end = first;
    while (end < muster->end && squad->waste - end->later_called <= muster->brief->spare &&
           !(squad->creatures > 0 && is_settled(muster, squad, end)))
        end++;
    if (end > first && squad->size == GROUP_KIND_LIMIT) muster->cut = true;
    while (end > first && !muster->stopped && squad->size < GROUP_KIND_LIMIT)
        recruit_kind(muster, *squad, --end);
}

static void muster_up_to(Muster *muster, size_t size_limit) {
    Roster *roster = muster->roster;
    roster->count = roster->member_count = 0;
    muster->work = 0;
    muster->scout->judge.inexact = false;
    muster->size_limit = size_limit;
    muster->stopped = muster->cut = false;
    Squad nobody = {.waste = muster->recruits->later_called};
    weigh_squad(muster, &nobody);
    if (nobody.weighed) enrol(muster, &nobody);
    recruit_from(muster, &nobody, muster->recruits);
}

bool roster_fill(Roster *roster, Scout *scout, const Brief *brief, const Party *party,
                 Allowance allowance) {
    Muster muster = {scout, brief, party, roster, .allowance = allowance};
    muster.end = recruits_call_up(scout, brief, party);
    if (!muster.end) return false;
    muster.recruits = scout->recruits;
    study_party(&muster);
    muster_up_to(&muster, SIZE_MAX);
    roster->partial = muster.stopped || muster.cut || scout->judge.inexact;
    if (muster.stopped && quota_spend(&scout->quota, 1)) {
        size_t size = 0;
        muster.allowance.work /= 2;
        do muster_up_to(&muster, ++size);
        while (!muster.stopped && muster.cut && size < GROUP_KIND_LIMIT &&
               muster.work < muster.allowance.work / 3);
        if (muster.stopped && size > 1 && !muster.out_of_memory) muster_up_to(&muster, size - 1);
    }
    roster->inexact = scout->judge.inexact;
    return !muster.out_of_memory;
}

void roster_free(Roster *roster) {
    free(roster->groups);
    free(roster->members);
    *roster = (Roster){0};
}
