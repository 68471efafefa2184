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

/* False if it has no "vs." or "into". */
bool line_split(Text text, Text *attacker, Text *defender);

/* Without the ">", "*" and "`" that a chat puts around it. */
Text line_without_marks(Text text);
Text line_without_result(Text text);
arb_status line_check_size(Text text, Refusal *error);

arb_status line_read(const Dex *dex, Text text, CalculatorLine *line, Refusal *error);

/* What a result says, such as "after Stealth Rock and Leftovers recovery". */
void line_take_aftermath(Text text, Encounter *encounter);

void encounter_of_line(const Dex *dex, const CalculatorLine *line, Encounter *encounter,
                       Warnings *warnings);

/* A calculator does not show a level that both have, a double battle, or a Shadow Shield that is
 * broken. If the line's own result is not this encounter's, it takes one of those that gives it,
 * and warns either way. The encounter has been settled. */
void encounter_fit_to_line(const CalculatorLine *line, bool level_is_given, Encounter *encounter,
                           Warnings *warnings);

#endif
