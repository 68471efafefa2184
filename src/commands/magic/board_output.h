/* How answers name permanents and show boards. */
#ifndef COMMANDS_MAGIC_BOARD_OUTPUT_H
#define COMMANDS_MAGIC_BOARD_OUTPUT_H

#include "core/json.h"
#include "magic/model/position.h"

/* "Serra Angel", or "4/4" for a creature that is no card. */
void creature_print_label(Out *out, const Permanent *creature);

/* "Serra Angel 4/4 flying, vigilance", or "4/4 flying": its size with counters, and keywords. */
void creature_print_summary(Out *out, const Permanent *creature);

/* Adds the keys `colours`, `types` and `keywords` to an open object. */
void creature_add_traits_json(Json *json, const Permanent *creature);

/* Whether it has text that was not read, and that could act in some combat. */
bool permanent_has_unread_text(const Permanent *permanent);

/* Whether it stands on a line of its own in a board file, though it is no creature. */
static inline bool permanent_is_listed_apart(const Permanent *permanent) {
    return permanent->name && !permanent->bearer.number && permanent_is_present(permanent);
}

/* A player's facts are kept newest first. This goes through them as given, from NULL to NULL. */
const Fact *fact_given_after(const Player *player, const Fact *earlier);

/* Adds the key `board`, with the players and their permanents, to an open object. */
void board_add_json(Json *json, const Position *position);

/* Adds the two players' keys, in which each permanent also has its `notation`. */
void board_add_players_json(Json *json, const Position *position);

#endif
