#include "magic/search/swing_blocks.h"

#include "core/random.h"
#include "magic/model/modifiers.h"
#include "magic/rules/declare/requirements.h"
#include "magic/search/blocks/bounds.h"
#include "magic/search/blocks/evaluator.h"
#include "magic/search/swing_bound.h"

#include <stdlib.h>

enum {
    CREATURE_LIMIT = 64,  /* on a side, since a set of them is one word */
    GROUP_LIMIT = 1 << 12 /* of the groups that one attacker can meet */
};

/* What the fights so far come to, with damage divided by the score. Sets go by places in the
 * partitions, and of equal blockers the earliest are taken first. */
typedef struct {
    uint64_t taken, dead; /* blockers */
    uint64_t unharmed;    /* attackers */
    Tally tally;
} Progress;

typedef struct {
    Block block;
    int64_t loss; /* of life, if it is not blocked */
} Attacker;

typedef struct {
    SwingBack *swing_back;
    Choice *choice, *trial;
    Position attacked, worst, scratch;
    DeclaredAttack declared;
    Evaluator evaluator;
    bool bounded;     /* the worst case is a bound, and the defender has no say in a division */
    bool has_no_gain; /* the defender's loss of life only grows */
    Tally lethal;
    uint64_t tag, last_node;
    uint64_t leaves; /* blocks that no bound ruled out */

    Attacker attackers[CREATURE_LIMIT]; /* the hardest hitters first */
    size_t count;
    Block plan[CREATURE_LIMIT];
    Refusal *error;
} Search;

static uint64_t places_of(const Kind *kind) {
    return (UINT64_MAX >> (64 - kind->count)) << kind->first;
}
static uint32_t count_in(uint64_t set, const Kind *kind) {
    return (uint32_t)__builtin_popcountll(set & places_of(kind));
}

static uint64_t with_more(uint64_t set, const Kind *kind, uint32_t more) {
    return more ? set | places_of(&(Kind){kind->first + count_in(set, kind), 1, more}) : set;
}

static bool is_open(const Search *search) { return search->choice->swing == ARB_MAGIC_SWING_SAFE; }

static bool spend(Search *search, uint64_t nodes) {
    if (!quota_spend(&search->evaluator.quota, nodes) ||
        atomic_load(&search->swing_back->budget->drawn) > search->last_node)
        search->choice->swing = ARB_MAGIC_SWING_UNKNOWN;
    return is_open(search);
}

static int64_t life_gained(const Tally *tally) {
    return tally->of[TALLY_LIFE] - tally->of[TALLY_LOSS] - 2 * tally->of[TALLY_POISON];
}

/* Even if the blockers that are left stop the hardest hitters. */
static bool defender_loses(const Search *search, size_t next, const Progress *progress) {
    Tally tally = progress->tally;
    size_t left =
        search->declared.blockers.creature_count - (size_t)__builtin_popcountll(progress->taken);
    for (size_t at = next + left; at < search->count; at++)
        tally.of[TALLY_LOSS] += search->attackers[at].loss;
    if (!search->has_no_gain && next < search->count)
        tally.of[TALLY_LOSS] = tally.of[TALLY_EARLY_LOSS] = 0;
    for (TallyPart part = TALLY_AFFLICT; part < TALLY_COUNT; part++)
        if (tally.of[part] >= search->lethal.of[part]) return true;
    return false;
}

static void apply_progress(const Search *search, const Progress *progress, Position *end) {
    const Partition *attackers = &search->declared.attackers,
                    *blockers = &search->declared.blockers;
    end->players[ARB_MAGIC_ATTACKING].life += life_gained(&progress->tally);
    for (size_t at = 0; at < attackers->creature_count; at++)
        if (progress->unharmed >> at & 1)
            position_permanent(end, (Reference){ARB_MAGIC_ATTACKING, attackers->numbers[at]})
                ->states &= ~(uint32_t)ARB_MAGIC_TAPPED;
    for (size_t at = 0; at < blockers->creature_count; at++) {
        Reference blocker = {ARB_MAGIC_DEFENDING, blockers->numbers[at]};
        if (!(progress->dead >> at & 1)) continue;
        modifiers_end_for(end, blocker);
        position_permanent(end, blocker)->fate = ARB_MAGIC_DIES;
    }
}

static uint64_t outcome_key(const Search *search, const Progress *progress) {
    return random_mix(random_mix(random_mix(search->tag + progress->dead) + progress->unharmed) +
                      (uint64_t)life_gained(&progress->tally));
}

