#include "cli/terminal.h"

#include "cli/clock.h"
#include "cli/disk.h"
#include "core/text.h"

#include <editline/readline.h>
#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>
#include <utf8proc.h>

/* A quick job shows no progress at all. */
enum { FIRST_DRAW_MS = 400, REDRAW_MS = 100, BAR_COLUMNS = 20 };

bool terminal_takes_escapes(int descriptor) {
    const char *kind = getenv("TERM");
    return !(kind && !strcmp(kind, "dumb")) && isatty(descriptor);
}

bool terminal_has_colour(void) {
    const char *no_colour = getenv("NO_COLOR");
    return !(no_colour && no_colour[0]) && terminal_takes_escapes(STDOUT_FILENO);
}

static const char *setting(const char *name, const char *otherwise) {
    const char *value = getenv(name);
    return value && value[0] ? value : otherwise;
}

/* As in gettext, LANGUAGE comes first, unless the locale is the one that scripts set to be safe. */
const char *terminal_locales(void) {
    const char *locale = setting("LC_ALL", setting("LC_MESSAGES", setting("LANG", "")));
    bool plain = !strcmp(locale, "C") || !strcmp(locale, "POSIX");
    return plain ? locale : setting("LANGUAGE", locale);
}

int terminal_character_width(uint32_t code_point) {
    return utf8proc_charwidth((utf8proc_int32_t)code_point);
}

bool terminal_progress(void *context, const char *job, uint64_t done, uint64_t total) {
    static const char bar[] = "####################";
    Terminal *terminal = context;
    int64_t now = clock_ms();
    if (terminal->next_draw_ms == 0) terminal->next_draw_ms = now + FIRST_DRAW_MS;
    if (now < terminal->next_draw_ms) return true;
    terminal->next_draw_ms = now + REDRAW_MS;
    terminal->progress_shown = true;
    if (total == 0) {
        fprintf(stderr, "\r%s: %llu\033[K", job, (unsigned long long)done);
        return true;
    }
    double share = done < total ? (double)done / (double)total : 1;
    fprintf(stderr, "\r%s [%-*.*s] %d%%\033[K", job, BAR_COLUMNS, (int)(share * (int)BAR_COLUMNS),
            bar, (int)(share * 100));
    return true;
}

static void end_progress(Terminal *terminal) {
    if (terminal->progress_shown) fputs("\r\033[K", stderr);
    *terminal = (Terminal){0};
}

bool terminal_write(void *context, arb_channel channel, const char *bytes, size_t size) {
    end_progress(context);
    if (channel == ARB_MESSAGES) return write_fully(STDERR_FILENO, bytes, size);
    if (write_fully(STDOUT_FILENO, bytes, size)) return true;
    fprintf(stderr, "arbitro: cannot write the answer: %s\n", strerror(errno));
    return false;
}

/* Some terminals clear the screen by scrolling it away, so the scroll-back goes second. */
bool terminal_clear(void *context) {
    static const char escapes[] = "\033[H\033[2J\033[3J";
    if (!terminal_takes_escapes(STDOUT_FILENO)) return false;
    if (history_length > 0) clear_history();
    tcflush(STDIN_FILENO, TCIFLUSH); /* a second Enter would show the next hand at once */
    return terminal_write(context, ARB_ANSWERS, escapes, strlen(escapes));
}

static bool enter_utf8(const char *locale) {
    return setlocale(LC_CTYPE, locale) && !strcmp(nl_langinfo(CODESET), "UTF-8");
}

/* The editor drops what its locale cannot spell, which would turn the card 3♠ into the number 3. */
static bool can_edit(void) {
    return isatty(STDIN_FILENO) && terminal_takes_escapes(STDOUT_FILENO) &&
           (enter_utf8("") || enter_utf8("C.UTF-8"));
}

static char *read_edited(const char *question) {
    char *typed = readline(question);
    if (typed && typed[0]) add_history(typed);
    return typed;
}

static char *read_plain(void *context, const char *question) {
    char *typed = NULL;
    size_t capacity = 0;
    if (terminal_write(context, ARB_ANSWERS, question, strlen(question)) &&
        getline(&typed, &capacity, stdin) >= 0) {
        return typed;
    }
    free(typed);
    return NULL;
}

bool terminal_prompt(void *context, const char *question, char *line, size_t capacity) {
    end_progress(context);
    char *typed = can_edit() ? read_edited(question) : read_plain(context, question);
    if (!typed) return false;
    text_copy((Text){typed, typed + strcspn(typed, "\r\n")}, line, capacity);
    free(typed);
    return true;
}
