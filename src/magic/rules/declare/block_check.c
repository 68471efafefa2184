#include "magic/rules/declare/block_check.h"

#include "magic/rules/declare/requirements.h"

#include <stdlib.h>

static arb_status check_cost(const Player *player, int64_t cost, const char *what, Refusal *error) {
    int64_t mana;
    if (cost == 0 || !player_fact(player, MANA_FACT, &mana) || cost <= mana) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "cost-not-paid",
                  "these {what} cost {cost} mana, and the player has {mana}", what, cost, mana);
}

arb_status attack_check_text(const Player *player, Refusal *error) {
    size_t attackers = 0, able = 0;
    int64_t cost = 0;
    for (size_t at = 0; at < player->creature_count; at++) {
        const Permanent *creature = &player->creatures[at];
        attackers += creature_attacks(creature);
        able += !attack_obstacle(creature) && !creature->attack_cost;
        cost += creature_attacks(creature) ? creature->attack_cost : 0;
    }
    for (size_t at = 0; at < player->creature_count; at++) {
        const Permanent *creature = &player->creatures[at];
        bool attacks = creature_attacks(creature);
        if (!(creature->rules & RULE_NOT_ATTACKING_ALONE)) continue;
        if (attacks && attackers == 1) {
            REFUSAL_SET(error, ARB_ILLEGAL, "attacks-alone", "it can't attack alone (506.5)");
        } else if (!attacks && able > 1 && !attack_obstacle(creature) && !creature->attack_cost &&
                   creature_has(creature, ARB_MAGIC_MUST_ATTACK)) {
            REFUSAL_SET(error, ARB_ILLEGAL, "must-attack",
                        "it must attack, and is able to (508.1d)");
        } else {
            continue;
        }
        refusal_in_creature(error, ARB_MAGIC_ATTACKING, at + 1, creature->name);
        return ARB_ILLEGAL;
    }
    return check_cost(player, cost, "attacks", error);
}

bool blocks_have_special_rules(const Position *position) {
    const Player *attacker = &position->players[ARB_MAGIC_ATTACKING],
                 *defender = &position->players[ARB_MAGIC_DEFENDING];
    if (position_is_plain(position)) return position->more_block_count > 0;
    for (size_t at = 0; at < attacker->creature_count; at++) {
        const Permanent *creature = &attacker->creatures[at];
        if (creature_attacks(creature) && (creature->least_blockers || creature->most_blockers))
            return true;
    }
    for (size_t at = 0; at < defender->creature_count; at++) {
        const Permanent *creature = &defender->creatures[at];
        if (!block_obstacle(creature) &&
            (creature->more_blocks || creature->block_cost || creature->must_block ||
             creature->rules & RULE_NOT_BLOCKING_ALONE))
            return true;
    }
    return position->more_block_count > 0;
}

/* The blocks, one by one: `at` is below the blockers and the further blocks together. */
static MoreBlock block_at(const Position *position, size_t at) {
    const Player *defender = &position->players[ARB_MAGIC_DEFENDING];
    return at < defender->creature_count
               ? (MoreBlock){(uint32_t)at + 1, defender->creatures[at].blocks}
               : position->more_blocks[at - defender->creature_count];
}

static size_t block_count(const Position *position) {
    return position->players[ARB_MAGIC_DEFENDING].creature_count + position->more_block_count;
}

static arb_status blame_blocker(const Position *position, uint32_t number, Refusal *error) {
    refusal_in_creature(
        error, ARB_MAGIC_DEFENDING, number,
        position_permanent(position, (Reference){ARB_MAGIC_DEFENDING, number})->name);
    return ARB_ILLEGAL;
}

/* The text is worth more to a player than the bare fact that some ability forbids the block. */
static arb_status check_bars(const Position *position, MoreBlock block, uint64_t bars,
                             Refusal *error) {
    for (size_t at = 0; bars && at < position->holding_count; at++) {
        const Holding *holding = &position->holdings[at];
        const char *name = position_permanent(position, holding->holder)->name;
        if (holding->bars & bars && name)
            return REFUSE(error, ARB_ILLEGAL, "block-forbidden",
                          "it cannot block attacker {attacker}, by the text of {card} (509.1b)",
                          block.attacker, name);
    }
    return ARB_OK;
}

