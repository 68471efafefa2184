/* Printing where games and matches stand. */
#ifndef COMMANDS_BRISCOLA_REPORT_H
#define COMMANDS_BRISCOLA_REPORT_H

#include "commands/briscola/position.h"

/* The player's name, or "Seat 2". */
void briscola_print_seat(Out *out, const Record *record, int seat);

/* The names of the side's players, or "Seats 1 and 3". */
void briscola_print_side(Out *out, const Record *record, int side);

/* The same, for holes in sentences. */
Said said_seat(const Record *record, int seat);
Said said_side(const Record *record, int side);

/* A line for how the game stands, and one for its match with the game counted in. */
void briscola_print_result(Out *out, const Record *record);
void briscola_print_match(Out *out, const Record *record);

/* The whole state of the last game, with a line for each before it, and the record's text. */
void briscola_json_state(const Records *records, Reply *reply);

/* The last game's tricks as a table or, with --explain, each with the reason for its winner. */
void briscola_print_tricks(const Request *request, const Record *record, Out *out);

/* The finished tricks from `first` on, each with its reason and its draws. */
void briscola_explain_tricks(const Record *record, int first, Out *out);

#endif
