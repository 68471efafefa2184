/* Creature types. */
#ifndef MAGIC_MODEL_CREATURE_TYPES_H
#define MAGIC_MODEL_CREATURE_TYPES_H

#include "magic/model/permanent.h"

enum { TYPE_NAME_SIZE = 16 };

extern const char magic_types[][TYPE_NAME_SIZE];
extern const size_t magic_type_count;

static inline bool types_hold(const uint64_t types[ARB_MAGIC_TYPE_WORDS], size_t type) {
    return (types[type / 64] >> type % 64 & 1) != 0;
}

typedef struct {
    char string[TYPE_NAME_SIZE + sizeof "ies"];
} Plural;

Plural type_plural(size_t type);

#endif
