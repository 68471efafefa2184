/* `arbitro completion`: a script for bash or zsh. Both shells get the same table, as one function
 * that sets `offers` for the words before the cursor, and a few lines of their own around it. */
#include "commands/help.h"
#include "core/names.h"

static const char bash_driver[] =
    "_arbitro() {\n"
    "    local offers files current=${COMP_WORDS[COMP_CWORD]}\n"
    "    _arbitro_offers \"${COMP_WORDS[*]:1:COMP_CWORD-1} \" \"${COMP_WORDS[COMP_CWORD-1]}\"\n"
    "    COMPREPLY=()\n"
    "    if [[ $files && $current != -* ]]; then\n"
    "        compopt -o default 2>/dev/null\n"
    "    else\n"
    "        mapfile -t COMPREPLY < <(compgen -W \"$offers\" -- \"$current\")\n"
    "    fi\n"
    "}\n"
    "complete -F _arbitro arbitro\n";

static const char zsh_driver[] =
    "_arbitro() {\n"
    "    local offers files\n"
    "    _arbitro_offers \"${words[2,CURRENT-1]} \" \"${words[CURRENT-1]}\"\n"
    "    if [[ -n $files && $PREFIX != -* ]]; then _files; else compadd -- ${=offers}; fi\n"
    "}\n"
    "if [[ $funcstack[1] == _arbitro ]]; then _arbitro; else compdef _arbitro arbitro; fi\n";

static void print_value_cases(Out *out, const Command *command) {
    const Option *option;
    for (size_t i = 0; (option = command_option(command, i)); i++) {
        if (!option->value) continue;
        out_format(out, "        --%s", option->name);
        if (option->letter) out_format(out, " | -%c", option->letter);
        out_format(out, ") files=%s offers='", names_files(option->value) ? "1" : "");
        for (const char *const *choice = option->choices; choice && *choice; choice++) {
            out_format(out, "%s ", *choice);
        }
        out_string(out, "' ;;\n");
    }
}

static void print_command_case(Out *out, const Game *game, const Command *command) {
    out_format(out, "    '%s%s%s '*)\n", game->name, *game->name ? " " : "", command->name);
    out_string(out, "        case $2 in\n");
    print_value_cases(out, command);
    out_format(out, "        *) files=%s offers='", names_files(command->operands) ? "1" : "");
    const Option *option;
    for (size_t i = 0; (option = command_option(command, i)); i++) {
        out_format(out, "--%s ", option->name);
    }
    out_string(out, "' ;;\n        esac ;;\n");
}

/* Offers the next word of each of the game's commands that begins with `group`, which may be "". */
static void print_names_case(Out *out, const Game *game, Text group) {
    int size = (int)text_size(group);
    out_format(out, "    '%s %.*s'*) offers='", game->name, size, group.at);
    for (const Command *const *command = game->commands; *command; command++) {
        if (strncmp((*command)->name, group.at, text_size(group)) != 0) continue;
        const char *next = (*command)->name + size;
        out_format(out, "%.*s ", (int)strcspn(next, " "), next);
    }
    out_string(out, "' ;;\n");
}

static void print_game_cases(Out *out, const Game *game) {
    for (const Command *const *command = game->commands; *command; command++) {
        print_command_case(out, game, *command);
    }
    if (game == &general) return;
    for (const Command *const *command = game->commands; *command; command++) {
        const char *space = strchr((*command)->name, ' ');
        if (space) print_names_case(out, game, (Text){(*command)->name, space + 1});
    }
    print_names_case(out, game, text_of(""));
}

static void print_table(Out *out) {
    out_string(out, "_arbitro_offers() {\n    case $1 in\n");
    out_string(out, "    'completion ') offers='bash zsh' ;;\n");
    for (const Game *const *game = all_games; *game; game++) print_game_cases(out, *game);
    out_string(out, "    *) offers='");
    for (const Game *const *game = all_games; *game && *game != &general; game++) {
        out_format(out, "%s ", (*game)->name);
    }
    for (const Command *const *command = general.commands; *command; command++) {
        out_format(out, "%s ", (*command)->name);
    }
    out_string(out, "--help --version' ;;\n    esac\n}\n");
}

static arb_status run(const Request *request, Reply *reply, Refusal *error) {
    enum { BASH, ZSH };
    static const char *const shells[] = {"bash", "zsh", NULL};
    int shell;
    TRY(blame_operand(0, name_find(request->operands[0].text, shells, "shell", &shell, error),
                      error));
    Out script = {0};
    if (shell == ZSH) out_string(&script, "#compdef arbitro\n");
    print_table(&script);
    out_string(&script, shell == BASH ? bash_driver : zsh_driver);
    return document_print(&script, request, reply, error);
}

const Command completion_command = {
    .name = "completion",
    .operands = "bash|zsh",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "print a shell's completion script",
    .details = "Installing Arbitro puts both scripts in place. To try one without installing: "
               "source <(arbitro completion bash)",
    .example = "completion bash",
    .run = run,
};
