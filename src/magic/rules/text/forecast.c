#include "magic/rules/text/forecast.h"

#include "magic/model/footprint.h"
#include "magic/rules/text/evaluate.h"

static Truth truth_of(bool sure) { return sure ? SURELY : SURELY_NOT; }
static Truth both(Truth one, Truth other) { return one < other ? one : other; }
static Truth either(Truth one, Truth other) { return one > other ? one : other; }

static const Permanent *permanent_of(const Outlook *outlook, Reference reference) {
    return position_permanent(outlook->position, reference);
}

static Scope scope_of(const Forecast *forecast) {
    return (Scope){forecast->outlook->position, forecast->self, NULL, forecast->affected,
                   forecast->candidate};
}

bool reference_next(const Position *position, Reference *reference, size_t *step) {
    if (*step < PLAYER_COUNT) {
        *reference = (Reference){(arb_magic_role)(*step)++};
        return true;
    }
    if ((*step)++ == PLAYER_COUNT) *reference = (Reference){0};
    while (position_next(position, reference))
        if (permanent_is_present(position_permanent(position, *reference))) return true;
    return false;
}

bool may_fight(const Outlook *outlook, Reference reference) {
    if (!reference.number || reference.number >= FIRST_NONCREATURE) return false;
    const Permanent *creature = permanent_of(outlook, reference);
    if (outlook->varying & ASPECT_TURN) return true;
    if (reference.role == ARB_MAGIC_ATTACKING) return creature_attacks(creature);
    return !creature_is(creature, ARB_MAGIC_TAPPED) ||
           (!outlook->position->players[ARB_MAGIC_ATTACKING].has_attacked &&
            outlook->position->footprint.causes & ON_UNTAPPED);
}

static bool lives_on_statics(const Permanent *creature) {
    int64_t own = creature->own->toughness + creature->counters + creature->toughness_change;
    return own <= creature->damage;
}

bool may_leave(const Outlook *outlook, Reference reference) {
    if (!reference.number) return false;
    const Permanent *permanent = permanent_of(outlook, reference);
    if (reference.number < FIRST_NONCREATURE)
        return outlook->harms || may_fight(outlook, reference) || lives_on_statics(permanent);
    return outlook->position->footprint.takes_noncreatures ||
           (permanent->bearer.number && permanent->kinds & KIND_AURA &&
            may_leave(outlook, permanent->bearer));
}

bool may_return(const Outlook *outlook, Reference reference) {
    if (!reference.number || !may_leave(outlook, reference)) return false;
    const Permanent *permanent = permanent_of(outlook, reference);
    bool returns = outlook->returns || permanent->keywords & (ARB_MAGIC_BIT(ARB_MAGIC_PERSIST) |
                                                              ARB_MAGIC_BIT(ARB_MAGIC_UNDYING));
    for (const Ability *ability = permanent->abilities; ability; ability = ability->next)
        returns |= ability->footprint.returns &&
                   ability->footprint.listens & (ON_ANY_COMBAT | ON_PRIORITY);
    return returns && !creature_is(permanent, ARB_MAGIC_TOKEN);
}

static Truth may_be_other(const Forecast *forecast, Reference reference) {
    const Cue *cue = forecast->cue;
    if (!cue) return SURELY_NOT;
    if (cue->on & ON_BLOCKING_STEP && forecast->has_subject &&
        (reference.role == forecast->subject.role || !may_fight(forecast->outlook, reference)))
        return SURELY_NOT;
    if (cue->damage == COMBAT_DAMAGE && forecast->has_subject &&
        reference.role == forecast->subject.role)
        return SURELY_NOT;
    return both(PERHAPS, forecast_test(forecast, cue->other, reference));
}

static Truth controls_one(const Forecast *forecast, const Noun *noun, Reference player) {
    Truth truth = SURELY_NOT;
    Reference at;
    for (size_t step = 0;
         !player.number && reference_next(forecast->outlook->position, &at, &step);)
        if (at.role == player.role) truth = either(truth, forecast_member(forecast, noun, at));
    return truth;
}

