#include "briscola/search/state/situation.h"

/* The value of a match to a side that leads it by 0, 10, 20... points after round one. */
static const Value LEAD_VALUE[] = {0,     3400,  6570,  9340,  11580, 13300,    14510,
                                   15320, 15810, 16090, 16250, 16330, VALUE_WIN};
enum { LEAD_STEP = 10 };

static Value value_ahead(int lead) {
    if (lead >= ARB_DECK_POINTS) return VALUE_WIN;
    const Value *below = &LEAD_VALUE[lead / LEAD_STEP];
    return below[0] + (below[1] - below[0]) * (lead % LEAD_STEP) / LEAD_STEP;
}

Value briscola_lead_value(int lead, bool for_points) {
    if (for_points) return lead < 0 ? -value_ahead(-lead) : value_ahead(lead);
    return VALUE_WIN * ((lead > 0) - (lead < 0));
}
