/* `arbitro commands`: the command table, for programs. */
#include "commands/help.h"

static void add_option(Json *json, const Option *option) {
    char letter[] = {option->letter, 0};
    json_open_object(json, NULL);
    json_add_string(json, "name", option->name);
    json_add_string(json, "letter", option->letter ? letter : NULL);
    json_add_string(json, "value", option->value);
    json_add_bool(json, "repeats", option->repeats);
    json_add_string(json, "help", option->help);
    json_open_array(json, "choices");
    for (const char *const *choice = option->choices; choice && *choice; choice++) {
        json_add_string(json, NULL, *choice);
    }
    json_close(json);
    json_close(json);
}

static void add_command(Json *json, const Game *game, const Command *command) {
    json_open_object(json, NULL);
    json_add_string(json, "game", game == &general ? NULL : game->name);
    json_add_string(json, "name", command->name);
    json_add_string(json, "operands", command->operands);
    json_add_string(json, "summary", command->summary);
    json_add_string(json, "example", command->example);
    json_add_bool(json, "interactive", command->holds_input);
    json_open_array(json, "options");
    const Option *option;
    for (size_t i = 0; (option = command_option(command, i)); i++) add_option(json, option);
    json_close(json);
    json_close(json);
}

void catalogue_print(const Target *target, Json *json) {
    json_open_object(json, NULL);
    json_open_array(json, "commands");
    for (const Game *const *game = all_games; *game; game++) {
        if (target->game && target->game != *game) continue;
        for (const Command *const *command = (*game)->commands; *command; command++) {
            if (!target->command || target->command == *command) add_command(json, *game, *command);
        }
    }
    json_close(json);
    json_close(json);
}

static arb_status run(const Request *request, Reply *reply, Refusal *error) {
    (void)error;
    if (request->json) {
        catalogue_print(&(Target){0}, &reply->json);
        return ARB_OK;
    }
    for (const Game *const *game = all_games; *game; game++) {
        for (const Command *const *command = (*game)->commands; *command; command++) {
            out_format(&reply->out, "%s\n", title_of(*game, *command).string);
        }
    }
    return ARB_OK;
}

const Command catalogue_command = {
    .name = "commands",
    .summary = "list every command; under --json, with its options",
    .example = "commands --json",
    .run = run,
};
