/* Reading a calculator's line: "252 Atk Garchomp Earthquake vs. 252 HP / 0 Def Heatran", and
 * perhaps its result after a colon. */
#ifndef POKEMON_NOTATION_CALCULATOR_LINE_H
#define POKEMON_NOTATION_CALCULATOR_LINE_H

#include "pokemon/notation/calculator/sketch.h"

enum { LINE_SIZE_LIMIT = 2000 };

typedef struct {
    Mention mentions[ROLE_COUNT];
    bool has_range; /* the result that it states */
    uint64_t least, most;
    Text aftermath; /* what follows "--" */
} CalculatorLine;

/* False if it has no "vs.". */
bool line_split(Text text, Text *attacker, Text *defender);

Text line_without_result(Text text);
arb_status line_check_size(Text text, Refusal *error);

arb_status line_read(const Dex *dex, Text text, CalculatorLine *line, Refusal *error);

/* With what the result says, such as "after Stealth Rock and Leftovers recovery". */
void encounter_of_line(const Dex *dex, const CalculatorLine *line, Encounter *encounter,
                       Warnings *warnings);

/* A calculator does not show a level that both have, or a double battle. If the line's own result
 * is not this encounter's, it takes one of those that gives it, and warns either way. The encounter
 * has been settled. */
void encounter_fit_to_line(const CalculatorLine *line, Encounter *encounter, Warnings *warnings);

#endif
