/* Checking that a deal could happen, and starting its game. */
#ifndef BRISCOLA_RULES_DEAL_H
#define BRISCOLA_RULES_DEAL_H

#include "briscola/model/table.h"
#include "core/refusal.h"

arb_status briscola_check_seats(int seats, Refusal *error);

/* Refuses a trump suit other than the turn-up's. */
arb_status briscola_check_trump(const Deal *deal, arb_card turn_up, Refusal *error);

/* Refuses a deal that no game could reach. */
arb_status briscola_start(const Deal *deal, Table *game, Refusal *error);

#endif
