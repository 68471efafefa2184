/* Refusing a NULL argument. */
#ifndef BRISCOLA_API_NULL_H
#define BRISCOLA_API_NULL_H

#include "core/refusal.h"

/* `what` is as in "the deal or the game". */
arb_status briscola_refuse_null(const char *what, arb_error *error);

#endif
