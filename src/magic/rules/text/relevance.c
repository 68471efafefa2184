#include "magic/rules/text/relevance.h"

#include "magic/model/footprint.h"
#include "magic/rules/fight/combatant.h"
#include "magic/rules/text/forecast.h"
#include "magic/rules/text/layers.h"

/* The sums over the abilities that are counted so far. */
typedef struct {
    const Position *position;
    Footprint all;
    Relevance relevance;
    Permanent keywords; /* all that any permanent has or may get */
} Sums;

static bool is_waiting_sort(const Ability *ability) {
    return ability->cues || ability->kind == ABILITY_CREW;
}

static bool may_be_set_off(uint32_t possible, const Ability *ability) {
    return ability->kind != ABILITY_BETWEEN &&
           (!is_waiting_sort(ability) || ability->footprint.listens & possible);
}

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

static void add_ability(Sums *sums, const Ability *ability, bool is_own) {
    Footprint print = ability->footprint;
    footprint_add(&sums->all, print);
    if (ability->kind == ABILITY_STATIC) footprint_add(&sums->relevance.statics, print);
    if (ability->kind != ABILITY_STATIC || !is_own)
        sums->relevance.triggered_writes |= print.writes;
    if (ability->kind == ABILITY_REPLACEMENT) sums->relevance.replaced_cues |= print.listens;
    sums->relevance.returns_others |= print.returns && !(is_own && is_about_itself(ability->cues));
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

/* Sets the position's sums from its marked holdings, and what has begun in this combat. */
static void sum_up(Position *position) {
    Sums sums = {position, .relevance = {.possible = position->relevance.possible}};
    for (size_t at = 0; at < position->own_holding_count; at++)
        if (position->holdings[at].has_begun)
            add_ability(&sums, position->holdings[at].ability, true);
    for (size_t at = 0; at < position->modifier_count; at++)
        if (position->modifiers[at].change && position->modifiers[at].change->traits)
            add_traits(&sums, position->modifiers[at].change->traits);
    for (size_t at = 0; at < position->memory_count; at++)
        if (position->memories[at].kind == MEMORY_DELAYED)
            add_ability(&sums, position->memories[at].trigger.ability, false);
    add_keywords(&sums);
    sums.relevance.keywords = sums.keywords.keywords;
    sums.relevance.rules = sums.keywords.rules;
    position->footprint = sums.all;
    position->relevance = sums.relevance;
}

static bool cue_may_be_met(Forecast *forecast) {
    const Position *position = forecast->outlook->position;
    const Cue *cue = forecast->cue;
    uint32_t possible = cue->on & position->relevance.possible;
    unsigned sorts =
        cue->subject && cue->subject->kind == TEST_IS && cue->subject->noun->kind <= NOUN_BEARER
            ? 0
            : test_sorts(cue->subject);
    if (possible & ~(uint32_t)ON_ATTACKS && sorts & position->footprint.token_sorts) return true;
    for (; possible; possible &= possible - 1) {
        Reference subject;
        for (size_t step = 0; reference_next(position, &subject, &step);)
            if (cue_may_fit(forecast, possible & (0U - possible), subject)) return true;
    }
    return false;
}

static bool may_act(const Outlook *outlook, const Holding *holding) {
    const Ability *ability = holding->ability;
    const Permanent *holder = position_permanent(outlook->position, holding->holder);
    Forecast forecast = {outlook, holding->holder};
    if (!permanent_is_present(holder) ||
        !may_be_set_off(outlook->position->relevance.possible, ability))
        return false;
    if (ability->kind == ABILITY_CREW)
        return outlook->varying & ASPECT_TURN ||
               (may_fight(outlook, holding->holder) && creature_lacks_crew(holder));
    if (!(ability->footprint.reads & ASPECT_AFFECTED) &&
        forecast_test(&forecast, ability->condition, holding->holder) == SURELY_NOT)
        return false;
    for (forecast.cue = ability->cues; forecast.cue; forecast.cue = forecast.cue->next)
        if (cue_may_be_met(&forecast)) return true;
    return !ability->cues;
}

static uint32_t happenings_by_the_rules(const Position *position) {
    uint32_t opening = ON_COMBAT | ON_ATTACKS | ON_TAPPED;
    bool is_past = position->players[ARB_MAGIC_ATTACKING].has_attacked || position->skips_opening;
    return ON_ANY_COMBAT & ~(uint32_t)ON_GAINS_LIFE & ~(is_past ? opening : 0);
}

typedef struct {
    const Position *position;
    uint32_t needed, heard;
    bool matters;
} Need;

static bool is_needed(Need *need, const Ability *ability);

static void check_traits(void *data, const Permanent *traits) {
    Need *need = data;
    bool matters = need->matters;
    for (const Ability *ability = traits->abilities; ability; ability = ability->next)
        matters |=
            may_be_set_off(need->position->relevance.possible, ability) && is_needed(need, ability);
    need->matters = matters;
}

static bool is_needed(Need *need, const Ability *ability) {
    Footprint print = ability->footprint;
    need->matters = false;
    ability_each_traits(ability, check_traits, need);
    if (!need->matters && !ability_effect_is_unread(ability) && !(print.writes & need->needed) &&
        !(print.causes & need->heard))
        return false;
    need->needed |= print.reads;
    need->heard |= print.listens;
    return true;
}

bool ability_may_matter(const Position *position, const Ability *ability) {
    Need need = {position, ASPECTS_OF_COMBAT | position->footprint.reads,
                 position->footprint.listens};
    return may_be_set_off(position->relevance.possible, ability) && is_needed(&need, ability);
}

/* The holdings are marked by `has_begun`, so that they keep their order. */
static void keep_marked(Position *position) {
    size_t kept = 0;
    for (size_t at = 0; at < position->own_holding_count; at++)
        if (position->holdings[at].has_begun) position->holdings[kept++] = position->holdings[at];
    position->holding_count = position->own_holding_count = kept;
}

static void keep_those_that_may_act(Position *position, uint32_t also_varying) {
    position->relevance.possible = happenings_by_the_rules(position);
    position->holding_count = position->own_holding_count;
    for (size_t at = 0; at < position->holding_count; at++)
        position->holdings[at].has_begun = false;
    for (bool grew = true; grew;) {
        sum_up(position);
        Outlook outlook = {position,
                           (ASPECTS_OF_COMBAT & ~(uint32_t)ASPECT_TYPES) | ASPECT_NONCREATURES |
                               ASPECT_FACTS | also_varying | position->footprint.writes,
                           position->footprint.harms,
                           position->relevance.returns_others,
                           position->footprint.causes & (ON_ENTERS | ON_LANDS) ? AMOUNT_LIMIT : 0,
                           AMOUNT_LIMIT,
                           AMOUNT_LIMIT};
        uint32_t possible = position->relevance.possible | position->footprint.causes;
        grew = possible != position->relevance.possible;
        position->relevance.possible = possible;
        for (Holding *holding = position->holdings;
             holding < position->holdings + position->holding_count; holding++) {
            if (holding->has_begun || !may_act(&outlook, holding)) continue;
            grew = holding->has_begun = true;
        }
    }
    keep_marked(position);
}

static void keep_those_that_matter(Position *position) {
    Need need = {position,
                 ASPECTS_OF_COMBAT | (position->relevance.keyword_cues ? ASPECT_TARGETING : 0),
                 position->relevance.keyword_cues};
    for (size_t at = 0; at < position->modifier_count; at++)
        if (position->modifiers[at].change && position->modifiers[at].change->traits)
            check_traits(&need, position->modifiers[at].change->traits);
    for (size_t at = 0; at < position->holding_count; at++)
        position->holdings[at].has_begun = false;
    for (uint64_t before = 0; before != ((uint64_t)need.needed << 32 | need.heard);) {
        before = (uint64_t)need.needed << 32 | need.heard;
        for (size_t at = 0; at < position->holding_count; at++)
            position->holdings[at].has_begun |= is_needed(&need, position->holdings[at].ability);
    }
    keep_marked(position);
}

static arb_status narrow(Position *position, uint32_t also_varying, Refusal *error) {
    keep_those_that_may_act(position, also_varying);
    keep_those_that_matter(position);
    sum_up(position);
    return layers_apply(position) ? ARB_OK : REFUSE_MEMORY(error);
}

/* Attachments are taken to be newer than the other permanents. */
static arb_status start(Position *position, uint32_t also_varying, Refusal *error) {
    bool listed = true;
    position->own_holding_count = position->holding_count = 0;
    for (size_t attached = 0; attached < 2; attached++)
        for (Reference at = {0}; position_next(position, &at);)
            if ((position_permanent(position, at)->bearer.number != 0) == attached)
                listed &= holdings_add(position, at);
    position->relevance = (Relevance){.statics = {.reads = ASPECT_SIZE}};
    if (!listed || !layers_apply(position)) return REFUSE_MEMORY(error);
    return narrow(position, also_varying, error);
}

arb_status relevance_start(Position *position, Refusal *error) { return start(position, 0, error); }

arb_status relevance_start_for_both_turns(Position *position, Refusal *error) {
    position->skips_opening = false;
    return start(position, ASPECT_TURN, error);
}

arb_status relevance_narrow(Position *position, Refusal *error) {
    return narrow(position, 0, error);
}
