#include "magic/rules/bounds/rounds.h"

#include "core/list.h"
#include "magic/model/footprint.h"
#include "magic/rules/bounds/follow_statics.h"
#include "magic/rules/bounds/follow_triggers.h"

enum { CLOSE_ROUNDS = 5, ROUND_LIMIT = 12 };

/* Persist and undying each bring a creature back once, unless it gets other counters in between. */
static void note_sizes_and_returns(Survey *survey) {
    const Position *position = survey->position;
    for (Reference at = {0}; position_next(position, &at);) {
        const Permanent *creature = position_permanent(position, at);
        if (!reference_is_creature(at) || !permanent_is_present(creature)) continue;
        Influence sum = survey_prospect(survey, at)->always;
        influence_add(&sum, &survey_prospect(survey, at)->in_fight);
        for (uint32_t other = 1; other <= side_size(survey, role_other(at.role)); other++)
            influence_add(&sum, influence_in_pair(survey->found, at, other));
        int64_t size = most_of(creature_power(creature) + sum.power.high,
                               creature_toughness(creature) + sum.toughness.high);
        survey->reached.size =
            most_of(survey->reached.size, clamped_sum(size, survey->aimed_growth));
        bool returns = may_return(&survey->found->outlook, at),
             withers = position->relevance.keywords &
                       (ARB_MAGIC_BIT(ARB_MAGIC_WITHER) | ARB_MAGIC_BIT(ARB_MAGIC_INFECT));
        if (returns || withers || creature->shields || permanent_counters(creature, "stun"))
            survey->reached.counters_change[at.role] |= creature_bit(at);
        survey->reached.has_minus_counters |= returns || withers || creature->counters < 0;
        if (!returns) continue;
        survey->times = position->footprint.harms && position->footprint.writes & ASPECT_COUNTERS &&
                                survey->found->any_may_die[at.role]
                            ? AMOUNT_LIMIT
                            : 2;
        survey_cause_on_side(survey, at.role, ON_ENTERS | ON_COUNTERS, 1);
        survey->reached.size =
            most_of(survey->reached.size,
                    clamped_sum(clamped_sum(size, most_after_replacement(&survey->found->outlook,
                                                                         ON_COUNTERS, at, 1)),
                                most_of(creature->own->power, creature->own->toughness)));
    }
}

static void survey_all(Survey *survey) {
    const Position *position = survey->position;
    Influences *found = survey->found;
    for (size_t role = 0; role < PLAYER_COUNT; role++)
        memset(found->prospects[role], 0,
               (position->players[role].creature_count + 1) * sizeof(Prospect));
    memset(found->pairs, 0,
           2 * position->players[0].creature_count * position->players[1].creature_count *
               sizeof(Influence));
    found->toll = (Toll){0};
    found->outlook.most_size = survey->assumed.size;
    found->outlook.most_entering = most_caused(survey, ON_ENTERS);
    for (size_t role = 0; role < PLAYER_COUNT; role++)
        found->outlook.steady_counters[role] = ~survey->assumed.counters_change[role];
    survey->reached = (Totals){0};
    survey->aimed_growth = 0;
    for (size_t at = 0; at < position->holding_count; at++) {
        const Holding *holding = &position->holdings[at];
        if (holding->ability->kind == ABILITY_STATIC) follow_static(survey, holding);
        follow_trigger(survey, holding->ability, holding->holder, 0);
    }
    follow_keywords(survey);
    for (size_t at = 0; at < position->memory_count; at++)
        if (position->memories[at].kind == MEMORY_DELAYED)
            follow_delayed(survey, &position->memories[at].trigger);
    note_sizes_and_returns(survey);
}

static bool raise_to(int64_t *assumed, int64_t reached, size_t round) {
    if (reached <= *assumed) return false;
    *assumed = round < CLOSE_ROUNDS ? reached : AMOUNT_LIMIT;
    return true;
}

static bool raise_totals(Survey *survey, size_t round) {
    bool raised = raise_to(&survey->assumed.size, survey->reached.size, round);
    raised |= raise_to(&survey->assumed.amount, survey->reached.amount, round);
    Totals *assumed = &survey->assumed, *reached = &survey->reached;
    raised |= reached->has_minus_counters && !assumed->has_minus_counters;
    assumed->has_minus_counters |= reached->has_minus_counters;
    for (size_t role = 0; role < PLAYER_COUNT; role++) {
        for (size_t at = 0; at < HAPPENING_KINDS; at++)
            raised |= raise_to(&assumed->caused[role][at], reached->caused[role][at], round);
        raised |= (reached->counters_change[role] & ~assumed->counters_change[role]) ||
                  traits_compare(&reached->tokens[role], &assumed->tokens[role]) != 0;
        assumed->counters_change[role] |= reached->counters_change[role];
        assumed->tokens[role] = reached->tokens[role];
    }
    return raised;
}

