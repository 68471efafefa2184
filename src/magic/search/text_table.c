#include "magic/search/text_table.h"

#include "core/list.h"
#include "magic/rules/bounds/rounds.h"
#include "magic/rules/declare/block_check.h"

#include <stdlib.h>

enum { SET_LIMIT = 1 << 13, STEP_LIMIT = 30 * 1000 * 1000, STEPS_IN_A_NODE = 8 };

#define NO_LIFE_BOUND (INT64_C(1) << 44)

void block_table_free(BlockTable *table) {
    influences_free(&table->influences);
    free(table->entries);
    free(table->flags);
}

static const Permanent *creature_of(const Position *position, arb_magic_role role,
                                    uint32_t number) {
    return position_permanent(position, (Reference){role, number});
}

uint32_t unit_target(const Position *position, uint32_t unit, uint32_t blocker, bool is_alone) {
    const Player *attacking = &position->players[ARB_MAGIC_ATTACKING];
    uint32_t band = attacking->creatures[unit - 1].band,
             lands = player_lands(&position->players[ARB_MAGIC_DEFENDING]);
    for (uint32_t number = unit; number <= (band ? attacking->creature_count : unit); number++) {
        Combatant attacker = combatant_of(&attacking->creatures[number - 1], 0, 1);
        if (attacker.creature->band == band && creature_attacks(attacker.creature) &&
            !(is_alone && attacker_least_blockers(attacker.creature) > 1) &&
            !evasion_obstacle(&attacker, creature_of(position, ARB_MAGIC_DEFENDING, blocker),
                              lands))
            return number;
    }
    return 0;
}

/* Something that is still to happen may have singled one out. */
static bool are_alike(const Position *position, arb_magic_role role, uint32_t one, uint32_t other) {
    for (size_t at = 0; at < position->memory_count; at++)
        if (position->memories[at].kind != MEMORY_DELAYED ||
            position->memories[at].trigger.filled ||
            position->memories[at].trigger.happening.subject.number == one ||
            position->memories[at].trigger.happening.subject.number == other ||
            position->memories[at].trigger.source.number == one ||
            position->memories[at].trigger.source.number == other)
            return false;
    for (size_t at = 0;
         role == ARB_MAGIC_ATTACKING && at < position->players[ARB_MAGIC_DEFENDING].creature_count;
         at++) {
        uint32_t provoker = position->players[ARB_MAGIC_DEFENDING].creatures[at].must_block;
        if (provoker == one || provoker == other) return false;
    }
    return permanents_are_alike(creature_of(position, role, one),
                                creature_of(position, role, other));
}

static bool add_unit(BlockTable *table, uint32_t number) {
    const Position *position = table->position;
    uint32_t band = creature_of(position, ARB_MAGIC_ATTACKING, number)->band;
    size_t place = table->unit_count;
    bool repeats = false;
    for (size_t at = 0; at < table->unit_count; at++) {
        if (band &&
            creature_of(position, ARB_MAGIC_ATTACKING, table->units[at].number)->band == band)
            return true;
        if (band || !are_alike(position, ARB_MAGIC_ATTACKING, table->units[at].number, number))
            continue;
        place = at + 1;
        repeats = true;
    }
    if (table->unit_count == UNIT_LIMIT) return false;
    memmove(&table->units[place + 1], &table->units[place],
            (table->unit_count++ - place) * sizeof(Unit));
    table->units[place] = (Unit){number, repeats};
    return true;
}

static bool add_blocker(BlockTable *table, uint32_t number) {
    const Permanent *blocker = creature_of(table->position, ARB_MAGIC_DEFENDING, number);
    uint32_t blocks = 0;
    for (size_t at = 0; at < table->unit_count && blocks <= blocker->more_blocks; at++)
        blocks += unit_target(table->position, table->units[at].number, number, false) != 0;
    BlockerKind *kind = table->kinds;
    while (kind < table->kinds + table->kind_count &&
           (blocker->more_blocks ||
            !are_alike(table->position, ARB_MAGIC_DEFENDING, kind->numbers[0], number)))
        kind++;
    if (blocks == 0) return true;
    if (kind == table->kinds + KIND_LIMIT) return false;
    if (kind == table->kinds + table->kind_count) {
        table->kind_count++;
        kind->count = 0;
        kind->is_shared = blocker->more_blocks > 0;
    }
    if (kind->count + blocks > GROUP_LIMIT) return false;
    while (blocks-- > 0) kind->numbers[kind->count++] = number;
    return true;
}