Truth forecast_member(const Forecast *forecast, const Noun *noun, Reference reference) {
    Scope scope = scope_of(forecast);
    switch (noun->kind) {
    case NOUN_SUBJECT:
        if (forecast->has_subject) return truth_of(references_match(forecast->subject, reference));
        return forecast->cue
                   ? both(PERHAPS, forecast_test(forecast, forecast->cue->subject, reference))
                   : PERHAPS;
    case NOUN_OTHER: return may_be_other(forecast, reference);
    case NOUN_CHOSEN: {
        const Selection *selection = forecast->slots[noun->slot];
        return selection ? both(PERHAPS, forecast_test(forecast, selection->test, reference))
                         : PERHAPS;
    }
    case NOUN_ACTIVE_PLAYER:
    case NOUN_DEFENDING_PLAYER:
        if (!(forecast->outlook->varying & ASPECT_TURN)) break;
        return reference.number ? SURELY_NOT : PERHAPS;
    case NOUN_CHOOSER: return reference.number ? SURELY_NOT : PERHAPS;
    case NOUN_CONTROLLER: return controls_one(forecast, noun->of, reference);
    case NOUN_ALL: return forecast_test(forecast, noun->test, reference);
    case NOUN_MADE:
        return reference.number &&
                       creature_is(permanent_of(forecast->outlook, reference), STATE_MADE)
                   ? PERHAPS
                   : SURELY_NOT;
    case NOUN_BOTH:
        return either(forecast_member(forecast, noun->of, reference),
                      forecast_member(forecast, noun->also, reference));
    default: break;
    }
    return truth_of(noun_holds(&scope, noun, reference));
}

/* A permanent that is meant by itself is known even after it has left, but for a bearer. */
static Truth stays_member(const Forecast *forecast, const Noun *noun, Reference reference) {
    Truth truth = forecast_member(forecast, noun, reference);
    bool may_go = !noun_is_single(noun) || noun->kind == NOUN_BEARER;
    return truth == SURELY && may_go && may_leave(forecast->outlook, reference) &&
                   !references_match(reference, forecast->affected)
               ? PERHAPS
               : truth;
}

/* One that leaves and comes back is no newcomer. */
static bool may_see_newcomers(const Outlook *outlook) {
    const Position *position = outlook->position;
    if (outlook->most_entering == 0) return false;
    if (position->footprint.token_sorts || position->footprint.causes & ON_LANDS) return true;
    for (Reference at = {0}; position_next(position, &at);)
        if (!permanent_is_present(position_permanent(position, at))) return true;
    return false;
}

static bool may_gain_members(const Outlook *outlook, const Noun *noun) {
    if (noun_is_single(noun) || !may_see_newcomers(outlook)) return false;
    return noun->kind != NOUN_ALL || test_sorts(noun->test) & (SORT_CREATURE | SORT_OTHER) ||
           outlook->position->footprint.causes & ON_LANDS;
}

static Truth holds_one_that_passes(const Forecast *forecast, const Test *test) {
    Truth truth = may_gain_members(forecast->outlook, test->noun) ? PERHAPS : SURELY_NOT;
    Reference at;
    for (size_t step = 0;
         truth != SURELY && reference_next(forecast->outlook->position, &at, &step);) {
        Truth member = stays_member(forecast, test->noun, at);
        if (member != SURELY_NOT)
            truth = either(truth, both(member, forecast_test(forecast, test->first, at)));
    }
    return truth;
}

static Truth combat_role(const Forecast *forecast, const Test *test, Reference candidate) {
    const Outlook *outlook = forecast->outlook;
    const Position *position = outlook->position;
    bool attacks = candidate.role == ARB_MAGIC_ATTACKING;
    if (!may_fight(outlook, candidate)) return SURELY_NOT;
    if (outlook->varying & ASPECT_TURN || test->kind == TEST_FIGHTS) return PERHAPS;
    if (attacks == (test->kind == TEST_BLOCKING)) return SURELY_NOT;
    return test->kind == TEST_ATTACKING && position->players[ARB_MAGIC_ATTACKING].has_attacked &&
                   !position->footprint.removes_from_combat && !may_return(outlook, candidate)
               ? SURELY
               : PERHAPS;
}

