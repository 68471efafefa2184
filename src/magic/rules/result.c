/* The result of a combat is read from its events, so that it and its explanation always agree. */
#include "magic/rules/referee.h"

#include <stdlib.h>

typedef arb_magic_event Event;

typedef struct {
    const Board *board;
    Result *result;
    uint32_t commander; /* the first to reach 21, or 0 */
} Reader;

static int by_time(const void *a, const void *b) {
    const Event *one = a, *other = b;
    if (one->phase != other->phase) return one->phase < other->phase ? -1 : 1;
    if (one->kind != other->kind) return one->kind < other->kind ? -1 : 1;
    if (one->role != other->role) return one->role < other->role ? -1 : 1;
    if (one->creature != other->creature) return one->creature < other->creature ? -1 : 1;
    if (one->target != other->target) return one->target < other->target ? -1 : 1;
    return (one->amount > other->amount) - (one->amount < other->amount);
}

static int64_t commander_damage(const Reader *reader, uint32_t number) {
    const Creature *creature = &reader->board->sides[ARB_MAGIC_ATTACKING].creatures[number - 1];
    if (!creature_is(creature, ARB_MAGIC_COMMANDER)) return 0;
    return creature->commander_damage +
           reader->result->creatures[ARB_MAGIC_ATTACKING][number - 1].player_damage;
}

static void deal(Reader *reader, const Event *event) {
    Result *result = reader->result;
    if (event->target) {
        arb_magic_aftermath *target = &result->creatures[!event->role][event->target - 1];
        if (event->kind == ARB_MAGIC_EVENT_WITHER) target->counters -= event->amount;
        if (event->kind == ARB_MAGIC_EVENT_DAMAGE) target->damage += event->amount;
        return;
    }
    if (event->kind == ARB_MAGIC_EVENT_INFECT) {
        result->poison += event->amount;
    } else {
        result->life[ARB_MAGIC_DEFENDING] -= event->amount;
    }
    result->creatures[ARB_MAGIC_ATTACKING][event->creature - 1].player_damage += event->amount;
    if (!reader->commander &&
        commander_damage(reader, event->creature) >= ARB_MAGIC_LETHAL_COMMANDER_DAMAGE)
        reader->commander = event->creature;
}

static void come_back(arb_magic_aftermath *creature, int64_t counters) {
    *creature = (arb_magic_aftermath){ARB_MAGIC_RETURNS, 0, counters, 0, creature->player_damage};
}

static void apply(Reader *reader, const Event *event) {
    Result *result = reader->result;
    arb_magic_aftermath *creature = &result->creatures[event->role][event->creature - 1];
    switch (event->kind) {
    case ARB_MAGIC_EVENT_DAMAGE:
    case ARB_MAGIC_EVENT_WITHER:
    case ARB_MAGIC_EVENT_TRAMPLE:
    case ARB_MAGIC_EVENT_INFECT: deal(reader, event); break;
    case ARB_MAGIC_EVENT_AFFLICT: result->life[ARB_MAGIC_DEFENDING] -= event->amount; break;
    case ARB_MAGIC_EVENT_LIFELINK: result->life[event->role] += event->amount; break;
    case ARB_MAGIC_EVENT_TOXIC:
    case ARB_MAGIC_EVENT_POISONOUS: result->poison += event->amount; break;
    case ARB_MAGIC_EVENT_SHIELD_SPENT: creature->shields--; break;
    case ARB_MAGIC_EVENT_LETHAL_DAMAGE:
    case ARB_MAGIC_EVENT_DEATHTOUCH:
    case ARB_MAGIC_EVENT_NO_TOUGHNESS:
    case ARB_MAGIC_EVENT_SACRIFICED: creature->fate = ARB_MAGIC_DIES; break;
    case ARB_MAGIC_EVENT_PERSIST: come_back(creature, -1); break;
    case ARB_MAGIC_EVENT_UNDYING: come_back(creature, 1); break;
    default: break;
    }
}

