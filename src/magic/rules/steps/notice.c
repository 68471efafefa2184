#include "magic/rules/steps/notice.h"

#include "magic/rules/text/evaluate.h"

/* The trigger holds the happening. */
static const Cue *fitting_cue(const Position *position, const Trigger *trigger) {
    const Happening *happening = &trigger->happening;
    Scope scope = {position, trigger->source, trigger};
    for (const Cue *cue = trigger->ability->cues; cue; cue = cue->next) {
        bool damage_fits = cue->damage == ANY_DAMAGE ||
                           (cue->damage == COMBAT_DAMAGE) == happening->in_combat_damage;
        if (cue->on & happening->on && damage_fits &&
            (!cue->counter || (happening->counter && !strcmp(cue->counter, happening->counter))) &&
            test_passes(&scope, cue->subject, happening->subject) &&
            test_passes(&scope, cue->other, happening->other) &&
            condition_holds(&scope, cue->condition))
            return cue;
    }
    return NULL;
}

static bool is_same_ability(const Trigger *one, const Trigger *other) {
    return one->ability == other->ability && references_match(one->source, other->source);
}

void combat_remember(Combat *combat, Memory memory) {
    Position *position = combat->position;
    COMBAT_APPEND(combat, position->memories, position->memory_count, position->memory_capacity,
                  memory);
}

bool has_triggered(const Position *position, const Trigger *trigger) {
    for (size_t at = 0; at < position->memory_count; at++)
        if (position->memories[at].kind == MEMORY_TRIGGERED &&
            is_same_ability(&position->memories[at].trigger, trigger))
            return true;
    return false;
}

static void note_triggered(Triggered *triggered, const Ability *ability) {
    if (triggered->count > TRIGGERED_LIMIT) return;
    for (size_t at = 0; at < triggered->count; at++)
        if (triggered->abilities[at] == ability) return;
    if (triggered->count < TRIGGERED_LIMIT) triggered->abilities[triggered->count] = ability;
    triggered->count++;
}

/* `copy` counts the holder's earlier instances of the same ability, which trigger separately. */
static bool joins_waiting(Combat *combat, const Trigger *trigger, Tallying tallying, int32_t copy) {
    Lists *lists = combat->lists;
    for (size_t at = lists->stack_size; tallying != FOR_EACH_PAIR && at < lists->trigger_count;
         at++) {
        Trigger *waiting = &lists->triggers[at];
        if (waiting->batch != trigger->batch || !is_same_ability(waiting, trigger) ||
            waiting->happening.on != trigger->happening.on ||
            (tallying == FOR_EACH_SUBJECT &&
             !references_match(waiting->happening.subject, trigger->happening.subject)) ||
            copy-- > 0)
            continue;
        waiting->happening.amount += trigger->happening.amount;
        return true;
    }
    return false;
}

static void add_waiting(Combat *combat, const Trigger *trigger, const Cue *cue, int32_t copy) {
    Lists *lists = combat->lists;
    if (lists->trigger_count >= RESOLUTION_LIMIT) return;
    combat->work += lists->trigger_count / 16;
    if (joins_waiting(combat, trigger, cue->tallying, copy)) return;
    if (trigger->ability->once_each_turn) {
        if (has_triggered(combat->position, trigger)) return;
        combat_remember(combat, (Memory){MEMORY_TRIGGERED, *trigger});
    }
    COMBAT_APPEND(combat, lists->triggers, lists->trigger_count, lists->trigger_capacity, *trigger);
}

/* A permanent's leaving is noticed just before it happens (603.10a), so an "if" must wait. */
static void consider(Combat *combat, const Ability *ability, Reference holder,
                     const Happening *happening, int32_t keyword_n, int32_t copy) {
    const Position *position = combat->position;
    Trigger trigger = {ability, holder, *happening, keyword_n, combat->batch, position->clock};
    const Cue *cue = fitting_cue(position, &trigger);
    /* With a fact that was not given, the cue might have fitted. */
    if (cue || ability->footprint.reads & ASPECT_FACTS)
        note_triggered(&combat->lists->triggered, ability);
    if (!cue) return;
    if (happening->on & (ON_DIES | ON_LEAVES | ON_SACRIFICED) ||
        condition_holds(&(Scope){position, holder, &trigger}, ability->condition))
        add_waiting(combat, &trigger, cue, copy);
}

static int32_t earlier_copies(const Position *position, size_t at) {
    int32_t copies = 0;
    const Holding *holding = &position->holdings[at];
    for (const Holding *earlier = position->holdings + position->own_holding_count;
         earlier < holding; earlier++)
        copies += earlier->ability == holding->ability && earlier->is_active &&
                  references_match(earlier->holder, holding->holder);
    return copies;
}