Truth forecast_test(const Forecast *forecast, const Test *test, Reference candidate) {
    if (!test) return SURELY;
    Scope scope = scope_of(forecast);
    Truth first = SURELY_NOT;
    switch (test->kind) {
    case TEST_AND:
        first = forecast_test(forecast, test->first, candidate);
        return first == SURELY_NOT ? first
                                   : both(first, forecast_test(forecast, test->second, candidate));
    case TEST_OR:
        return either(forecast_test(forecast, test->first, candidate),
                      forecast_test(forecast, test->second, candidate));
    case TEST_NOT: return (Truth)(SURELY - forecast_test(forecast, test->first, candidate));
    case TEST_OF: return holds_one_that_passes(forecast, test);
    case TEST_AT_LEAST: {
        Forecast inner = *forecast;
        inner.candidate = candidate;
        Range amount = forecast_amount(&inner, test->amount),
              than = forecast_amount(&inner, test->than);
        return amount.low >= than.high ? SURELY : amount.high < than.low ? SURELY_NOT : PERHAPS;
    }
    case TEST_DONE:
    case TEST_HIDDEN: return PERHAPS;
    case TEST_IS: return forecast_member(forecast, test->noun, candidate);
    case TEST_CONTROLLED_BY:
        return candidate.number ? forecast_member(forecast, test->noun, (Reference){candidate.role})
                                : SURELY_NOT;
    case TEST_ATTACKING:
    case TEST_BLOCKING:
    case TEST_BLOCKED:
    case TEST_UNBLOCKED:
    case TEST_FIGHTS: return combat_role(forecast, test, candidate);
    default: break;
    }
    if (test->kind >= TEST_PERMANENT && !candidate.number) return SURELY_NOT;
    if (test->kind == TEST_PERMANENT || test->kind == TEST_PLAYER)
        return truth_of(test_passes(&scope, test, candidate));
    uint32_t reads = test_reads(test);
    /* Its attachments go only when it does, unless an ability takes them. */
    if (test->kind == TEST_BEARS && !forecast->outlook->position->footprint.takes_noncreatures &&
        !may_return(forecast->outlook, candidate))
        reads &= ~(uint32_t)ASPECT_NONCREATURES;
    if (reads & (forecast->outlook->varying | ASPECT_HAPPENING) ||
        (test->noun && test->noun->kind == NOUN_CHOSEN))
        return PERHAPS;
    return truth_of(test_passes(&scope, test, candidate));
}

static Range part_range(const Forecast *forecast, const Amount *amount, Reference member) {
    const Outlook *outlook = forecast->outlook;
    Scope scope = scope_of(forecast);
    int64_t now = amount_part(&scope, amount, member);
    switch (amount->kind) {
    case AMOUNT_POWER:
    case AMOUNT_TOUGHNESS:
        return outlook->varying & ASPECT_SIZE && member.number
                   ? (Range){-AMOUNT_LIMIT, outlook->most_size}
                   : (Range){now, now};
    case AMOUNT_COUNTERS: {
        bool modelled = !amount->name || counter_is_modelled(amount->name);
        uint32_t aspects =
            (modelled ? ASPECT_COUNTERS : 0U) | (!amount->name || !modelled ? ASPECT_MARKS : 0U);
        return outlook->varying & aspects && !counters_are_steady(outlook, member)
                   ? (Range){0, AMOUNT_LIMIT}
                   : (Range){now, now};
    }
    case AMOUNT_LIFE: return (Range){-AMOUNT_LIMIT, AMOUNT_LIMIT};
    case AMOUNT_POISON:
    case AMOUNT_LIFE_GAINED:
    case AMOUNT_LIFE_LOST: return (Range){outlook->varying & ASPECT_TURN ? 0 : now, AMOUNT_LIMIT};
    case AMOUNT_FACT: {
        bool is_sure = member.number ||
                       (player_fact(&outlook->position->players[member.role], amount->name, &now) &&
                        !amount->number);
        return outlook->varying & ASPECT_FACTS && !is_sure ? (Range){0, AMOUNT_LIMIT}
                                                           : (Range){now, now};
    }
    case AMOUNT_MANA_VALUE:
    case AMOUNT_DEVOTION:
        return outlook->varying & ASPECT_FACTS && member.number &&
                       !permanent_of(outlook, member)->cost
                   ? (Range){0, AMOUNT_LIMIT}
                   : (Range){now, now};
    default:
        return (Range){outlook->position->footprint.takes_noncreatures && now > 1 ? 0 : now, now};
    }
}

