#include "magic/search/text/influence.h"

#include "core/list.h"
#include "magic/model/creature_types.h"
#include "magic/model/footprint.h"
#include "magic/rules/fight/combatant.h"
#include "magic/rules/text/evaluate.h"
#include "magic/rules/text/relevance.h"

#include <stdlib.h>

enum { HAPPENING_KINDS = 32, CLOSE_ROUNDS = 5, ROUND_LIMIT = 12 };

/* Triggers feed each other, so these are raised until a round of all the abilities stays within
 * them. */
typedef struct {
    /* How often abilities bring each about: by the side of its subject, and by its bit. */
    int64_t caused[PLAYER_COUNT][HAPPENING_KINDS];
    int64_t size, amount;                   /* the greatest of any creature, and of any effect */
    uint64_t counters_change[PLAYER_COUNT]; /* by creature_bit */
    bool has_minus_counters;
    Permanent tokens[PLAYER_COUNT]; /* the traits of all that are made, together */
} Totals;

typedef struct {
    Influences *found;
    const Position *position;
    Totals assumed, reached;
    int64_t aimed_growth; /* that one creature could get as a target, or after the last damage */
    int64_t lifelinkers[PLAYER_COUNT];
    uint64_t granted; /* the keywords that abilities can give */

    /* The ability that is being followed. */
    Forecast forecast;
    uint32_t on;
    int64_t times;
    bool is_early;
} Survey;

static int64_t plus(int64_t one, int64_t other) { return amount_clamp(one + other); }
static int64_t times_of(int64_t one, int64_t other) {
    return amount_clamp(amount_clamp(one) * amount_clamp(other));
}

static int64_t times_caused(const Survey *survey, arb_magic_role role, uint32_t on) {
    return survey->assumed.caused[role][__builtin_ctz(on)];
}

static int64_t most_caused(const Survey *survey, uint32_t on) {
    return plus(times_caused(survey, ARB_MAGIC_ATTACKING, on),
                times_caused(survey, ARB_MAGIC_DEFENDING, on));
}

static void range_add(Range *sum, Range more) {
    *sum = (Range){plus(sum->low, more.low), plus(sum->high, more.high)};
}

void influence_add(Influence *sum, const Influence *more) {
    range_add(&sum->power, more->power);
    range_add(&sum->toughness, more->toughness);
    sum->damage = plus(sum->damage, more->damage);
    sum->early_damage = plus(sum->early_damage, more->early_damage);
    sum->gained |= more->gained;
    sum->lost |= more->lost;
    sum->rules |= more->rules;
    sum->is_taken |= more->is_taken;
    sum->is_stopped |= more->is_stopped;
    sum->is_spared |= more->is_spared;
}

void toll_add(Toll *sum, const Toll *more) {
    *sum = (Toll){plus(sum->material, more->material), plus(sum->gain, more->gain),
                  plus(sum->attacker_loss, more->attacker_loss),
                  plus(sum->early_targets, more->early_targets),
                  plus(sum->late_targets, more->late_targets)};
}

static bool may_replace(const Outlook *outlook, const Holding *holding, Happenings on,
                        Reference subject, const Reference *other) {
    Forecast forecast = {outlook, holding->holder};
    for (const Cue *cue = holding->ability->kind == ABILITY_REPLACEMENT ? holding->ability->cues
                                                                        : NULL;
         cue; cue = cue->next)
        if (cue->on & on && forecast_test(&forecast, cue->subject, subject) != SURELY_NOT &&
            (!other || forecast_test(&forecast, cue->other, *other) != SURELY_NOT))
            return true;
    return false;
}

/* Adding before multiplying gives the most. */
int64_t most_after_replacement(const Outlook *outlook, Happenings on, Reference subject,
                               int64_t amount) {
    const Position *position = outlook->position;
    int64_t factor = 1;
    for (size_t at = 0;
         position->relevance.replaced_cues & on && amount > 0 && at < position->holding_count;
         at++) {
        const Holding *holding = &position->holdings[at];
        if (holding->ability->replacement < REPLACE_MULTIPLY ||
            !may_replace(outlook, holding, on, subject, NULL))
            continue;
        int64_t by = most_of(
            0,
            forecast_amount(&(Forecast){outlook, holding->holder}, holding->ability->amount).high);
        if (holding->ability->replacement == REPLACE_MULTIPLY) factor = times_of(factor, by);
        if (holding->ability->replacement != REPLACE_MULTIPLY) amount = plus(amount, by);
    }
    return times_of(amount, factor);
}

bool may_be_lessened(const Outlook *outlook, Happenings on, Reference subject, Reference other) {
    const Position *position = outlook->position;
    for (size_t at = 0; position->relevance.replaced_cues & on && at < position->holding_count;
         at++)
        if (position->holdings[at].ability->replacement < REPLACE_MULTIPLY &&
            may_replace(outlook, &position->holdings[at], on, subject, &other))
            return true;
    return false;
}

