#include "magic/rules/text/layers.h"

#include "core/list.h"
#include "magic/model/modifiers.h"
#include "magic/rules/text/evaluate.h"

enum { BAR_LIMIT = 64, HOLDING_LIMIT = 1 << 16, SIZE_PASSES = 3 };

typedef struct {
    Position *position;
    const Change *bar_changes[BAR_LIMIT]; /* what each bit stands for; NULL if it is not shared */
    arb_magic_role bar_roles[BAR_LIMIT];
    size_t bar_count;
    bool out_of_memory;
} Pass;

/* One effect as it applies to one permanent or player. */
typedef struct {
    Scope scope;
    const Change *change;
    const Modifier *modifier; /* whose amounts were fixed when it began (608.2h); or NULL */
    size_t holding;           /* if it is not a modifier */
} Application;

static bool append_holding(Position *position, const Ability *ability, Reference holder) {
    position->is_past_a_limit |= position->holding_count >= HOLDING_LIMIT;
    if (position->holding_count >= HOLDING_LIMIT) return true;
    Holding *holdings = list_reserve(position->holdings, &position->holding_capacity,
                                     position->holding_count + 1, sizeof *holdings);
    if (!holdings) return false;
    position->holdings = holdings;
    holdings[position->holding_count++] = (Holding){ability, holder, .is_active = true};
    return true;
}

bool holdings_add(Position *position, Reference holder) {
    position->holding_count = position->own_holding_count;
    bool added = true;
    for (const Ability *ability = position_permanent(position, holder)->abilities; ability;
         ability = ability->next)
        added &= append_holding(position, ability, holder);
    position->own_holding_count = position->holding_count;
    return added;
}

/* Returns the bit, with `barred` or `bars` set on all that pass the change's test. */
static uint64_t mark_barred(Pass *pass, const Application *application) {
    const Change *change = application->change;
    arb_magic_role role = application->scope.self.role;
    for (size_t at = 0; at < pass->bar_count; at++)
        if (pass->bar_changes[at] == change && pass->bar_roles[at] == role)
            return UINT64_C(1) << at;
    pass->position->is_past_a_limit |= pass->bar_count == BAR_LIMIT;
    if (pass->bar_count == BAR_LIMIT) return 0;
    pass->bar_changes[pass->bar_count] = change->is_relative ? NULL : change;
    pass->bar_roles[pass->bar_count] = role;
    uint64_t bit = UINT64_C(1) << pass->bar_count++;
    Scope scope = application->scope;
    scope.in_layers = false;
    for (Reference at = {0}; position_next(pass->position, &at);) {
        Permanent *other = position_permanent(pass->position, at);
        if (at.number >= FIRST_NONCREATURE || !permanent_is_present(other) ||
            !test_passes(&scope, change->test, at))
            continue;
        *(change->kind == CHANGE_NOT_BLOCKED_BY ? &other->barred : &other->bars) |= bit;
        other->is_changed = true;
    }
    return bit;
}

static void bar(Pass *pass, const Application *application, Permanent *permanent) {
    uint64_t bit = mark_barred(pass, application);
    *(application->change->kind == CHANGE_NOT_BLOCKED_BY ? &permanent->bars : &permanent->barred) |=
        bit;
    if (!application->modifier) pass->position->holdings[application->holding].bars |= bit;
}

static uint16_t add_limited(uint16_t one, uint16_t other) {
    return (uint16_t)least_of(one + other, ANY_NUMBER_OF_BLOCKS);
}

static void change_rules(Permanent *permanent, const Permanent *traits) {
    traits_gain(permanent, traits);
    permanent->more_blocks = add_limited(permanent->more_blocks, traits->more_blocks);
    permanent->attack_cost = add_limited(permanent->attack_cost, traits->attack_cost);
    permanent->block_cost = add_limited(permanent->block_cost, traits->block_cost);
    permanent->crew_bonus = add_limited(permanent->crew_bonus, traits->crew_bonus);
    if (traits->least_blockers > permanent->least_blockers)
        permanent->least_blockers = traits->least_blockers;
    if (traits->most_blockers &&
        (!permanent->most_blockers || traits->most_blockers < permanent->most_blockers))
        permanent->most_blockers = traits->most_blockers;
}

