#include "magic/model/modifiers.h"

#include "core/list.h"

static void change_size(Position *position, const Modifier *modifier, int64_t sign) {
    Permanent *target = position_permanent(position, modifier->target);
    if (modifier->change) return;
    target->power_change += sign * modifier->power;
    target->toughness_change += sign * modifier->toughness;
}

bool modifier_applies(const Position *position, const Modifier *modifier) {
    const Permanent *target = position_permanent(position, modifier->target);
    return permanent_is_present(target) && target->timestamp < modifier->timestamp;
}

bool modifier_start(Position *position, Modifier modifier) {
    modifier.timestamp = ++position->clock;
    if (!modifier_applies(position, &modifier)) return true; /* 611.2b */
    Modifier *modifiers = list_reserve(position->modifiers, &position->modifier_capacity,
                                       position->modifier_count + 1, sizeof modifier);
    if (!modifiers) return false;
    position->modifiers = modifiers;
    modifiers[position->modifier_count++] = modifier;
    change_size(position, &modifier, 1);
    if (modifier.change || modifier.duration != UNTIL_END_OF_TURN)
        position_permanent(position, modifier.target)->link = modifier.timestamp;
    return true;
}

void modifiers_end_for(Position *position, Reference reference) {
    Permanent *permanent = position_permanent(position, reference);
    permanent->timestamp = ++position->clock;
    permanent->power_change = permanent->toughness_change = 0;
}

void modifiers_end_turn(Position *position) {
    for (size_t at = 0; at < position->modifier_count; at++) {
        Modifier *modifier = &position->modifiers[at];
        bool ends = modifier->duration == UNTIL_END_OF_TURN ||
                    (modifier->duration == UNTIL_YOUR_NEXT_TURN &&
                     modifier->source.role == ARB_MAGIC_DEFENDING);
        if (!ends || !modifier_applies(position, modifier)) continue;
        change_size(position, modifier, -1);
        modifier->timestamp = 0;
    }
}

void modifiers_drop_ended(Position *position) {
    size_t kept = 0;
    for (size_t at = 0; at < position->modifier_count; at++)
        if (modifier_applies(position, &position->modifiers[at]))
            position->modifiers[kept++] = position->modifiers[at];
    position->modifier_count = kept;
}

arb_status position_add_modified(Position *position, arb_magic_role role, const Permanent *creature,
                                 size_t copies, Refusal *error) {
    Modifier modifier = {.target = {role, (uint32_t)position->players[role].creature_count},
                         UNTIL_END_OF_TURN,
                         .power = creature->power_change,
                         .toughness = creature->toughness_change};
    Permanent own = *creature;
    own.power_change = own.toughness_change = 0;
    TRY(position_add(position, role, &own, copies, error));
    for (; copies > 0 && (modifier.power || modifier.toughness); copies--) {
        modifier.target.number++;
        if (!modifier_start(position, modifier)) return REFUSE_MEMORY(error);
    }
    return ARB_OK;
}
