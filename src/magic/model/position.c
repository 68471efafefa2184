#include "magic/model/position.h"

#include "core/list.h"
#include "magic/model/keywords.h"

#include <stdlib.h>

Position position_empty(void) {
    return (Position){
        .players = {{.life = ARB_MAGIC_STARTING_LIFE}, {.life = ARB_MAGIC_STARTING_LIFE}}};
}

void position_free(Position *position) {
    for (Player *player = position->players; player < position->players + PLAYER_COUNT; player++) {
        free(player->creatures);
        free(player->others);
    }
    free(position->modifiers);
    free(position->shares);
    *position = position_empty();
}

/* Returns the array to use. Out of memory, that is the old one, and *copied is cleared. */
static void *copy_array(void *to, size_t *capacity, const void *from, size_t count, size_t size,
                        bool *copied) {
    if (count == 0) return to;
    void *items = list_reserve(to, capacity, count, size);
    *copied &= items != NULL;
    return items ? memcpy(items, from, count * size) : to;
}

static Player copy_player(Player player, Player room, bool *copied) {
    player.creatures = copy_array(room.creatures, &room.creature_capacity, player.creatures,
                                  player.creature_count, sizeof(Permanent), copied);
    player.others = copy_array(room.others, &room.other_capacity, player.others, player.other_count,
                               sizeof(Permanent), copied);
    player.creature_capacity = room.creature_capacity;
    player.other_capacity = room.other_capacity;
    return player;
}

arb_status position_copy(const Position *from, Position *to, Refusal *error) {
    bool copied = true;
    for (size_t at = 0; at < PLAYER_COUNT; at++)
        to->players[at] = copy_player(from->players[at], to->players[at], &copied);
    to->modifiers = copy_array(to->modifiers, &to->modifier_capacity, from->modifiers,
                               from->modifier_count, sizeof(Modifier), &copied);
    to->shares = copy_array(to->shares, &to->share_capacity, from->shares, from->share_count,
                            sizeof(Share), &copied);
    to->modifier_count = from->modifier_count;
    to->share_count = from->share_count;
    to->clock = from->clock;
    return copied ? ARB_OK : REFUSE_MEMORY(error);
}

arb_status creature_count_check(size_t count, size_t added, Refusal *error) {
    if (added <= ARB_MAGIC_SIDE_LIMIT - count) return ARB_OK;
    return REFUSE(error, ARB_LIMIT, "too-many-creatures",
                  "a side may have at most {most} creatures", ARB_MAGIC_SIDE_LIMIT);
}

static arb_status add_permanents(Permanent **list, size_t *count, size_t *capacity, Permanent added,
                                 size_t copies, Refusal *error) {
    Permanent *permanents = list_reserve(*list, capacity, *count + copies, sizeof added);
    if (!permanents) return REFUSE_MEMORY(error);
    *list = permanents;
    added.potential = permanent_potential(&added);
    while (copies-- > 0) permanents[(*count)++] = added;
    return ARB_OK;
}

arb_status position_add(Position *position, arb_magic_role role, const Permanent *creature,
                        size_t copies, Refusal *error) {
    Player *player = &position->players[role];
    TRY(creature_count_check(player->creature_count, copies, error));
    return add_permanents(&player->creatures, &player->creature_count, &player->creature_capacity,
                          *creature, copies, error);
}

arb_status position_add_noncreature(Position *position, arb_magic_role role,
                                    const Permanent *permanent, Refusal *error) {
    Player *player = &position->players[role];
    return add_permanents(&player->others, &player->other_count, &player->other_capacity,
                          *permanent, 1, error);
}

arb_status position_add_share(Position *position, Share share, Refusal *error) {
    Share *shares = list_reserve(position->shares, &position->share_capacity,
                                 position->share_count + 1, sizeof share);
    if (!shares) return REFUSE_MEMORY(error);
    position->shares = shares;
    shares[position->share_count++] = share;
    return ARB_OK;
}

uint32_t player_lands(const Player *player) {
    uint32_t lands = player->lands;
    for (size_t at = 0; at < player_permanent_count(player); at++) {
        const Permanent *permanent = player_permanent_at(player, at);
        if (permanent->fate != ARB_MAGIC_DIES) lands |= permanent_lands(permanent);
    }
    return lands;
}

bool player_has_vehicle(const Player *player) {
    for (size_t at = 0; at < player->creature_count; at++)
        if (creature_is(&player->creatures[at], STATE_VEHICLE)) return true;
    return false;
}

Capabilities player_capabilities(const Player *player) {
    Capabilities can = 0;
    for (size_t at = 0; at < player_permanent_count(player); at++)
        can |= player_permanent_at(player, at)->potential.can;
    return can;
}

Capabilities position_capabilities(const Position *position) {
    Capabilities can = 0;
    for (size_t at = 0; at < PLAYER_COUNT; at++) can |= player_capabilities(&position->players[at]);
    return can;
}