static void change_types(const Application *application, Permanent *permanent) {
    const Change *change = application->change;
    const Permanent *traits = change->traits;
    size_t chosen =
        position_permanent(application->scope.position, application->scope.self)->chosen_type;
    if (!traits && chosen) permanent->types[(chosen - 1) / 64] |= UINT64_C(1) << (chosen - 1) % 64;
    if (!traits) return;
    bool sets = change->kind == CHANGE_SET_TYPES;
    for (size_t word = 0; word < ARB_MAGIC_TYPE_WORDS; word++)
        permanent->types[word] = traits->types[word] | (sets ? 0 : permanent->types[word]);
    if (sets) permanent->keywords &= ~ARB_MAGIC_BIT(ARB_MAGIC_CHANGELING);
    permanent->keywords |= traits->keywords;
    permanent->qualities |= traits->qualities & ~(uint32_t)ARB_MAGIC_COLOURS;
    permanent->kinds |= traits->kinds;
    permanent->land_types |= traits->land_types;
}

static void change_colours(Permanent *permanent, const Change *change) {
    uint32_t kept = change->kind == CHANGE_ADD_COLOURS ? creature_colours(permanent) : 0;
    permanent->keywords &= ~ARB_MAGIC_BIT(ARB_MAGIC_DEVOID);
    permanent->qualities = (permanent->qualities & ~(uint32_t)ARB_MAGIC_COLOURS) | kept |
                           (change->traits->qualities & ARB_MAGIC_COLOURS);
}

static void gain(Pass *pass, const Application *application, Permanent *permanent) {
    const Permanent *traits = application->change->traits;
    traits_gain(permanent, traits);
    for (const Ability *ability = traits->abilities; ability; ability = ability->next)
        pass->out_of_memory |=
            !append_holding(pass->position, ability, application->scope.affected);
}

/* Changeling and devoid have acted in earlier layers. */
static void lose_all(Pass *pass, Reference affected, Permanent *permanent) {
    Permanent lost = *permanent;
    lost.keywords &= ~(ARB_MAGIC_BIT(ARB_MAGIC_CHANGELING) | ARB_MAGIC_BIT(ARB_MAGIC_DEVOID));
    traits_lose(permanent, &lost);
    for (size_t at = 0; at < pass->position->holding_count; at++)
        if (references_match(pass->position->holdings[at].holder, affected))
            pass->position->holdings[at].is_active = false;
}

static uint32_t colours_meant(const Application *application) {
    const Scope *scope = &application->scope;
    const Noun *noun = application->change->noun;
    uint32_t colours = noun ? 0 : position_permanent(scope->position, scope->self)->chosen_colours;
    for (Cursor cursor = {0}; noun && noun_next(scope, noun, &cursor);)
        if (cursor.member.number)
            colours |= creature_colours(position_permanent(scope->position, cursor.member));
    return colours;
}

static void change_size(const Application *application, Permanent *permanent) {
    const Change *change = application->change;
    const Modifier *modifier = application->modifier;
    const Amount *amounts[] = {change->power, change->toughness};
    int32_t *stats[] = {&permanent->power, &permanent->toughness};
    if (change->kind == CHANGE_DEFINE_SIZE && !permanent_takes_defined_size(permanent)) return;
    for (size_t at = 0; at < COUNT_OF(stats); at++) {
        if (!amounts[at]) continue;
        int64_t value = !modifier ? amount_value(&application->scope, amounts[at])
                        : at == 0 ? modifier->power
                                  : modifier->toughness;
        if (change->kind == CHANGE_DEFINE_SIZE) value += permanent->size_offsets[at];
        *stats[at] = (int32_t)amount_clamp(value + (change->kind == CHANGE_SIZE ? *stats[at] : 0));
    }
}

