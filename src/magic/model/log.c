#include "magic/model/log.h"

#include <stdlib.h>

void log_turn_free(LogTurn *turn) {
    for (size_t step = 0; step < LOG_STEP_COUNT; step++) free(turn->boards[step].cards);
    free(turn->fighters.items);
    free(turn->links.items);
}

void log_games_free(LogGames *games) {
    for (size_t at = 0; at < games->count; at++) {
        LogGame *game = &games->items[at];
        for (size_t turn = 0; turn < game->turns.count; turn++)
            log_turn_free(&game->turns.items[turn]);
        free(game->turns.items);
    }
    free(games->items);
    *games = (LogGames){0};
}

const Logged *turn_fighter(const LogTurn *turn, uint32_t id) {
    for (size_t at = 0; at < turn->fighters.count; at++)
        if (turn->fighters.items[at].id == id) return &turn->fighters.items[at];
    return NULL;
}

bool turn_declared(const LogTurn *turn, uint32_t id) {
    const Logged *fighter = turn_fighter(turn, id);
    return fighter && logged_is(fighter, LOGGED_ATTACKING) && !logged_is(fighter, LOGGED_JOINED);
}

bool turn_has_other_defender(const LogTurn *turn) {
    for (size_t at = 0; at < turn->fighters.count; at++)
        if (logged_is(&turn->fighters.items[at], LOGGED_AT_OTHER)) return true;
    return false;
}

static int compare_links(const void *one, const void *other) {
    const Link *first = one, *second = other;
    if (first->kind != second->kind) return first->kind > second->kind ? 1 : -1;
    if (first->from != second->from) return first->from > second->from ? 1 : -1;
    if (first->to != second->to) return first->to > second->to ? 1 : -1;
    return (first->amount > second->amount) - (first->amount < second->amount);
}

void turn_sort_links(LogTurn *turn) {
    if (turn->links.count > 1)
        qsort(turn->links.items, turn->links.count, sizeof(Link), compare_links);
}

static size_t first_link_from(const LogTurn *turn, Link link) {
    size_t low = 0, high = turn->links.count;
    link.amount = INT32_MIN;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (compare_links(&turn->links.items[middle], &link) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static const Link *link_at(const LogTurn *turn, size_t at, LinkKind kind, uint32_t from) {
    const Link *link = at < turn->links.count ? &turn->links.items[at] : NULL;
    return link && link->kind == kind && link->from == from ? link : NULL;
}

const Link *turn_next_link(const LogTurn *turn, LinkKind kind, uint32_t from,
                           const Link *previous) {
    size_t at = previous ? (size_t)(previous - turn->links.items) + 1
                         : first_link_from(turn, (Link){kind, from});
    return link_at(turn, at, kind, from);
}

bool turn_has_link(const LogTurn *turn, LinkKind kind, uint32_t from, uint32_t to) {
    const Link *link = link_at(turn, first_link_from(turn, (Link){kind, from, to}), kind, from);
    return link && link->to == to;
}

void logged_position_free(LoggedPosition *logged) {
    out_free(&logged->text);
    position_free(&logged->position);
    free(logged->places);
    *logged = (LoggedPosition){0};
}

const LoggedPlace *logged_place(const LoggedPosition *logged, uint32_t id) {
    for (size_t at = 0; at < logged->board->count; at++)
        if (logged->places[at].logged->id == id) return &logged->places[at];
    return NULL;
}

const LoggedPlace *logged_creature(const LoggedPosition *logged, arb_magic_role role,
                                   size_t number) {
    for (size_t at = 0; at < logged->board->count; at++) {
        const LoggedPlace *place = &logged->places[at];
        if (place->number == number && place->logged->seat == turn_seat(logged->turn, role))
            return place;
    }
    return NULL;
}