static bool is_creature(Reference reference) {
    return reference.number && reference.number < FIRST_NONCREATURE;
}
static Prospect *prospect_of(const Survey *survey, Reference creature) {
    return &survey->found->prospects[creature.role][creature.number];
}

static const Influence anything = {{-AMOUNT_LIMIT, AMOUNT_LIMIT},
                                   {-AMOUNT_LIMIT, AMOUNT_LIMIT},
                                   0,
                                   0,
                                   UINT64_MAX,
                                   UINT64_MAX,
                                   UINT32_MAX,
                                   true,
                                   true,
                                   true};

static void check_granted(void *data, const Permanent *traits) {
    Survey *survey = data;
    for (const Ability *ability = traits->abilities; ability; ability = ability->next)
        survey->found->is_bounded &=
            ability_effect_is_unread(ability) || !ability_may_matter(survey->position, ability);
    survey->found->is_bounded &= !(traits->bushido | traits->rampage | traits->flanking) &&
                                 !(traits->rules & RULE_CANT_LOSE);
}

/* Of a change that may or may not be in force. */
static Influence influence_of_change(const Survey *survey, const Change *change, bool may_end) {
    Range power = forecast_amount(&survey->forecast, change->power),
          toughness = forecast_amount(&survey->forecast, change->toughness);
    Influence influence = {{least_of(power.low, 0), most_of(power.high, 0)},
                           {least_of(toughness.low, 0), most_of(toughness.high, 0)}};
    if (change->kind == CHANGE_SIZE || change->kind > CHANGE_RULES) return influence;
    if (change->kind == CHANGE_PROTECT) return (Influence){.is_spared = true};
    bool loses = change->kind == CHANGE_LOSE || change->kind == CHANGE_FORBID;
    if (change->kind != CHANGE_GAIN && change->kind != CHANGE_RULES && !loses) return anything;
    const Permanent *traits = change->traits;
    return (Influence){.gained = !loses || may_end ? traits->keywords : 0,
                       .lost = loses || may_end ? traits->keywords : 0,
                       .rules = traits->rules,
                       .is_spared = traits->absorb || creature_has_protection(traits) ||
                                    traits->rules & RULE_UMBRA_ARMOR};
}

/* What comes after the last damage can only finish off what that has hurt. */
static Influence as_of_its_time(Influence influence, bool is_early) {
    if (is_early) return influence;
    return (Influence){.toughness = {influence.toughness.low, 0},
                       .damage = influence.damage,
                       .lost = influence.lost & ARB_MAGIC_BIT(ARB_MAGIC_INDESTRUCTIBLE),
                       .is_taken = influence.is_taken,
                       .is_spared = influence.is_spared};
}

/* The present size already has what the ability gives now. */
static void follow_static_on(Survey *survey, const Holding *holding, Reference creature,
                             bool is_early) {
    Forecast *forecast = &survey->forecast;
    const Ability *ability = holding->ability;
    const Permanent *permanent = position_permanent(survey->position, creature);
    Scope now = {survey->position, holding->holder, .affected = forecast->affected = creature};
    Truth applies = forecast_static(forecast, ability);
    bool applies_now = holding->is_active && noun_holds(&now, ability->noun, creature) &&
                       condition_holds(&now, ability->condition);
    for (const Change *change = ability->changes; change && applies != SURELY_NOT;
         change = change->next) {
        bool defines = change->kind == CHANGE_DEFINE_SIZE && applies == SURELY;
        if (change->kind == CHANGE_DEFINE_SIZE && !permanent->lacks_size) continue;
        Influence influence = {0};
        const Amount *amounts[] = {change->power, change->toughness};
        Range *ranges[] = {&influence.power, &influence.toughness};
        for (size_t at = 0; at < 2 && (defines || change->kind == CHANGE_SIZE); at++) {
            Range range = forecast_amount(forecast, amounts[at]);
            int64_t given = applies_now && amounts[at] ? amount_value(&now, amounts[at]) : 0;
            if (applies == PERHAPS) range = (Range){least_of(range.low, 0), most_of(range.high, 0)};
            *ranges[at] = (Range){least_of(range.low - given, 0), most_of(range.high - given, 0)};
        }
        if (!defines && change->kind != CHANGE_SIZE && (applies == PERHAPS || !change->traits))
            influence = influence_of_change(survey, change, true);
        survey->aimed_growth =
            plus(survey->aimed_growth,
                 is_early ? 0 : most_of(influence.power.high, influence.toughness.high));
        influence = as_of_its_time(influence, is_early);
        influence_add(&prospect_of(survey, creature)->always, &influence);
    }
}

