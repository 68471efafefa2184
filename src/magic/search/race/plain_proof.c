#include "magic/search/race/plain_proof.h"

#include "magic/search/race/clocks.h"
#include "magic/search/race/groups.h"

enum { FEW_BLOCKERS = 4 }; /* against more, the groups of one or two are tried first */

/* One kind of attacker, in the order in which they are given blockers. */
typedef struct {
    uint32_t kind, count;
    const GroupList *list;
    int64_t saving; /* the most life that blocking one can save */
} Threat;

typedef struct {
    Tables *tables;
    const PlainAttack *attack;
    Aim aim;
    PlainBlocks *blocks;
    Threat threats[SIDE_KIND_LIMIT];
    uint32_t threat_count, idle_count, idle_set;
    Tally most; /* with the attackers that have no group yet unblocked */
} Defence;

typedef struct {
    Tables *tables;
    Aim aim;
} NextTurn;

static bool next_turn_fails(void *data, const PlainBoard *next, const Sequel *const *sequels) {
    const NextTurn *turn = data;
    (void)sequels;
    return !plain_turn_prevails(turn->tables, next, turn->aim);
}

/* The blocks survive this turn. */
static bool prevails_later(Tables *tables, const PlainAttack *attack, const PlainBlocks *blocks,
                           Aim aim) {
    if (aim.turns == 1) return aim.winner != ARB_MAGIC_ATTACKING;
    return plain_sequels_each(tables, attack, blocks, next_turn_fails,
                              &(NextTurn){tables, aim_next_turn(aim)});
}

bool plain_blocks_prevail(Tables *tables, const PlainAttack *attack, const PlainBlocks *blocks,
                          Aim aim) {
    return plain_blocks_lose(tables, attack, blocks) || prevails_later(tables, attack, blocks, aim);
}

/* Each blocker that is left stops at most one attacker, and the threats are in order of saving. */
static bool is_hopeless(const Defence *defence, uint32_t at, uint32_t left) {
    int64_t loss = defence->most.of[TALLY_LOSS];
    for (int64_t idle = defence->idle_count; idle > 0 && at < defence->threat_count; at++) {
        int64_t blocked = least_of(idle, left);
        loss -= blocked * defence->threats[at].saving;
        idle -= blocked;
        left = at + 1 < defence->threat_count ? defence->threats[at + 1].count : 0;
    }
    return loss >= defence->attack->lethal.of[TALLY_LOSS];
}

/* With a `sign` of 1 it declares the group's block, and with -1 takes it back. False if that has
 * taken more blockers of some kind than there are. */
static bool declare(Defence *defence, const Threat *threat, const BlockerGroup *group, int sign) {
    PlainBlocks *blocks = defence->blocks;
    uint32_t members = group->fight->lineup.count - 1;
    bool is_possible = true;
    for (uint32_t at = 0; at < members; at++) {
        uint16_t *idle = &blocks->idle[group->kinds[at]];
        is_possible &= *idle > 0;
        *idle = (uint16_t)(*idle - sign);
        defence->idle_set &= ~(1U << group->kinds[at]);
        defence->idle_set |= (uint32_t)(*idle > 0) << group->kinds[at];
    }
    defence->idle_count -= (uint32_t)sign * members;
    blocks->unblocked[threat->kind] = (uint16_t)(blocks->unblocked[threat->kind] - sign);
    if (sign > 0) blocks->fights[blocks->count] = group->fight;
    blocks->count += (uint32_t)sign;
    tally_add(&defence->most, &group->fight->most, sign);
    tally_add(&defence->most, &threat->list->unblocked->most, -sign);
    return is_possible;
}

static bool refutes(Defence *defence, uint32_t at, uint32_t left, uint32_t first);

static bool refutes_from_next(Defence *defence, uint32_t at) {
    if (++at < defence->threat_count && defence->idle_count > 0)
        return refutes(defence, at, defence->threats[at].count, 0);
    return !tally_is_lethal(&defence->most, &defence->attack->lethal) &&
           !prevails_later(defence->tables, defence->attack, defence->blocks, defence->aim);
}

/* `left` attackers of one threat have no group yet. Being equal, they take groups in their order,
 * from `first` on, and then the rest go unblocked. The blocks are kept if they refute the attack.
 */
static bool refutes(Defence *defence, uint32_t at, uint32_t left, uint32_t first) {
    const Threat *threat = &defence->threats[at];
    const GroupList *list = threat->list;
    if (!tables_spend(defence->tables, 1 + list->count / 32) || is_hopeless(defence, at, left))
        return false;
    bool has_tried_none = false;
    for (uint32_t index = first; index < list->count && !defence->tables->gave_up; index++) {
        const BlockerGroup *group = &list->groups[index];
        if (group->kind_set & ~defence->idle_set) continue;
        has_tried_none |= !group->kind_set;
        if (!group->kind_set && refutes_from_next(defence, at)) return true;
        if (!group->kind_set) continue;
        if (declare(defence, threat, group, 1) &&
            (left > 1 ? refutes(defence, at, left - 1, index) : refutes_from_next(defence, at)))
            return true;
        declare(defence, threat, group, -1);
    }
    return !has_tried_none && refutes_from_next(defence, at);
}

