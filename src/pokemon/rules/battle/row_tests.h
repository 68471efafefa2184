/* Whether a row's tests hold, and going through the rows of a hook for which they do. */
#ifndef POKEMON_RULES_BATTLE_ROW_TESTS_H
#define POKEMON_RULES_BATTLE_ROW_TESTS_H

#include "pokemon/rules/battle/referee.h"

bool is_grounded(const Referee *referee, Role role);
Stat stat_that_is_hit(const Referee *referee);
bool has_item(const Referee *referee, Role role);

bool item_is_bound_to(Id item, Id species);

/* One that can be taken from it, which a Mega Stone cannot from its own Pokémon. */
bool has_loose_item(const Referee *referee, Role role);

typedef struct {
    Role holder;
    Hook hook;
    bool as_target;
    size_t next;
} Cursor;

/* For a hook of a move. */
static inline Cursor cursor_in_move(Role holder, Hook hook) {
    return (Cursor){holder, hook, holder == DEFENDING};
}

const Held *rule_search(Referee *referee, Cursor *cursor);

/* The next row whose tests hold, or NULL. */
static inline const Held *rule_next(Referee *referee, Cursor *cursor) {
    bool has_any = has_hook(referee, cursor->holder, cursor->hook, cursor->as_target);
    return has_any ? rule_search(referee, cursor) : NULL;
}

/* Notes that a row has borne on a hit's damage, with the field that it needed. */
void credit_row(Referee *referee, Role holder, const Held *held);

#endif
