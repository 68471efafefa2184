#include "magic/search/race/inputs.h"

#include "magic/search/race/fights.h"

#include <stdlib.h>

enum { INPUT_CAP = 511 };

/* What comes of one creature's blocking another alone. */
enum { IS_KNOWN = 1, BLOCKS = 2, KILLS = 4, LIVES = 8, WINS = 16 /* it kills and lives */ };

static unsigned find_matchup(Tables *tables, FormId attacker, FormId blocker) {
    Combatant combatant = combatant_of(&form_at(tables, attacker)->creature, 0, 1);
    if (evasion_obstacle(&combatant, &form_at(tables, blocker)->creature, 0)) return IS_KNOWN;
    const KnownFight *fight = fight_of(tables, &(Lineup){2, {attacker, blocker}});
    if (!fight) return 0;
    bool kills = fight->sequels->forms[0] == DEAD, lives = fight->sequels->forms[1] != DEAD;
    return IS_KNOWN | BLOCKS | (kills ? KILLS : 0U) | (lives ? LIVES : 0U) |
           (kills && lives ? WINS : 0U);
}

static unsigned matchup_of(Tables *tables, FormId attacker, FormId blocker) {
    if (attacker >= MATCHUP_FORMS || blocker >= MATCHUP_FORMS || !tables->matchups)
        return find_matchup(tables, attacker, blocker);
    uint8_t *known = &tables->matchups[attacker][blocker];
    if (!*known) *known = (uint8_t)find_matchup(tables, attacker, blocker);
    return *known;
}

/* One player's next attack. The attackers are in order of their damage. */
typedef struct {
    uint32_t attacker_kinds, blocker_kinds;
    const Form *attackers[SIDE_KIND_LIMIT], *blockers[SIDE_KIND_LIMIT];
    int64_t attacker_counts[SIDE_KIND_LIMIT], blocker_counts[SIDE_KIND_LIMIT];
    uint32_t able[SIDE_KIND_LIMIT];    /* a bit for each kind that can block the attacker */
    uint32_t choices[SIDE_KIND_LIMIT]; /* the kinds that the blocker can block */
} Prospect;

static const Form *untapped(Tables *tables, FormId form) {
    FormId next = form_next_turn(tables, form, true);
    return form_at(tables, next == DEAD ? form : next);
}

/* The player who attacks later will be blocked by creatures that have stayed home. */
static void list_creatures(Tables *tables, const PlainBoard *board, arb_magic_role role,
                           Prospect *prospect) {
    const Side *own = &board->sides[role], *other = &board->sides[role_other(role)];
    prospect->attacker_kinds = prospect->blocker_kinds = 0;
    for (uint32_t kind = 0; kind < own->size; kind++) {
        const Form *form = untapped(tables, own->kinds[kind].form);
        if (!form->may_attack) continue;
        uint32_t at = prospect->attacker_kinds++;
        for (; at > 0 && prospect->attackers[at - 1]->profile.damage < form->profile.damage; at--) {
            prospect->attackers[at] = prospect->attackers[at - 1];
            prospect->attacker_counts[at] = prospect->attacker_counts[at - 1];
        }
        prospect->attackers[at] = form;
        prospect->attacker_counts[at] = own->kinds[kind].count;
    }
    for (uint32_t kind = 0; kind < other->size; kind++) {
        const Form *form = form_at(tables, other->kinds[kind].form);
        if (!form->may_block) continue;
        prospect->choices[prospect->blocker_kinds] = 0;
        prospect->blockers[prospect->blocker_kinds] = form;
        prospect->blocker_counts[prospect->blocker_kinds++] = other->kinds[kind].count;
    }
}

/* The damage of the attackers for which there is no such blocker. */
typedef struct {
    int64_t all, unblockable, unkilled, unopposed, unbeaten;
} Damage;

static Damage match_up(Tables *tables, Prospect *prospect) {
    Damage damage = {0};
    for (uint32_t at = 0; at < prospect->attacker_kinds; at++) {
        unsigned any = 0;
        prospect->able[at] = 0;
        for (uint32_t kind = 0; kind < prospect->blocker_kinds; kind++) {
            unsigned matchup =
                matchup_of(tables, prospect->attackers[at]->id, prospect->blockers[kind]->id);
            any |= matchup;
            prospect->able[at] |= (matchup / BLOCKS & 1) << kind;
            prospect->choices[kind] += matchup / BLOCKS & 1;
        }
        int64_t amount = prospect->attackers[at]->profile.damage * prospect->attacker_counts[at];
        damage.all += amount;
        damage.unblockable += any & BLOCKS ? 0 : amount;
        damage.unkilled += any & KILLS ? 0 : amount;
        damage.unopposed += any & (KILLS | LIVES) ? 0 : amount;
        damage.unbeaten += any & WINS ? 0 : amount;
    }
    return damage;
}

