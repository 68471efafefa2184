/* From a stated position to an observation. */
#ifndef BRISCOLA_RULES_STATED_H
#define BRISCOLA_RULES_STATED_H

#include "briscola/model/observation.h"
#include "briscola/model/stated.h"
#include "core/refusal.h"

/* Seat 0 is the one that led the first trick. A partner's hand is not shown. Refuses a position
 * that no game could reach, or in which no card is left to play. */
arb_status briscola_observe_stated(const StatedPosition *stated, Observation *seen, Refusal *error);

#endif
