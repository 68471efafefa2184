/* Where `play` keeps its record. No file is ever replaced but by a later state of its own game. */
#ifndef COMMANDS_BRISCOLA_PLAY_SAVED_GAME_H
#define COMMANDS_BRISCOLA_PLAY_SAVED_GAME_H

#include "briscola/notation/record.h"
#include "commands/files.h"

typedef struct {
    char path[PATH_SIZE]; /* empty until a place is chosen in the data folder */
    bool is_last;         /* it is the one that --resume takes */
    bool is_persons;      /* saving over it would lose something, such as comments */
    void *claim;          /* the host's, which keeps another `play` from the file */
    uint64_t fingerprint; /* of the bytes last read or saved; 0 before that */
} SavedGame;

/* The path of the game that was played last. */
arb_status saved_game_find_last(const Request *request, SavedGame *saved, Refusal *error);

/* Refuses a file that another `play` has. */
arb_status saved_game_claim(const Request *request, SavedGame *saved, Refusal *error);

/* Gives up the file, so that the next save chooses a new one. */
void saved_game_close(const Request *request, SavedGame *saved);

/* Whether something else, such as an editor, has written to the file. */
bool saved_game_changed(const Request *request, const SavedGame *saved);

/* Claims and reads the file, and sets is_persons. */
arb_status saved_game_load(const Request *request, SavedGame *saved, Records *records,
                           Refusal *error);

arb_status saved_game_save(const Request *request, SavedGame *saved, const Records *records,
                           Refusal *error);

#endif
