#include "commands/help.h"

#include "commands/prose.h"

#include <stdio.h>

enum { INDENT = 2, COMMAND_COLUMN = 18, OPTION_COLUMN = 26 };

const char tool_summary[] = "who wins, why, and the best play in Magic, Pokémon and Briscola";

static void print_heading(Out *out, const char *heading) {
    out_char(out, '\n');
    out_style(out, STYLE_BOLD);
    out_string(out, heading);
    out_style(out, STYLE_PLAIN);
}

/* A term, and its meaning from `column` on. */
static void print_entry(Reply *reply, const char *term, Text meaning, size_t column) {
    size_t used = INDENT + strlen(term);
    out_format(&reply->out, "%*s%s", INDENT, "", term);
    if (used + 2 > column) {
        out_char(&reply->out, '\n');
        used = 0;
    }
    out_repeat(&reply->out, " ", column - used);
    prose_print(&reply->out, reply->host, meaning, column, column);
}

void help_describe_option(Out *out, const Option *option) {
    out_string(out, option->help);
    for (const char *const *choice = option->choices; choice && *choice; choice++) {
        out_format(out, "%s%s", choice == option->choices ? " [" : ", ", *choice);
    }
    if (option->choices) out_char(out, ']');
}

static void print_options(Reply *reply, const Command *command) {
    print_heading(&reply->out, "Options\n");
    const Option *option;
    for (size_t i = 0; (option = command_option(command, i)); i++) {
        if (command && option == &version_option) continue;
        char letter[] = {'-', option->letter, ',', ' ', 0}, term[PAGE_COLUMNS];
        snprintf(term, sizeof term, "%s--%s%s%s", option->letter ? letter : "", option->name,
                 option->value ? " " : "", option->value ? option->value : "");
        Out meaning = {0};
        help_describe_option(&meaning, option);
        print_entry(reply, term, out_contents(&meaning), OPTION_COLUMN);
        out_free_draft(&meaning, &reply->out);
    }
}

static void print_commands(Reply *reply, const Game *game) {
    print_heading(&reply->out, title_of(game, NULL).string);
    out_format(&reply->out, ": %s\n", game->summary);
    for (const Command *const *command = game->commands; *command; command++) {
        print_entry(reply, (*command)->name, text_of((*command)->summary), COMMAND_COLUMN);
    }
}

static void print_example(Out *out, const Command *command) {
    out_format(out, "%*sarbitro %s\n", INDENT, "", command->example);
}

static void print_tool(Reply *reply) {
    Out *out = &reply->out;
    out_format(out, "Arbitro says %s.\n\n", tool_summary);
    out_string(out, "Usage: arbitro GAME COMMAND [options] [operands]\n");
    print_heading(out, "Try\n");
    for (const Game *const *game = all_games; *game != &general; game++) {
        print_example(out, (*game)->commands[0]);
    }
    for (const Game *const *game = all_games; *game; game++) print_commands(reply, *game);
    print_options(reply, NULL);
    out_string(out, "\nAdd --help to a game or a command for more.\n");
}

static void print_game(Reply *reply, const Game *game) {
    out_format(&reply->out, "Usage: arbitro %s COMMAND [options] [operands]\n", game->name);
    print_commands(reply, game);
    print_heading(&reply->out, "Examples\n");
    for (const Command *const *command = game->commands; *command; command++) {
        print_example(&reply->out, *command);
    }
    out_string(&reply->out, "\nAdd --help to a command for its options.\n");
}

static void print_command(Reply *reply, const Game *game, const Command *command) {
    Out *out = &reply->out;
    Title title = title_of(game, command);
    const char *operands = command->operands ? command->operands : "";
    size_t lead = strlen(title.string) + 2;
    out_format(out, "%s: ", title.string);
    prose_print(out, reply->host, text_of(command->summary), lead, INDENT);
    out_format(out, "\nUsage: %s [options]%s%s\n", title.string, *operands ? " " : "", operands);
    if (command->details) {
        out_char(out, '\n');
        prose_print(out, reply->host, text_of(command->details), 0, 0);
    }
    print_options(reply, command);
    print_heading(out, "Example\n");
    print_example(out, command);
}

void help_print(const Target *target, bool as_json, Reply *reply) {
    if (as_json) {
        catalogue_print(target, &reply->json);
    } else if (target->command) {
        print_command(reply, target->game, target->command);
    } else if (target->game) {
        print_game(reply, target->game);
    } else {
        print_tool(reply);
    }
}

arb_status document_print(Out *document, const Request *request, Reply *reply, Refusal *error) {
    arb_status status = document->status == ARB_OK ? ARB_OK : REFUSE_MEMORY(error);
    if (status == ARB_OK && request->json) {
        json_open_object(&reply->json, NULL);
        json_add_text(&reply->json, "text", out_contents(document));
        json_close(&reply->json);
    } else if (status == ARB_OK) {
        out_bytes(&reply->out, document->bytes, document->size);
    }
    out_free(document);
    return status;
}