/* The state-based check of the defending player. If it has lost, says how in *ending. */
static bool has_lost(Reader *reader, arb_magic_phase phase, Event *ending) {
    Result *result = reader->result;
    *ending = (Event){phase, ARB_MAGIC_EVENT_LOSES_BY_LIFE, ARB_MAGIC_DEFENDING,
                      .amount = result->life[ARB_MAGIC_DEFENDING]};
    if (ending->amount <= 0) {
        result->loss = ARB_MAGIC_LOSS_BY_LIFE;
    } else if (result->poison >= ARB_MAGIC_LETHAL_POISON) {
        result->loss = ARB_MAGIC_LOSS_BY_POISON;
        ending->kind = ARB_MAGIC_EVENT_LOSES_BY_POISON;
        ending->amount = result->poison;
    } else if (reader->commander) {
        result->loss = ARB_MAGIC_LOSS_BY_COMMANDER;
        *ending = (Event){phase,
                          ARB_MAGIC_EVENT_LOSES_BY_COMMANDER,
                          ARB_MAGIC_ATTACKING,
                          reader->commander,
                          0,
                          commander_damage(reader, reader->commander)};
    }
    return result->loss != ARB_MAGIC_NO_LOSS;
}

/* The check comes after each step, and before the triggers of poisonous resolve (704.3). */
static bool check_follows(const Event *event, const Event *end) {
    if (event + 1 == end || event[1].phase != event->phase) return true;
    return event->kind != ARB_MAGIC_EVENT_POISONOUS && event[1].kind == ARB_MAGIC_EVENT_POISONOUS;
}

/* Puts the events in order, and adds up what one creature gains by lifelink in one step. */
static void tidy(Trace *trace) {
    qsort(trace->events, trace->count, sizeof(Event), by_time);
    Event *last = trace->events;
    for (const Event *event = last + 1; event < trace->events + trace->count; event++) {
        if (event->kind == ARB_MAGIC_EVENT_LIFELINK && last->kind == event->kind &&
            last->phase == event->phase && last->role == event->role &&
            last->creature == event->creature) {
            last->amount += event->amount;
        } else {
            *++last = *event;
        }
    }
    trace->count = (size_t)(last - trace->events) + 1;
}

static void read_events(Reader *reader, Trace *trace, bool can_lose) {
    if (trace->count == 0) return;
    tidy(trace);
    const Event *end = trace->events + trace->count;
    for (const Event *event = trace->events; event < end; event++) {
        apply(reader, event);
        Event ending;
        if (!can_lose || !check_follows(event, end) || !has_lost(reader, event->phase, &ending))
            continue;
        trace->count = (size_t)(event - trace->events) + 1;
        trace_add(trace, ending);
        return;
    }
}

static void add_up(const Board *board, Result *result) {
    const arb_magic_side *sides = board->sides;
    for (size_t role = 0; role < 2; role++) {
        for (size_t at = 0; at < sides[role].count; at++) {
            arb_magic_fate fate = result->creatures[role][at].fate;
            if (fate == ARB_MAGIC_SURVIVES) continue;
            int64_t loss = creature_loss(&sides[role].creatures[at], fate == ARB_MAGIC_RETURNS);
            result->score.material += role == ARB_MAGIC_ATTACKING ? -loss : loss;
        }
    }
    result->score.life = sides[ARB_MAGIC_DEFENDING].life - result->life[ARB_MAGIC_DEFENDING] +
                         result->life[ARB_MAGIC_ATTACKING] - sides[ARB_MAGIC_ATTACKING].life +
                         2 * (result->poison - sides[ARB_MAGIC_DEFENDING].poison);
}

arb_status result_read(const Board *board, Trace *trace, bool can_lose, Result *result,
                       arb_error *error) {
    for (size_t role = 0; role < 2; role++) {
        const arb_magic_side *side = &board->sides[role];
        result->life[role] = side->life;
        result->creatures[role] = calloc(side->count + 1, sizeof(arb_magic_aftermath));
        if (!result->creatures[role]) return FAIL_MEMORY(error);
        for (size_t at = 0; at < side->count; at++) {
            const Creature *creature = &side->creatures[at];
            result->creatures[role][at] = (arb_magic_aftermath){
                ARB_MAGIC_SURVIVES, creature->shields, creature->counters, creature->damage, 0};
        }
    }
    result->poison = board->sides[ARB_MAGIC_DEFENDING].poison;
    read_events(&(Reader){board, result, 0}, trace, can_lose);
    if (trace->out_of_memory) return FAIL_MEMORY(error);
    add_up(board, result);
    result->events = trace->events;
    result->event_count = trace->count;
    *trace = (Trace){0};
    return ARB_OK;
}

void arb_magic_result_free(Result *result) {
    if (!result) return;
    free(result->creatures[0]);
    free(result->creatures[1]);
    free(result->events);
    *result = (Result){0};
}
