#include "magic/model/keywords.h"

#define FLAG(keyword) PARAMETER_NONE, ARB_MAGIC_##keyword
#define NUMBER(field) PARAMETER_NUMBER, offsetof(Creature, field)
#define COPIES(field) PARAMETER_COPIES, offsetof(Creature, field)

/* In the order in which cards tend to print them. */
const Keyword magic_keywords[] = {
    {"changeling", FLAG(CHANGELING), "702.73", 0, 0, "has every creature type"},
    {"devoid", FLAG(DEVOID), "702.114", 0, 0, "has no colour"},
    {"defender", FLAG(DEFENDER), "702.3", -1, -2, "can't attack"},
    {"flying", FLAG(FLYING), "702.9", 1, 2, "is blocked only by flying or reach", "flier, flyer"},
    {"reach", FLAG(REACH), "702.17", 2, 0, "can block creatures with flying"},
    {"first strike", FLAG(FIRST_STRIKE), "702.7", 2, 1, "deals its damage in an earlier step"},
    {"double strike", FLAG(DOUBLE_STRIKE), "702.4", 2, 4, "deals damage in both steps"},
    {"vigilance", FLAG(VIGILANCE), "702.20", 0, 1, "attacks without tapping"},
    {"menace", FLAG(MENACE), "702.111", 0, 1, "can't be blocked by just one creature",
     "can't be blocked except by two or more creatures"},
    {"deathtouch", FLAG(DEATHTOUCH), "702.2", 6, 0, "destroys any creature that it damages"},
    {"trample", FLAG(TRAMPLE), "702.19", 0, 1, "may assign excess damage to the player"},
    {"trample over planeswalkers", FLAG(TRAMPLE), "702.19c", 0, 0, "acts as trample here"},
    {"lifelink", FLAG(LIFELINK), "702.15", 0, 2, "gains its player the damage as life"},
    {"haste", FLAG(HASTE), "702.10", 1, 0, "may attack while summoning-sick"},
    {"indestructible", FLAG(INDESTRUCTIBLE), "702.12", 8, 1, "is not destroyed by damage"},
    {"fear", FLAG(FEAR), "702.36", 1, 1, "is blocked only by black or artifacts"},
    {"intimidate", FLAG(INTIMIDATE), "702.13", 1, 1, "is blocked only by its colours or artifacts"},
    {"shadow", FLAG(SHADOW), "702.28", 0, 2, "blocks and is blocked only by shadow"},
    {"horsemanship", FLAG(HORSEMANSHIP), "702.31", 1, 3, "is blocked only by horsemanship"},
    {"skulk", FLAG(SKULK), "702.118", 2, 0, "can't be blocked by greater power"},
    {"landwalk", PARAMETER_LAND, 0, "702.14", 0, 1, "is unblockable if the defender has the land"},
    {"protection", PARAMETER_QUALITY, 0, "702.16", 4, 0, "can't be damaged or blocked by those",
     "pro"},
    {"wither", FLAG(WITHER), "702.80", 2, 0, "damages creatures as -1/-1 counters"},
    {"infect", FLAG(INFECT), "702.90", 2, 2, "has wither, and damages players as poison"},
    {"toxic", NUMBER(toxic), "702.164", 2, 0, "gives N poison with damage to a player"},
    {"poisonous", NUMBER(poisonous), "702.70", 2, 0, "gives N poison after damage to a player"},
    {"flanking", COPIES(flanking), "702.25", 3, 0, "gives blockers without flanking -1/-1"},
    {"bushido", NUMBER(bushido), "702.45", 4, 0, "gets +N/+N when it blocks or is blocked"},
    {"rampage", NUMBER(rampage), "702.23", 1, 0, "gets +N/+N a blocker beyond the first"},
    {"exalted", COPIES(exalted), "702.83", 3, 0, "gives a lone attacker +1/+1"},
    {"battle cry", COPIES(battle_cry), "702.91", 4, 0, "gives the other attackers +1/+0"},
    {"afflict", NUMBER(afflict), "702.130", 1, 0, "costs the defender N life when blocked"},
    {"absorb", NUMBER(absorb), "702.64", 4, 0, "prevents N damage from each source"},
    {"persist", FLAG(PERSIST), "702.79", 3, 2, "returns once, with a -1/-1 counter"},
    {"undying", FLAG(UNDYING), "702.93", 5, 3, "returns once, with a +1/+1 counter"},
    {"decayed", FLAG(DECAYED), "702.147", -2, -3, "can't block; is sacrificed after attacking"},
    {"banding", FLAG(BANDING), "702.22", 3, 0, "bands, and its player divides the damage"},
    {"can't attack", FLAG(CANT_ATTACK), "508.1c", -1, -2, "may not attack", "cannot attack"},
    {"can't block", FLAG(CANT_BLOCK), "509.1b", -3, 0, "may not block", "cannot block"},
    {"can't be blocked", FLAG(CANT_BE_BLOCKED), "509.1b", 1, 3, "may not be blocked",
     "cannot be blocked, unblockable"},
    {"blocks only flying", FLAG(BLOCKS_ONLY_FLYING), "509.1b", -2, 0,
     "may block only creatures with flying", "can block only creatures with flying"},
    {"must attack", FLAG(MUST_ATTACK), "508.1d", -2, 0, "attacks if it is able to",
     "attacks each combat if able, attacks each turn if able"},
    {"must block", FLAG(MUST_BLOCK), "509.1c", -1, 0, "blocks if it is able to",
     "blocks each combat if able, blocks each turn if able"},
    {"must be blocked", FLAG(MUST_BE_BLOCKED), "509.1c", 1, 0, "is blocked if any creature is able",
     "must be blocked if able, must be blocked each combat if able"},
    {"lure", FLAG(LURE), "509.1c", 4, 0, "is blocked by every creature that is able",
     "all must block, all able creatures block it, all creatures able to block it do so"},
    {"melee", FLAG(MELEE), "702.121", 3, 0, "is not modelled, and answers say so"},
    {"mentor", FLAG(MENTOR), "702.134", 3, 0, "is not modelled, and answers say so"},
    {"training", FLAG(TRAINING), "702.149", 3, 0, "is not modelled, and answers say so"},
    {"provoke", FLAG(PROVOKE), "702.39", 3, 0, "is not modelled, and answers say so"},
    {"prowess", FLAG(PROWESS), "702.108", 3, 0, "is not modelled, and answers say so"},
};