/* A plain bonus on blocking sets nothing else off, unless a static ability looks at sizes. */
static bool has_early_happenings(const Position *position) {
    const uint64_t strikes_first =
        ARB_MAGIC_BIT(ARB_MAGIC_FIRST_STRIKE) | ARB_MAGIC_BIT(ARB_MAGIC_DOUBLE_STRIKE);
    const Footprint *statics = &position->relevance.statics;
    if (position->relevance.keywords & strikes_first || statics->reads & ASPECT_COMBAT) return true;
    if (position->relevance.keyword_cues & ON_BLOCKING_STEP &&
        (position->footprint.causes || statics->reads & ASPECT_SIZE))
        return true;
    for (size_t at = 0; at < position->holding_count; at++) {
        Footprint print = position->holdings[at].ability->footprint;
        if (print.listens & ON_BLOCKING_STEP && (print.causes || print.writes & statics->reads))
            return true;
    }
    return false;
}

static void note_granted(void *data, const Permanent *traits) {
    Survey *survey = data;
    survey->granted |= traits->keywords;
}

/* Abilities that are granted and that matter leave no bound at all, so theirs need not be seen. */
static void note_keywords(Survey *survey) {
    const Position *position = survey->position;
    for (size_t at = 0; at < position->holding_count; at++)
        ability_each_traits(position->holdings[at].ability, note_granted, survey);
    for (size_t at = 0; at < position->memory_count; at++)
        if (position->memories[at].kind == MEMORY_DELAYED)
            ability_each_traits(position->memories[at].trigger.ability, note_granted, survey);
    for (Reference at = {0}; position_next(position, &at);) {
        uint64_t keywords = keywords_at_most(survey, position_permanent(position, at));
        if (may_fight(&survey->found->outlook, at) && keywords & ARB_MAGIC_BIT(ARB_MAGIC_LIFELINK))
            survey->lifelinks[at.role] += keywords & ARB_MAGIC_BIT(ARB_MAGIC_DOUBLE_STRIKE) ? 2 : 1;
    }
}

/* The attacker need not play its tricks, so those take nothing from the least that it gets. */
static bool has_bounds(const Position *position) {
    for (size_t at = 0; at < position->holding_count; at++) {
        const Ability *ability = position->holdings[at].ability;
        if (!ability_is_trick(ability) && ability->footprint.defies_bounds) return false;
    }
    for (size_t at = 0; at < position->memory_count; at++)
        if (position->memories[at].kind == MEMORY_REPLACEMENT) return false;
    for (Reference at = {0}; position_next(position, &at);)
        if (position_permanent(position, at)->regenerations > 0) return false;
    return !(position->relevance.rules & RULE_CANT_LOSE) &&
           !position_has_tricks(position, ARB_MAGIC_DEFENDING);
}

arb_status influences_find(const Position *position, Influences *found, Refusal *error) {
    Survey survey = {found, position};
    for (size_t role = 0; role < PLAYER_COUNT; role++) {
        const Player *player = &position->players[role];
        Prospect *prospects = list_reserve(found->prospects[role], &found->prospect_capacity[role],
                                           player->creature_count + 1, sizeof *prospects);
        if (!prospects) return REFUSE_MEMORY(error);
        found->prospects[role] = prospects;
    }
    Influence *pairs = list_reserve(
        found->pairs, &found->pair_capacity,
        2 * position->players[0].creature_count * position->players[1].creature_count + 1,
        sizeof *pairs);
    if (!pairs) return REFUSE_MEMORY(error);
    found->pairs = pairs;
    found->outlook = outlook_of(position, 0);
    note_keywords(&survey);
    found->is_early = has_early_happenings(position);
    found->is_bounded = has_bounds(position);
    found->any_may_die[0] = found->any_may_die[1] = false;
    for (size_t round = 0; round == 0 || found->is_bounded; round++) {
        survey_all(&survey);
        if (!raise_totals(&survey, round)) break;
        found->is_bounded &= round < ROUND_LIMIT;
    }
    return ARB_OK;
}
