/* What a format forbids in a team: species, abilities and items, two of one, too many members,
 * restricted Pokémon or EVs. Moves are not looked at. With no format only a set's EVs can be wrong.
 */
#ifndef POKEMON_RULES_LEGALITY_H
#define POKEMON_RULES_LEGALITY_H

#include "core/warnings.h"
#include "pokemon/model/team.h"

/* Whether it may stand beside those, by its species alone. */
bool may_join(const Format *format, IdList others, Id newcomer);

/* Whether it may take that member's place, with any item that its form needs. Past the last member
 * it takes nobody's. What was wrong with the others already does not count. */
bool swap_is_legal(const Team *team, size_t out, Id newcomer);

/* Each adds a warning for each thing that is forbidden. */
void set_breaches(const Dex *dex, const Set *set, Warnings *breaches);
void team_breaches(const Team *team, Warnings *breaches);

#endif
