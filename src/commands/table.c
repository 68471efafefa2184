#include "commands/table.h"

#include "core/names.h"

#include <stdio.h>

const Game general = {
    .name = "",
    .summary = "for programs and shells",
    .commands = (const Command *const[]){&batch_command, &catalogue_command, &completion_command,
                                         &manual_command, NULL},
};

const Game *const all_games[] = {&magic_game, &pokemon_game, &briscola_game, &general, NULL};

const Option explain_option = {.name = "explain", .help = "add the working"};
const Option json_option = {.name = "json", .help = "answer with one JSON object on one line"};
const Option threads_option = {
    .name = "threads", .value = "N", .help = "use at most N threads (default: all cores)"};
const Option help_option = {.name = "help", .letter = 'h', .help = "show help and an example"};
const Option version_option = {.name = "version", .help = "show the version"};
const Option budget_option = {
    .name = "budget", .value = "NODES", .help = "stop there, with the best answer so far"};
const Option seed_option = {.name = "seed", .value = "N", .help = "seed the random choices"};

const Option language_option = {
    .name = "language",
    .value = "CODE",
    .choices = language_codes,
    .help = "the language of text for people; JSON keys and records stay as they are",
};

const Option *const common_options[] = {&explain_option, &json_option,    &threads_option,
                                        &help_option,    &version_option, NULL};

static bool is_translated(const Command *command) {
    for (const Game *const *game = all_games; *game; game++) {
        if (!(*game)->translated) continue;
        for (const Command *const *own = (*game)->commands; *own; own++)
            if (*own == command) return true;
    }
    return false;
}

const Option *command_option(const Command *command, size_t index) {
    size_t own = 0;
    for (; command && command->options && command->options[own]; own++) {
        if (own == index) return command->options[own];
    }
    if (is_translated(command) && own++ == index) return &language_option;
    return index - own < COUNT_OF(common_options) ? common_options[index - own] : NULL;
}

bool is_option_word(const char *word) {
    return word[0] == '-' && (is_letter(word[1]) || (word[1] == '-' && word[2]));
}

const Option *command_find_option(const Command *command, const char *word) {
    bool is_long = word[1] == '-';
    Text name = {word + 1 + is_long, word + strcspn(word, "=")};
    const Option *option;
    for (size_t i = 0; (option = command_option(command, i)); i++) {
        bool by_letter = !is_long && text_size(name) == 1 && *name.at == option->letter;
        if (by_letter || (is_long && text_is(name, option->name))) break;
    }
    return option;
}

bool names_files(const char *placeholder) {
    return placeholder && (strstr(placeholder, "FILE") || strstr(placeholder, "BOARD"));
}

Title title_of(const Game *game, const Command *command) {
    Title title;
    const char *game_name = game ? game->name : "";
    snprintf(title.string, sizeof title.string, "arbitro%s%s%s%s", *game_name ? " " : "", game_name,
             command ? " " : "", command ? command->name : "");
    return title;
}

void refer_to_help(const Game *game, const Command *command, Refusal *error) {
    Title title = title_of(game, command);
    REFUSAL_APPEND(error, "; see `{command} --help`", title.string);
}

/* An option may come before its command's name, so any command's options may tell. */
static bool takes_next_word(const char *word) {
    if (strchr(word, '=')) return false;
    for (const Game *const *game = all_games; *game; game++) {
        for (const Command *const *command = (*game)->commands; *command; command++) {
            const Option *option = command_find_option(*command, word);
            if (option) return option->value != NULL;
        }
    }
    return false;
}

/* The next word that is neither an option nor an option's value; empty when there is none. */
static Text peek_name(const char *const *words, const Target *target, size_t *place) {
    size_t at = target->place_count ? target->places[target->place_count - 1] + 1 : 0;
    for (; words[at] && is_option_word(words[at]); at++) {
        if (words[at + 1] && takes_next_word(words[at])) at++;
    }
    *place = at;
    return text_of(words[at] ? words[at] : "");
}

/* Takes the next words if they spell `name`. No words spell an empty one. */
static bool take_name(const char *const *words, const char *name, Target *target) {
    if (!*name) return false;
    Target taken = *target;
    for (Text rest = text_of(name); !text_empty(rest);) {
        size_t place;
        if (!names_match(peek_name(words, &taken, &place), scan_field(&rest, " "))) return false;
        taken.places[taken.place_count++] = place;
    }
    *target = taken;
    return true;
}

static bool take_command(const char *const *words, const Game *game, Target *target) {
    for (const Command *const *command = game->commands; *command; command++) {
        if (!take_name(words, (*command)->name, target)) continue;
        target->game = game;
        target->command = *command;
        return true;
    }
    return false;
}

/* "cards" alone is no command, but it is all that one asks for help on "cards import". */
static const Command *command_starting(const Game *game, Text word) {
    for (const Command *const *command = game->commands; *command; command++) {
        Text name = text_of((*command)->name);
        if (names_match(word, scan_field(&name, " "))) return *command;
    }
    return NULL;
}

static arb_status refuse_name(Text word, const Game *game, Refusal *error) {
    Nearest nearest;
    nearest_start(&nearest, word);
    for (const Command *const *command = (game ? game : &general)->commands; *command; command++) {
        nearest_offer(&nearest, text_of((*command)->name));
    }
    for (const Game *const *other = all_games; !game && *other; other++) {
        nearest_offer(&nearest, text_of((*other)->name));
    }
    REFUSAL_SET(error, ARB_USAGE, "unknown-command", "unknown {what} {text}",
                game ? TRANSLATABLE("command") : "game or command", word);
    if (nearest.best[0]) {
        REFUSAL_APPEND(error, "; did you mean \"{suggestion}\"?", nearest.best);
    } else {
        refer_to_help(game, NULL, error);
    }
    return ARB_USAGE;
}

arb_status table_find(const char *const *words, Target *target, Refusal *error) {
    *target = (Target){0};
    target->help = take_name(words, "help", target);
    for (const Game *const *game = all_games; *game && !target->game; game++) {
        if (take_name(words, (*game)->name, target)) target->game = *game;
    }
    if (take_command(words, target->game ? target->game : &general, target)) return ARB_OK;
    size_t place;
    Text word = peek_name(words, target, &place);
    if (!words[place] || (target->game && command_starting(target->game, word))) return ARB_OK;
    return refuse_name(word, target->game, error);
}
