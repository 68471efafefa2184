/* A combat told step by step, from the referee's events. */
#ifndef COMMANDS_MAGIC_STORY_H
#define COMMANDS_MAGIC_STORY_H

#include "core/json.h"
#include "magic/rules/result.h"

/* "attacker 2 (Serra Angel)", or for several in a row "attackers 2-5 (1/1)". */
void story_print_creatures(Out *out, const Position *position, arb_magic_role role, size_t first,
                           size_t count);

/* The same, or "the defender", or "the attacker's Bonesplitter". */
void story_print_party(Out *out, const Position *position, Reference party, size_t count);

/* Whether the creature at this number and the one before it go by the same label. */
bool story_same_label(const Position *position, arb_magic_role role, size_t number);

/* A heading for each step, and a line for each event with its rule. */
void story_print(Out *out, const Position *position, const Result *result);

/* A line for each block, after the indent. */
void story_print_blocks(Out *out, const Position *position, const Result *result,
                        const char *indent);

/* What is chosen or made before blocks: as lines, and as the key `before_blocks`. */
void story_print_opening(Out *out, const Position *position, const Result *result);
void story_add_opening_json(Json *json, const Position *position, const Result *result);

/* Adds the key `steps`, [{title, events: [{text, rule, kind...}]}], to an open object. */
void story_add_json(Json *json, const Position *position, const Result *result);

#endif
