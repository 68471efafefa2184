/* A declared combat, parted into its fights. */
#ifndef MAGIC_RULES_DECLARE_FIGHT_LIST_H
#define MAGIC_RULES_DECLARE_FIGHT_LIST_H

#include "magic/rules/declare/partition.h"

typedef struct {
    Fight *fights;
    size_t count;
    Combatant *combatants;
    uint32_t *numbers; /* as in Fight */
    Boost boost;
    uint32_t lands; /* the defender's */
} FightList;

/* Free the list whether it succeeds or not. In a position with shares no creatures are pooled. */
arb_status fight_list_make(const Position *position, FightList *list, Refusal *error);
void fight_list_free(FightList *list);

/* Refuses a block that breaks a restriction (509.1b). */
arb_status fight_list_check(const FightList *list, Refusal *error);

#endif
