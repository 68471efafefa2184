#include "magic/search/race/position_key.h"

#include "magic/model/modifiers.h"
#include "magic/search/race/tables.h"

static uint64_t key_add_address(uint64_t key, const void *address) {
    return key_add(key, (int64_t)(uintptr_t)address);
}

static uint64_t key_add_reference(uint64_t key, Reference reference) {
    return key_add(key, (int64_t)reference.number << 1 | reference.role);
}

static uint64_t lasting_key(const Permanent *permanent) {
    Permanent lasting = permanent_as_typed(permanent);
    lasting.damage = lasting.power_change = lasting.toughness_change = 0;
    lasting.band = 0;
    lasting.states &= ~(uint32_t)(ARB_MAGIC_HOME | STATE_MADE);
    if (!permanent->own) lasting.states &= ~(uint32_t)ARB_MAGIC_SUMMONING_SICK;
    uint64_t key = permanent_key(&lasting);
    if (!permanent->own) return key;
    key = key_add_address(key_add_address(key, permanent->abilities), permanent->name);
    key = key_add(key, (int64_t)permanent->copies << 32 | permanent->dead_copies);
    return key_add_reference(
        key_add(key, permanent->size_offsets[0] * INT64_C(65537) + permanent->size_offsets[1]),
        permanent->bearer);
}

/* Permanents count in any order, unless something refers to one by its number. */
uint64_t position_key(const Position *end) {
    uint64_t key = position_is_plain(end), permanents = 0;
    for (const Player *player = end->players; player < end->players + PLAYER_COUNT; player++)
        key = key_add(key_add(key_add(key + mana_key(player), player->life), player->poison),
                      player->lands);
    for (Reference at = {0}; position_next(end, &at);) {
        const Permanent *permanent = position_permanent(end, at);
        if (!permanent_is_present(permanent) && !creature_is(permanent, STATE_IN_HAND)) continue;
        bool is_numbered = permanent->link || at.number >= FIRST_NONCREATURE;
        permanents += key_add_reference(lasting_key(permanent),
                                        (Reference){at.role, is_numbered ? at.number : 0});
    }
    for (size_t at = 0; at < end->modifier_count; at++) {
        const Modifier *modifier = &end->modifiers[at];
        if (modifier->duration == UNTIL_END_OF_TURN || !modifier_applies(end, modifier)) continue;
        key = key_add_reference(key_add_reference(key, modifier->target), modifier->source);
        key = key_add(key_add(key_add(key, modifier->duration), modifier->power),
                      modifier->toughness);
        key = key_add_address(key, modifier->change);
    }
    return key + permanents;
}
