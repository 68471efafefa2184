#include "magic/rules/declare/special_requirements.h"

#include "magic/rules/declare/restrictions.h"

#include <stdlib.h>

enum { PAIR_LIMIT = 2048, SEARCH_NODES = 5 * 1000 * 1000 };

/* A block that may help to meet a requirement. */
typedef struct {
    MoreBlock block;
    const Permanent *attacker, *blocker;
    int64_t
        later; /* no more than this is met by it and those after it, but for "must be blocked" */
    bool taken, best;
} Pair;

typedef struct {
    Pair pairs[PAIR_LIMIT + 1];
    size_t count;
    uint32_t *blockers_of, *blocks_of; /* by number */
    int64_t most, unblocked;           /* the attackers that must be blocked, and are not yet */
    uint64_t nodes;
} Search;

static bool has_requirements(const Position *position) {
    const uint64_t own[] = {ARB_MAGIC_BIT(ARB_MAGIC_LURE) |
                                ARB_MAGIC_BIT(ARB_MAGIC_MUST_BE_BLOCKED),
                            ARB_MAGIC_BIT(ARB_MAGIC_MUST_BLOCK)};
    for (Reference at = {0}; position_next(position, &at);)
        if (position_permanent(position, at)->keywords & own[at.role] ||
            position_permanent(position, at)->must_block)
            return true;
    return false;
}

static bool is_legal(const Search *search) {
    const Permanent *lone = NULL;
    bool several = false;
    for (const Pair *pair = search->pairs; pair < search->pairs + search->count; pair++) {
        if (!pair->taken) continue;
        if (search->blockers_of[pair->block.attacker] < attacker_least_blockers(pair->attacker))
            return false;
        several |= lone && lone != pair->blocker;
        lone = pair->blocker;
    }
    return several || !lone || !(lone->rules & RULE_NOT_BLOCKING_ALONE);
}

static void visit(Search *search, size_t at, int64_t met) {
    Pair *pair = &search->pairs[at];
    if (met + pair->later + search->unblocked <= search->most || ++search->nodes > SEARCH_NODES)
        return;
    if (at == search->count) {
        if (met <= search->most || !is_legal(search)) return;
        search->most = met;
        for (pair = search->pairs; pair < search->pairs + search->count; pair++)
            pair->best = pair->taken;
        return;
    }
    uint32_t *blockers = &search->blockers_of[pair->block.attacker],
             *blocks = &search->blocks_of[pair->block.blocker];
    if (*blocks <= pair->blocker->more_blocks &&
        (!pair->attacker->most_blockers || *blockers < pair->attacker->most_blockers)) {
        int64_t first = *blockers == 0 && creature_has(pair->attacker, ARB_MAGIC_MUST_BE_BLOCKED);
        int64_t gain = first +
                       pair_requirements(pair->attacker, pair->block.attacker, pair->blocker) +
                       (*blocks == 0 && creature_has(pair->blocker, ARB_MAGIC_MUST_BLOCK));
        ++*blockers, ++*blocks;
        search->unblocked -= first;
        pair->taken = true;
        visit(search, at + 1, met + gain);
        pair->taken = false;
        search->unblocked += first;
        --*blockers, --*blocks;
    }
    visit(search, at + 1, met);
}

static bool needs_company(const Player *defender) {
    for (size_t at = 0; at < defender->creature_count; at++)
        if (defender->creatures[at].rules & RULE_NOT_BLOCKING_ALONE) return true;
    return false;
}

static bool list_pairs(Search *search, const Position *position) {
    const Player *attacking = &position->players[ARB_MAGIC_ATTACKING],
                 *defender = &position->players[ARB_MAGIC_DEFENDING];
    uint32_t lands = player_lands(defender);
    bool company = needs_company(defender);
    for (uint32_t blocker = 1; blocker <= defender->creature_count; blocker++) {
        for (uint32_t attacker = 1; attacker <= attacking->creature_count; attacker++) {
            Pair pair = {{blocker, attacker},
                         &attacking->creatures[attacker - 1],
                         &defender->creatures[blocker - 1]};
            Combatant combatant = combatant_of(pair.attacker, 0, 1);
            bool must_be_blocked = creature_has(pair.attacker, ARB_MAGIC_MUST_BE_BLOCKED);
            if (!creature_attacks(pair.attacker) || block_obstacle(pair.blocker) ||
                pair.blocker->block_cost || evasion_obstacle(&combatant, pair.blocker, lands) ||
                !(company || must_be_blocked || attacker_least_blockers(pair.attacker) > 1 ||
                  pair_requirements(pair.attacker, attacker, pair.blocker) ||
                  creature_has(pair.blocker, ARB_MAGIC_MUST_BLOCK)))
                continue;
            if (search->count == PAIR_LIMIT) return false;
            search->pairs[search->count++] = pair;
            search->unblocked += must_be_blocked && search->blockers_of[attacker]++ == 0;
        }
    }
    memset(search->blockers_of, 0, (attacking->creature_count + 1) * sizeof *search->blockers_of);
    return true;
}

static void set_bounds(Search *search) {
    int64_t others = 0, own = 0;
    for (Pair *pair = search->pairs + search->count; pair-- > search->pairs;) {
        if (pair[1].blocker != pair->blocker) others = pair[1].later, own = 0;
        int64_t met = pair_requirements(pair->attacker, pair->block.attacker, pair->blocker);
        own = pair->blocker->more_blocks ? own + met : most_of(own, met);
        pair->later = others + own + creature_has(pair->blocker, ARB_MAGIC_MUST_BLOCK);
    }
}

static arb_status run(Search *search, const Position *position, Position *legal, Refusal *error) {
    bool listed = list_pairs(search, position);
    set_bounds(search);
    if (listed) visit(search, 0, 0);
    if (!listed || search->nodes > SEARCH_NODES)
        return REFUSE(error, ARB_LIMIT, "too-many-requirements",
                      "there are too many different creatures to work out which blocking "
                      "requirements can be met (509.1c)");
    for (size_t at = 0; legal && at < search->count; at++)
        if (search->pairs[at].best)
            TRY(position_declare_block(legal, search->pairs[at].block, error));
    return ARB_OK;
}

arb_status special_requirements_find(const Position *position, int64_t *most, Position *legal,
                                     Refusal *error) {
    *most = 0;
    if (!has_requirements(position)) return ARB_OK;
    size_t attackers = position->players[ARB_MAGIC_ATTACKING].creature_count + 1;
    Search *search = calloc(1, sizeof *search);
    uint32_t *room =
        calloc(attackers + position->players[ARB_MAGIC_DEFENDING].creature_count + 1, sizeof *room);
    arb_status status = search && room ? ARB_OK : REFUSE_MEMORY(error);
    if (status == ARB_OK) {
        search->blockers_of = room;
        search->blocks_of = room + attackers;
        status = run(search, position, legal, error);
        *most = search->most;
    }
    free(search);
    free(room);
    return status;
}
