#include "commands/pokemon/common.h"

static const Command *const commands[] = {
    &pokemon_duel_command,
    &pokemon_rank_command,
    NULL,
};

const Game pokemon_game = {"pokemon", "Pokémon type match-ups and teams", commands};