static void follow_static(Survey *survey, const Holding *holding) {
    survey->forecast = (Forecast){&survey->found->outlook, holding->holder};
    bool is_early = survey->found->is_early || holding->ability->footprint.reads & ASPECT_COMBAT;
    if (static_is_steady(&survey->found->outlook, holding)) return;
    ability_each_traits(holding->ability, check_granted, survey);
    for (Reference at = {0}; position_next(survey->position, &at);)
        if (is_creature(at) && permanent_is_present(position_permanent(survey->position, at)))
            follow_static_on(survey, holding, at, is_early);
}

static bool comes_of_a_fight(const Survey *survey) {
    const Forecast *forecast = &survey->forecast;
    if (!forecast->has_subject || !is_creature(forecast->subject)) return false;
    if (survey->on & (ON_BLOCKS | ON_BLOCKED)) return true;
    bool only_in_combat = forecast->cue->damage == COMBAT_DAMAGE ||
                          !(survey->position->footprint.causes & ON_DAMAGES);
    return only_in_combat &&
           (survey->on == ON_DAMAGED ||
            (survey->on == ON_DAMAGES && (forecast->subject.role == ARB_MAGIC_DEFENDING ||
                                          !(test_sorts(forecast->cue->other) & SORT_PLAYER))));
}

static Toll *toll_of(Survey *survey) {
    const Forecast *forecast = &survey->forecast;
    if (comes_of_a_fight(survey)) return &prospect_of(survey, forecast->subject)->of_fight;
    bool of_death = forecast->has_subject && is_creature(forecast->subject) &&
                    survey->on & (ON_DIES | ON_LEAVES | ON_SACRIFICED);
    return of_death ? &prospect_of(survey, forecast->subject)->of_death : &survey->found->toll;
}

static void cause_on_side(Survey *survey, arb_magic_role role, uint32_t on, int64_t each) {
    for (; on; on &= on - 1) {
        int64_t *caused = &survey->reached.caused[role][__builtin_ctz(on)];
        *caused = plus(*caused, times_of(survey->times, each));
    }
}

static void cause(Survey *survey, uint32_t on, int64_t each) {
    cause_on_side(survey, ARB_MAGIC_ATTACKING, on, each);
    cause_on_side(survey, ARB_MAGIC_DEFENDING, on, each);
}

static void note_life(Survey *survey, arb_magic_role role, int64_t amount, bool gains) {
    if (gains)
        amount = most_after_replacement(&survey->found->outlook, ON_GAINS_LIFE, (Reference){role},
                                        amount);
    cause_on_side(survey, role, gains ? ON_GAINS_LIFE : ON_LOSES_LIFE, 1);
    survey->reached.amount = most_of(survey->reached.amount, amount);
    amount = times_of(most_of(amount, 0), survey->times);
    toll_add(toll_of(survey),
             &(Toll){.gain = gains && role == ARB_MAGIC_DEFENDING ? amount : 0,
                     .attacker_loss = !gains && role == ARB_MAGIC_ATTACKING ? amount : 0});
}

static uint64_t keywords_at_most(const Survey *survey, const Permanent *permanent) {
    bool may_change = survey->found->outlook.varying & ASPECT_KEYWORDS;
    return permanent->keywords | (may_change ? permanent->own->keywords | survey->granted : 0);
}

static Influence influence_of_damage(Survey *survey, const Action *action, Reference target,
                                     int64_t amount) {
    Influence influence = {0};
    Reference source;
    if (action->kind == ACT_FIGHT) amount = survey->assumed.size;
    for (size_t step = 0; reference_next(survey->position, &source, &step);) {
        if (!source.number ||
            forecast_member(&survey->forecast, action->source, source) == SURELY_NOT)
            continue;
        uint64_t keywords = keywords_at_most(survey, position_permanent(survey->position, source));
        int64_t dealt = most_after_replacement(&survey->found->outlook, ON_DAMAGES, source, amount);
        influence.damage = most_of(influence.damage, dealt);
        influence.is_taken |= keywords & ARB_MAGIC_BIT(ARB_MAGIC_DEATHTOUCH);
        if (keywords & (ARB_MAGIC_BIT(ARB_MAGIC_WITHER) | ARB_MAGIC_BIT(ARB_MAGIC_INFECT))) {
            influence.power.low = influence.toughness.low = -influence.damage;
            survey->found->is_bounded &= target.number || target.role == ARB_MAGIC_DEFENDING;
        }
        if (keywords & ARB_MAGIC_BIT(ARB_MAGIC_LIFELINK))
            note_life(survey, source.role, dealt, true);
    }
    survey->found->is_bounded &=
        action->kind != ACT_FIGHT &&
        (action->source->kind <= NOUN_BEARER || survey->forecast.has_subject);
    survey->reached.amount = most_of(survey->reached.amount, influence.damage);
    influence.early_damage = influence.damage;
    influence.is_stopped = influence.is_taken;
    return influence;
}