static void apply(Pass *pass, const Application *application) {
    const Change *change = application->change;
    Reference affected = application->scope.affected;
    if (!affected.number) {
        if (change->traits) pass->position->players[affected.role].rules |= change->traits->rules;
        return;
    }
    Permanent *permanent = position_permanent(pass->position, affected);
    if (!permanent_is_present(permanent)) return;
    permanent->is_changed = true;
    switch (change->kind) {
    case CHANGE_ADD_TYPES:
    case CHANGE_SET_TYPES: change_types(application, permanent); break;
    case CHANGE_NOT_CREATURE:
        permanent->kinds |= KIND_NONCREATURE;
        memset(permanent->types, 0, sizeof permanent->types);
        break;
    case CHANGE_ADD_COLOURS:
    case CHANGE_SET_COLOURS: change_colours(permanent, change); break;
    case CHANGE_GAIN: gain(pass, application, permanent); break;
    case CHANGE_PROTECT: permanent->protection |= colours_meant(application); break;
    case CHANGE_LOSE:
    case CHANGE_FORBID: traits_lose(permanent, change->traits); break;
    case CHANGE_LOSE_ALL: lose_all(pass, affected, permanent); break;
    case CHANGE_DEFINE_SIZE:
    case CHANGE_SET_SIZE:
    case CHANGE_SIZE: change_size(application, permanent); break;
    case CHANGE_RULES: change_rules(permanent, change->traits); break;
    case CHANGE_NOT_BLOCKED_BY:
    case CHANGE_NOT_BLOCKING: bar(pass, application, permanent); break;
    case CHANGE_MUST_BLOCK:
        if (application->scope.self.role == ARB_MAGIC_ATTACKING)
            permanent->must_block = application->scope.self.number;
    }
}

typedef struct {
    ChangeKind first, last;
} Layer;

static bool is_in(const Change *change, Layer layer) {
    return change->kind >= layer.first && change->kind <= layer.last;
}

static void apply_static(Pass *pass, size_t at, Layer layer) {
    Holding holding = pass->position->holdings[at];
    const Ability *ability = holding.ability;
    const Change *first = ability->changes;
    while (first && !is_in(first, layer)) first = first->next;
    if (!first || !(holding.is_active || holding.has_begun)) return;
    Application application = {{pass->position, holding.holder, .in_layers = true}, .holding = at};
    Scope *scope = &application.scope;
    bool for_each = ability->footprint.reads & ASPECT_AFFECTED;
    if (!for_each && !condition_holds(scope, ability->condition)) return;
    pass->position->holdings[at].has_begun |=
        layer.first < CHANGE_GAIN || first->kind == CHANGE_LOSE_ALL;
    for (Cursor cursor = {0}; noun_next(scope, ability->noun, &cursor);) {
        scope->affected = cursor.member;
        if (for_each && !condition_holds(scope, ability->condition)) continue;
        for (application.change = first; application.change;
             application.change = application.change->next)
            if (is_in(application.change, layer)) apply(pass, &application);
    }
}

static void apply_modifiers(Pass *pass, Layer layer) {
    const Position *position = pass->position;
    for (size_t at = 0; at < position->modifier_count; at++) {
        const Modifier *modifier = &position->modifiers[at];
        if (!modifier->change || !is_in(modifier->change, layer) ||
            !modifier_applies(position, modifier))
            continue;
        Reference source = modifier->source.number ? modifier->source : modifier->target;
        apply(pass,
              &(Application){{position, source, .affected = modifier->target, .in_layers = true},
                             modifier->change,
                             modifier});
    }
}

/* An effect that looks at keywords depends on those that change them (613.8a). */
static bool waits(const Position *position, size_t at, Layer layer) {
    return layer.first == CHANGE_GAIN &&
           position->holdings[at].ability->footprint.reads & ASPECT_KEYWORDS;
}

