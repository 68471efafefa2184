/* Telling an assessment, for people and for programs. */
#ifndef COMMANDS_POKEMON_DAMAGE_OUTPUT_H
#define COMMANDS_POKEMON_DAMAGE_OUTPUT_H

#include "commands/pokemon/participants.h"
#include "pokemon/rules/battle/assessment.h"

/* Sentences, one a line: why it is not reliable; and what has been taken for granted. */
void say_doubts(Out *lines, const Assessment *assessment);
void say_remarks(Out *lines, const Assessment *assessment);

/* "Not reliable: " and the first doubt, with no line end. Nothing if it is reliable. */
void print_unreliable(Out *out, const Assessment *assessment);

/* The lines that go on from the calculator's: the later chances, and the odds. */
void print_chances(Out *out, const Assessment *assessment);

/* Three cells: the move, its damage as shares of HP, and its verdict. With no move they say so. */
void grid_hit(Grid *grid, const Encounter *encounter, const Assessment *assessment);

/* In an object that is open. The first has what a table needs, and the second all the rest too. */
void json_add_hit_keys(Json *json, const Encounter *encounter, const Assessment *assessment);
void json_add_assessment_keys(Json *json, const Encounter *encounter, const Assessment *assessment);

/* 1 for the first side, 2 for the second, and 0 for neither. */
static inline int side_by_sign(int sign) { return sign > 0 ? 1 : sign < 0 ? 2 : 0; }

/* Adds those of the new lines that are not there yet, and frees them. */
void add_new_lines(Out *lines, Out *added);

#endif