/* Of as many counters as `from` may have, or of one of each kind. */
static Influence influence_of_copies(const Survey *survey, Reference from, int64_t most) {
    const Permanent *permanent = position_permanent(survey->position, from);
    Range size = {survey->assumed.has_minus_counters ? -most : 0, most};
    if (!counters_are_steady(&survey->found->outlook, from))
        return (Influence){size, size, .is_spared = true};
    size = (Range){permanent->counters < 0 ? -most : 0, permanent->counters > 0 ? most : 0};
    return (Influence){size, size, .is_spared = permanent_counters(permanent, NULL) > 0};
}

static Influence influence_of_moving(const Survey *survey, const Action *action) {
    Influence influence = {0};
    Reference source;
    for (size_t step = 0; reference_next(survey->position, &source, &step);) {
        if (!source.number ||
            forecast_member(&survey->forecast, action->source, source) == SURELY_NOT)
            continue;
        Influence more = influence_of_copies(survey, source, AMOUNT_LIMIT);
        influence_add(&influence, &more);
    }
    return survey->forecast.has_subject ? influence : anything;
}

static Influence influence_of_placing(Survey *survey, const char *name, Reference creature,
                                      Range amount) {
    amount.high =
        most_after_replacement(&survey->found->outlook, ON_COUNTERS, creature, amount.high);
    survey->reached.amount = most_of(survey->reached.amount, amount.high);
    if (!counter_is_modelled(name) || *name == 's')
        return (Influence){.is_spared = counter_is_modelled(name)};
    Range size = {least_of(amount.low, 0), most_of(amount.high, 0)};
    if (*name == '-') size = (Range){-size.high, -size.low};
    survey->reached.has_minus_counters |= *name == '-';
    return (Influence){size, size};
}

static Influence influence_of_counters(Survey *survey, const Action *action, Reference creature,
                                       Range amount) {
    int64_t one = most_after_replacement(&survey->found->outlook, ON_COUNTERS, creature, 1);
    Influence influence =
        action->kind == ACT_COUNTERS ? influence_of_placing(survey, action->name, creature, amount)
        : action->kind == ACT_PROLIFERATE ? influence_of_copies(survey, creature, one)
                                          : influence_of_moving(survey, action);
    if (action->kind == ACT_COUNTERS || influence.is_spared)
        survey->reached.counters_change[creature.role] |= creature_bit(creature);
    return influence;
}

static Influence influence_of(Survey *survey, const Action *action, Reference member,
                              Range amount) {
    Influence influence = {0};
    switch (action->kind) {
    case ACT_CHANGE:
        for (const Change *change = action->changes; change; change = change->next) {
            Influence more = influence_of_change(survey, change, false);
            influence_add(&influence, &more);
        }
        return influence;
    case ACT_COUNTERS:
    case ACT_MOVE_COUNTERS:
    case ACT_PROLIFERATE: return influence_of_counters(survey, action, member, amount);
    case ACT_DAMAGE:
    case ACT_FIGHT: return influence_of_damage(survey, action, member, amount.high);
    case ACT_STATE: return (Influence){.is_taken = (action->flags & STATE_FLEETING) != 0};
    case ACT_DESTROY:
    case ACT_SACRIFICE: return (Influence){.is_taken = true, .is_stopped = true};
    case ACT_EXILE:
    case ACT_BOUNCE: return (Influence){.is_taken = true, .is_stopped = true, .is_spared = true};
    case ACT_REMOVE_FROM_COMBAT: return (Influence){.is_stopped = true, .is_spared = true};
    default: return influence;
    }
}

static bool is_adverse(const Influence *influence, arb_magic_role role) {
    if (role == ARB_MAGIC_DEFENDING)
        return influence->power.high > 0 || influence->toughness.high > 0 || influence->gained ||
               influence->rules || influence->is_spared;
    return influence->power.low < 0 || influence->toughness.low < 0 || influence->damage > 0 ||
           influence->lost || influence->rules || influence->is_taken || influence->is_stopped ||
           influence->gained &
               (ARB_MAGIC_BIT(ARB_MAGIC_INFECT) | ARB_MAGIC_BIT(ARB_MAGIC_FIRST_STRIKE));
}

/* What hurts a creature may kill it, and what changes its fight at all may kill another there. */
static void note_deaths(Influences *found, const Influence *influence, arb_magic_role role) {
    bool changes_fight = influence->gained || influence->lost || influence->rules;
    found->any_may_die[role] |= changes_fight || is_adverse(influence, ARB_MAGIC_ATTACKING);
    found->any_may_die[role_other(role)] |= changes_fight || influence->is_stopped ||
                                            is_adverse(influence, ARB_MAGIC_DEFENDING) ||
                                            influence->early_damage || influence->power.low < 0 ||
                                            (found->is_early && influence->toughness.low < 0);
}

