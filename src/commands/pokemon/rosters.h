/* The sets that take part in battles, and the options that all battles share. */
#ifndef COMMANDS_POKEMON_ROSTERS_H
#define COMMANDS_POKEMON_ROSTERS_H

#include "commands/pokemon/participants.h"
#include "pokemon/search/battle/round_robin.h"

extern const Option pokemon_turns_option, pokemon_terastallize_option, pokemon_within_option;

#define BATTLE_OPTIONS                                                                             \
    &pokemon_turns_option, &pokemon_terastallize_option, &pokemon_within_option, &budget_option

/* Fills in all but the sides. `budget` is the default for each battle. */
arb_status round_robin_read(const Setting *setting, uint64_t budget, RoundRobin *round,
                            Refusal *error);

/* Starts as all zeros, and its owner frees `at`. */
typedef struct {
    Participant *at;
    size_t count, capacity;
} Entries;

static inline Roster entries_view(const Entries *entries) {
    return (Roster){entries->at, entries->count};
}

arb_status entries_add(Entries *entries, const Participant *participant, Refusal *error);

/* A set as `damage` takes it, or all the members of a paste, a file or a list of names. They are
 * yet to be admitted. */
arb_status entries_read_operand(const Setting *setting, size_t operand, Entries *entries,
                                Refusal *error);

/* The members of each use of the option. */
arb_status entries_read_option(const Setting *setting, const Option *option, Entries *entries,
                               Refusal *error);

/* "Garchomp", or with its item where that tells it from another of them, or else with its place. */
void print_entry(Out *out, const Setting *setting, Roster roster, size_t index);

/* Between commas. */
void print_moves(Out *out, const Set *set);

/* A sentence on the moves of one that was given without them. */
void note_moves(Out *notes, const Setting *setting, const Participant *participant);

/* In an object that is open. */
void json_add_entry_keys(Json *json, const Setting *setting, const Participant *participant);

#endif
