/* Adding to an observation what the partner has shown or said. Each refuses what cannot be true. */
#ifndef BRISCOLA_RULES_PARTNER_H
#define BRISCOLA_RULES_PARTNER_H

#include "briscola/model/observation.h"
#include "core/refusal.h"

arb_status briscola_check_in_pairs(int seats, Refusal *error);

arb_status briscola_show_partner(Observation *seen, arb_cards hand, Refusal *error);
arb_status briscola_hear_partner(Observation *seen, Signal signal, Refusal *error);

#endif