static bool is_all_chosen(const Noun *noun) {
    return noun->kind == NOUN_CHOSEN ||
           (noun->kind == NOUN_BOTH && is_all_chosen(noun->of) && is_all_chosen(noun->also));
}

static Influence repeated(Influence influence, int64_t times) {
    int64_t *sums[] = {&influence.power.low,      &influence.power.high, &influence.toughness.low,
                       &influence.toughness.high, &influence.damage,     &influence.early_damage};
    for (size_t at = 0; at < COUNT_OF(sums); at++) *sums[at] = times_of(*sums[at], times);
    return influence;
}

static void put_on(Survey *survey, const Noun *noun, Reference creature, Influence influence) {
    const Forecast *forecast = &survey->forecast;
    Influence *sum = &prospect_of(survey, creature)->always;
    bool is_subject = forecast->has_subject && references_match(forecast->subject, creature);
    /* What has died can be hurt no further, though its loss may be softened. */
    if (is_subject && survey->on & (ON_DIES | ON_LEAVES) &&
        !may_return(forecast->outlook, creature))
        influence = (Influence){.is_spared = influence.is_spared};
    if (comes_of_a_fight(survey) && is_subject) sum = &prospect_of(survey, creature)->in_fight;
    if (comes_of_a_fight(survey) && noun->kind == NOUN_OTHER &&
        creature.role != forecast->subject.role) {
        sum = influence_in_pair(survey->found, creature, forecast->subject.number);
        influence = repeated(influence, forecast->cue->tallying == FOR_EACH_PAIR
                                            ? 2 - !(survey->on & (ON_DAMAGES | ON_DAMAGED))
                                            : survey->times);
    } else {
        influence = repeated(influence, survey->times);
    }
    influence_add(sum, &influence);
}

static void add_types(Permanent *sum, const Permanent *token) {
    sum->qualities |= permanent_qualities(token);
    sum->kinds |= token->kinds;
    sum->keywords |= token->keywords;
    for (size_t word = 0; word < ARB_MAGIC_TYPE_WORDS; word++) sum->types[word] |= token->types[word];
    sum->states = ARB_MAGIC_TOKEN;
}

static void follow_on_player(Survey *survey, const Action *action, arb_magic_role role,
                             int64_t amount) {
    if (action->kind == ACT_DAMAGE)
        amount = influence_of_damage(survey, action, (Reference){role}, amount).damage;
    if (action->kind == ACT_DAMAGE || action->kind == ACT_GAIN_LIFE ||
        action->kind == ACT_LOSE_LIFE)
        note_life(survey, role, amount, action->kind == ACT_GAIN_LIFE);
    bool poisons = action->kind == ACT_POISON ||
                   (action->kind == ACT_PROLIFERATE && survey->position->players[role].poison);
    survey->found->is_bounded &= role == ARB_MAGIC_DEFENDING || !poisons;
    if (action->kind == ACT_DRAW) cause_on_side(survey, role, ON_DRAWS, amount);
    if (action->kind != ACT_CREATE) return;
    amount = most_after_replacement(&survey->found->outlook, ON_ENTERS, (Reference){role},
                                    most_of(amount, 0));
    if (amount == 0) return;
    cause_on_side(survey, role, ON_ENTERS, amount);
    add_types(&survey->reached.tokens[role], action->token);
    survey->reached.size =
        most_of(survey->reached.size, action->token->lacks_size || action->next
                                          ? AMOUNT_LIMIT * (action->token->toughness == 0)
                                          : 0);
    survey->aimed_growth =
        most_of(survey->aimed_growth, most_of(action->token->power, action->token->toughness));
    survey->found->is_bounded &= !(action->flags & STATE_ATTACKING);
    if (role == ARB_MAGIC_DEFENDING)
        toll_add(toll_of(survey),
                 &(Toll){times_of(times_of(amount, action->token->worth), survey->times)});
}

