#include "commands/briscola/play/saved_game.h"

#include "commands/briscola/position.h"
#include "core/host_error.h"
#include "core/random.h"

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

arb_status saved_game_claim(const Request *request, SavedGame *saved, Refusal *error) {
    const arb_host *host = request->host;
    if (saved->claim || !host->claim || !host->release) return ARB_OK;
    arb_error fault;
    arb_status status =
        host->claim(host->context, saved->path, &saved->claim, host_error_blank(&fault));
    if (status == ARB_OK) return ARB_OK;
    if (status != ARB_ILLEGAL)
        return REFUSE(error, status, "cannot-claim-file", "{reason}", fault.message);
    REFUSAL_SET(error, ARB_IO, "game-in-play",
                "this game is open in another play; quit that one first");
    file_blame(saved->path, error);
    return ARB_IO;
}

void saved_game_close(const Request *request, SavedGame *saved) {
    if (saved->claim) request->host->release(request->host->context, saved->claim);
    *saved = (SavedGame){0};
}

static uint64_t fingerprint_of(const Out *bytes) {
    uint64_t sum = bytes->size;
    for (size_t i = 0; i < bytes->size; i++) sum = random_mix(sum + (uint8_t)bytes->bytes[i]);
    return sum | 1;
}

bool saved_game_changed(const Request *request, const SavedGame *saved) {
    Out bytes = {0};
    bool changed = saved->path[0] &&
                   file_load(request, saved->path, RECORD_FILE_LIMIT, &bytes, NULL) == ARB_OK &&
                   fingerprint_of(&bytes) != saved->fingerprint;
    out_free(&bytes);
    return changed;
}

arb_status saved_game_load(const Request *request, SavedGame *saved, Records *records,
                           Refusal *error) {
    Out bytes = {0}, rewritten = {0};
    TRY(saved_game_claim(request, saved, error));
    arb_status status = briscola_load_records(request, saved->path, records, &bytes, error);
    if (status == ARB_OK) briscola_records_write(records, &rewritten);
    if (rewritten.status != ARB_OK) status = REFUSE_MEMORY(error);
    saved->is_persons = status == ARB_OK && (rewritten.size != bytes.size ||
                                             memcmp(rewritten.bytes, bytes.bytes, bytes.size) != 0);
    saved->fingerprint = fingerprint_of(&bytes);
    out_free(&bytes);
    out_free(&rewritten);
    return status;
}

/* Another `play` may be choosing too, so a place is looked at again once it is claimed. */
static bool take_place(const Request *request, const char path[PATH_SIZE], SavedGame *saved) {
    if (file_exists(request, path)) return false;
    memcpy(saved->path, path, PATH_SIZE);
    if (saved_game_claim(request, saved, NULL) == ARB_OK && !file_exists(request, path))
        return true;
    saved_game_close(request, saved);
    return false;
}

static arb_status choose_place(const Request *request, char name[NAME_SIZE], SavedGame *saved,
                               Refusal *error) {
    char path[PATH_SIZE];
    for (int number = 1; number <= MOST_SAVED_GAMES; number++) {
        snprintf(name, NAME_SIZE, "briscola/game-%d.txt", number);
        TRY(file_in_data_folder(request, name, path, error));
        if (take_place(request, path, saved)) return ARB_OK;
    }
    return REFUSE(error, ARB_IO, "too-many-saved-games", "no new file can be made beside {path}",
                  path);
}

static arb_status save_text(const Request *request, SavedGame *saved, const Out *text,
                            Refusal *error) {
    TRY(saved_game_claim(request, saved, error));
    TRY(file_save(request, saved->path, text, error));
    saved->fingerprint = fingerprint_of(text);
    return ARB_OK;
}

static arb_status save_first(const Request *request, SavedGame *saved, const Out *text,
                             Refusal *error) {
    char name[NAME_SIZE], path[PATH_SIZE];
    TRY(choose_place(request, name, saved, error));
    arb_status status = save_text(request, saved, text, error);
    if (status != ARB_OK) saved_game_close(request, saved);
    TRY(status);
    TRY(file_in_data_folder(request, last_game_note, path, error));
    Out line = {0};
    out_format(&line, "%s\n", name);
    status = file_save(request, path, &line, error);
    out_free(&line);
    saved->is_last = status == ARB_OK;
    return status;
}

arb_status saved_game_save(const Request *request, SavedGame *saved, const Records *records,
                           Refusal *error) {
    Out text = {0};
    briscola_records_write(records, &text);
    arb_status status = saved->path[0] ? save_text(request, saved, &text, error)
                                       : save_first(request, saved, &text, error);
    out_free(&text);
    return status;
}
