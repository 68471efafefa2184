#include "magic/model/keywords.h"

#define FLAG(keyword) PARAMETER_NONE, ARB_MAGIC_##keyword
#define NUMBER(field) PARAMETER_NUMBER, offsetof(Permanent, field)
#define COPIES(field) PARAMETER_COPIES, offsetof(Permanent, field)
#define EACH_NUMBERED_KEYWORD(step)                                                                \
    step(toxic);                                                                                   \
    step(poisonous);                                                                               \
    step(bushido);                                                                                 \
    step(rampage);                                                                                 \
    step(afflict);                                                                                 \
    step(absorb);                                                                                  \
    step(flanking);                                                                                \
    step(exalted);                                                                                 \
    step(battle_cry)

/* In the order in which cards tend to print them. */
const Keyword magic_keywords[] = {
    {"changeling", FLAG(CHANGELING), CAN_DO_NOTHING, "702.73", 0, 0, "has every creature type"},
    {"devoid", FLAG(DEVOID), CAN_DO_NOTHING, "702.114", 0, 0, "has no colour"},
    {"defender", FLAG(DEFENDER), CAN_RESTRICT, "702.3", -1, -2, "can't attack"},
    {"flying", FLAG(FLYING), CAN_RESTRICT, "702.9", 1, 2, "is blocked only by flying or reach",
     "flier, flyer"},
    {"reach", FLAG(REACH), CAN_RESTRICT, "702.17", 2, 0, "can block creatures with flying"},
    {"first strike", FLAG(FIRST_STRIKE), CAN_STRIKE_FIRST, "702.7", 2, 1,
     "deals its damage in an earlier step"},
    {"double strike", FLAG(DOUBLE_STRIKE), CAN_STRIKE_TWICE, "702.4", 2, 4,
     "deals damage in both steps"},
    {"vigilance", FLAG(VIGILANCE), CAN_DO_NOTHING, "702.20", 0, 1, "attacks without tapping"},
    {"menace", FLAG(MENACE), CAN_RESTRICT, "702.111", 0, 1, "can't be blocked by just one creature",
     "can't be blocked except by two or more creatures"},
    {"deathtouch", FLAG(DEATHTOUCH), CAN_DESTROY, "702.2", 6, 0,
     "destroys any creature that it damages"},
    {"trample", FLAG(TRAMPLE), CAN_DAMAGE_PAST_BLOCKERS, "702.19", 0, 1,
     "may assign excess damage to the player"},
    {"trample over planeswalkers", FLAG(TRAMPLE), CAN_DAMAGE_PAST_BLOCKERS, "702.19c", 0, 0,
     "acts as trample here"},
    {"lifelink", FLAG(LIFELINK), CAN_GAIN_LIFE, "702.15", 0, 2,
     "gains its player the damage as life"},
    {"haste", FLAG(HASTE), CAN_RESTRICT, "702.10", 1, 0, "may attack while summoning-sick"},
    {"indestructible", FLAG(INDESTRUCTIBLE), CAN_SURVIVE_DAMAGE, "702.12", 8, 1,
     "is not destroyed by damage"},
    {"fear", FLAG(FEAR), CAN_RESTRICT, "702.36", 1, 1, "is blocked only by black or artifacts"},
    {"intimidate", FLAG(INTIMIDATE), CAN_RESTRICT, "702.13", 1, 1,
     "is blocked only by its colours or artifacts"},
    {"shadow", FLAG(SHADOW), CAN_RESTRICT, "702.28", 0, 2, "blocks and is blocked only by shadow"},
    {"horsemanship", FLAG(HORSEMANSHIP), CAN_RESTRICT, "702.31", 1, 3,
     "is blocked only by horsemanship"},
    {"skulk", FLAG(SKULK), CAN_RESTRICT | CAN_EVADE_BY_POWER, "702.118", 2, 0,
     "can't be blocked by greater power"},
    {"landwalk", PARAMETER_LAND, 0, CAN_RESTRICT, "702.14", 0, 1,
     "is unblockable if the defender has the land"},
    {"protection", PARAMETER_QUALITY, 0, CAN_RESTRICT | CAN_PREVENT_DAMAGE, "702.16", 4, 0,
     "can't be damaged or blocked by those", "pro"},
    {"wither", FLAG(WITHER), CAN_DAMAGE_AS_COUNTERS, "702.80", 2, 0,
     "damages creatures as -1/-1 counters"},
    {"infect", FLAG(INFECT), CAN_DAMAGE_AS_COUNTERS | CAN_DAMAGE_AS_POISON, "702.90", 2, 2,
     "has wither, and damages players as poison"},
    {"toxic", NUMBER(toxic), CAN_POISON, "702.164", 2, 0, "gives N poison with damage to a player"},
    {"poisonous", NUMBER(poisonous), CAN_POISON, "702.70", 2, 0,
     "gives N poison after damage to a player"},
    {"flanking", COPIES(flanking), CAN_SHRINK_BLOCKERS, "702.25", 3, 0,
     "gives blockers without flanking -1/-1"},
    {"bushido", NUMBER(bushido), CAN_GROW, "702.45", 4, 0,
     "gets +N/+N when it blocks or is blocked"},
    {"rampage", NUMBER(rampage), CAN_GROW_PER_BLOCKER, "702.23", 1, 0,
     "gets +N/+N a blocker beyond the first"},
    {"exalted", COPIES(exalted), CAN_HELP_LONE_ATTACKER, "702.83", 3, 0,
     "gives a lone attacker +1/+1"},
    {"battle cry", COPIES(battle_cry), CAN_HELP_OTHER_ATTACKERS, "702.91", 4, 0,
     "gives the other attackers +1/+0"},
    {"afflict", NUMBER(afflict), CAN_TAKE_LIFE, "702.130", 1, 0,
     "costs the defender N life when blocked"},
    {"absorb", NUMBER(absorb), CAN_PREVENT_DAMAGE, "702.64", 4, 0,
     "prevents N damage from each source"},
    {"persist", FLAG(PERSIST), CAN_RETURN, "702.79", 3, 2, "returns once, with a -1/-1 counter"},
    {"undying", FLAG(UNDYING), CAN_RETURN, "702.93", 5, 3, "returns once, with a +1/+1 counter"},
    {"decayed", FLAG(DECAYED), CAN_RESTRICT | CAN_DIE_AFTER_COMBAT, "702.147", -2, -3,
     "can't block; is sacrificed after attacking"},
    {"banding", FLAG(BANDING), CAN_DIVIDE_DAMAGE, "702.22", 3, 0,
     "bands, and its player divides the damage"},
    {"can't attack", FLAG(CANT_ATTACK), CAN_RESTRICT, "508.1c", -1, -2, "may not attack",
     "cannot attack"},
    {"can't block", FLAG(CANT_BLOCK), CAN_RESTRICT, "509.1b", -3, 0, "may not block",
     "cannot block"},
    {"can't be blocked", FLAG(CANT_BE_BLOCKED), CAN_RESTRICT, "509.1b", 1, 3, "may not be blocked",
     "cannot be blocked, unblockable"},
    {"blocks only flying", FLAG(BLOCKS_ONLY_FLYING), CAN_RESTRICT, "509.1b", -2, 0,
     "may block only creatures with flying", "can block only creatures with flying"},
    {"must attack", FLAG(MUST_ATTACK), CAN_REQUIRE_ATTACKING, "508.1d", -2, 0,
     "attacks if it is able to", "attacks each combat if able, attacks each turn if able, goaded"},
    {"must block", FLAG(MUST_BLOCK), CAN_REQUIRE_BLOCKING, "509.1c", -1, 0,
     "blocks if it is able to", "blocks each combat if able, blocks each turn if able"},
    {"must be blocked", FLAG(MUST_BE_BLOCKED), CAN_REQUIRE_BLOCKERS, "509.1c", 1, 0,
     "is blocked if any creature is able",
     "must be blocked if able, must be blocked each combat if able"},
    {"lure", FLAG(LURE), CAN_REQUIRE_BLOCKERS, "509.1c", 4, 0,
     "is blocked by every creature that is able",
     "all must block, all able creatures block it, all creatures able to block it do so"},
    {"melee", FLAG(MELEE), CAN_TRIGGER, "702.121", 3, 0, "gets +1/+1 when it attacks"},
    {"mentor", FLAG(MENTOR), CAN_TRIGGER, "702.134", 3, 0, "puts a counter on a weaker attacker"},
    {"training", FLAG(TRAINING), CAN_TRIGGER, "702.149", 3, 0,
     "gets a counter beside a stronger attacker"},
    {"provoke", FLAG(PROVOKE), CAN_TRIGGER, "702.39", 3, 0, "may make a creature block it"},
    {"prowess", FLAG(PROWESS), CAN_DO_NOTHING, "702.108", 3, 0, "gets +1/+1 for each instant cast"},
};

