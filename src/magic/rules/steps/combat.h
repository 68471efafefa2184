/* A combat in progress: a position, and the events that change it. */
#ifndef MAGIC_RULES_STEPS_COMBAT_H
#define MAGIC_RULES_STEPS_COMBAT_H

#include "core/list.h"
#include "magic/model/position.h"
#include "magic/rules/steps/choices.h"

/* Damage that is about to be dealt. */
typedef struct {
    Reference source, target;
    int64_t amount;
} Dealing;

/* Lists that keep their memory from one line of play to the next. They start as all zeros. */
typedef struct {
    Trigger *triggers; /* `stack_size` on the stack, and then those that wait to go on it */
    size_t stack_size, trigger_count, trigger_capacity;
    Dealing *dealings;
    size_t dealing_count, dealing_capacity;
    Reference *members; /* those that one action is carried out on */
    size_t member_count, member_capacity;
    Triggered triggered;
} Lists;

void lists_free(Lists *lists);

enum {
    RESOLUTION_LIMIT = 10000, /* of triggers in one step, after which they are taken to loop */
    WORK_LIMIT = 20 * 1000 * 1000
};

typedef struct Combat {
    Position *position;
    Trace *trace;
    size_t happened; /* the trace's later events are still to be applied */
    arb_magic_phase phase;
    bool at_beginning, by_ability; /* as in Event */
    Choices *choices;
    size_t opening_next; /* in a fixed opening */
    Lists *lists;
    uint32_t batch;   /* as in Trigger */
    uint32_t changed; /* the Aspects, since continuous effects were last applied */
    bool tells;       /* it adds the events that only the story needs */
    bool has_made_tokens;
    bool only_scores;    /* nothing but the score will be asked of it */
    bool is_indifferent; /* no choice that is now made can change that */
    uint64_t resolved;   /* abilities, for the cost of the line */
    uint64_t work; /* likewise: the steps of applying layers, and of passes over the triggers */

    bool has_priority;       /* the players get it in this step */
    arb_magic_role priority; /* the one who gets it next */
    const Play *play;        /* the given one that is being made, or NULL */
    uint32_t targets_used;   /* of that play */
    const char *play_fault;  /* why the next one could not be made */
    struct {
        size_t holding;   /* counted from 1 */
        Reference target; /* its first */
    } last_help;          /* in a run of tricks whose order does not count */
    Reference least_target;
    bool only_fighters; /* are worth targeting */

    bool can_lose;
    int64_t life_to_keep;
    uint32_t commander;  /* the first to reach 21, or 0 */
    arb_magic_loss loss; /* the defender's */
    bool attacker_lost;
    bool illegal; /* a declaration or a division in this line is */
    bool inexact; /* a choice in it may not have been the best */
} Combat;

/* A duel leaves the players out of it, so that nobody can lose. */
#define NOBODY_LOSES (-1)

/* `keep_life` is as in arb_magic_options, or NOBODY_LOSES. If the attackers have been declared, the
 * combat goes on from there. */
Combat combat_start(Position *position, Trace *trace, int32_t keep_life);

/* Numbers the next event of the trace, and applies it to the position. */
void combat_apply_next(Combat *combat);
void combat_apply_all(Combat *combat);

/* Each adds an event in the present step. The first leaves it to be applied. */
void combat_add(Combat *combat, Event event);
void combat_record(Combat *combat, Event event);

/* Adds an event that changes nothing, if the story is wanted. */
static inline void combat_tell(Combat *combat, Event event) {
    if (combat->tells) combat_record(combat, event);
}

static inline Event event_of(EventKind kind, Reference subject) {
    return (Event){.kind = kind, .role = subject.role, .creature = subject.number};
}

static inline Event event_between(EventKind kind, Reference subject, Reference target) {
    Event event = event_of(kind, subject);
    event.target = target.number;
    event.at_ally = subject.role == target.role;
    return event;
}

/* The state-based check of the players. If one has lost, that ends the trace. */
void combat_check_players(Combat *combat);

static inline bool combat_is_over(const Combat *combat) {
    return combat->illegal || combat->attacker_lost || combat->trace->out_of_memory ||
           (combat->loss != ARB_MAGIC_NO_LOSS && combat->loss != ARB_MAGIC_LOSS_BY_KEEP_LIFE);
}

Score combat_score(const Combat *combat);

/* Which of `count` options the player takes: in the end, the best. */
uint64_t combat_choose(Combat *combat, arb_magic_role chooser, uint64_t count);

/* Makes room for one more at the end of a list, or notes that memory has run out. */
#define COMBAT_APPEND(combat, items, count, capacity, item)                                        \
    do {                                                                                           \
        void *room = (count) < (capacity)                                                          \
                         ? (items)                                                                 \
                         : list_reserve(items, &(capacity), (count) + 1, sizeof *(items));         \
        (combat)->trace->out_of_memory |= !room;                                                   \
        if (room) ((items) = room)[(count)++] = (item);                                            \
    } while (0)

#endif
