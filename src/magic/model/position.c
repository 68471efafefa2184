#include "magic/model/position.h"

#include "core/list.h"
#include "core/random.h"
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
    free(position->more_blocks);
    free(position->holdings);
    free(position->memories);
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

#define COPY_ARRAY(items, name)                                                                    \
    (copy.items = copy_array(to->items, &to->name##_capacity, from->items, from->name##_count,     \
                             sizeof *from->items, &copied),                                        \
     copy.name##_capacity = to->name##_capacity)

arb_status position_copy(const Position *from, Position *to, Refusal *error) {
    bool copied = true;
    Position copy = *from;
    for (size_t at = 0; at < PLAYER_COUNT; at++)
        copy.players[at] = copy_player(from->players[at], to->players[at], &copied);
    COPY_ARRAY(modifiers, modifier);
    COPY_ARRAY(shares, share);
    COPY_ARRAY(more_blocks, more_block);
    COPY_ARRAY(holdings, holding);
    COPY_ARRAY(memories, memory);
    *to = copy;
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
    if (player->other_count == ARB_MAGIC_SIDE_LIMIT)
        return REFUSE(error, ARB_LIMIT, "too-many-permanents",
                      "a side may have at most {most} permanents besides its creatures",
                      ARB_MAGIC_SIDE_LIMIT);
    return add_permanents(&player->others, &player->other_count, &player->other_capacity,
                          *permanent, 1, error);
}

arb_status position_add_block(Position *position, MoreBlock block, Refusal *error) {
    MoreBlock *blocks = list_reserve(position->more_blocks, &position->more_block_capacity,
                                     position->more_block_count + 1, sizeof block);
    if (!blocks) return REFUSE_MEMORY(error);
    position->more_blocks = blocks;
    blocks[position->more_block_count++] = block;
    return ARB_OK;
}

arb_status position_declare_block(Position *position, MoreBlock block, Refusal *error) {
    Player *defender = &position->players[ARB_MAGIC_DEFENDING];
    if (block.blocker > defender->creature_count || defender->creatures[block.blocker - 1].blocks)
        return position_add_block(position, block, error);
    defender->creatures[block.blocker - 1].blocks = block.attacker;
    return ARB_OK;
}

arb_status position_add_share(Position *position, Share share, Refusal *error) {
    Share *shares = list_reserve(position->shares, &position->share_capacity,
                                 position->share_count + 1, sizeof share);
    if (!shares) return REFUSE_MEMORY(error);
    position->shares = shares;
    shares[position->share_count++] = share;
    return ARB_OK;
}

bool trick_is_affordable(const Position *position, Reference holder, const Ability *trick,
                         bool in_any_turn) {
    const Player *player = &position->players[holder.role];
    const Mana *pool =
        in_any_turn && player->given_mana ? &player->given_mana->mana : &player->mana;
    if (player->pays_no_mana && (trick->kind == ABILITY_OF_HAND || position->plays)) return true;
    for (const Cost *cost = trick->cost; cost; cost = cost->other)
        if (mana_covers(pool, &cost->mana)) return true;
    return false;
}

bool position_gives_play(const Position *position, Reference source) {
    for (const Play *play = position->plays; play; play = play->next)
        if (references_match(play->source, source)) return true;
    return false;
}

uint32_t trick_number(const Permanent *permanent, const Ability *trick) {
    uint32_t number = 1;
    for (const Ability *own = permanent->abilities; own && own != trick; own = own->next)
        number += ability_is_trick(own);
    return number;
}

bool position_has_tricks(const Position *position, arb_magic_role role) {
    for (size_t at = 0; position->footprint.listens & ON_PRIORITY && at < position->holding_count;
         at++)
        if (position->holdings[at].holder.role == role &&
            ability_is_trick(position->holdings[at].ability) &&
            !ability_effect_is_unread(position->holdings[at].ability))
            return true;
    return false;
}

bool position_has_beginning_triggers(const Position *position) {
    for (size_t at = 0; at < position->holding_count; at++) {
        const Ability *ability = position->holdings[at].ability;
        if (ability->kind == ABILITY_TRIGGERED && ability->footprint.listens & ON_COMBAT)
            return true;
    }
    return false;
}

void player_add_lands(Player *player, size_t kind, uint64_t count) {
    uint16_t *total = &player->land_counts[kind];
    *total = count > (uint64_t)(UINT16_MAX - *total) ? UINT16_MAX : (uint16_t)(*total + count);
    if (count > 0) player->lands |= 1U << kind | magic_kinds_of_land[kind].also;
}

uint32_t player_lands(const Player *player) {
    uint32_t lands = player->lands;
    for (size_t at = 0; at < player_permanent_count(player); at++) {
        const Permanent *permanent = player_permanent_at(player, at);
        if (permanent->fate != ARB_MAGIC_DIES) lands |= permanent_lands(permanent);
    }
    return lands;
}

const Ability *vehicle_crew(const Permanent *permanent) {
    const Ability *ability = permanent->abilities;
    while (ability && ability->kind != ABILITY_CREW) ability = ability->next;
    return ability;
}

bool player_has_vehicle(const Player *player) {
    for (size_t at = 0; at < player->creature_count; at++)
        if (creature_is(&player->creatures[at], STATE_VEHICLE) &&
            !vehicle_crew(&player->creatures[at]))
            return true;
    return false;
}

Capabilities player_capabilities(const Player *player) {
    Capabilities can = 0;
    for (size_t at = 0; at < player_permanent_count(player); at++)
        can |= player_permanent_at(player, at)->potential.can;
    return can;
}

static Text next_fact_word(Text *name) {
    static const char *const small[] = {"a", "an", "the", "in", "of", "your", "my", "this", "turn"};
    while (!text_empty(*name)) {
        Text word = scan_field(name, " ");
        bool counts = !text_empty(word);
        for (size_t at = 0; at < COUNT_OF(small); at++) counts &= !text_is(word, small[at]);
        if (counts) return (Text){word.at, word.end - (to_lower(word.end[-1]) == 's')};
    }
    return (Text){0};
}

bool fact_names_match(const char *one, const char *other) {
    for (Text first = text_of(one), second = text_of(other);;) {
        Text word = next_fact_word(&first), wanted = next_fact_word(&second);
        if (!word.at || !wanted.at) return word.at == wanted.at;
        if (text_size(word) != text_size(wanted)) return false;
        for (; !text_empty(word); word.at++, wanted.at++)
            if (to_lower(*word.at) != to_lower(*wanted.at)) return false;
    }
}

/* With no cards in a zone at all, there are none of any sort. */
bool player_fact(const Player *player, const char *name, int64_t *value) {
    const char *of_any_sort = strstr(name, "cards in ");
    bool has_default = !strcmp(name, STARTING_LIFE_FACT);
    *value = has_default ? ARB_MAGIC_STARTING_LIFE : 0;
    for (const Fact *fact = player->facts; fact; fact = fact->next) {
        if (!fact_names_match(fact->name, name) &&
            !(of_any_sort && fact->value == 0 && fact_names_match(fact->name, of_any_sort)))
            continue;
        *value = fact->value;
        return true;
    }
    return has_default;
}

bool player_has_supposed_card(const Player *player) {
    for (size_t at = 0; at < player->other_count; at++)
        if (creature_is(&player->others[at], STATE_SUPPOSED)) return true;
    return false;
}

uint64_t mana_key(const Player *player) {
    uint64_t key = player->discards, words[sizeof(Mana) / sizeof(uint64_t)];
    memcpy(words, &player->mana, sizeof words);
    for (size_t at = 0; player->given_mana && at < COUNT_OF(words); at++)
        key = random_mix(key + words[at]);
    return key;
}