static void apply_layer(Pass *pass, Layer layer) {
    Position *position = pass->position;
    size_t at = 0;
    for (; at < position->holding_count; at++)
        if (!waits(position, at, layer)) apply_static(pass, at, layer);
    size_t passed = at;
    apply_modifiers(pass, layer);
    for (at = 0; at < position->holding_count; at++)
        if (at >= passed || waits(position, at, layer)) apply_static(pass, at, layer);
}

static uint32_t reset(Position *position) {
    uint32_t kinds = 0;
    for (Reference at = {0}; position_next(position, &at);) {
        Permanent *permanent = position_permanent(position, at);
        if (!permanent->is_changed || !permanent_is_present(permanent)) continue;
        memcpy(permanent, permanent->own, TRAITS_SIZE);
        permanent->is_changed = false;
    }
    position->players[0].rules = position->players[1].rules = 0;
    position->holding_count = position->own_holding_count;
    for (Holding *holding = position->holdings;
         holding && holding < position->holdings + position->holding_count; holding++) {
        *holding = (Holding){holding->ability, holding->holder,
                             permanent_is_present(position_permanent(position, holding->holder))};
        for (const Change *change = holding->ability->changes; change; change = change->next)
            kinds |= 1U << change->kind;
    }
    for (size_t at = 0; at < position->modifier_count; at++)
        if (position->modifiers[at].change) kinds |= 1U << position->modifiers[at].change->kind;
    return kinds;
}

/* Losing all abilities is applied first by itself, since the effects of what is lost depend on it
 * (613.8a), and then again in its turn. */
static void apply_all_layers(Pass *pass) {
    static const Layer layers[] = {
        {CHANGE_ADD_TYPES, CHANGE_NOT_CREATURE}, {CHANGE_ADD_COLOURS, CHANGE_SET_COLOURS},
        {CHANGE_LOSE_ALL, CHANGE_LOSE_ALL},      {CHANGE_GAIN, CHANGE_LOSE_ALL},
        {CHANGE_FORBID, CHANGE_FORBID},          {CHANGE_DEFINE_SIZE, CHANGE_DEFINE_SIZE},
        {CHANGE_SET_SIZE, CHANGE_SET_SIZE},      {CHANGE_SIZE, CHANGE_SIZE},
        {CHANGE_RULES, CHANGE_MUST_BLOCK}};
    uint32_t kinds = reset(pass->position);
    pass->bar_count = 0;
    for (const Layer *layer = layers; layer < layers + COUNT_OF(layers); layer++) {
        bool granted = pass->position->holding_count > pass->position->own_holding_count;
        if (granted || kinds & ((2U << layer->last) - (1U << layer->first)))
            apply_layer(pass, *layer);
    }
}

bool layers_note_sizes(Position *position) {
    bool moved = false;
    for (Reference at = {0}; position_next(position, &at);) {
        Permanent *permanent = position_permanent(position, at);
        if (!permanent_is_present(permanent)) continue;
        int32_t power = (int32_t)amount_clamp(creature_power(permanent)),
                toughness = (int32_t)amount_clamp(creature_toughness(permanent));
        moved |= power != permanent->known_power || toughness != permanent->known_toughness;
        permanent->known_power = power;
        permanent->known_toughness = toughness;
    }
    return moved;
}

/* A condition on size looks at the sizes that all the layers give, so they may be applied again. */
bool layers_apply(Position *position) {
    Pass pass;
    pass.position = position;
    pass.out_of_memory = false;
    bool reads_size = position->relevance.statics.reads & ASPECT_SIZE;
    for (size_t passes = 1;; passes++) {
        apply_all_layers(&pass);
        if (!reads_size || !layers_note_sizes(position) || passes == SIZE_PASSES)
            return !pass.out_of_memory;
    }
}
