#include "commands/pokemon/common.h"

static const Command *const commands[] = {
    &pokemon_duel_command,    &pokemon_battle_command,
    &pokemon_damage_command,  &pokemon_versus_command,
    &pokemon_spread_command,  &pokemon_speed_command,
    &pokemon_rank_command,    &pokemon_counters_command,
    &pokemon_hit_command,     &pokemon_weaknesses_command,
    &pokemon_chart_command,   &pokemon_team_command,
    &pokemon_build_command,   &pokemon_names_command,
    &pokemon_formats_command, NULL,
};

const Game pokemon_game = {"pokemon", "Pokémon match-ups, damage, spreads and teams", commands};
