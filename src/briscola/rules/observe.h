/* What the rules let a seat see. */
#ifndef BRISCOLA_RULES_OBSERVE_H
#define BRISCOLA_RULES_OBSERVE_H

#include "briscola/model/observation.h"

/* For any seat, at any moment of any game. `match` is the standing before it. */
void briscola_observe(const Table *game, const Match *match, int seat, Observation *seen);

/* For a table whose other hands are made up: the seat is not shown its partners' after all. */
void briscola_hide_partners(const Table *game, Observation *seen);

#endif
