/* Telling an assessment, for people and for programs. */
#ifndef COMMANDS_POKEMON_DAMAGE_OUTPUT_H
#define COMMANDS_POKEMON_DAMAGE_OUTPUT_H

#include "commands/pokemon/participants.h"
#include "pokemon/rules/battle/assessment.h"

/* Sentences, one a line: why it is not reliable; and what has been taken for granted. */
void say_doubts(Out *lines, const Assessment *assessment);
void say_remarks(Out *lines, const Assessment *assessment);

/* The same of some findings. Those that `lines` has already are left out. */
void say_found_doubts(Out *lines, const Findings *findings);
void say_found_remarks(Out *lines, const Findings *findings);

/* "Not reliable: ", the first doubt, and `after`. Nothing if there is no doubt. */
void print_first_doubt(Out *out, const Out *doubts, char after);
void print_unreliable(Out *out, const Assessment *assessment, char after);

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
