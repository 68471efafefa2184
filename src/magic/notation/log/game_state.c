#include "magic/notation/log/game_state.h"

#include "magic/notation/log/vocabulary.h"

#include <stdlib.h>

/* Of the first object whose id is not below this one. */
static size_t place_of(const GameState *state, uint32_t id) {
    size_t low = 0, high = state->objects.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (state->objects.items[middle].logged.id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static GameObject *find_object(const GameState *state, uint32_t id) {
    size_t at = place_of(state, id);
    bool is_there = at < state->objects.count && state->objects.items[at].logged.id == id;
    return is_there ? &state->objects.items[at] : NULL;
}

const GameObject *game_object(const GameState *state, uint32_t id) {
    return find_object(state, id);
}

static int compare_ids(const void *one, const void *other) {
    uint32_t first = *(const uint32_t *)one, second = *(const uint32_t *)other;
    return (first > second) - (first < second);
}

const GameObject *game_permanent(const GameState *state, uint32_t id) {
    const Numbers *ids = &state->battlefield;
    return ids->count > 0 && bsearch(&id, ids->items, ids->count, sizeof id, compare_ids)
               ? find_object(state, id)
               : NULL;
}

bool game_knows_mana_ability(const GameState *state, uint32_t id) {
    for (size_t at = 0; at < state->mana_ability_count; at++)
        if (state->mana_abilities[at] == id) return true;
    return ability_gives_mana(id);
}

/* An object comes whole, since what is 0 or false is left out. */
static bool put_object(GameState *state, const GameObject *object) {
    GameObject *earlier = find_object(state, object->logged.id);
    if (earlier) {
        Logged before = earlier->logged;
        *earlier = *object;
        earlier->logged.passing_power = before.passing_power;
        earlier->logged.passing_toughness = before.passing_toughness;
        return true;
    }
    state->is_stale |= state->objects.count == GAME_OBJECT_LIMIT;
    if (state->objects.count == GAME_OBJECT_LIMIT) return true;
    size_t at = place_of(state, object->logged.id), later = state->objects.count - at;
    if (!LIST_ADD(&state->objects, object)) return false;
    GameObject *place = &state->objects.items[at];
    memmove(place + 1, place, later * sizeof *place);
    *place = *object;
    return true;
}

static void delete_object(GameState *state, uint32_t id) {
    GameObject *object = find_object(state, id);
    if (!object) return;
    size_t later = (size_t)(state->objects.items + --state->objects.count - object);
    memmove(object, object + 1, later * sizeof *object);
}

/* Ids rise as objects arrive, so this is also their order on the battlefield. */
static bool copy_ids(Numbers *ids, const Message *message, Span span) {
    ids->count = 0;
    for (size_t at = 0; at < span.count; at++)
        if (!LIST_ADD(ids, &message->numbers.items[span.first + at])) return false;
    if (ids->count > 1) qsort(ids->items, ids->count, sizeof *ids->items, compare_ids);
    return true;
}

static bool put_zone(GameState *state, const Message *message, GameZone zone) {
    if (zone.kind == BATTLEFIELD_ZONE) {
        state->is_stale |= zone.objects.count > BATTLEFIELD_LIMIT;
        zone.objects.count = (size_t)least_of((int64_t)zone.objects.count, BATTLEFIELD_LIMIT);
        return copy_ids(&state->battlefield, message, zone.objects);
    }
    if (zone.kind == COMMAND_ZONE) return copy_ids(&state->command, message, zone.objects);
    if (!is_seat(zone.seat)) return true;
    if (zone.kind == GRAVEYARD_ZONE)
        state->graveyards[zone.seat - 1] = (uint32_t)zone.objects.count;
    return zone.kind != HAND_ZONE || copy_ids(&state->hands[zone.seat - 1], message, zone.objects);
}

static void delete_effects(GameState *state, uint32_t id) {
    size_t kept = 0;
    for (size_t at = 0; at < state->effects.count; at++)
        if (state->effects.items[at].id != id)
            state->effects.items[kept++] = state->effects.items[at];
    state->effects.count = kept;
}

static bool put_effects(GameState *state, const Message *message, const Annotation *annotation) {
    delete_effects(state, annotation->id);
    Effect effect = {annotation->kind,
                     annotation->id,
                     annotation->source,
                     0,
                     annotation->details[DETAIL_TYPE],
                     annotation->details[DETAIL_AMOUNT]};
    for (size_t at = 0; at == 0 || at < annotation->affected.count; at++) {
        if (at < annotation->affected.count)
            effect.affected = message->numbers.items[annotation->affected.first + at];
        state->is_stale |= state->effects.count == GAME_OBJECT_LIMIT;
        if (state->effects.count < GAME_OBJECT_LIMIT && !LIST_ADD(&state->effects, &effect))
            return false;
    }
    return true;
}

/* The log gives no durations. What a spell or an ability does as it resolves nearly always ends
 * with the turn, and a static ability or a counter has a permanent as its source. */
static void note_size_change(GameState *state, const Message *message, const Annotation *change) {
    for (size_t at = 0; at < change->affected.count && !game_permanent(state, change->source);
         at++) {
        GameObject *object =
            find_object(state, message->numbers.items[change->affected.first + at]);
        if (!object) continue;
        Logged *logged = &object->logged;
        logged->passing_power =
            (int32_t)amount_clamp((int64_t)logged->passing_power + change->details[DETAIL_AMOUNT]);
        logged->passing_toughness = (int32_t)amount_clamp((int64_t)logged->passing_toughness +
                                                          change->details[DETAIL_TOUGHNESS]);
    }
}

static bool put_annotations(GameState *state, const Message *message) {
    for (size_t at = 0; at < message->annotations.count; at++) {
        const Annotation *annotation = &message->annotations.items[at];
        state->has_played_land |=
            annotation->kind == ACTION_TAKEN && annotation->details[DETAIL_TYPE] == ACTION_OF_LAND;
        if (annotation->kind == SIZE_CHANGED) note_size_change(state, message, annotation);
        if (annotation->kind >= ATTACHED && !put_effects(state, message, annotation)) return false;
    }
    for (size_t at = 0; at < message->deleted_annotations.count; at++)
        delete_effects(state, message->deleted_annotations.items[at]);
    return true;
}

/* Each state lists them all anew. */
static bool put_offers(GameState *state, const Message *message) {
    state->offers.count = 0;
    for (size_t at = 0; at < message->offers.count; at++) {
        const Offer *offer = &message->offers.items[at];
        if (offer->kind != OFFER_OF_MANA) {
            if (!LIST_ADD(&state->offers, offer)) return false;
        } else if (!game_knows_mana_ability(state, offer->ability) &&
                   state->mana_ability_count < MANA_ABILITY_LIMIT) {
            state->mana_abilities[state->mana_ability_count++] = offer->ability;
        }
    }
    return true;
}

static void put_turn(GameState *state, TurnInfo turn) {
    for (size_t at = 0; at < state->objects.count && turn.number != state->turn.number; at++) {
        Logged *logged = &state->objects.items[at].logged;
        logged->passing_power = logged->passing_toughness = 0;
    }
    state->has_played_land &= turn.number == state->turn.number;
    state->turn = turn;
}

static void forget_board(GameState *state) {
    state->is_stale = state->has_played_land = false;
    state->effects.count = 0;
    for (size_t at = 0; at < state->objects.count; at++)
        state->objects.items[at].is_outdated = true;
    state->battlefield.count = state->command.count = 0;
    for (size_t at = 0; at < PLAYER_COUNT; at++) state->hands[at].count = state->graveyards[at] = 0;
}

/* Only after the new ones have come, so that an undo forgets no passing change of size. */
static void drop_outdated(GameState *state) {
    size_t kept = 0;
    for (size_t at = 0; at < state->objects.count; at++)
        if (!state->objects.items[at].is_outdated)
            state->objects.items[kept++] = state->objects.items[at];
    state->objects.count = kept;
}

bool game_state_apply(GameState *state, const Message *message) {
    const MessageHead *head = &message->head;
    if (head->is_full) forget_board(state);
    if (!head->is_full && head->previous_state_id && head->previous_state_id != state->id)
        state->is_stale = true;
    state->id = head->state_id;
    if (head->has_turn) put_turn(state, head->turn);
    for (size_t at = 0; at < message->players.count; at++) {
        GamePlayer player = message->players.items[at];
        if (is_seat(player.seat)) state->players[player.seat - 1] = player;
    }
    for (size_t at = 0; at < message->objects.count; at++)
        if (!put_object(state, &message->objects.items[at])) return false;
    if (head->is_full) drop_outdated(state);
    for (size_t at = 0; at < message->zones.count; at++)
        if (!put_zone(state, message, message->zones.items[at])) return false;
    for (size_t at = 0; at < message->deleted_objects.count; at++)
        delete_object(state, message->deleted_objects.items[at]);
    return put_annotations(state, message) && put_offers(state, message);
}

void game_state_free(GameState *state) {
    free(state->objects.items);
    free(state->battlefield.items);
    free(state->command.items);
    for (size_t at = 0; at < PLAYER_COUNT; at++) free(state->hands[at].items);
    free(state->effects.items);
    free(state->offers.items);
    *state = (GameState){0};
}
