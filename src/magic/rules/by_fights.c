#include "magic/rules/by_fights.h"

#include "magic/rules/declare/fight_list.h"
#include "magic/rules/fight/divider.h"
#include "magic/rules/fight/division_given.h"
#include "magic/rules/steps/declarations.h"

#include <stdlib.h>

typedef struct {
    Position *position;
    FightList list;
    Divider divider;
    const Given *given;
    Tally lethal;
    Tally most; /* that the attacker can reach in each part */
} Referee;

static arb_status refusal(const Referee *referee, Refusal *error) {
    return referee->divider.out_of_memory ? REFUSE_MEMORY(error) : ARB_ILLEGAL;
}

/* Sets *aim to the part in which the attacker can win, or else to the score. Fights add up, so the
 * most that can be reached in a part is the sum of the most in each. */
static arb_status find_aim(Referee *referee, TallyPart *aim, Refusal *error) {
    Tally most = {{0}};
    for (size_t at = 0; at < referee->list.count; at++) {
        Fight end, *fight = &referee->list.fights[at];
        referee->divider.given = given_applies(referee->given, fight) ? referee->given : NULL;
        if (!divider_weigh(&referee->divider, fight, ~0U, &end)) return refusal(referee, error);
        tally_add(&most, &end.tally, 1);
    }
    referee->most = most;
    *aim = TALLY_MATERIAL;
    for (size_t at = COUNT_OF(lethal_parts); at-- > 0;)
        if (most.of[lethal_parts[at]] >= referee->lethal.of[lethal_parts[at]])
            *aim = lethal_parts[at];
    return ARB_OK;
}

static arb_status play_fights(Referee *referee, TallyPart aim, Trace *trace, Refusal *error) {
    trace_attackers(referee->position, trace);
    trace_blockers(referee->position, trace);
    for (size_t at = 0; at < referee->list.count; at++) {
        Fight end, fight = referee->list.fights[at];
        fight.trace = trace;
        referee->divider.given = given_applies(referee->given, &fight) ? referee->given : NULL;
        if (!divider_play(&referee->divider, &fight, aim, &end)) return refusal(referee, error);
    }
    return trace->out_of_memory || referee->divider.out_of_memory ? REFUSE_MEMORY(error) : ARB_OK;
}

static bool defender_divides(const Position *position) {
    const Player *player = &position->players[ARB_MAGIC_DEFENDING];
    for (size_t at = 0; at < player->creature_count; at++)
        if (player->creatures[at].blocks && creature_has(&player->creatures[at], ARB_MAGIC_BANDING))
            return true;
    return false;
}

static int by_time(const void *a, const void *b) {
    const Event *one = a, *other = b;
    if (one->phase != other->phase) return one->phase < other->phase ? -1 : 1;
    if (one->kind != other->kind) return one->kind < other->kind ? -1 : 1;
    if (one->role != other->role) return one->role < other->role ? -1 : 1;
    if (one->creature != other->creature) return one->creature < other->creature ? -1 : 1;
    if (one->target != other->target) return one->target < other->target ? -1 : 1;
    return (one->amount > other->amount) - (one->amount < other->amount);
}

/* Puts the events in order, and adds up what one creature gains by lifelink in one step. */
static void tidy(Trace *trace) {
    qsort(trace->events, trace->count, sizeof(Event), by_time);
    Event *last = trace->events;
    for (const Event *event = last + 1; event < trace->events + trace->count; event++) {
        if (event->kind == EVENT_LIFELINK && last->kind == event->kind &&
            last->phase == event->phase && last->role == event->role &&
            last->creature == event->creature) {
            last->amount += event->amount;
        } else {
            *++last = *event;
        }
    }
    trace->count = (size_t)(last - trace->events) + 1;
}

/* The check comes after each step, and before the triggers of poisonous resolve (704.3). */
static bool check_follows(const Event *event, const Event *end) {
    if (event + 1 == end || event[1].phase != event->phase) return true;
    return event->kind != EVENT_POISONOUS && event[1].kind == EVENT_POISONOUS;
}

/* The events after the defender has lost do not happen. */
static void apply_events(Combat *combat) {
    Trace *trace = combat->trace;
    if (trace->count > 0) tidy(trace);
    combat->position->players[ARB_MAGIC_ATTACKING].has_attacked = true;
    while (combat->happened < trace->count) {
        const Event *event = &trace->events[combat->happened];
        combat->phase = event->phase;
        combat_apply_next(combat);
        if (check_follows(event, trace->events + trace->count)) combat_check_players(combat);
    }
}

static arb_status decide(Referee *referee, Combat *combat, Result *result, Refusal *error) {
    TallyPart aim = TALLY_MATERIAL;
    if (combat->can_lose) TRY(find_aim(referee, &aim, error));
    Tally for_score = referee->most;
    if (aim != TALLY_MATERIAL && defender_divides(referee->position)) {
        referee->divider.for_life = true;
        TRY(find_aim(referee, &aim, error));
    }
    TRY(play_fights(referee, aim, combat->trace, error));
    apply_events(combat);
    /* A defender who plays for its life in every fight may have given up more than it had to. */
    bool overcautious = referee->divider.for_life && aim == TALLY_MATERIAL &&
                        tally_compare(&referee->most, &for_score) > 0;
    combat->inexact = referee->divider.inexact || overcautious;
    if (!combat_is_over(combat))
        combat->loss = aim == TALLY_MATERIAL ? ARB_MAGIC_NO_LOSS : ARB_MAGIC_LOSS_BY_KEEP_LIFE;
    return result_read(combat, result, error);
}

arb_status play_by_fights(Position *position, const Given *given, int32_t keep_life, Quota *quota,
                          Result *result, Refusal *error) {
    Referee referee = {.position = position,
                       .divider = {.quota = quota},
                       .given = given,
                       .lethal = lethal_tally(&position->players[ARB_MAGIC_DEFENDING], keep_life)};
    Trace trace = {0};
    Combat combat = combat_start(position, &trace, keep_life);
    arb_status status = fight_list_make(position, &referee.list, error);
    if (status == ARB_OK) status = decide(&referee, &combat, result, error);
    free(trace.events);
    fight_list_free(&referee.list);
    divider_free(&referee.divider);
    return status;
}