const size_t magic_keyword_count = COUNT_OF(magic_keywords);

const Keyword *keyword_row(arb_magic_keyword keyword) {
    const Keyword *row = magic_keywords;
    while (row->parameter != PARAMETER_NONE || row->slot != (unsigned)keyword) row++;
    return row;
}

int32_t keyword_amount(const Keyword *keyword, const Permanent *creature) {
    if (keyword->parameter == PARAMETER_QUALITY) return creature_has_protection(creature);
    if (keyword->parameter == PARAMETER_LAND) return creature->landwalk != 0;
    if (keyword->parameter == PARAMETER_NONE) {
        arb_magic_keyword flag = (arb_magic_keyword)keyword->slot;
        return creature_has(creature, flag) && keyword_row(flag) == keyword;
    }
    int32_t amount;
    memcpy(&amount, (const char *)creature + keyword->slot, sizeof amount);
    return amount;
}

/* Copies and numbers add up, as their abilities trigger separately. */
void traits_gain(Permanent *permanent, const Permanent *gained) {
    permanent->keywords |= gained->keywords;
    permanent->protection |= gained->protection;
    permanent->landwalk |= gained->landwalk;
    permanent->rules |= gained->rules;
    for (size_t word = 0; word < ARB_MAGIC_TYPE_WORDS; word++)
        permanent->protection_types[word] |= gained->protection_types[word];
#define ADD(field)                                                                                 \
    permanent->field = (int32_t)amount_clamp((int64_t)permanent->field + gained->field)
    EACH_NUMBERED_KEYWORD(ADD);
#undef ADD
}