/* Returns the steps of making the table, or 0 if it would be too large. */
static uint64_t lay_out(BlockTable *table) {
    const Player *players = table->position->players;
    table->unit_count = table->kind_count = 0;
    for (uint32_t number = 1; number <= players[ARB_MAGIC_ATTACKING].creature_count; number++)
        if (creature_attacks(&players[ARB_MAGIC_ATTACKING].creatures[number - 1]) &&
            !add_unit(table, number))
            return 0;
    for (uint32_t number = 1; number <= players[ARB_MAGIC_DEFENDING].creature_count; number++)
        if (!block_obstacle(&players[ARB_MAGIC_DEFENDING].creatures[number - 1]) &&
            !add_blocker(table, number))
            return 0;
    uint64_t sets = 1, pairs = 1, blockers = 0;
    for (BlockerKind *kind = table->kinds;
         kind < table->kinds + table->kind_count && sets <= SET_LIMIT; kind++) {
        kind->place = (uint32_t)sets;
        sets *= kind->count + 1;
        pairs *= (uint64_t)(kind->count + 1) * (kind->count + 2) / 2;
        blockers += kind->count;
    }
    table->set_count = (uint32_t)sets;
    uint64_t steps = (table->unit_count + 1) * (pairs + sets * (8 + 4 * blockers));
    return sets > SET_LIMIT || blockers > GROUP_LIMIT || steps > STEP_LIMIT ? 0 : steps;
}

static uint32_t digit_of(const BlockerKind *kind, uint32_t set) {
    return set / kind->place % (kind->count + 1);
}

Subsets subsets_of(const BlockTable *table, uint32_t set) {
    Subsets subsets = {{0}};
    for (size_t kind = 0; kind < table->kind_count; kind++) {
        uint32_t left = digit_of(&table->kinds[kind], set);
        subsets.most[kind] = (uint8_t)(table->kinds[kind].is_shared ? left > 0 : left);
    }
    return subsets;
}

size_t group_members(const BlockTable *table, uint32_t set, uint32_t group,
                     uint32_t numbers[GROUP_LIMIT]) {
    size_t count = 0;
    for (const BlockerKind *kind = table->kinds; kind < table->kinds + table->kind_count; kind++)
        for (uint32_t at = 0, first = kind->count - digit_of(kind, set); at < digit_of(kind, group);
             at++)
            numbers[count++] = kind->numbers[first + at];
    return count;
}

/* What one target can cost: after all damage a creature, and before that a whole fight. */
typedef struct {
    int64_t late, early;
} Wreck;

static Entry entry_of(Bound bound, Wreck wreck) {
    int64_t life = bound.early_targets > 0 ? NO_LIFE_BOUND : 0;
    int64_t cost = amount_clamp(bound.early_targets) * wreck.early +
                   amount_clamp(bound.late_targets) * wreck.late;
    return (Entry){bound.material - least_of(cost, NO_LIFE_BOUND),
                   bound.life - life,
                   bound.blockers,
                   bound.loss - life,
                   bound.poison - life,
                   amount_clamp(bound.attacker_loss)};
}

/* A fight can yield the attacker no more than all the blockers that it could kill. */
static Wreck find_wreck(const BlockTable *table) {
    const Position *position = table->position;
    Wreck wreck = {0};
    for (uint32_t number = 1; number <= position->players[ARB_MAGIC_ATTACKING].creature_count;
         number++)
        wreck.late = most_of(wreck.late, creature_of(position, ARB_MAGIC_ATTACKING, number)->worth);
    wreck.early = wreck.late;
    for (uint32_t number = 1; number <= position->players[ARB_MAGIC_DEFENDING].creature_count;
         number++)
        wreck.late = most_of(wreck.late, creature_of(position, ARB_MAGIC_DEFENDING, number)->worth);
    return wreck;
}

