/* What an index that was saved at `path` holds. */
#ifndef COMMANDS_MAGIC_IMPORT_OUTPUT_H
#define COMMANDS_MAGIC_IMPORT_OUTPUT_H

#include "core/json.h"
#include "magic/notation/cards/index.h"

void import_add_members(Json *json, const CardIndex *index, const char *path);
void import_print(Out *out, const CardIndex *index, const char *path);

#endif
