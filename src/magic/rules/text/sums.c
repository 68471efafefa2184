#include "magic/rules/text/sums.h"

#include "magic/model/footprint.h"
#include "magic/rules/fight/combatant.h"

/* The sums over the abilities that are counted so far. */
typedef struct {
    const Position *position;
    Footprint all;
    Relevance relevance;
    Permanent keywords; /* all that any permanent has or may get */
} Sums;

static void add_ability(Sums *sums, const Ability *ability, bool is_own);

static void add_traits(void *data, const Permanent *traits) {
    Sums *sums = data;
    traits_gain(&sums->keywords, traits);
    sums->relevance.returns_others |= (traits->keywords & (ARB_MAGIC_BIT(ARB_MAGIC_PERSIST) |
                                                           ARB_MAGIC_BIT(ARB_MAGIC_UNDYING))) != 0;
    if (traits->keywords & (ARB_MAGIC_BIT(ARB_MAGIC_WITHER) | ARB_MAGIC_BIT(ARB_MAGIC_INFECT)))
        sums->relevance.triggered_writes |= ASPECT_COUNTERS | ASPECT_SIZE;
    for (const Ability *ability = traits->abilities; ability; ability = ability->next)
        if (may_be_set_off(sums->position->relevance.possible, ability))
            add_ability(sums, ability, false);
}

static bool is_about_itself(const Cue *cue) {
    for (; cue; cue = cue->next)
        if (!cue->subject || cue->subject->kind != TEST_IS || cue->subject->noun->kind != NOUN_SELF)
            return false;
    return true;
}

typedef struct {
    bool life, that_much;
} Looks;

static void note_term(void *data, const Test *test, const Amount *amount) {
    Looks *looks = data;
    (void)test;
    if (!amount) return;
    looks->life |= amount->kind >= AMOUNT_LIFE && amount->kind <= AMOUNT_LIFE_LOST;
    looks->that_much |= amount->kind == AMOUNT_THAT_MUCH;
}

static uint32_t minded_by(const Ability *ability) {
    Looks looks = {false,
                   ability->kind == ABILITY_REPLACEMENT || ability_effect_is_unread(ability)};
    ability_each_term(ability, note_term, &looks);
    looks.life |= ability_is_trick(ability) && (ability->cost->life || ability->cost->other);
    uint32_t minds = looks.life ? MINDS_LIFE_GAIN | MINDS_LIFE_LOSS : 0;
    for (const Cue *cue = ability->cues; cue; cue = cue->next) {
        unsigned damaged = (cue->on & ON_DAMAGES ? test_sorts(cue->other) : 0) |
                           (cue->on & ON_DAMAGED ? test_sorts(cue->subject) : 0);
        if (cue->on & ON_GAINS_LIFE) minds |= MINDS_LIFE_GAIN;
        if (cue->on & ON_LOSES_LIFE) minds |= MINDS_LIFE_LOSS;
        if (damaged & SORT_PLAYER) minds |= MINDS_PLAYER_DAMAGE;
        if (damaged & SORT_CREATURE && looks.that_much) minds |= MINDS_EXCESS_DAMAGE;
    }
    return minds;
}

bool ability_matters_late(const Relevance *relevance, const Ability *ability) {
    const uint32_t of_score = ASPECT_LIFE | ASPECT_CREATURES | ASPECT_DAMAGE;
    return ability->kind != ABILITY_TRIGGERED || ability_effect_is_unread(ability) ||
           ability->footprint.writes & (of_score | relevance->late_reads) ||
           ability->footprint.causes & relevance->late_cues;
}

static void add_late_needs(Relevance *relevance, const Ability *ability, bool is_own) {
    Footprint print = ability->footprint;
    if (!ability_matters_late(relevance, ability)) return;
    relevance->late_reads |= print.reads | (print.harms ? ASPECT_SIZE | ASPECT_KEYWORDS : 0U);
    relevance->late_cues |= print.listens;
    /* Whoever gives the ability matters too, and that leaves no mark on a footprint. */
    if (!is_own) relevance->late_reads = UINT32_MAX;
}

static void add_ability(Sums *sums, const Ability *ability, bool is_own) {
    Footprint print = ability->footprint;
    sums->relevance.minds |= minded_by(ability);
    add_late_needs(&sums->relevance, ability, is_own);
    footprint_add(&sums->all, print);
    if (!ability_is_trick(ability)) sums->relevance.watched |= print.reads;
    if (ability->kind == ABILITY_STATIC) footprint_add(&sums->relevance.statics, print);
    if (ability->kind != ABILITY_STATIC || !is_own)
        sums->relevance.triggered_writes |= print.writes;
    if (ability->kind == ABILITY_REPLACEMENT) sums->relevance.replaced_cues |= print.listens;
    sums->relevance.returns_others |=
        print.returns && !(is_own && ability->cues && is_about_itself(ability->cues));
    ability_each_traits(ability, add_traits, sums);
}

static void add_keywords(Sums *sums) {
    const Position *position = sums->position;
    for (Reference at = {0}; position_next(position, &at);)
        if (permanent_is_present(position_permanent(position, at)))
            traits_gain(&sums->keywords, position_permanent(position, at));
    for (const KeywordAbility *row = position->keyword_abilities; row; row = row->next) {
        if (!may_be_set_off(position->relevance.possible, row->ability) ||
            keyword_amount(row->keyword, &sums->keywords) == 0)
            continue;
        add_ability(sums, row->ability, true);
        sums->relevance.keyword_cues |= row->ability->footprint.listens;
    }
    if (creature_has(&sums->keywords, ARB_MAGIC_WITHER) ||
        creature_has(&sums->keywords, ARB_MAGIC_INFECT))
        sums->all.causes |= ON_COUNTERS;
    if (creature_strikes_first(&sums->keywords) || sums->all.causes & (ON_DIES | ON_LOSES_LIFE))
        sums->all.causes |= ON_EARLY_DAMAGE;
    if (creature_has(&sums->keywords, ARB_MAGIC_LIFELINK)) sums->all.causes |= ON_GAINS_LIFE;
}

static void sum_once(Position *position, Relevance start) {
    Sums sums = {position, .relevance = start};
    for (size_t at = 0; at < position->own_holding_count; at++)
        if (position->holdings[at].has_begun)
            add_ability(&sums, position->holdings[at].ability, true);
    for (size_t at = 0; at < position->modifier_count; at++)
        if (position->modifiers[at].change && position->modifiers[at].change->traits)
            add_traits(&sums, position->modifiers[at].change->traits);
    for (size_t at = 0; at < position->memory_count; at++)
        if (position->memories[at].kind >= MEMORY_DELAYED)
            add_ability(&sums, position->memories[at].trigger.ability, false);
    add_keywords(&sums);
    sums.relevance.keywords = sums.keywords.keywords;
    sums.relevance.rules = sums.keywords.rules;
    position->footprint = sums.all;
    position->relevance = sums.relevance;
}

void relevance_sum_up(Position *position) {
    Relevance *relevance = &position->relevance, start = {.possible = relevance->possible};
    for (;; start.late_reads = relevance->late_reads, start.late_cues = relevance->late_cues) {
        sum_once(position, start);
        if (relevance->late_reads == start.late_reads && relevance->late_cues == start.late_cues)
            return;
    }
}
