/* Writing a calculator's line, which names only what bore on the result. It reads back. */
#ifndef POKEMON_NOTATION_CALCULATOR_LINE_WRITER_H
#define POKEMON_NOTATION_CALCULATOR_LINE_WRITER_H

#include "core/out.h"
#include "pokemon/rules/battle/assessment.h"

void line_write(Out *out, const Encounter *encounter, const Assessment *assessment);

/* "27.6 - 32.7%" */
void line_write_shares(Out *out, const Assessment *assessment);

/* "guaranteed 2HKO", "43.8% chance to OHKO" or "no KO in 9 uses" */
void line_write_verdict(Out *out, const Knockouts *ko);

/* "OHKO", "2HKO" */
void write_uses(Out *out, int uses);

/* "43.8%". Only 0 and certainty are written as 0% and 100%. */
void write_chance(Out *out, Chance chance);

/* " after Leftovers recovery", or nothing. */
void line_write_causes(Out *out, const Encounter *encounter, const Assessment *assessment);

#endif
