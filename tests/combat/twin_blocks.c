#include "twin.h"

static const Creature *attacker_at(const Board *board, size_t at) {
    return &board->sides[ARB_MAGIC_ATTACKING].creatures[at];
}

static bool attacks(const Board *board, size_t at) {
    return !card_is(attacker_at(board, at), ARB_MAGIC_HOME);
}

bool twin_same_band(const Board *board, size_t one, size_t other) {
    uint32_t band = attacker_at(board, one)->band;
    return attacks(board, one) && attacks(board, other) &&
           (one == other || (band && band == attacker_at(board, other)->band));
}

static int64_t attacking_power(const Board *board, size_t attacker) {
    int64_t power = card_power(attacker_at(board, attacker)), exalted = 0, others = 0;
    for (size_t at = 0; at < board->sides[ARB_MAGIC_ATTACKING].count; at++) {
        exalted += attacker_at(board, at)->exalted;
        if (at == attacker || !attacks(board, at)) continue;
        power += attacker_at(board, at)->battle_cry;
        others++;
    }
    return others ? power : power + exalted;
}

static bool can_block(const Board *board, const Creature *blocker, size_t at) {
    const Creature *attacker = attacker_at(board, at);
    bool artifact = blocker->qualities & ARB_MAGIC_ARTIFACT;
#define A(keyword) card_has(attacker, ARB_MAGIC_##keyword)
#define B(keyword) card_has(blocker, ARB_MAGIC_##keyword)
    return !card_is(blocker, ARB_MAGIC_TAPPED) && !B(CANT_BLOCK) && !B(DECAYED) &&
           !A(CANT_BE_BLOCKED) && (A(FLYING) ? B(FLYING) || B(REACH) : !B(BLOCKS_ONLY_FLYING)) &&
           A(SHADOW) == B(SHADOW) && (!A(HORSEMANSHIP) || B(HORSEMANSHIP)) &&
           (!A(FEAR) || artifact || card_colours(blocker) & ARB_MAGIC_BLACK) &&
           (!A(INTIMIDATE) || artifact || card_colours(blocker) & card_colours(attacker)) &&
           (!A(SKULK) || card_power(blocker) <= attacking_power(board, at)) &&
           !(attacker->landwalk & board->sides[ARB_MAGIC_DEFENDING].lands) &&
           !card_protected_from(attacker, blocker);
}

int twin_requirements_met(const Board *board) {
    const arb_magic_side *defence = &board->sides[ARB_MAGIC_DEFENDING];
    bool allowed[MOST_CREATURES] = {0};
    int met = 0;
    for (size_t at = 0; at < board->sides[ARB_MAGIC_ATTACKING].count; at++) {
        const Creature *attacker = attacker_at(board, at);
        bool here[MOST_CREATURES];
        int count = 0;
        for (size_t b = 0; b < defence->count; b++) {
            uint32_t blocks = defence->creatures[b].blocks;
            count += here[b] = blocks && twin_same_band(board, blocks - 1, at);
        }
        met += count > 0 && A(MUST_BE_BLOCKED);
        for (size_t b = 0; b < defence->count; b++) {
            if (!here[b] || !can_block(board, &defence->creatures[b], at)) continue;
            allowed[b] |= count > 1 || !A(MENACE);
            met += A(LURE);
        }
    }
    for (size_t b = 0; b < defence->count; b++) {
        const Creature *blocker = &defence->creatures[b];
        if (blocker->blocks && !allowed[b]) return -1;
        met += blocker->blocks && B(MUST_BLOCK);
    }
    return met;
}

bool twin_next_blocks(Board *board) {
    arb_magic_side *defence = &board->sides[ARB_MAGIC_DEFENDING];
    for (size_t at = 0; at < defence->count; at++) {
        if (defence->creatures[at].blocks++ < board->sides[ARB_MAGIC_ATTACKING].count) return true;
        defence->creatures[at].blocks = 0;
    }
    return false;
}

int twin_requirements_possible(Board *board) {
    int most = 0;
    do {
        int met = twin_requirements_met(board);
        if (met > most) most = met;
    } while (twin_next_blocks(board));
    return most;
}

arb_magic_score twin_block(Board *board, int32_t keep_life, ScoreFn *combat) {
    int requirements = twin_requirements_possible(board);
    arb_magic_score best = {.lethal = true};
    do {
        if (twin_requirements_met(board) != requirements) continue;
        arb_magic_score score = combat(board, keep_life);
        if (arb_magic_score_compare(score, best) < 0) best = score;
    } while (twin_next_blocks(board));
    return best;
}

static double splits(const Creature *creature, int64_t power, size_t targets) {
    double ways = 1;
    for (size_t more = 1; more < targets; more++)
        ways *= 1 + (double)(power + creature->bushido) / (double)more;
    return card_has(creature, ARB_MAGIC_DOUBLE_STRIKE) ? ways * ways : ways;
}

double twin_effort(const Board *board) {
    const arb_magic_side *defence = &board->sides[ARB_MAGIC_DEFENDING];
    size_t blocked[MOST_CREATURES] = {0};
    double effort = 1;
    for (size_t at = 0; at < board->sides[ARB_MAGIC_ATTACKING].count; at++) {
        const Creature *attacker = attacker_at(board, at);
        size_t count = 0;
        for (size_t b = 0; b < defence->count; b++) {
            uint32_t blocks = defence->creatures[b].blocks;
            if (!blocks || !twin_same_band(board, blocks - 1, at)) continue;
            count++;
            blocked[b]++;
        }
        effort *= splits(attacker, attacking_power(board, at) + attacker->rampage * (int64_t)count,
                         count + A(TRAMPLE));
    }
    for (size_t b = 0; b < defence->count; b++)
        effort *= splits(&defence->creatures[b], card_power(&defence->creatures[b]), blocked[b]);
    return effort;
}

arb_magic_score plain_score(const Board *board, int32_t keep_life) {
    return (twin_effort(board) > TWIN_EFFORT ? referee_score : twin_combat)(board, keep_life);
}
