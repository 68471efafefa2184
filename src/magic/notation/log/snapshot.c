#include "magic/notation/log/snapshot.h"

#include "magic/notation/log/vocabulary.h"

#include <stdlib.h>

enum { SHOWN_HAND_LIMIT = 8 };

typedef struct {
    const GameState *state;
    LoggedBoard *board;
    size_t permanent_count;
} Snapshot;

static size_t count_mana_abilities(const GameState *state, const GameObject *object) {
    size_t count = 0;
    for (size_t at = 0; at < object->ability_count; at++)
        count += game_knows_mana_ability(state, object->abilities[at]);
    return count;
}

static bool is_only_land(const Logged *logged) {
    return logged->qualities & ARB_MAGIC_LAND && !logged_is(logged, LOGGED_CREATURE);
}

Logged snapshot_of_object(const GameState *state, const GameObject *object) {
    Logged logged = object->logged;
    if (count_mana_abilities(state, object) < object->ability_count)
        logged.flags |= LOGGED_UNKNOWN_ABILITY;
    if (object->owner && object->owner != logged.seat) logged.flags |= LOGGED_MAY_REVERT;
    if (logged_is(&logged, LOGGED_ATTACKING) && object->target && !is_seat(object->target))
        logged.flags |= LOGGED_AT_OTHER;
    if (logged_is(&logged, LOGGED_FACE_DOWN)) logged.card = logged.other_face = 0;
    return logged;
}

/* A land's other colours may have a price or a condition. */
static uint8_t sure_mana(const GameState *state, const GameObject *land) {
    uint8_t colours = land->logged.land_types & (2 * ARB_MAGIC_FOREST - 1);
    return colours ? colours : count_mana_abilities(state, land) ? COLOURLESS_MANA : 0;
}

static void add_permanent(Snapshot *snapshot, const GameObject *object) {
    Logged logged = snapshot_of_object(snapshot->state, object);
    bool waits = logged_is(&logged, LOGGED_CREATURE) && logged_is(&logged, LOGGED_SICK);
    if (!logged_is(&logged, LOGGED_TAPPED) && !waits) {
        snapshot->board->players[logged.seat - 1].open_mana +=
            is_only_land(&logged) || count_mana_abilities(snapshot->state, object) > 0;
        if (is_only_land(&logged)) logged.mana = sure_mana(snapshot->state, object);
    }
    snapshot->board->cards[snapshot->board->count++] = logged;
}

static int compare_with_logged(const void *id, const void *logged) {
    uint32_t wanted = *(const uint32_t *)id, found = ((const Logged *)logged)->id;
    return (wanted > found) - (wanted < found);
}

static Logged *permanent_of(const Snapshot *snapshot, uint32_t id) {
    return bsearch(&id, snapshot->board->cards, snapshot->permanent_count, sizeof(Logged),
                   compare_with_logged);
}

static void add_counters(Logged *logged, const Effect *effect) {
    int64_t count = most_of(effect->amount, 0);
    if (effect->type == PLUS_COUNTER || effect->type == MINUS_COUNTER) {
        logged->counters = (int32_t)amount_clamp(logged->counters +
                                                 (effect->type == PLUS_COUNTER ? count : -count));
    } else if (effect->type == STUN_COUNTER) {
        logged->stun_counters = (int32_t)count;
    } else if (logged_is(logged, LOGGED_CREATURE) && count > 0) {
        logged->flags |= LOGGED_UNKNOWN_EFFECT;
    }
}

static void add_colours(const Snapshot *snapshot, Logged *land, const Effect *effect) {
    const GameObject *object = game_object(snapshot->state, land->id);
    if (land->mana == COLOURLESS_MANA && effect->amount & ANY_MANA &&
        count_mana_abilities(snapshot->state, object) == 1)
        land->mana = (uint8_t)(effect->amount & ANY_MANA);
}

/* What a permanent does to itself or to its bearer is in its text. */
static void apply_to_permanent(const Snapshot *snapshot, Logged *logged, const Effect *effect) {
    const Logged *source = permanent_of(snapshot, effect->source);
    bool is_in_text = source && (source == logged || source->bearer == logged->id),
         is_keyword = ability_is_keyword((uint32_t)effect->type),
         is_unknown = effect->kind == DESIGNATED || !(is_in_text || is_keyword);
    uint32_t passing = is_in_text ? 0 : LOGGED_MAY_REVERT;
    switch (effect->kind) {
    case ATTACHED: return;
    case COUNTERS: add_counters(logged, effect); return;
    case MANA_COLOURS: add_colours(snapshot, logged, effect); return;
    case TYPE_CHANGED: logged->flags |= LOGGED_MAY_REVERT; return;
    case ABILITY_REMOVED: logged->flags |= LOGGED_LOST_ABILITY | passing; return;
    case ABILITY_ADDED: logged->flags |= passing; break;
    default: break;
    }
    if (is_unknown && !is_only_land(logged)) logged->flags |= LOGGED_UNKNOWN_EFFECT;
}

/* Most replacements that wait off the battlefield are of how a land enters. */
static bool may_replace_damage(const GameState *state, const Effect *effect) {
    const GameObject *object = game_object(state, effect->affected);
    if (effect->kind != REPLACEMENT_WAITS) return false;
    return object ? !is_only_land(&object->logged) : effect->affected != effect->source;
}

