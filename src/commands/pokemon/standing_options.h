/* The options that say how things stand: the field, and each Pokémon's HP, status and boosts. */
#ifndef COMMANDS_POKEMON_STANDING_OPTIONS_H
#define COMMANDS_POKEMON_STANDING_OPTIONS_H

#include "commands/pokemon/common.h"
#include "pokemon/notation/calculator/standing.h"

typedef struct {
    Option hp, status, boosts, tera, ability, item, evs, nature;
} StandingOptions;

/* Those of the Pokémon that is named first, and of the other. */
typedef struct {
    StandingOptions sides[ROLE_COUNT];
    Option field;
    Sides naming;
} OptionNaming;

/* --attacker-hp and --hp; or else --hp and --other-hp. */
extern const OptionNaming pokemon_by_role, pokemon_own_and_other;

extern const Option pokemon_weather_option, pokemon_terrain_option, pokemon_doubles_option;
extern const Option pokemon_entry_option, pokemon_level_option, pokemon_allies_option,
    pokemon_crit_option;

#define FIELD_OPTIONS(naming)                                                                      \
    &pokemon_weather_option, &pokemon_terrain_option, &pokemon_doubles_option, &(naming).field,    \
        &pokemon_entry_option
#define STANDING_OPTIONS(naming, role)                                                             \
    &(naming).sides[role].hp, &(naming).sides[role].status, &(naming).sides[role].boosts,          \
        &(naming).sides[role].tera, &(naming).sides[role].ability, &(naming).sides[role].item,     \
        &(naming).sides[role].evs, &(naming).sides[role].nature
#define GAME_OPTIONS &pokemon_gen_option, &pokemon_format_option

/* Reads those of the options that the command has. */
arb_status standing_read(const Setting *setting, const OptionNaming *naming, Standing *standing,
                         Refusal *error);

#endif
