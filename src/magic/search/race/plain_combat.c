#include "magic/search/race/plain_combat.h"

/* The roles of this turn's players in the next. */
#define WILL_ATTACK ARB_MAGIC_ATTACKING
#define HAS_ATTACKED ARB_MAGIC_DEFENDING

static Boost boost_of(const Tables *tables, const PlainBoard *board, const uint16_t *counts) {
    const Side *side = &board->sides[ARB_MAGIC_ATTACKING];
    Boost among = {0};
    size_t attackers = 0;
    for (uint32_t at = 0; at < side->size; at++) {
        boost_add(&among, &form_at(tables, side->kinds[at].form)->creature, counts[at]);
        attackers += counts[at];
    }
    return boost_of_sums(plain_board_boost(tables, board, ARB_MAGIC_ATTACKING), among, attackers);
}

void plain_attack_make(Tables *tables, const PlainBoard *board, const uint16_t *counts,
                       PlainAttack *attack) {
    const Side *own = &board->sides[ARB_MAGIC_ATTACKING],
               *other = &board->sides[ARB_MAGIC_DEFENDING];
    Player defender = {.life = board->life[ARB_MAGIC_DEFENDING],
                       .poison = board->poison[ARB_MAGIC_DEFENDING]};
    *attack =
        (PlainAttack){.rest = {.life = {defender.life, board->life[ARB_MAGIC_ATTACKING]},
                               .poison = {defender.poison, board->poison[ARB_MAGIC_ATTACKING]},
                               .fixtures = {board->fixtures[1], board->fixtures[0]}},
                      .lethal = lethal_tally(&defender, 0),
                      .lands = board->fixtures[ARB_MAGIC_DEFENDING].lands};
    attack->boost = boost_of(tables, board, counts);
    for (uint32_t at = 0; at < own->size; at++) {
        FormId form = own->kinds[at].form;
        if (counts[at])
            side_add(&attack->attackers, form_attacking(tables, form, attack->boost), counts[at]);
        side_add(&attack->rest.sides[HAS_ATTACKED], form_next_turn(tables, form, false),
                 (uint32_t)(own->kinds[at].count - counts[at]));
    }
    for (uint32_t at = 0; at < other->size; at++) {
        FormId form = other->kinds[at].form;
        if (form_at(tables, form)->may_block) {
            side_add(&attack->blockers, form, other->kinds[at].count);
        } else {
            side_add(&attack->rest.sides[WILL_ATTACK], form_next_turn(tables, form, true),
                     other->kinds[at].count);
        }
    }
    tables_spend(tables, 2 + (own->size + other->size) / 3);
}

void plain_blocks_start(const PlainAttack *attack, PlainBlocks *blocks) {
    blocks->count = 0;
    for (uint32_t at = 0; at < attack->attackers.size; at++)
        blocks->unblocked[at] = attack->attackers.kinds[at].count;
    for (uint32_t at = 0; at < attack->blockers.size; at++)
        blocks->idle[at] = attack->blockers.kinds[at].count;
}

static const KnownFight *unblocked_fight(Tables *tables, const PlainAttack *attack, uint32_t kind) {
    return fight_of(tables, &(Lineup){1, {attack->attackers.kinds[kind].form}});
}

Tally plain_blocks_tally(Tables *tables, const PlainAttack *attack, const PlainBlocks *blocks) {
    Tally most = {{0}};
    for (uint32_t at = 0; at < blocks->count; at++) tally_add(&most, &blocks->fights[at]->most, 1);
    for (uint32_t kind = 0; kind < attack->attackers.size; kind++) {
        const KnownFight *fight =
            blocks->unblocked[kind] ? unblocked_fight(tables, attack, kind) : NULL;
        if (fight) tally_add(&most, &fight->most, blocks->unblocked[kind]);
    }
    return most;
}

static void add_sequel(PlainBoard *next, const KnownFight *fight, const Sequel *sequel,
                       uint32_t times) {
    next->life[WILL_ATTACK] -= times * sequel->loss;
    next->life[HAS_ATTACKED] += times * sequel->gain;
    next->poison[WILL_ATTACK] += times * sequel->poison;
    side_add(&next->sides[HAS_ATTACKED], sequel->forms[0], times);
    for (size_t at = 1; at < fight->lineup.count; at++)
        side_add(&next->sides[WILL_ATTACK], sequel->forms[at], times);
}

typedef struct {
    Tables *tables;
    const PlainBlocks *blocks;
    SequelFn *visit;
    void *data;
    const Sequel *sequels[FIGHT_LIMIT];
} Walk;

/* The board is used up. */
static bool walk_from(Walk *walk, uint32_t at, PlainBoard *next) {
    const PlainBlocks *blocks = walk->blocks;
    for (; at < blocks->count && blocks->fights[at]->sequel_count == 1; at++)
        add_sequel(next, blocks->fights[at], walk->sequels[at] = blocks->fights[at]->sequels, 1);
    if (!tables_spend(walk->tables, 1)) return false;
    if (at == blocks->count) return walk->visit(walk->data, next, walk->sequels);
    const KnownFight *fight = blocks->fights[at];
    /* Two fights that are the same need not be tried in both orders. */
    const Sequel *sequel =
        at > 0 && blocks->fights[at - 1] == fight ? walk->sequels[at - 1] : fight->sequels;
    for (; sequel < fight->sequels + fight->sequel_count && !walk->tables->gave_up; sequel++) {
        PlainBoard board = *next;
        add_sequel(&board, fight, walk->sequels[at] = sequel, 1);
        if (walk_from(walk, at + 1, &board)) return true;
    }
    return false;
}

bool plain_sequels_each(Tables *tables, const PlainAttack *attack, const PlainBlocks *blocks,
                        SequelFn *visit, void *data) {
    PlainBoard next = attack->rest;
    for (uint32_t kind = 0; kind < attack->attackers.size; kind++) {
        const KnownFight *fight =
            blocks->unblocked[kind] ? unblocked_fight(tables, attack, kind) : NULL;
        if (fight) add_sequel(&next, fight, fight->sequels, blocks->unblocked[kind]);
    }
    for (uint32_t kind = 0; kind < attack->blockers.size; kind++)
        side_add(&next.sides[WILL_ATTACK],
                 form_next_turn(tables, attack->blockers.kinds[kind].form, true),
                 blocks->idle[kind]);
    tables_spend(tables, 1 + (attack->attackers.size + attack->blockers.size) / 4);
    Walk walk;
    walk.tables = tables;
    walk.blocks = blocks;
    walk.visit = visit;
    walk.data = data;
    return walk_from(&walk, 0, &next);
}