/* The damage that is saved by blocking one kind, with the blockers that have the fewest choices. */
static int64_t block_greedily(Prospect *prospect, uint32_t at) {
    const Form *attacker = prospect->attackers[at];
    int64_t needed = attacker->profile.least_blockers,
            left = needed * prospect->attacker_counts[at];
    int64_t blockers = 0, toughness = 0;
    for (uint32_t able = prospect->able[at]; able && left > 0;) {
        uint32_t best = (uint32_t)__builtin_ctz(able);
        for (uint32_t rest = able; (rest &= rest - 1);)
            if (prospect->choices[__builtin_ctz(rest)] < prospect->choices[best])
                best = (uint32_t)__builtin_ctz(rest);
        int64_t taken = least_of(left, prospect->blocker_counts[best]);
        prospect->blocker_counts[best] -= taken;
        left -= taken;
        blockers += taken;
        toughness += taken * creature_toughness(&prospect->blockers[best]->creature);
        able &= ~(1U << best);
    }
    int64_t saved = blockers / needed * attacker->profile.damage;
    return permanent_can(&attacker->creature, CAN_DAMAGE_PAST_BLOCKERS) ? least_of(saved, toughness)
                                                                        : saved;
}

static int64_t life_left(const PlainBoard *board, arb_magic_role role) {
    int64_t life = most_of(board->life[role], 1), poison = board->poison[role];
    return poison ? least_of(life, most_of(2 * (ARB_MAGIC_LETHAL_POISON - poison), 1)) : life;
}

/* Of the life, and at most twice that. */
static int64_t share_of(int64_t damage, int64_t life) {
    return (uint32_t)least_of(damage, 2 * life) * INPUT_ONE / (uint32_t)life;
}

static void describe_attack(Tables *tables, const PlainBoard *board, arb_magic_role role,
                            int64_t *inputs) {
    Prospect prospect;
    list_creatures(tables, board, role, &prospect);
    Damage damage = match_up(tables, &prospect);
    int64_t life = least_of(life_left(board, role_other(role)), UINT16_MAX), through = damage.all;
    for (uint32_t at = 0; at < prospect.attacker_kinds; at++)
        through -= block_greedily(&prospect, at);
    const int64_t parts[INPUTS_A_PLAYER - PROFILE_PARTS] = {2 * life,
                                                            4 * least_of(life, 12),
                                                            8 * least_of(life, 4),
                                                            4 * through,
                                                            4 * damage.unblockable,
                                                            4 * damage.unkilled,
                                                            4 * damage.unopposed,
                                                            4 * damage.unbeaten,
                                                            share_of(damage.all, life),
                                                            share_of(through, life),
                                                            2 * share_of(damage.unblockable, life),
                                                            share_of(damage.unkilled, life),
                                                            share_of(damage.unopposed, life),
                                                            INPUT_ONE * (through >= life),
                                                            INPUT_ONE * (damage.all >= life),
                                                            INPUT_ONE *
                                                                (2 * damage.unblockable >= life)};
    memcpy(inputs, parts, sizeof parts);
    tables_spend(tables, prospect.attacker_kinds * (4 + prospect.blocker_kinds) / 12);
}

void inputs_of(Tables *tables, const PlainBoard *board, int16_t inputs[INPUT_COUNT]) {
    if (!tables->matchups) tables->matchups = calloc(MATCHUP_FORMS, sizeof *tables->matchups);
    for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++) {
        const Side *side = &board->sides[role];
        int32_t sums[PROFILE_PARTS] = {0};
        int64_t attack[INPUTS_A_PLAYER - PROFILE_PARTS];
        for (uint32_t at = 0; at < side->size; at++) {
            const int16_t *parts = form_at(tables, side->kinds[at].form)->profile.parts;
            for (size_t part = 0; part < PROFILE_PARTS; part++)
                sums[part] += parts[part] * side->kinds[at].count;
        }
        describe_attack(tables, board, role, attack);
        for (size_t part = 0; part < INPUTS_A_PLAYER; part++)
            *inputs++ = (int16_t)least_of(
                part < PROFILE_PARTS ? sums[part] : attack[part - PROFILE_PARTS], INPUT_CAP);
    }
}
