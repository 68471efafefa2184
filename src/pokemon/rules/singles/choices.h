/* What a side may choose at the start of a turn. */
#ifndef POKEMON_RULES_SINGLES_CHOICES_H
#define POKEMON_RULES_SINGLES_CHOICES_H

#include "pokemon/rules/singles/simulator.h"

/* There is always at least one. Those with Terastallization come last. */
typedef struct {
    uint8_t count;
    Choice at[CHOICE_LIMIT];
} Choices;

Choices choices_of(Simulator *sim, Side side);

/* The move that a choice stands for: none for a recharge. */
Attack attack_chosen(const Simulator *sim, Side side, Choice choice);

/* What it has yet to use in this turn: none once it has moved, or for a recharge. */
Id move_to_come(Simulator *sim, Role role);

/* Why a move cannot be used. */
typedef enum {
    NOT_INTERRUPTED,
    BY_RECHARGE,
    BY_SLEEP,
    BY_FREEZE,
    BY_TRUANT,
    BY_FLINCH,
    BY_DISABLE,
    BY_GRAVITY,
    BY_HEAL_BLOCK,
    BY_THROAT_CHOP,
    BY_TAUNT,
    BY_IMPRISON,
    BY_CONFUSION,
    BY_ATTRACT,
    BY_PARALYSIS,
    BY_CHOICE_LOCK,
    BY_LOST_FOCUS,
    BY_NO_PP,
} Interruption;

/* Of those that also keep a move from being chosen. */
Interruption restriction_on(Simulator *sim, Role role, Id move);

/* A Choice item or Gorilla Tactics. */
bool has_choice_lock(const Simulator *sim, Role role);

#endif
