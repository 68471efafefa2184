/* Where `play` keeps its record. No file is ever replaced but by a later state of its own game. */
#ifndef COMMANDS_BRISCOLA_SAVED_GAME_H
#define COMMANDS_BRISCOLA_SAVED_GAME_H

#include "briscola/notation/record.h"
#include "commands/files.h"

typedef struct {
    char path[PATH_SIZE]; /* empty until a place is chosen in the data folder */
    bool is_last;         /* it is the one that --resume takes */
    bool is_persons;      /* saving over it would lose something, such as comments */
} SavedGame;

/* The path of the game that was played last. */
arb_status saved_game_find_last(const Request *request, SavedGame *saved, Refusal *error);

/* Reads the file, and sets is_persons. */
arb_status saved_game_load(const Request *request, SavedGame *saved, Records *records,
                           Refusal *error);

arb_status saved_game_save(const Request *request, SavedGame *saved, const Records *records,
                           Refusal *error);

#endif
