/* How an answer owns up to what it leaves out. */
#ifndef COMMANDS_MAGIC_DOUBT_OUTPUT_H
#define COMMANDS_MAGIC_DOUBT_OUTPUT_H

#include "core/json.h"
#include "magic/rules/text/doubts.h"

/* The doubts that bear on one answer. */
typedef struct {
    const Position *position;
    Doubts doubts;
    bool counts_next_turn; /* the answer rests on the swing back */
    bool is_race;          /* and on the turns after that */
    bool is_past_a_limit;
} Caveats;

static inline size_t caveats_count(const Caveats *caveats) {
    return (caveats->counts_next_turn ? caveats->doubts.count : caveats->doubts.of_combat) +
           caveats->is_past_a_limit;
}

/* Prints "Not reliable: " and each cause on a line of its own, after `opening`; often nothing. */
void caveats_print(Out *out, const Caveats *caveats, const char *opening);

/* The same within a line, for an answer that has only one. */
void caveats_print_briefly(Out *out, const Caveats *caveats);

/* Adds the keys `reliable`, `doubts` and `unmodelled` to an open object. */
void caveats_add_json(Json *json, const Caveats *caveats);

/* Whether text that the swing back leaves out may change it, and a sentence that says which. */
static inline bool caveats_have_next_turn(const Caveats *caveats) {
    return caveats->doubts.count > caveats->doubts.of_combat;
}
void caveats_print_next_turn(Out *out, const Caveats *caveats);

/* If a declaration was refused as illegal, adds that text which is left out may allow it. */
void refusal_add_doubt(const Position *position, Refusal *error);

#endif