static arb_status refuse_blocker(const char *obstacle, Refusal *error) {
    return REFUSE(error, ARB_ILLEGAL, "cannot-block", "it cannot be a blocker, since it {reason}",
                  obstacle);
}

static arb_status check_target(const Position *position, MoreBlock block, Refusal *error) {
    const Player *attacking = &position->players[ARB_MAGIC_ATTACKING];
    if (block.attacker > attacking->creature_count)
        return REFUSE(error, ARB_ILLEGAL, "no-such-attacker",
                      "it blocks attacker {attacker}, and there is none", block.attacker);
    const Permanent *attacker = &attacking->creatures[block.attacker - 1];
    if (attacker->removed)
        return REFUSE(error, ARB_ILLEGAL, "blocks-absent-attacker",
                      "it blocks attacker {attacker}, which has left the combat by then (509.1a)",
                      block.attacker);
    if (!creature_attacks(attacker))
        return REFUSE(error, ARB_ILLEGAL, "blocks-creature-at-home",
                      "it blocks attacker {attacker}, which stays home (509.1a)", block.attacker);
    const Permanent *blocker =
        position_permanent(position, (Reference){ARB_MAGIC_DEFENDING, block.blocker});
    if (!permanent_is_present(blocker)) return refuse_blocker(block_obstacle(blocker), error);
    return attacker->band ? ARB_OK
                          : check_bars(position, block, attacker->bars & blocker->barred, error);
}

/* How many blocks each creature is part of, by role and number. */
typedef struct {
    uint32_t *of[PLAYER_COUNT];
    size_t blockers;
} Counts;

static arb_status check_block(const Position *position, MoreBlock block, const Counts *counts,
                              Refusal *error) {
    const Permanent *blocker = position_permanent(position,
                                                  (Reference){ARB_MAGIC_DEFENDING, block.blocker}),
                    *attacker = position_permanent(
                        position, (Reference){ARB_MAGIC_ATTACKING, block.attacker});
    const char *obstacle = block_obstacle(blocker);
    uint32_t blockers = counts->of[ARB_MAGIC_ATTACKING][block.attacker];
    if (!obstacle && counts->blockers == 1 && blocker->rules & RULE_NOT_BLOCKING_ALONE)
        obstacle = "can't block alone (506.5)";
    if (obstacle) return refuse_blocker(obstacle, error);
    if (counts->of[ARB_MAGIC_DEFENDING][block.blocker] > 1U + blocker->more_blocks)
        return REFUSE(error, ARB_ILLEGAL, "too-many-blocks",
                      "it can block at most {most} attacker{s} (509.1a)", 1 + blocker->more_blocks);
    Combatant combatant = combatant_of(attacker, 0, 1);
    TRY(block_check(&combatant, blocker, block.attacker, blockers == 1,
                    player_lands(&position->players[ARB_MAGIC_DEFENDING]), error));
    if (blockers < attacker->least_blockers)
        return REFUSE(
            error, ARB_ILLEGAL, "too-few-blockers",
            "attacker {attacker} can't be blocked except by {least} or more creatures (509.1b)",
            block.attacker, attacker->least_blockers);
    if (attacker->most_blockers && blockers > attacker->most_blockers)
        return REFUSE(
            error, ARB_ILLEGAL, "too-many-blockers",
            "attacker {attacker} can't be blocked by more than {most} creature{s} (509.1b)",
            block.attacker, attacker->most_blockers);
    return ARB_OK;
}