static void weigh_groups(BlockTable *table, Unit *unit, Wreck wreck, int64_t *most_at_stake) {
    const Position *position = table->position;
    const Permanent *attacker = creature_of(position, ARB_MAGIC_ATTACKING, unit->number);
    uint32_t all = table->set_count - 1, numbers[GROUP_LIMIT];
    Subsets subsets = subsets_of(table, all);
    for (size_t kind = 0; kind < table->kind_count; kind++)
        if (!unit_target(position, unit->number, table->kinds[kind].numbers[0], false))
            subsets.most[kind] = 0;
    memset(unit->is_legal, 0, table->set_count * sizeof(bool));
    int64_t worth = attackers_worth(position, unit->number);
    do {
        size_t count = group_members(table, all, subsets.group, numbers);
        if (attacker->band
                ? count == 1 && !unit_target(position, unit->number, *numbers, true)
                : count > 0 && (count < attacker_least_blockers(attacker) ||
                                (attacker->most_blockers && count > attacker->most_blockers)))
            continue;
        Bound bound = fight_bound(&table->influences, unit->number, numbers, count);
        *most_at_stake = most_of(*most_at_stake, bound.material + worth);
        unit->is_legal[subsets.group] = true;
        unit->groups[subsets.group] = entry_of(bound, wreck);
        unit->groups[subsets.group].requirements =
            group_requirements(position, unit->number, numbers, count);
    } while (subsets_next(table, &subsets));
}

/* Each part is the least by itself, but for the three of the score. */
static void weigh_rest(const BlockTable *table, Unit *unit) {
    for (uint32_t set = unit == table->units ? table->set_count - 1 : 0; set < table->set_count;
         set++) {
        Entry best = entry_sum(unit->groups, &unit[1].rest[set]);
        for (Subsets subsets = subsets_of(table, set); subsets_next(table, &subsets);) {
            if (!unit->is_legal[subsets.group]) continue;
            Entry sum = entry_sum(&unit->groups[subsets.group], &unit[1].rest[set - subsets.group]);
            Entry first = entry_precedes(&sum, &best) ? sum : best;
            best = (Entry){first.material,
                           first.life,
                           first.blockers,
                           least_of(sum.loss, best.loss),
                           least_of(sum.poison, best.poison),
                           most_of(sum.attacker_loss, best.attacker_loss),
                           most_of(sum.requirements, best.requirements)};
        }
        unit->rest[set] = best;
    }
}

static arb_status make_room(BlockTable *table, Refusal *error) {
    size_t size = (table->unit_count + 1) * table->set_count;
    Entry *entries =
        list_reserve(table->entries, &table->entry_capacity, 2 * size, sizeof *entries);
    if (entries) table->entries = entries;
    bool *flags = list_reserve(table->flags, &table->flag_capacity, size, sizeof *flags);
    if (flags) table->flags = flags;
    if (!entries || !flags) return REFUSE_MEMORY(error);
    for (size_t at = 0; at <= table->unit_count; at++) {
        table->units[at].groups = entries + 2 * at * table->set_count;
        table->units[at].rest = table->units[at].groups + table->set_count;
        table->units[at].is_legal = flags + at * table->set_count;
    }
    memset(table->units[table->unit_count].rest, 0, table->set_count * sizeof *entries);
    return ARB_OK;
}

static bool has_shared_blocker(const BlockTable *table) {
    for (size_t kind = 0; kind < table->kind_count; kind++)
        if (table->kinds[kind].is_shared) return true;
    return false;
}

/* What an early target can cost is known only once the groups have been weighed. */
static void weigh_all(BlockTable *table, Bound outside) {
    Wreck wreck = find_wreck(table);
    for (size_t pass = 0; pass < 2; pass++) {
        int64_t at_stake = wreck.early;
        for (Unit *unit = table->units; unit < table->units + table->unit_count; unit++)
            weigh_groups(table, unit, wreck, &at_stake);
        wreck.early = has_shared_blocker(table) ? AMOUNT_LIMIT : amount_clamp(at_stake);
        if (!table->influences.any_may_die[0] && !table->influences.any_may_die[1]) break;
    }
    table->outside = entry_of(outside, wreck);
    for (size_t at = table->unit_count; at-- > 0;) weigh_rest(table, &table->units[at]);
}

arb_status block_table_make(BlockTable *table, const Position *position, Quota *quota, bool *fits,
                            Refusal *error) {
    table->position = position;
    uint64_t steps = lay_out(table);
    uint64_t permanents = player_permanent_count(&position->players[0]) +
                          player_permanent_count(&position->players[1]);
    *fits = steps > 0 &&
            quota_spend(quota, steps / STEPS_IN_A_NODE + 4 * permanents * position->holding_count);
    if (!*fits) return ARB_OK;
    TRY(make_room(table, error));
    TRY(influences_find(position, &table->influences, error));
    weigh_all(table, rest_bound(&table->influences));
    return ARB_OK;
}
