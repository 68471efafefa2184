/* The rules on which tables differ. */
#ifndef BRISCOLA_RULES_CUSTOMS_H
#define BRISCOLA_RULES_CUSTOMS_H

#include "briscola/model/table.h"
#include "core/warnings.h"

/* Warns of each one that the referee has had to choose in this game. */
void briscola_warn_of_customs(const Table *game, Warnings *warnings);

#endif