static void follow_effect(Survey *survey, const Action *action) {
    Forecast *forecast = &survey->forecast;
    int64_t members = 0, growth = 0;
    bool is_aimed = is_all_chosen(action->noun), aims_adversely = false;
    for (size_t step = 0; reference_next(survey->position, &forecast->affected, &step);) {
        Reference member = forecast->affected;
        if (forecast_member(forecast, action->noun, member) == SURELY_NOT) continue;
        Range amount = forecast_amount(forecast, action->amount);
        members++;
        if (!member.number) follow_on_player(survey, action, member.role, amount.high);
        if (!is_creature(member)) continue;
        Influence influence = influence_of(survey, action, member, amount);
        if (is_aimed || !survey->is_early)
            growth = most_of(growth, most_of(influence.power.high, influence.toughness.high));
        influence = as_of_its_time(influence, survey->is_early);
        if (is_aimed) note_deaths(survey->found, &influence, member.role);
        aims_adversely |= is_aimed && is_adverse(&influence, member.role);
        if (!is_aimed) put_on(survey, action->noun, member, influence);
    }
    int64_t targets = times_of(survey->times, action->noun->kind == NOUN_BOTH ? SLOT_COUNT : 1);
    survey->aimed_growth = plus(survey->aimed_growth, times_of(growth, targets));
    if (aims_adversely)
        toll_add(toll_of(survey), &(Toll){.early_targets = survey->is_early ? targets : 0,
                                          .late_targets = survey->is_early ? 0 : targets});
    uint32_t causes = actions_footprint(&(Action){action->kind, action->noun, action->source,
                                                  action->amount, action->name, action->flags,
                                                  action->changes, .token = action->token})
                          .causes;
    if (action->kind == ACT_CREATE || action->kind == ACT_DRAW) return;
    cause(survey,
          causes & ~(uint32_t)(ON_DIES | ON_LEAVES | ON_SACRIFICED | ON_GAINS_LIFE | ON_LOSES_LIFE),
          noun_is_single(action->noun) ? 1 : plus(members, most_caused(survey, ON_ENTERS)));
}

/* The attacker can always aim at a player, or at nothing where that is allowed. */
static void bind(Survey *survey, const Selection *selection, bool is_attackers) {
    static const Noun defender = {NOUN_DEFENDING_PLAYER};
    static const Test at_defender = {TEST_IS, .noun = &defender}, at_nothing = {TEST_NOT};
    static const Selection player = {.test = &at_defender}, nothing = {.test = &at_nothing};
    for (; selection; selection = selection->next) {
        bool reaches_player = !selection->is_helped && !selection->next && !selection->follows &&
                              !(survey->position->relevance.statics.writes & ASPECT_TARGETING) &&
                              forecast_test(&survey->forecast, selection->test,
                                            (Reference){ARB_MAGIC_DEFENDING}) == SURELY;
        survey->forecast.slots[selection->slot] = !is_attackers            ? selection
                                                  : selection->is_optional ? &nothing
                                                  : reaches_player         ? &player
                                                                           : selection;
        cause(survey, ON_TARGETED, 1);
    }
}

static bool is_attackers_choice(const Survey *survey, const Noun *chooser) {
    return forecast_member(&survey->forecast, chooser, (Reference){ARB_MAGIC_DEFENDING}) ==
           SURELY_NOT;
}

static void follow_actions(Survey *survey, const Action *action) {
    for (; action; action = action->next) {
        int64_t times = survey->times;
        bool was_early = survey->is_early;
        if (action->kind == ACT_CHOOSE) {
            survey->times = times_of(
                times_of(times, noun_is_single(action->noun) ? 1 : PLAYER_COUNT),
                action->amount ? forecast_amount(&survey->forecast, action->amount).high : 1);
            bind(survey, action->selections, is_attackers_choice(survey, action->noun));
        }
        survey->is_early &= action->kind != ACT_AT_END_OF_COMBAT;
        if (action->kind == ACT_OFF_BOARD) cause(survey, action->flags, 1);
        bool is_declined =
            action->kind == ACT_PROLIFERATE && survey->forecast.self.role == ARB_MAGIC_ATTACKING;
        if (action->kind < ACT_OFF_BOARD && !is_declined) follow_effect(survey, action);
        if (action->kind != ACT_AFTER_COMBAT &&
            !(action->kind == ACT_MAY && is_attackers_choice(survey, action->noun)))
            follow_actions(survey, action->body);
        follow_actions(survey, action->otherwise);
        survey->times = times;
        survey->is_early = was_early;
    }
}

static int64_t creature_count(const Survey *survey, arb_magic_role role) {
    return (int64_t)survey->position->players[role].creature_count;
}