static void apply_effect(const Snapshot *snapshot, const Effect *effect) {
    LoggedBoard *board = snapshot->board;
    Logged *logged = permanent_of(snapshot, effect->affected);
    bool is_on_player = is_seat(effect->affected),
         is_from_permanent = permanent_of(snapshot, effect->source) != NULL;
    if (logged) {
        apply_to_permanent(snapshot, logged, effect);
    } else if (effect->kind == COUNTERS && is_on_player && effect->type == POISON_COUNTER) {
        board->players[effect->affected - 1].poison = effect->amount;
    } else if (effect->kind >= RULE_CHANGED && !is_from_permanent) {
        board->has_unknown_effect |= is_on_player || may_replace_damage(snapshot->state, effect);
    }
}

static void apply_effects(const Snapshot *snapshot) {
    const GameState *state = snapshot->state;
    for (size_t at = 0; at < state->effects.count; at++) {
        const Effect *effect = &state->effects.items[at];
        Logged *attachment =
            effect->kind == ATTACHED ? permanent_of(snapshot, effect->source) : NULL;
        if (attachment) attachment->bearer = effect->affected;
    }
    for (size_t at = 0; at < state->effects.count; at++)
        apply_effect(snapshot, &state->effects.items[at]);
    for (size_t at = 0; at < state->command.count; at++) {
        const GameObject *object = game_object(state, state->command.items[at]);
        snapshot->board->has_unknown_effect |= object && object->is_emblem;
    }
}

/* One that Arena has not priced is taken to cost 1. */
static int64_t cost_of_card(const GameState *state, uint32_t id) {
    int64_t least = INT64_MAX;
    for (size_t at = 0; at < state->offers.count; at++) {
        const Offer *offer = &state->offers.items[at];
        if (offer->object == id && offer->kind == OFFER_OF_SPELL)
            least = least_of(least, offer->cost);
    }
    return least == INT64_MAX ? 1 : least;
}

/* Returns the mana that the land would add. One with an ability counts as a spell too. */
static uint32_t note_land_to_play(const GameState *state, uint8_t seat, LoggedPlayer *player) {
    const Numbers *hand = &state->hands[seat - 1];
    uint32_t mana = 0;
    if (state->turn.active_seat != seat || state->has_played_land) return 0;
    for (size_t at = 0; at < hand->count && at < BATTLEFIELD_LIMIT; at++) {
        const GameObject *card = game_object(state, hand->items[at]);
        if (!card || !is_only_land(&card->logged)) continue;
        mana = 1;
        player->has_spell |= count_mana_abilities(state, card) < card->ability_count;
    }
    return mana;
}

static void add_hand(const Snapshot *snapshot, uint8_t seat) {
    const GameState *state = snapshot->state;
    const Numbers *hand = &state->hands[seat - 1];
    LoggedBoard *board = snapshot->board;
    LoggedPlayer *player = &board->players[seat - 1];
    uint32_t later_mana = player->open_mana + note_land_to_play(state, seat, player);
    for (size_t at = 0; at < hand->count && at < BATTLEFIELD_LIMIT; at++) {
        const GameObject *card = game_object(state, hand->items[at]);
        if (!card || is_only_land(&card->logged)) continue;
        int64_t cost = cost_of_card(state, card->logged.id);
        player->has_spell |= cost <= later_mana;
        if (!logged_is(&card->logged, LOGGED_INSTANT)) continue;
        bool is_shown = board->count < snapshot->permanent_count + SHOWN_HAND_LIMIT,
             is_affordable = cost <= player->open_mana;
        player->has_trick |= is_affordable || !is_shown;
        if (is_shown)
            board->cards[board->count++] =
                (Logged){.id = card->logged.id,
                         .card = card->logged.card,
                         .flags = LOGGED_IN_HAND | (is_affordable ? 0U : LOGGED_UNAFFORDABLE),
                         .seat = seat};
    }
}

static void note_offers(const Snapshot *snapshot) {
    for (size_t at = 0; at < snapshot->state->offers.count; at++) {
        const Offer *offer = &snapshot->state->offers.items[at];
        if (!is_seat(offer->seat)) continue;
        LoggedPlayer *player = &snapshot->board->players[offer->seat - 1];
        const GameObject *object = game_object(snapshot->state, offer->object);
        uint32_t flags = object ? object->logged.flags : LOGGED_INSTANT;
        player->has_ability |= offer->kind == OFFER_OF_TRICK;
        if (offer->cost > player->open_mana) continue;
        player->has_spell = true;
        player->has_trick |= offer->kind == OFFER_OF_TRICK ? !(flags & LOGGED_PLANESWALKER)
                                                           : (flags & LOGGED_INSTANT) != 0;
    }
}

bool snapshot_take(const GameState *state, uint8_t seat, LoggedBoard *board) {
    Logged *cards = malloc((state->battlefield.count + SHOWN_HAND_LIMIT) * sizeof *cards);
    if (!cards) return false;
    free(board->cards);
    memset(board, 0, sizeof *board);
    board->is_known = true;
    board->cards = cards;
    Snapshot snapshot = {state, board};
    for (size_t at = 0; at < PLAYER_COUNT; at++)
        board->players[at] = (LoggedPlayer){
            state->players[at].life, 0, (uint32_t)state->hands[at].count, state->graveyards[at]};
    for (size_t at = 0; at < state->battlefield.count; at++) {
        const GameObject *object = game_object(state, state->battlefield.items[at]);
        bool is_new = at == 0 || state->battlefield.items[at] != state->battlefield.items[at - 1];
        board->has_unknown_effect |= !object;
        if (object && is_new && is_seat(object->logged.seat)) add_permanent(&snapshot, object);
    }
    snapshot.permanent_count = board->count;
    apply_effects(&snapshot);
    note_offers(&snapshot);
    add_hand(&snapshot, seat);
    return true;
}
