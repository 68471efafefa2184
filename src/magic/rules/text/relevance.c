#include "magic/rules/text/relevance.h"

#include "magic/model/footprint.h"
#include "magic/rules/text/forecast.h"
#include "magic/rules/text/layers.h"
#include "magic/rules/text/sums.h"

static bool cue_may_be_met(Forecast *forecast) {
    const Position *position = forecast->outlook->position;
    const Cue *cue = forecast->cue;
    uint32_t possible = cue->on & position->relevance.possible;
    unsigned sorts =
        cue->subject && cue->subject->kind == TEST_IS && cue->subject->noun->kind <= NOUN_BEARER
            ? 0
            : test_sorts(cue->subject);
    if (possible && sorts & position->footprint.token_sorts) return true;
    for (; possible; possible &= possible - 1) {
        Reference subject;
        for (size_t step = 0; reference_next(position, &subject, &step);)
            if (cue_may_fit(forecast, possible & (0U - possible), subject)) return true;
    }
    return false;
}

static bool may_have_counters(const Position *position) {
    if (position->footprint.causes & ON_COUNTERS) return true;
    for (Reference at = {0}; position_next(position, &at);)
        if (permanent_counters(position_permanent(position, at), NULL) > 0) return true;
    return false;
}

static bool may_have_poison(const Position *position) {
    for (Reference at = {0}; position_next(position, &at);)
        if (permanent_can(position_permanent(position, at), CAN_POISON)) return true;
    return position->players[0].poison || position->players[1].poison ||
           position->footprint.writes & (ASPECT_LIFE | ASPECT_KEYWORDS);
}

/* Such as proliferating, where there are none. */
static bool lacks_counters_to_copy(const Position *position, const Ability *ability) {
    const Action *action = ability->modes && !ability->modes->next ? ability->modes->actions : NULL;
    if (!action || action->next || position->footprint.listens & ON_TARGETED) return false;
    return (action->kind == ACT_MOVE_COUNTERS ||
            (action->kind == ACT_PROLIFERATE && !may_have_poison(position))) &&
           !may_have_counters(position);
}

static bool may_act(const Outlook *outlook, const Holding *holding) {
    const Ability *ability = holding->ability;
    const Permanent *holder = position_permanent(outlook->position, holding->holder);
    Forecast forecast = {outlook, holding->holder};
    bool is_there = ability->kind == ABILITY_OF_HAND ? creature_is(holder, STATE_IN_HAND)
                                                     : permanent_is_present(holder);
    if (!is_there || !may_be_set_off(outlook->position->relevance.possible, ability) ||
        lacks_counters_to_copy(outlook->position, ability))
        return false;
    /* One that is said to be played is kept, so that the referee can say why it cannot be. */
    if (ability_is_trick(ability) && position_gives_play(outlook->position, holding->holder))
        return true;
    if (ability_is_trick(ability) && !trick_is_affordable(outlook->position, holding->holder,
                                                          ability, outlook->varying & ASPECT_TURN))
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

/* Text that was not read may make a trick cheaper, or let a card be cast now. */
static uint32_t happenings_of_tricks(const Position *position) {
    uint32_t on = position->tricks == TRICKS_NONE ? 0U : ON_PRIORITY;
    for (Reference at = {0}; position->tricks == TRICKS_BEST && position_next(position, &at);) {
        const Permanent *permanent = position_permanent(position, at);
        if (creature_is(permanent, STATE_IN_HAND)) on |= ON_CASTS;
        if (!mana_total(&position->players[at.role].mana)) continue;
        for (const Ability *ability = permanent->abilities; ability; ability = ability->next)
            if (ability->kind == ABILITY_ACTIVATED) on |= ON_ACTIVATES;
    }
    return on;
}

static uint32_t happenings_by_the_rules(const Position *position) {
    uint32_t opening = ON_COMBAT | ON_ATTACKS | ON_TAPPED;
    bool is_past = position->players[ARB_MAGIC_ATTACKING].has_attacked || position->skips_opening;
    uint32_t past = is_past ? opening : position->skips_beginning ? ON_COMBAT : 0;
    return (ON_ANY_COMBAT & ~(uint32_t)ON_GAINS_LIFE & ~past) | happenings_of_tricks(position);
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
    need->matters |= ability_is_trick(ability) && need->position->tricks == TRICKS_GIVEN;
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
        relevance_sum_up(position);
        uint32_t steady = ASPECT_TYPES | (may_have_counters(position) ? 0U : ASPECT_COUNTERS);
        Outlook outlook = {position,
                           (ASPECTS_OF_COMBAT & ~steady) | ASPECT_NONCREATURES | ASPECT_FACTS |
                               also_varying | position->footprint.writes,
                           position->footprint.harms,
                           position->relevance.returns_others,
                           position->footprint.causes & (ON_ENTERS | ON_LANDS) ? AMOUNT_LIMIT : 0,
                           AMOUNT_LIMIT,
                           AMOUNT_LIMIT};
        uint32_t possible = position->relevance.possible | position->footprint.causes;
        grew = possible != position->relevance.possible;
        position->relevance.possible = possible;
        for (size_t at = 0; at < position->holding_count; at++) {
            Holding *holding = &position->holdings[at];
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
    relevance_sum_up(position);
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
    position->skips_opening = position->skips_beginning = false;
    return start(position, ASPECT_TURN, error);
}

arb_status relevance_narrow(Position *position, Refusal *error) {
    return narrow(position, 0, error);
}

static void find_trick(void *found, const Permanent *traits) {
    for (const Ability *ability = traits->abilities; ability; ability = ability->next) {
        *(bool *)found |= ability_is_trick(ability);
        ability_each_traits(ability, find_trick, found);
    }
}

arb_status tricks_allow(Position *position, Declared declared, Refusal *error) {
    bool has_tricks = false, has_means = false;
    for (Reference at = {0}; !position_is_plain(position) && position_next(position, &at);) {
        const Permanent *permanent = position_permanent(position, at);
        find_trick(&has_tricks, permanent);
        has_means |= position->players[at.role].given_mana || creature_is(permanent, STATE_IN_HAND);
    }
    if (declared != ALL_DECLARED) position->plays = NULL;
    if (!has_means && !position->plays && (declared == ALL_DECLARED || !has_tricks)) return ARB_OK;
    position->tricks = position->plays ? TRICKS_GIVEN : TRICKS_BEST;
    position->attacker_has_passed = declared != NOTHING_DECLARED;
    position->blocks_are_given = declared == ALL_DECLARED;
    for (size_t role = 0; role < PLAYER_COUNT; role++)
        position->players[role].pays_no_mana =
            !position->players[role].given_mana &&
            (position->plays || player_has_supposed_card(&position->players[role]));
    return relevance_start(position, error);
}
