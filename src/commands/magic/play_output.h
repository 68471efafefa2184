/* The tricks that are played in a combat: when to cast what. `magic combat` can read each sentence.
 */
#ifndef COMMANDS_MAGIC_PLAY_OUTPUT_H
#define COMMANDS_MAGIC_PLAY_OUTPUT_H

#include "core/json.h"
#include "magic/rules/result.h"

/* The steps to tell of, and what comes before each line. */
typedef struct {
    arb_magic_phase first, last;
    const char *indent;
    const char *const *owners; /* such as "your", by role; or NULL to go by roles and numbers */
} PlayRange;

#define BEFORE_BLOCKS ARB_MAGIC_PHASE_ATTACKERS, ARB_MAGIC_PHASE_ATTACKERS
#define AFTER_BLOCKS ARB_MAGIC_PHASE_BLOCKERS, ARB_MAGIC_PHASE_END
#define IN_ANY_STEP ARB_MAGIC_PHASE_ATTACKERS, ARB_MAGIC_PHASE_END

void plays_print(Out *out, const Position *position, const Result *result, PlayRange range);
bool result_has_play_of(const Position *position, const Result *result, arb_magic_role role);

/* Adds the key `plays` to an open object, if there are any. */
void plays_add_json(Json *json, const Position *position, const Result *result);

#endif