void traits_lose(Permanent *permanent, const Permanent *lost) {
    permanent->keywords &= ~lost->keywords;
    permanent->protection &= ~lost->protection;
    permanent->landwalk &= ~lost->landwalk;
    permanent->rules &= ~lost->rules;
    for (size_t word = 0; word < ARB_MAGIC_TYPE_WORDS; word++)
        permanent->protection_types[word] &= ~lost->protection_types[word];
#define LOSE(field) permanent->field = lost->field ? 0 : permanent->field
    EACH_NUMBERED_KEYWORD(LOSE);
#undef LOSE
}

bool permanent_has_live_text(const Permanent *permanent) {
    const uint64_t triggering = ARB_MAGIC_BIT(ARB_MAGIC_PROWESS) - ARB_MAGIC_BIT(ARB_MAGIC_MELEE);
    const uint64_t returning = ARB_MAGIC_BIT(ARB_MAGIC_PERSIST) | ARB_MAGIC_BIT(ARB_MAGIC_UNDYING);
    uint32_t possible = ON_ANY_COMBAT | (permanent->keywords & returning ? ON_ENTERS : 0);
    for (const Ability *ability = permanent->abilities; ability; ability = ability->next)
        if (ability->kind != ABILITY_BETWEEN && !ability_is_trick(ability) &&
            (!ability->cues || ability->footprint.listens & possible))
            return true;
    return permanent->keywords & triggering;
}

Potential permanent_potential(const Permanent *permanent) {
    Potential potential = {0};
    for (const Keyword *row = magic_keywords; row < magic_keywords + magic_keyword_count; row++) {
        int32_t amount = row->parameter == PARAMETER_NONE
                             ? creature_has(permanent, (arb_magic_keyword)row->slot)
                             : keyword_amount(row, permanent);
        if (amount > 0) potential_add(&potential, row->can, amount);
    }
    return potential;
}