static void add_threat(Defence *defence, Threat threat) {
    uint32_t at = defence->threat_count++;
    for (; at > 0 && defence->threats[at - 1].saving < threat.saving; at--)
        defence->threats[at] = defence->threats[at - 1];
    defence->threats[at] = threat;
    tally_add(&defence->most, &threat.list->unblocked->most, threat.count);
}

/* Returns whether groups were left out. */
static bool list_threats(Defence *defence, const GroupQuery *query) {
    const Side *attackers = &defence->attack->attackers;
    bool is_cut_short = false;
    defence->threat_count = 0;
    defence->most = (Tally){{0}};
    for (uint32_t kind = 0; kind < attackers->size; kind++) {
        const GroupList *list = groups_against(defence->tables, attackers->kinds[kind].form, query);
        if (!list) break;
        add_threat(defence, (Threat){kind, attackers->kinds[kind].count, list,
                                     list->unblocked->most.of[TALLY_LOSS] - list->least_loss});
        is_cut_short |= list->is_cut_short;
    }
    return is_cut_short;
}

/* Two such attacks would be lethal. */
static bool is_urgent(const Tables *tables, const PlainAttack *attack) {
    int64_t damage = 0;
    for (uint32_t at = 0; at < attack->attackers.size; at++)
        damage += attack->attackers.kinds[at].count *
                  form_at(tables, attack->attackers.kinds[at].form)->profile.damage;
    return 2 * damage >= attack->lethal.of[TALLY_LOSS];
}

bool plain_attack_prevails(Tables *tables, const PlainAttack *attack, Aim aim,
                           PlainBlocks *refutation) {
    Defence defence;
    defence.tables = tables;
    defence.attack = attack;
    defence.aim = aim;
    defence.blocks = refutation;
    defence.idle_count = defence.idle_set = 0;
    plain_blocks_start(attack, refutation);
    if (attack->attackers.size == 0) return prevails_later(tables, attack, refutation, aim);
    for (uint32_t kind = 0; kind < attack->blockers.size; kind++) {
        defence.idle_count += attack->blockers.kinds[kind].count;
        defence.idle_set |= 1U << kind;
    }
    /* In the defender's own last turn the attacker's life and blockers still count. */
    bool is_last_turn = aim.turns == 1 || (aim.turns == 2 && aim.winner == ARB_MAGIC_ATTACKING);
    GroupQuery query = {&attack->blockers, side_key(&attack->blockers),
                        attack->lands,     defence.idle_count > FEW_BLOCKERS ? 2 : FEW_BLOCKERS,
                        is_last_turn,      !is_last_turn && is_urgent(tables, attack)};
    for (;; query.most_members = query.most_members == 2 ? 4 : ENDING_BLOCKER_LIMIT) {
        bool is_cut_short = list_threats(&defence, &query);
        if (tables->gave_up || defence.threat_count == 0 ||
            refutes(&defence, 0, defence.threats->count, 0))
            return false;
        if (!is_cut_short) return true;
        tables->gave_up |= query.most_members == ENDING_BLOCKER_LIMIT;
    }
}

/* The attacks with least[k] to most[k] of each kind. */
typedef struct {
    uint16_t least[SIDE_KIND_LIMIT], most[SIDE_KIND_LIMIT];
} Attacks;

static bool try_attack(Tables *tables, const PlainBoard *board, const uint16_t *counts, Aim aim) {
    PlainAttack attack;
    PlainBlocks blocks;
    plain_attack_make(tables, board, counts, &attack);
    return !tables->gave_up && plain_attack_prevails(tables, &attack, aim, &blocks);
}

/* From all to none. */
static bool try_attacks(Tables *tables, const PlainBoard *board, const Attacks *attacks, Aim aim,
                        uint16_t *counts) {
    uint32_t size = board->sides[ARB_MAGIC_ATTACKING].size;
    memcpy(counts, attacks->most, size * sizeof *counts);
    while (!try_attack(tables, board, counts, aim)) {
        uint32_t at = 0;
        for (; at < size && counts[at] == attacks->least[at]; at++) counts[at] = attacks->most[at];
        if (at == size || tables->gave_up) return false;
        counts[at]--;
    }
    return true;
}

static bool try_lone_attacks(Tables *tables, const PlainBoard *board, const Attacks *attacks,
                             Aim aim, uint16_t *counts) {
    for (uint32_t at = 0; at < board->sides[ARB_MAGIC_ATTACKING].size; at++) {
        memset(counts, 0, sizeof attacks->most);
        counts[at] = 1;
        if (attacks->most[at] && try_attack(tables, board, counts, aim)) return true;
    }
    return false;
}

/* `winner_is_safe` says that the other player cannot win in the time. `counts` is left with the
 * last attack that was tried. */