static arb_status check_special(const Position *position, Counts *counts, Refusal *error) {
    const Player *defender = &position->players[ARB_MAGIC_DEFENDING];
    int64_t cost = 0, met = 0, most = 0;
    for (size_t at = 0; at < block_count(position); at++) {
        MoreBlock block = block_at(position, at);
        if (!block.attacker) continue;
        const Permanent *blocker = &defender->creatures[block.blocker - 1],
                        *attacker = position_permanent(
                            position, (Reference){ARB_MAGIC_ATTACKING, block.attacker});
        met += pair_requirements(attacker, block.attacker, blocker);
        if (counts->of[ARB_MAGIC_ATTACKING][block.attacker]++ == 0)
            met += creature_has(attacker, ARB_MAGIC_MUST_BE_BLOCKED);
        if (counts->of[ARB_MAGIC_DEFENDING][block.blocker]++ > 0) continue;
        counts->blockers++;
        cost += blocker->block_cost;
        met += creature_has(blocker, ARB_MAGIC_MUST_BLOCK) && !blocker->block_cost;
    }
    for (size_t at = 0; at < block_count(position); at++) {
        MoreBlock block = block_at(position, at);
        if (block.attacker && check_block(position, block, counts, error) != ARB_OK)
            return blame_blocker(position, block.blocker, error);
    }
    TRY(check_cost(defender, cost, "blocks", error));
    TRY(special_requirements_find(position, &most, NULL, error));
    if (met >= most) return ARB_OK;
    return REFUSE(
        error, ARB_ILLEGAL, "requirements-not-met",
        "these blocks obey {met} requirement{s} to block, and others would obey {most} (509.1c)",
        met, most);
}

static arb_status check_by_fights(const Position *position, Refusal *error) {
    FightList list;
    arb_status status = fight_list_make(position, &list, error);
    if (status == ARB_OK) status = fight_list_check(&list, error);
    if (status == ARB_OK) status = requirements_check(position, &list, error);
    fight_list_free(&list);
    return status;
}

arb_status blocks_check(const Position *position, Refusal *error) {
    for (size_t at = 0; at < block_count(position); at++) {
        MoreBlock block = block_at(position, at);
        if (block.attacker && check_target(position, block, error) != ARB_OK)
            return blame_blocker(position, block.blocker, error);
    }
    if (!blocks_have_special_rules(position)) return check_by_fights(position, error);
    size_t attackers = position->players[ARB_MAGIC_ATTACKING].creature_count + 1;
    uint32_t *room =
        calloc(attackers + position->players[ARB_MAGIC_DEFENDING].creature_count + 1, sizeof *room);
    if (!room) return REFUSE_MEMORY(error);
    arb_status status = check_special(position, &(Counts){{room, room + attackers}}, error);
    free(room);
    return status;
}

static arb_status declare_plan(const Attack *attack, const Block *plan, Position *legal,
                               Refusal *error) {
    Player *defender = &legal->players[ARB_MAGIC_DEFENDING];
    uint32_t *blocks = malloc((defender->creature_count + 1) * sizeof *blocks);
    if (!blocks) return REFUSE_MEMORY(error);
    attack_write_blocks(attack, plan, blocks);
    for (size_t at = 0; at < defender->creature_count; at++)
        defender->creatures[at].blocks = blocks[at];
    free(blocks);
    return ARB_OK;
}

arb_status blocks_most_requirements(const Position *position, int64_t *most, Position *legal,
                                    Refusal *error) {
    if (blocks_have_special_rules(position))
        return special_requirements_find(position, most, legal, error);
    DeclaredAttack declared;
    Block *plan = calloc(position->players[ARB_MAGIC_DEFENDING].creature_count + 1, sizeof *plan);
    arb_status status = declared_attack_make(position, &declared, error);
    if (status == ARB_OK && !plan) status = REFUSE_MEMORY(error);
    if (status == ARB_OK) status = requirements_find(&declared.attack, most, plan, NULL, error);
    if (status == ARB_OK && legal) status = declare_plan(&declared.attack, plan, legal, error);
    declared_attack_free(&declared);
    free(plan);
    return status;
}

int64_t group_requirements(const Position *position, uint32_t leader, const uint32_t *blockers,
                           size_t count) {
    const Player *attacking = &position->players[ARB_MAGIC_ATTACKING];
    uint32_t band = attacking->creatures[leader - 1].band;
    int64_t met = 0;
    for (uint32_t number = leader;
         count > 0 && number <= (band ? attacking->creature_count : leader); number++) {
        const Permanent *attacker = &attacking->creatures[number - 1];
        if (attacker->band != band) continue;
        met += creature_has(attacker, ARB_MAGIC_MUST_BE_BLOCKED);
        for (size_t at = 0; at < count; at++) {
            const Permanent *blocker =
                position_permanent(position, (Reference){ARB_MAGIC_DEFENDING, blockers[at]});
            met += pair_requirements(attacker, number, blocker) +
                   creature_has(blocker, ARB_MAGIC_MUST_BLOCK);
        }
    }
    return met;
}
