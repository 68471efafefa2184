/* The fast referee, for fights that are independent. It plays each on its own, and then puts their
 * events in order. */
#ifndef MAGIC_RULES_BY_FIGHTS_H
#define MAGIC_RULES_BY_FIGHTS_H

#include "core/search.h"
#include "magic/rules/fight/shares.h"
#include "magic/rules/result.h"

/* As referee_play. ARB_ILLEGAL means that no legal line has the given shares. */
arb_status play_by_fights(Position *position, const Given *given, int32_t keep_life, Quota *quota,
                          Result *result, Refusal *error);

#endif