/* How often the happening can set off the cue with this subject. */
static int64_t times_for(Survey *survey, Reference subject) {
    const Cue *cue = survey->forecast.cue;
    int64_t by_abilities = times_caused(survey, subject.role, survey->on),
            steps = 1 + survey->found->is_early, partners = 1;
    int64_t all =
        creature_count(survey, ARB_MAGIC_ATTACKING) + creature_count(survey, ARB_MAGIC_DEFENDING);
    if (cue->tallying == FOR_EACH_PAIR) {
        const Permanent *creature =
            is_creature(subject) ? position_permanent(survey->position, subject) : NULL;
        bool meets_one = creature && subject.role == ARB_MAGIC_DEFENDING &&
                         !creature->more_blocks &&
                         !(survey->position->relevance.keywords & ARB_MAGIC_BIT(ARB_MAGIC_BANDING));
        partners = meets_one || (survey->on == ON_DAMAGES && test_sorts(cue->other) == SORT_PLAYER)
                       ? 1
                       : creature_count(survey, role_other(subject.role)) + 1;
    }
    switch (survey->on) {
    case ON_BLOCKS:
    case ON_BLOCKED: return partners;
    case ON_UNBLOCKED:
    case ON_END_OF_COMBAT: return 1;
    case ON_DAMAGES:
    case ON_DAMAGED:
    case ON_LOSES_LIFE:
        return plus(steps * partners, cue->damage == COMBAT_DAMAGE ? 0 : by_abilities);
    case ON_DIES:
    case ON_LEAVES:
    case ON_SACRIFICED:
        return plus(1 + (int64_t)position_permanent(survey->position, subject)->copies,
                    may_return(&survey->found->outlook, subject)
                        ? most_caused(survey, ON_ENTERS)
                        : 0);
    case ON_GAINS_LIFE: return plus(by_abilities, steps * survey->lifelinkers[subject.role]);
    case ON_COUNTERS: return plus(by_abilities, steps * all);
    default: return by_abilities;
    }
}

static int64_t most_of_happening(Survey *survey, Reference subject) {
    int64_t size = survey->assumed.size, all = creature_count(survey, role_other(subject.role));
    bool of_one = survey->forecast.cue->tallying == FOR_EACH_PAIR || survey->on == ON_GAINS_LIFE ||
                  (survey->forecast.cue->tallying == FOR_EACH_SUBJECT && survey->on == ON_DAMAGES);
    if (survey->on == ON_DAMAGED && subject.role == ARB_MAGIC_DEFENDING && is_creature(subject))
        of_one |= !position_permanent(survey->position, subject)->more_blocks &&
                  !(survey->position->relevance.keywords & ARB_MAGIC_BIT(ARB_MAGIC_BANDING));
    if (survey->position->relevance.replaced_cues || survey->forecast.cue->tallying == ONCE_FOR_ALL)
        return AMOUNT_LIMIT;
    if (survey->on == ON_GAINS_LIFE && most_caused(survey, ON_DAMAGES) > 0 &&
        survey->lifelinkers[subject.role])
        return AMOUNT_LIMIT;
    return most_of(times_of(size, of_one ? 1 : all),
                   survey->on == ON_DAMAGES && most_caused(survey, ON_DAMAGES)
                       ? times_of(survey->assumed.amount, 2 * all + 2)
                       : survey->assumed.amount);
}

static void follow_modes(Survey *survey, const Ability *ability) {
    for (const Mode *mode = ability->modes; mode && survey->times > 0; mode = mode->next) {
        bind(survey, mode->targets, survey->forecast.self.role == ARB_MAGIC_ATTACKING);
        follow_actions(survey, mode->actions);
    }
}

/* Of any token that is still to be made for that side. */
static Truth token_passes(const Survey *survey, const Test *test, arb_magic_role role) {
    if (!test) return SURELY;
    const Permanent *all = &survey->assumed.tokens[role];
    bool may_have = survey->position->footprint.writes & ASPECT_TYPES;
    switch (test->kind) {
    case TEST_AND:
        return (Truth)least_of(token_passes(survey, test->first, role),
                               token_passes(survey, test->second, role));
    case TEST_OR:
        return (Truth)most_of(token_passes(survey, test->first, role),
                              token_passes(survey, test->second, role));
    case TEST_NOT: return (Truth)(SURELY - token_passes(survey, test->first, role));
    case TEST_PLAYER: return SURELY_NOT;
    case TEST_IS:
        return test->noun->kind <= NOUN_BEARER || test_sorts(test) == SORT_PLAYER ? SURELY_NOT
                                                                                  : PERHAPS;
    case TEST_CONTROLLED_BY: return forecast_member(&survey->forecast, test->noun, (Reference){role});
    case TEST_STATE: return test->value & ARB_MAGIC_TOKEN ? SURELY : PERHAPS;
    case TEST_QUALITY: may_have |= (all->qualities & test->value) != 0; break;
    case TEST_KIND: may_have |= (all->kinds & test->value) != 0; break;
    case TEST_TYPE:
        may_have |=
            creature_has(all, ARB_MAGIC_CHANGELING) || types_hold(all->types, (size_t)test->value);
        break;
    default: return PERHAPS;
    }
    return may_have ? PERHAPS : SURELY_NOT;
}

/* Such a token is in no fight, so all that happens to it comes of abilities. */
static void follow_cue_of_tokens(Survey *survey, const Ability *ability, arb_magic_role role) {
    survey->forecast.has_subject = false;
    if (!survey->assumed.tokens[role].states ||
        token_passes(survey, survey->forecast.cue->subject, role) == SURELY_NOT)
        return;
    bool leaves = survey->on & (ON_DIES | ON_LEAVES | ON_SACRIFICED);
    bool may_leave = survey->position->footprint.harms || survey->assumed.size == AMOUNT_LIMIT;
    survey->times = leaves && !may_leave ? 0 : times_caused(survey, role, leaves ? ON_ENTERS : survey->on);
    follow_modes(survey, ability);
}

