#include "commands/briscola/saved_game.h"

#include "commands/briscola/position.h"

#include <stdio.h>

/* Holds the name of the last game that was kept in the data folder. */
static const char last_game_note[] = "briscola/last";

enum { NAME_SIZE = 64, MOST_SAVED_GAMES = 100000 };

arb_status saved_game_find_last(const Request *request, SavedGame *saved, Refusal *error) {
    char name[NAME_SIZE];
    TRY(file_in_data_folder(request, last_game_note, saved->path, error));
    if (!file_exists(request, saved->path))
        return REFUSE(error, ARB_IO, "no-game-to-resume", "there is no game to resume");
    Out bytes = {0};
    arb_status status = file_load(request, saved->path, sizeof name - 1, &bytes, error);
    Text line = out_contents(&bytes);
    text_copy(scan_field(&line, "\r\n"), name, sizeof name);
    out_free(&bytes);
    TRY(status);
    saved->is_last = true;
    return file_in_data_folder(request, name, saved->path, error);
}

arb_status saved_game_load(const Request *request, SavedGame *saved, Records *records,
                           Refusal *error) {
    Out bytes = {0}, rewritten = {0};
    arb_status status =
        briscola_load_records_and_bytes(request, saved->path, records, &bytes, error);
    if (status == ARB_OK) briscola_records_write(records, &rewritten);
    if (rewritten.status != ARB_OK) status = REFUSE_MEMORY(error);
    saved->is_persons = status == ARB_OK && (rewritten.size != bytes.size ||
                                             memcmp(rewritten.bytes, bytes.bytes, bytes.size) != 0);
    out_free(&bytes);
    out_free(&rewritten);
    return status;
}

static arb_status choose_place(const Request *request, char name[NAME_SIZE], char path[PATH_SIZE],
                               Refusal *error) {
    for (int number = 1; number <= MOST_SAVED_GAMES; number++) {
        snprintf(name, NAME_SIZE, "briscola/game-%d.txt", number);
        TRY(file_in_data_folder(request, name, path, error));
        if (!file_exists(request, path)) return ARB_OK;
    }
    return REFUSE(error, ARB_IO, "too-many-saved-games", "no new file can be made beside {path}",
                  path);
}

static arb_status save_first(const Request *request, SavedGame *saved, const Out *text,
                             Refusal *error) {
    char name[NAME_SIZE], path[PATH_SIZE];
    TRY(choose_place(request, name, path, error));
    TRY(file_save(request, path, text, error));
    memcpy(saved->path, path, sizeof path);
    TRY(file_in_data_folder(request, last_game_note, path, error));
    Out line = {0};
    out_format(&line, "%s\n", name);
    arb_status status = file_save(request, path, &line, error);
    out_free(&line);
    saved->is_last = status == ARB_OK;
    return status;
}

arb_status saved_game_save(const Request *request, SavedGame *saved, const Records *records,
                           Refusal *error) {
    Out text = {0};
    briscola_records_write(records, &text);
    arb_status status = saved->path[0] ? file_save(request, saved->path, &text, error)
                                       : save_first(request, saved, &text, error);
    out_free(&text);
    return status;
}