static Range sum_range(const Forecast *forecast, const Amount *amount) {
    const Outlook *outlook = forecast->outlook;
    bool one = amount->greatest || noun_is_single(amount->noun), is_sure = false;
    Range total = {0, 0};
    Reference at;
    for (size_t step = 0; reference_next(outlook->position, &at, &step);) {
        Truth member = stays_member(forecast, amount->noun, at);
        if (member == SURELY_NOT) continue;
        Range part = part_range(forecast, amount, at);
        if (member == SURELY && noun_is_single(amount->noun)) return part;
        if (member == PERHAPS) part = (Range){least_of(part.low, 0), most_of(part.high, 0)};
        is_sure |= member == SURELY;
        total =
            one ? (Range){amount->greatest ? most_of(total.low, part.low)
                                           : least_of(total.low, part.low),
                          most_of(total.high, part.high)}
                : (Range){amount_clamp(total.low + part.low), amount_clamp(total.high + part.high)};
    }
    bool is_open = noun_is_single(amount->noun)
                       ? !is_sure && amount->noun->kind < NOUN_YOU && amount->kind < AMOUNT_LIFE &&
                             may_see_newcomers(outlook)
                       : may_gain_members(outlook, amount->noun);
    if (is_open && amount->kind == AMOUNT_COUNT) total.high += outlook->most_entering;
    if (is_open && amount->kind != AMOUNT_COUNT)
        total = (Range){least_of(total.low, 0), AMOUNT_LIMIT};
    return total;
}

static Range variety_range(const Forecast *forecast, const Amount *amount) {
    int64_t sure = 0, possible = 0;
    Scope scope = scope_of(forecast);
    Reference at;
    if (forecast->outlook->varying & ASPECT_TYPES ||
        may_gain_members(forecast->outlook, amount->noun))
        return (Range){0, 5};
    for (size_t step = 0; reference_next(scope.position, &at, &step);) {
        Truth member = stays_member(forecast, amount->noun, at);
        int64_t set = at.number ? amount_part(&scope, amount, at) : 0;
        sure |= member == SURELY ? set : 0;
        possible |= member != SURELY_NOT ? set : 0;
    }
    return (Range){__builtin_popcountll((uint64_t)sure), __builtin_popcountll((uint64_t)possible)};
}

static Range dead_range(const Forecast *forecast, const Amount *amount) {
    const Outlook *outlook = forecast->outlook;
    Range range = {0, outlook->most_entering};
    for (Reference at = {0}; position_next(outlook->position, &at);) {
        const Permanent *permanent = permanent_of(outlook, at);
        int64_t dead = permanent->dead_copies;
        if (!permanent_is_present(permanent) || may_leave(outlook, at))
            dead += 1 + permanent->copies;
        if (dead > 0 && forecast_test(forecast, amount->noun->test, at) != SURELY_NOT)
            range.high += dead;
    }
    return range;
}

static Range product_range(Range factor, Range count) {
    int64_t low = most_of(count.low, 0), high = most_of(count.high, 0);
    return (Range){factor.low * (factor.low < 0 ? high : low),
                   factor.high * (factor.high < 0 ? low : high)};
}

