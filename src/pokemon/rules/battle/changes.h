/* The changes that can be made to a Pokémon, each with whatever guards against it or answers it.
 * They are put down to the referee's `cause`. Those that may fail return whether they were made. */
#ifndef POKEMON_RULES_BATTLE_CHANGES_H
#define POKEMON_RULES_BATTLE_CHANGES_H

#include "pokemon/rules/battle/referee.h"

void note_event(Referee *referee, EventKind kind, Role role, int first, int second);

/* Notes that the cause has done something to the Pokémon. */
void note_acting(Referee *referee, Role role);

/* Nothing guards against this. */
void lose_hp(Referee *referee, Role role, int amount);

/* By anything but a hit. At least 1 HP. */
bool hurt(Referee *referee, Role role, int amount);
bool heal(Referee *referee, Role role, int amount);

int with_big_root(const Referee *referee, Role role, int amount);

/* HP that it draws from the other Pokémon. */
void drain(Referee *referee, Role role, int amount);

bool change_stages(Referee *referee, Role role, Boosts changes, bool by_foe);
bool give_status(Referee *referee, Role role, Status status, bool by_foe);

void lose_item(Referee *referee, Role role);

/* The same for an item that has done its work. */
void use_up_item(Referee *referee, Role role);

/* From the other Pokémon. */
bool take_item(Referee *referee, Role role);

bool change_form(Referee *referee, Role role, Id form);

#endif
