/* Triggered abilities other than keywords (603). */
#ifndef MAGIC_MODEL_ABILITY_H
#define MAGIC_MODEL_ABILITY_H

#include "magic/model/capability.h"
#include "magic/model/event.h"

struct Combat;
typedef struct Ability Ability;

/* An ability that an event has set off. */
typedef struct {
    const Ability *ability;
    Reference source;
    Event event;
} Trigger;

typedef struct {
    const char *name; /* for the story */
    Capabilities can;
    bool (*triggers)(const struct Combat *combat, const Trigger *trigger);
    void (*resolve)(struct Combat *combat,
                    const Trigger *trigger); /* through rules/steps/combat.h */
} Effect;

/* One of a permanent's list, which it borrows. */
struct Ability {
    const Effect *effect;
    int32_t amount;
    const Ability *next;
};

#endif