static bool some_attack_prevails(Tables *tables, const PlainBoard *board, Aim aim,
                                 bool winner_is_safe, uint16_t *counts) {
    const Side *side = &board->sides[ARB_MAGIC_ATTACKING];
    Capabilities own = side_capabilities(tables, side),
                 other = side_capabilities(tables, &board->sides[ARB_MAGIC_DEFENDING]);
    Attacks attacks = {{0}};
    for (uint32_t at = 0; at < side->size; at++) {
        const Form *form = form_at(tables, side->kinds[at].form);
        attacks.most[at] = form->may_attack ? side->kinds[at].count : 0;
        attacks.least[at] =
            permanent_can(&form->creature, CAN_REQUIRE_ATTACKING) ? attacks.most[at] : 0;
    }
    /* In the last turn one more attacker can do harm only by taking a lone one's bonus away, by
     * making one easier to block, or by giving a lifelinker something to hit. */
    if (aim.turns == 1 && aim.winner == ARB_MAGIC_ATTACKING && !(other & CAN_GAIN_LIFE) &&
        !(own & (CAN_EVADE_BY_POWER | CAN_REQUIRE_ATTACKING))) {
        Boost boost =
            boost_of_sums(plain_board_boost(tables, board, ARB_MAGIC_ATTACKING), (Boost){0}, 1);
        return try_attack(tables, board, memcpy(counts, attacks.most, sizeof attacks.most), aim) ||
               (boost_most_power(boost) > 0 &&
                try_lone_attacks(tables, board, &attacks, aim, counts));
    }
    if (aim.winner == ARB_MAGIC_ATTACKING) return try_attacks(tables, board, &attacks, aim, counts);
    if (try_attack(tables, board, memcpy(counts, attacks.least, sizeof attacks.least), aim))
        return true;
    /* An attack that can be ignored only taps creatures, unless it gains life or is the end of one.
     */
    if (winner_is_safe && !(own & (CAN_GAIN_LIFE | CAN_DIE_AFTER_COMBAT | CAN_REQUIRE_ATTACKING)))
        return false;
    return try_attacks(tables, board, &attacks, aim, counts);
}

/* It leaves out the loser's life, and the winner's totals if those cannot matter. */
static uint64_t key_of(const PlainBoard *board, Aim aim, bool winner_is_safe) {
    uint64_t key =
        key_add(side_key(board->sides), aim.turns << 2 | aim.winner << 1 | winner_is_safe);
    key = key_add(key + side_key(&board->sides[1]), board->poison[role_other(aim.winner)]);
    for (size_t role = 0; role < PLAYER_COUNT; role++)
        key = key_add(key, boost_most_power(board->fixtures[role].boost) << 20 |
                               board->fixtures[role].lands);
    return winner_is_safe
               ? key
               : key_add(key_add(key, board->life[aim.winner]), board->poison[aim.winner]);
}

enum { MOST_LIFE_BEATEN, LEAST_LIFE_SAVED }; /* the numbers of a note, or 0 */

static bool winner_wins(Tables *tables, const PlainBoard *board, Aim aim) {
    arb_magic_role loser = role_other(aim.winner);
    bool goes_first = aim.winner == ARB_MAGIC_ATTACKING;
    uint32_t attacks = (aim.turns + 1) / 2;
    if (!clock_may_run_out(tables, board, aim.winner, attacks)) return false;
    bool is_safe = !clock_may_run_out(tables, board, loser, aim.turns - attacks);
    uint64_t key = key_of(board, aim, is_safe);
    int64_t life = board->life[loser];
    const Note *known = memo_find(&tables->results, key);
    if (known && life <= known->numbers[MOST_LIFE_BEATEN]) return true;
    if (known && known->numbers[LEAST_LIFE_SAVED] && life >= known->numbers[LEAST_LIFE_SAVED])
        return false;
    uint16_t counts[SIDE_KIND_LIMIT];
    bool wins = (is_safe && goes_first && clock_must_run_out(tables, board, aim.winner, attacks)) ||
                some_attack_prevails(tables, board, aim, is_safe, counts) == goes_first;
    Note *note =
        tables_spend(tables, 3) && life <= INT32_MAX ? memo_add(&tables->results, key) : NULL;
    if (note) note->numbers[wins ? MOST_LIFE_BEATEN : LEAST_LIFE_SAVED] = (int32_t)life;
    return wins;
}

bool plain_turn_prevails(Tables *tables, const PlainBoard *board, Aim aim) {
    bool goes_first = aim.winner == ARB_MAGIC_ATTACKING;
    /* Only the player who attacks can win, so the last turn that counts is the winner's. */
    if (aim.turns > 0 && aim.turns % 2 != goes_first) aim.turns--;
    tables->gave_up |= board->sides[0].overflows || board->sides[1].overflows;
    if (aim.turns == 0 || !tables_spend(tables, 2)) return !goes_first;
    return winner_wins(tables, board, aim) == goes_first;
}

bool plain_attack_find(Tables *tables, const PlainBoard *board, Aim aim,
                       uint16_t counts[SIDE_KIND_LIMIT]) {
    return !tables->gave_up && some_attack_prevails(tables, board, aim, false, counts);
}
