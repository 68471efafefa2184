#include "cli/log_file.h"

#include "cli/unzip.h"
#include "commands/magic/log_intake.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#define ON_WINDOWS "/AppData/LocalLow/Wizards Of The Coast/MTGA/Player.log"
#define IN_WINE "/drive_c/users/*" ON_WINDOWS
#define IN_STEAM "/steamapps/compatdata/2141910/pfx" IN_WINE

/* Each pattern follows the value of its variable, if it has one. */
static const struct {
    const char *variable, *pattern;
} usual_places[] = {
    {"HOME", "/Library/Logs/Wizards Of The Coast/MTGA/Player.log"},
    {"HOME", "/.local/share/Steam" IN_STEAM},
    {"HOME", "/.steam/steam" IN_STEAM},
    {"HOME", "/.var/app/com.valvesoftware.Steam/.local/share/Steam" IN_STEAM},
    {"HOME", "/.wine" IN_WINE},
    {"HOME", "/Games/*" IN_WINE},
    {"WINEPREFIX", IN_WINE},
    {"USERPROFILE", ON_WINDOWS},
    {NULL, "/mnt/c/Users/*" ON_WINDOWS},
};

typedef struct {
    char path[PATH_SIZE];
    time_t written;
} Newest;

static void keep_newest(const char *pattern, Newest *newest) {
    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0) return;
    for (size_t at = 0; at < found.gl_pathc; at++) {
        struct stat facts;
        const char *path = found.gl_pathv[at];
        if (stat(path, &facts) != 0 || strlen(path) >= PATH_SIZE ||
            (*newest->path && facts.st_mtime <= newest->written))
            continue;
        text_copy(text_of(path), newest->path, sizeof newest->path);
        newest->written = facts.st_mtime;
    }
    globfree(&found);
}

static arb_status find_log(Newest *newest, Refusal *error) {
    Out pattern = {0};
    for (size_t at = 0; at < COUNT_OF(usual_places); at++) {
        const char *folder = usual_places[at].variable ? getenv(usual_places[at].variable) : "";
        if (!folder) continue;
        for (pattern.size = 0; *folder; folder++)
            out_format(&pattern, "%s%c", strchr("*?[\\", *folder) ? "\\" : "", *folder);
        out_bytes(&pattern, usual_places[at].pattern, strlen(usual_places[at].pattern) + 1);
        if (pattern.status == ARB_OK) keep_newest(pattern.bytes, newest);
    }
    arb_status status = pattern.status;
    out_free(&pattern);
    if (status != ARB_OK) return REFUSE_MEMORY(error);
    return *newest->path ? ARB_OK : log_intake_refuse_unfound(error);
}

static arb_status read_unzipped(LogIntake *intake, File *file) {
    Unzip *unzip = unzip_new(file, "Reading the log");
    if (!unzip) return REFUSE_MEMORY(intake->error);
    arb_status status = log_intake_read(intake, unzip_read, unzip);
    unzip_free(unzip);
    /* The games before the cut are whole. */
    if (status == ARB_OK || strcmp(intake->error->code, "gzip-cut-off") != 0) return status;
    REFUSAL_SET(warnings_add(intake->request->warnings), ARB_OK, "log-cut-off",
                "the gzip file is cut off, so its later games are missing");
    return ARB_OK;
}

arb_status log_file_read(void *context, const char *path, arb_bytes_fn *take, void *data,
                         arb_error *error) {
    (void)context, (void)take, (void)error;
    LogIntake *intake = log_intake_claim(data);
    Newest newest = {""};
    if (!path) TRY(find_log(&newest, intake->error));
    File file;
    TRY(file_open(intake->request, path ? path : newest.path, &file, intake->error));
    arb_status status = read_unzipped(intake, &file);
    file_close(&file);
    return status;
}
