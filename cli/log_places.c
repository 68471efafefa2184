#include "cli/log_places.h"

#include "commands/magic/log_intake.h"

#include <glob.h>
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
    char *path;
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
        text_copy(text_of(path), newest->path, PATH_SIZE);
        newest->written = facts.st_mtime;
    }
    globfree(&found);
}

arb_status log_places_search(char path[PATH_SIZE], Refusal *error) {
    Newest newest = {path};
    *path = 0;
    Out pattern = {0};
    for (size_t at = 0; at < COUNT_OF(usual_places); at++) {
        const char *folder = usual_places[at].variable ? getenv(usual_places[at].variable) : "";
        if (!folder) continue;
        for (pattern.size = 0; *folder; folder++)
            out_format(&pattern, "%s%c", strchr("*?[\\", *folder) ? "\\" : "", *folder);
        out_bytes(&pattern, usual_places[at].pattern, strlen(usual_places[at].pattern) + 1);
        if (pattern.status == ARB_OK) keep_newest(pattern.bytes, &newest);
    }
    arb_status status = pattern.status;
    out_free(&pattern);
    if (status != ARB_OK) return REFUSE_MEMORY(error);
    return *path ? ARB_OK : log_intake_refuse_unfound(error);
}