static arb_status worst_is_safe(Search *search, const Progress *progress, bool *safe) {
    uint64_t key = outcome_key(search, progress);
    arb_magic_swing swing = swing_recall(search->swing_back, key);
    if (swing == ARB_MAGIC_SWING_NONE) {
        TRY(position_copy(&search->worst, &search->scratch, search->error));
        apply_progress(search, progress, &search->scratch);
        TRY(swing_after_combat(search->swing_back, &search->scratch, &swing, search->error));
        swing_remember(search->swing_back, key, swing);
    }
    *safe = swing == ARB_MAGIC_SWING_SAFE;
    return ARB_OK;
}

static arb_status judge_plan(Search *search) {
    Choice *trial = search->trial;
    search->leaves++;
    if (!spend(search, 40 + 8 * search->count)) return ARB_OK;
    attack_write_blocks(&search->declared.attack, search->plan, trial->blocks);
    if (!search->bounded || attack_has_requirements(&search->declared.attack)) {
        TRY(choice_declare(trial, search->swing_back->position, &search->scratch, search->error));
        arb_status status = referee_check(&search->scratch, search->error);
        if (status != ARB_OK) return status == ARB_ILLEGAL ? ARB_OK : status;
    }
    return swing_after_trial(search->swing_back, search->choice, trial, search->error);
}

static void note_fight(const Search *search, const Fight *end, Block block, Progress *progress) {
    const Attack *attack = &search->declared.attack;
    tally_add(&progress->tally, &end->tally, 1);
    for (const Combatant *one = end->combatants; one < end->combatants + end->attackers; one++)
        if (!one->dead && !creature_taps_to_attack(one->creature) &&
            one->counters == one->creature->counters && one->shields == one->creature->shields)
            progress->unharmed |= UINT64_C(1) << (one->first + block.copy);
    for (size_t at = end->attackers; at < end->count; at++) {
        const Combatant *one = &end->combatants[at];
        size_t kind = 0;
        while (attack_blocker(attack, kind) != one->creature) kind++;
        if (one->dead && !permanent_can(one->creature, CAN_RETURN))
            progress->dead = with_more(progress->dead, &attack->blockers->kinds[kind], one->count);
    }
}

/* The plan has the group of one attacker, which is legal unless it is a lone blocker of menace. */
static arb_status fight_group(Search *search, Block block, Progress *progress, bool *legal) {
    const Attack *attack = &search->declared.attack;
    const Band *band = &attack->bands[block.band - 1];
    Member members[CREATURE_LIMIT];
    size_t size = 0;
    for (uint32_t kind = 0; kind < attack->blockers->kind_count; kind++) {
        const Kind *of = &attack->blockers->kinds[kind];
        members[size] = (Member){kind, 0};
        for (size_t at = of->first; at < of->first + of->count; at++)
            members[size].count +=
                search->plan[at].band == block.band && search->plan[at].copy == block.copy;
        size += members[size].count > 0;
    }
    *legal = size != 1 || members->count > 1 ||
             attack_eligibility(attack, band, members->kind).able_alone;
    if (!*legal || !search->bounded) return ARB_OK;
    Fight end;
    if (!evaluator_weigh(&search->evaluator, &(BlockProblem){attack}, band, members, size, &end))
        return REFUSE_MEMORY(search->error);
    note_fight(search, &end, block, progress);
    return ARB_OK;
}

/* Steps through the groups of the blockers not in `taken`, which are then in *group. False after
 * the last. */
static bool next_group(Search *search, Block block, uint64_t taken, uint64_t *group) {
    const Attack *attack = &search->declared.attack;
    for (size_t at = 0; at < attack->blockers->kind_count; at++) {
        const Kind *kind = &attack->blockers->kinds[at];
        uint32_t used = count_in(taken | *group, kind);
        if (used < kind->count &&
            attack_eligibility(attack, &attack->bands[block.band - 1], at).able) {
            *group |= UINT64_C(1) << (kind->first + used);
            search->plan[kind->first + used] = block;
            return true;
        }
        for (uint32_t place = count_in(taken, kind); place < used; place++)
            search->plan[kind->first + place] = (Block){0};
        *group &= ~places_of(kind);
    }
    return false;
}

static uint64_t node_key(const Search *search, size_t next, const Progress *progress) {
    uint64_t key = random_mix(random_mix(outcome_key(search, progress) + progress->taken) + next);
    for (TallyPart part = TALLY_AFFLICT; part < TALLY_COUNT; part++)
        key = random_mix(key + (uint64_t)progress->tally.of[part]);
    return key;
}