const size_t magic_keyword_count = COUNT_OF(magic_keywords);

const Keyword *keyword_row(arb_magic_keyword keyword) {
    const Keyword *row = magic_keywords;
    while (row->parameter != PARAMETER_NONE || row->slot != (unsigned)keyword) row++;
    return row;
}

static bool has_protection(const Creature *creature) {
    uint64_t any = creature->protection;
    for (size_t word = 0; word < ARB_MAGIC_TYPE_WORDS; word++)
        any |= creature->protection_types[word];
    return any != 0;
}

int32_t keyword_amount(const Keyword *keyword, const Creature *creature) {
    if (keyword->parameter == PARAMETER_QUALITY) return has_protection(creature);
    if (keyword->parameter == PARAMETER_LAND) return creature->landwalk != 0;
    if (keyword->parameter == PARAMETER_NONE) {
        arb_magic_keyword flag = (arb_magic_keyword)keyword->slot;
        return creature_has(creature, flag) && keyword_row(flag) == keyword;
    }
    int32_t amount;
    memcpy(&amount, (const char *)creature + keyword->slot, sizeof amount);
    return amount;
}

bool keyword_modelled(const Keyword *keyword) {
    return keyword->parameter != PARAMETER_NONE ||
           !(ARB_MAGIC_BIT(keyword->slot) & UNMODELLED_KEYWORDS);
}