static Range unclamped_range(const Forecast *forecast, const Amount *amount) {
    Range first = amount->first ? forecast_amount(forecast, amount->first) : (Range){0},
          second = amount->second ? forecast_amount(forecast, amount->second) : (Range){0};
    switch (amount->kind) {
    case AMOUNT_NUMBER: return (Range){amount->number, amount->number};
    case AMOUNT_SUM: return (Range){first.low + second.low, first.high + second.high};
    case AMOUNT_PRODUCT: return product_range(first, second);
    case AMOUNT_HALF: return (Range){first.low / 2, first.high / 2};
    case AMOUNT_THAT_MUCH:
        return forecast->has_subject ? forecast->that_much : (Range){0, AMOUNT_LIMIT};
    case AMOUNT_KEYWORD_N:
        return (Range){0, forecast->has_subject ? forecast->keyword_n : AMOUNT_LIMIT};
    case AMOUNT_COLOURS:
    case AMOUNT_LAND_TYPES: return variety_range(forecast, amount);
    case AMOUNT_DEAD: return dead_range(forecast, amount);
    default:
        return amount->least ? (Range){-AMOUNT_LIMIT, AMOUNT_LIMIT} : sum_range(forecast, amount);
    }
}

Range forecast_amount(const Forecast *forecast, const Amount *amount) {
    if (!amount) return (Range){0, 0};
    Range range = unclamped_range(forecast, amount);
    return (Range){amount_clamp(range.low), amount_clamp(range.high)};
}

static bool may_happen_to(const Outlook *outlook, uint32_t on, Reference subject) {
    const Footprint *all = &outlook->position->footprint;
    bool any_turn = outlook->varying & ASPECT_TURN, attacks = subject.role == ARB_MAGIC_ATTACKING;
    bool fights = may_fight(outlook, subject);
    switch (on) {
    case ON_COMBAT:
    case ON_END_OF_COMBAT: return !subject.number && (any_turn || attacks);
    case ON_ATTACKS:
    case ON_BLOCKED:
    case ON_UNBLOCKED: return fights && (any_turn || attacks);
    case ON_BLOCKS: return fights && (any_turn || !attacks);
    case ON_DAMAGES: return subject.number && (fights || all->causes & ON_DAMAGES);
    case ON_DAMAGED:
        return fights || all->causes & ON_DAMAGED || (!subject.number && (any_turn || !attacks));
    case ON_TAPPED:
        return subject.number && (all->causes & ON_TAPPED || (fights && (any_turn || attacks)));
    case ON_DIES:
    case ON_LEAVES:
    case ON_SACRIFICED: return may_leave(outlook, subject);
    case ON_ENTERS: return subject.number ? may_return(outlook, subject) : all->token_sorts != 0;
    case ON_LOSES_LIFE:
        return !subject.number && (any_turn || !attacks || all->causes & ON_LOSES_LIFE);
    case ON_GAINS_LIFE:
    case ON_DRAWS: return !subject.number;
    default: return true;
    }
}

bool cue_may_fit(const Forecast *forecast, uint32_t on, Reference subject) {
    const Cue *cue = forecast->cue;
    if (!may_happen_to(forecast->outlook, on, subject) ||
        forecast_test(forecast, cue->subject, subject) == SURELY_NOT)
        return false;
    if (cue->damage == COMBAT_DAMAGE && subject.number && !may_fight(forecast->outlook, subject))
        return false;
    if (cue->damage == NONCOMBAT_DAMAGE &&
        !(forecast->outlook->position->footprint.causes & ON_DAMAGES))
        return false;
    bool to_player = on == ON_DAMAGES && test_sorts(cue->other) == SORT_PLAYER;
    if (to_player && cue->damage == COMBAT_DAMAGE &&
        !may_happen_to(forecast->outlook, ON_ATTACKS, subject))
        return false;
    return forecast_test(forecast, cue->condition, forecast->self) != SURELY_NOT;
}