/* A node under which the bounds alone ruled out all blocks is remembered, as they see no more of it
 * than its key. */
static arb_status visit(Search *search, size_t next, const Progress *progress) {
    uint64_t key = node_key(search, next, progress), leaves = search->leaves, group = 0;
    bool safe = search->bounded && (defender_loses(search, next, progress) ||
                                    swing_recall(search->swing_back, key) == ARB_MAGIC_SWING_SAFE);
    if (search->bounded && !safe) TRY(worst_is_safe(search, progress, &safe));
    if (safe) return ARB_OK;
    if (next == search->count) return judge_plan(search);
    Block block = search->attackers[next].block;
    do {
        Progress after = *progress;
        bool legal = false;
        after.taken |= group;
        if (spend(search, 4 + search->declared.blockers.kind_count / 2))
            TRY(fight_group(search, block, &after, &legal));
        if (legal) TRY(visit(search, next + 1, &after));
    } while (is_open(search) && next_group(search, block, progress->taken, &group));
    if (search->bounded && is_open(search) && search->leaves == leaves)
        swing_remember(search->swing_back, key, ARB_MAGIC_SWING_SAFE);
    return ARB_OK;
}

static arb_status list_attackers(Search *search) {
    const Attack *attack = &search->declared.attack;
    for (uint32_t band = 0; band < attack->band_count; band++) {
        Fight end;
        if (!evaluator_weigh(&search->evaluator, &(BlockProblem){attack}, &attack->bands[band],
                             NULL, 0, &end))
            return REFUSE_MEMORY(search->error);
        for (uint32_t copy = 0; copy < attack->bands[band].count; copy++) {
            size_t at = search->count++;
            for (; at > 0 && search->attackers[at - 1].loss < end.tally.of[TALLY_LOSS]; at--)
                search->attackers[at] = search->attackers[at - 1];
            search->attackers[at] = (Attacker){{band + 1, copy}, end.tally.of[TALLY_LOSS]};
        }
    }
    return ARB_OK;
}

static bool is_too_large(const DeclaredAttack *declared) {
    uint64_t groups = 1;
    for (size_t kind = 0; kind < declared->blockers.kind_count && groups <= GROUP_LIMIT; kind++)
        groups *= declared->blockers.kinds[kind].count + 1;
    return groups > GROUP_LIMIT || declared->attackers.creature_count > CREATURE_LIMIT ||
           declared->blockers.creature_count > CREATURE_LIMIT;
}

static arb_status run(Search *search) {
    const Position *position = search->swing_back->position;
    const Attack *attack = &search->declared.attack;
    TRY(choice_declare(&(Choice){.attacks = search->trial->attacks}, position, &search->attacked,
                       search->error));
    TRY(position_copy(&search->attacked, &search->worst, search->error));
    swing_assume_worst(&search->worst);
    TRY(declared_attack_make(&search->attacked, &search->declared, search->error));
    if (is_too_large(&search->declared)) {
        search->choice->swing = ARB_MAGIC_SWING_UNKNOWN;
        return ARB_OK;
    }
    search->bounded = swing_is_monotone(position) && !blockers_can(attack, CAN_DIVIDE_DAMAGE);
    search->has_no_gain = !blockers_can(attack, CAN_GAIN_LIFE);
    search->lethal = lethal_tally(&position->players[ARB_MAGIC_DEFENDING], 0);
    for (size_t at = 0; at < position->players[ARB_MAGIC_ATTACKING].creature_count; at++)
        search->tag = random_mix(search->tag + 1 + search->trial->attacks[at]);
    TRY(list_attackers(search));
    return visit(search, 0, &(Progress){0});
}

arb_status swing_blocks_search(SwingBack *swing_back, Choice *choice, Choice *trial,
                               Refusal *error) {
    Search *search = calloc(1, sizeof *search);
    if (!search) return REFUSE_MEMORY(error);
    choice->swing = ARB_MAGIC_SWING_SAFE;
    search->swing_back = swing_back;
    search->trial = trial;
    search->choice = choice;
    search->evaluator.quota = (Quota){swing_back->budget};
    search->last_node = atomic_load(&swing_back->budget->drawn) + OTHER_BLOCKS_NODES;
    search->error = error;
    arb_status status = run(search);
    evaluator_free(&search->evaluator);
    declared_attack_free(&search->declared);
    position_free(&search->attacked);
    position_free(&search->worst);
    position_free(&search->scratch);
    free(search);
    return status;
}