static void consider_keyword(Combat *combat, const KeywordAbility *row, Reference holder,
                             const Happening *happening) {
    const Permanent *permanent = position_permanent(combat->position, holder);
    int32_t amount = keyword_amount(row->keyword, permanent);
    if (amount > 0 && permanent_is_present(permanent))
        consider(combat, row->ability, holder, happening, amount, 0);
}

/* Exalted and prowess watch what their controller does. */
static void notice_among_keywords(Combat *combat, const Happening *happening) {
    const Position *position = combat->position;
    for (const KeywordAbility *row = position->keyword_abilities; row; row = row->next) {
        if (!(row->ability->footprint.listens & happening->on)) continue;
        bool watches = happening->on == ON_CASTS || row->keyword->can & CAN_HELP_LONE_ATTACKER;
        if (!watches && happening->subject.number)
            consider_keyword(combat, row, happening->subject, happening);
        for (Reference at = {0}; watches && position_next(position, &at);)
            if (at.role == happening->subject.role) consider_keyword(combat, row, at, happening);
    }
}

void notice_among_holdings(Combat *combat, const Happening *happening) {
    const Position *position = combat->position;
    for (size_t at = 0; at < position->holding_count; at++) {
        const Holding *holding = &position->holdings[at];
        const Ability *ability = holding->ability;
        if (ability->footprint.listens & happening->on && ability->kind == ABILITY_TRIGGERED &&
            holding->is_active)
            consider(combat, ability, holding->holder, happening, 0, earlier_copies(position, at));
    }
    if (position->relevance.keyword_cues & happening->on) notice_among_keywords(combat, happening);
}

static int64_t replaced(const Scope *scope, const Ability *ability, int64_t amount) {
    int64_t by = ability->amount ? amount_value(scope, ability->amount) : 0;
    switch (ability->replacement) {
    case REPLACE_PREVENT: return most_of(amount - by, 0);
    case REPLACE_MULTIPLY: return amount_clamp(amount_clamp(amount) * by);
    case REPLACE_ADD: return amount_clamp(amount + by);
    case REPLACE_AT_LEAST: return most_of(amount, by);
    default: return 0;
    }
}

static void replace(Combat *combat, const Holding *holding, Happening *happening,
                    bool is_preventable) {
    const Ability *ability = holding->ability;
    Trigger trigger = {ability, holding->holder, *happening,
                       0,       combat->batch,   combat->position->clock};
    Scope scope = {combat->position, holding->holder, &trigger};
    const Cue *cue = fitting_cue(combat->position, &trigger);
    if (!cue || !condition_holds(&scope, ability->condition)) return;
    bool prevents =
        ability->replacement == REPLACE_PREVENT_ALL || ability->replacement == REPLACE_PREVENT;
    int64_t amount = prevents && !is_preventable ? happening->amount
                                                 : replaced(&scope, ability, happening->amount);
    if (amount != happening->amount && combat->tells) {
        Event event = event_of(EVENT_REPLACED, holding->holder);
        event.ability = ability;
        event.amount = amount;
        combat_add(combat, event);
    }
    trigger.happening.amount -= amount;
    happening->amount = amount;
    if (ability->modes) add_waiting(combat, &trigger, cue, 0);
}

/* The affected player orders them (616.1), for the least damage and the most life. */
int64_t replacements_apply(Combat *combat, Happening happening, bool is_preventable) {
    static const Replacement for_life[] = {REPLACE_WITH_NOTHING, REPLACE_PREVENT_ALL,
                                           REPLACE_PREVENT,      REPLACE_AT_LEAST,
                                           REPLACE_ADD,          REPLACE_MULTIPLY};
    const Position *position = combat->position;
    if (!(position->relevance.replaced_cues & happening.on)) return happening.amount;
    for (Replacement turn = 0; turn < REPLACEMENT_COUNT; turn++) {
        Replacement kind = happening.on == ON_DAMAGES ? turn : for_life[turn];
        for (size_t at = 0; at < position->holding_count && happening.amount > 0; at++) {
            const Holding *holding = &position->holdings[at];
            if (holding->ability->kind == ABILITY_REPLACEMENT && holding->is_active &&
                holding->ability->replacement == kind)
                replace(combat, holding, &happening, is_preventable);
        }
        for (size_t at = 0; at < position->memory_count && happening.amount > 0; at++) {
            const Memory *memory = &position->memories[at];
            if (memory->kind == MEMORY_REPLACEMENT && memory->trigger.ability->replacement == kind)
                replace(combat, &(Holding){memory->trigger.ability, memory->trigger.source},
                        &happening, is_preventable);
        }
    }
    return happening.amount;
}