Truth forecast_static(const Forecast *forecast, const Ability *ability) {
    const Outlook *outlook = forecast->outlook;
    Reference self = forecast->self, affected = forecast->affected;
    Reference bearer = permanent_of(outlook, self)->bearer;
    Truth truth = forecast_member(forecast, ability->noun, affected);
    if (truth == SURELY_NOT) return truth;
    bool goes_with_it =
        references_match(self, affected) || (references_match(bearer, affected) && bearer.number &&
                                             !outlook->position->footprint.takes_noncreatures);
    if ((!goes_with_it && may_leave(outlook, self)) || outlook->position->footprint.silences)
        truth = PERHAPS;
    return both(truth, forecast_test(forecast, ability->condition, self));
}

/* After the attack's triggers, what bears only on blocking has done all that it will. */
static bool matters_later(const Position *position, const Change *change) {
    const uint32_t of_damage = RULE_DAMAGE_BY_TOUGHNESS | RULE_DAMAGE_AS_UNBLOCKED |
                               RULE_NO_COMBAT_DAMAGE | RULES_OF_PREVENTION | RULE_CANT_LOSE;
    return !position->players[ARB_MAGIC_ATTACKING].has_attacked || change->kind < CHANGE_RULES ||
           (change->kind == CHANGE_RULES && change->traits->rules & of_damage);
}

static bool change_is_steady(const Forecast *forecast, const Change *change) {
    Range power = forecast_amount(forecast, change->power),
          toughness = forecast_amount(forecast, change->toughness);
    uint32_t reads = change->test   ? test_reads(change->test) & ~(uint32_t)ASPECT_CREATURES
                     : change->noun ? ASPECT_TYPES
                                    : 0;
    if (change->kind == CHANGE_DEFINE_SIZE &&
        !permanent_takes_defined_size(permanent_of(forecast->outlook, forecast->affected)))
        return true;
    return power.low == power.high && toughness.low == toughness.high &&
           !(reads & forecast->outlook->varying);
}

bool static_is_steady(const Outlook *outlook, const Holding *holding) {
    Forecast forecast = {outlook, holding->holder};
    for (size_t step = 0; reference_next(outlook->position, &forecast.affected, &step);) {
        Truth applies = forecast_static(&forecast, holding->ability);
        for (const Change *change = holding->ability->changes; change && applies != SURELY_NOT;
             change = change->next)
            if (matters_later(outlook->position, change) &&
                (applies == PERHAPS || !change_is_steady(&forecast, change)))
                return false;
    }
    return true;
}

static uint32_t varying_by_keywords(const Position *position) {
    const uint64_t of_counters = ARB_MAGIC_BIT(ARB_MAGIC_WITHER) | ARB_MAGIC_BIT(ARB_MAGIC_INFECT);
    uint32_t varying = position->players[ARB_MAGIC_ATTACKING].has_attacked ? 0 : ASPECT_TAPPED;
    for (Reference at = {0}; position_next(position, &at);) {
        const Permanent *permanent = position_permanent(position, at);
        if (permanent->keywords & of_counters) varying |= ASPECT_COUNTERS | ASPECT_SIZE;
        if (permanent->shields) varying |= ASPECT_COUNTERS;
        if (permanent->bearer.number) varying |= ASPECT_NONCREATURES;
    }
    return varying;
}

Outlook outlook_of(const Position *position, uint32_t also_varying) {
    const Footprint *all = &position->footprint;
    Outlook outlook = {position,
                       ASPECT_LIFE | ASPECT_CREATURES | ASPECT_COMBAT | ASPECT_DAMAGE |
                           also_varying | varying_by_keywords(position) |
                           position->relevance.triggered_writes,
                       all->harms,
                       position->relevance.returns_others,
                       all->causes & ON_ENTERS ? AMOUNT_LIMIT : 0,
                       AMOUNT_LIMIT,
                       AMOUNT_LIMIT};
    for (uint32_t before = 0; before != outlook.varying;) {
        before = outlook.varying;
        for (size_t at = 0; at < position->holding_count; at++) {
            const Holding *holding = &position->holdings[at];
            uint32_t writes = holding->ability->footprint.writes;
            if (holding->ability->kind == ABILITY_STATIC && writes & ~outlook.varying &&
                !static_is_steady(&outlook, holding))
                outlook.varying |= writes;
        }
    }
    return outlook;
}