static void follow_cue(Survey *survey, const Ability *ability) {
    Forecast *forecast = &survey->forecast;
    survey->is_early = survey->on != ON_END_OF_COMBAT &&
                       (survey->found->is_early || survey->on & ON_BLOCKING_STEP);
    for (size_t step = 0; reference_next(survey->position, &forecast->subject, &step);) {
        forecast->has_subject = true;
        forecast->that_much = (Range){0, most_of_happening(survey, forecast->subject)};
        if (!cue_may_fit(forecast, survey->on, forecast->subject)) continue;
        survey->times = times_for(survey, forecast->subject);
        follow_modes(survey, ability);
    }
    follow_cue_of_tokens(survey, ability, ARB_MAGIC_ATTACKING);
    follow_cue_of_tokens(survey, ability, ARB_MAGIC_DEFENDING);
}

static void follow_trigger(Survey *survey, const Ability *ability, Reference holder,
                           int32_t keyword_n) {
    if (ability_effect_is_unread(ability) || !ability->modes) return;
    for (const Cue *cue = ability->cues; cue; cue = cue->next) {
        for (uint32_t left = cue->on & survey->position->relevance.possible; left;
             left &= left - 1) {
            survey->on = left & (0U - left);
            survey->forecast =
                (Forecast){&survey->found->outlook, holder, cue, .keyword_n = keyword_n};
            follow_cue(survey, ability);
        }
    }
    ability_each_traits(ability, check_granted, survey);
}

static void follow_keywords(Survey *survey) {
    const Position *position = survey->position;
    for (const KeywordAbility *row = position->keyword_abilities; row; row = row->next) {
        for (Reference at = {0};
             row->ability->footprint.listens & position->relevance.keyword_cues &&
             position_next(position, &at);) {
            int32_t amount = row->ability->footprint.returns
                                 ? 0
                                 : keyword_amount(row->keyword, position_permanent(position, at));
            if (amount > 0) follow_trigger(survey, row->ability, at, amount);
        }
    }
}

static void follow_delayed(Survey *survey, const Trigger *trigger) {
    static const Cue at_the_end = {ON_END_OF_COMBAT};
    survey->forecast = (Forecast){&survey->found->outlook,
                                  trigger->source,
                                  &at_the_end,
                                  true,
                                  trigger->happening.subject,
                                  .that_much = {0, trigger->happening.amount},
                                  .keyword_n = trigger->keyword_n};
    survey->on = ON_END_OF_COMBAT;
    survey->times = 1;
    survey->is_early = false;
    follow_actions(survey, trigger->delayed);
    ability_each_traits(trigger->ability, check_granted, survey);
}

/* Persist and undying each bring a creature back once, unless it gets other counters in between. */
static void note_sizes_and_returns(Survey *survey) {
    const Position *position = survey->position;
    for (Reference at = {0}; position_next(position, &at);) {
        const Permanent *creature = position_permanent(position, at);
        if (!is_creature(at) || !permanent_is_present(creature)) continue;
        Influence sum = prospect_of(survey, at)->always;
        influence_add(&sum, &prospect_of(survey, at)->in_fight);
        for (uint32_t other = 1; other <= creature_count(survey, role_other(at.role)); other++)
            influence_add(&sum, influence_in_pair(survey->found, at, other));
        int64_t size = most_of(creature_power(creature) + sum.power.high,
                               creature_toughness(creature) + sum.toughness.high);
        survey->reached.size = most_of(survey->reached.size, plus(size, survey->aimed_growth));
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
        cause_on_side(survey, at.role, ON_ENTERS | ON_COUNTERS, 1);
        survey->reached.size =
            most_of(survey->reached.size,
                    plus(plus(size, 1), most_of(creature->own->power, creature->own->toughness)));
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
    for (Reference at = {0}; position_next(position, &at);)
        survey->lifelinkers[at.role] +=
            is_creature(at) && keywords_at_most(survey, position_permanent(position, at)) &
                                   ARB_MAGIC_BIT(ARB_MAGIC_LIFELINK);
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
    found->is_bounded = !(position->relevance.rules & RULE_CANT_LOSE);
    found->any_may_die[0] = found->any_may_die[1] = false;
    for (size_t round = 0; found->is_bounded; round++) {
        survey_all(&survey);
        if (!raise_totals(&survey, round)) break;
        found->is_bounded &= round < ROUND_LIMIT;
    }
    return ARB_OK;
}

void influences_free(Influences *influences) {
    free(influences->prospects[0]);
    free(influences->prospects[1]);
    free(influences->pairs);
}
