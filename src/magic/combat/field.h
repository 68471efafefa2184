/* A declared combat, parted into its fights. */
#ifndef MAGIC_COMBAT_FIELD_H
#define MAGIC_COMBAT_FIELD_H

#include "magic/combat/lineup.h"

typedef struct {
    Fight *fights;
    size_t count;
    Troop *troops;
    uint32_t *numbers; /* as in Trace */
    Boost boost;
} Field;

/* Free the field whether it succeeds or not. On a board with shares no creatures are pooled. */
arb_status field_make(const Board *board, Field *field, arb_error *error);
void field_free(Field *field);

/* Refuses a block that breaks a restriction (509.1b). */
arb_status field_check(const Board *board, const Field *field, arb_error *error);

#endif
