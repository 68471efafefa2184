/* One side in the arena: a built-in player, or an outside program that speaks as `batch` does. */
#ifndef COMMANDS_BRISCOLA_CONTESTANT_H
#define COMMANDS_BRISCOLA_CONTESTANT_H

#include "commands/briscola/common.h"
#include "commands/briscola/level.h"

typedef struct {
    const char *name; /* for a program, its shell command */
    bool is_program;
    arb_briscola_player player;
    unsigned wait_ms; /* for each of a program's answers */
} Contestant;

/* A word with a / or a space in it is a command, and any other is a player's name. */
arb_status contestant_read(const Request *request, const Word *word, Contestant *contestant,
                           Refusal *error);

/* A program is started at its first move, and kept in *engine for the caller to stop. */
arb_status contestant_choose(const Request *request, const Contestant *contestant, void **engine,
                             const Observation *seen, uint64_t seed, arb_card *card,
                             Refusal *error);

/* The "card" of the JSON object that a program answered with, or ARB_SWAP if "swap" is true. */
arb_status contestant_read_answer(Text answer, arb_card *card, Refusal *error);

#endif
