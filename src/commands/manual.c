/* `arbitro manual`: the manual page, in roff. */
#include "commands/help.h"
#include "core/unicode.h"

static const char description[] =
    "Options may stand anywhere, and -- ends them. A - in place of a file is standard input. In "
    "place of the operands of magic duel, pokemon duel or briscola score, a - reads a question a "
    "line and prints an answer a line. A search that runs out of its --budget gives its best "
    "answer so far, and says that it is not proven.";

static const char closing[] =
    ".SH EXIT STATUS\n"
    "0 when the question is answered, 1 when it is refused, and 2 for wrong usage.\n"
    ".SH ENVIRONMENT\n"
    ".TP\n.B NO_COLOR\nTurns colour off.\n"
    ".TP\n.B TMPDIR\nHolds a card file while it is downloaded.\n"
    "Proxies are taken from the variables that curl reads.\n"
    ".TP\n.B XDG_DATA_HOME\n"
    "The card index and saved games are kept in its arbitro folder.\n"
    "The default is \\(ti/.local/share.\n";

/* A line that roff shows as it is, with dashes and quotes that can be pasted into a shell. */
static void print_line(Out *out, Text text) {
    out_string(out, "\\&");
    while (!text_empty(text)) {
        uint32_t c = scan_character(&text);
        switch (c) {
        case '\\': out_string(out, "\\e"); break;
        case '-': out_string(out, "\\-"); break;
        case '\'': out_string(out, "\\(aq"); break;
        case '`': out_string(out, "\\(ga"); break;
        case '\n': out_string(out, "\n.br\n\\&"); break;
        default: out_format(out, c < 0x80 ? "%c" : "\\[u%04X]", (unsigned)c);
        }
    }
    out_char(out, '\n');
}

/* Prints the line that has been put together in `scratch`, and empties it. */
static void print_scratch(Out *out, Out *scratch) {
    print_line(out, out_contents(scratch));
    scratch->size = 0;
}

static void print_options(Out *out, Out *scratch, const Option *const *options) {
    for (; options && *options; options++) {
        const Option *option = *options;
        out_string(out, ".TP\n.B\n");
        if (option->letter) out_format(scratch, "-%c, ", option->letter);
        out_format(scratch, "--%s", option->name);
        if (option->value) out_format(scratch, " %s", option->value);
        print_scratch(out, scratch);
        help_describe_option(scratch, option);
        print_scratch(out, scratch);
    }
}

static void print_command(Out *out, Out *scratch, const Game *game, const Command *command) {
    out_string(out, ".SS\n");
    out_string(scratch, title_of(game, command).string);
    if (command->operands) out_format(scratch, " %s", command->operands);
    print_scratch(out, scratch);
    out_string(out, ".I\n");
    print_line(out, text_of(command->summary));
    if (command->details) {
        out_string(out, ".PP\n");
        print_line(out, text_of(command->details));
    }
    print_options(out, scratch, command->options);
    if (game->translated)
        print_options(out, scratch, (const Option *const[]){&language_option, NULL});
    out_string(out, ".PP\n.EX\n");
    out_format(scratch, "$ arbitro %s", command->example);
    print_scratch(out, scratch);
    out_string(out, ".EE\n");
}

static arb_status run(const Request *request, Reply *reply, Refusal *error) {
    Out page = {0}, scratch = {0};
    out_format(&page, ".TH ARBITRO 1 \"\" \"Arbitro %s\"\n.SH NAME\narbitro \\- ", arb_version());
    print_line(&page, text_of(tool_summary));
    out_string(&page, ".SH SYNOPSIS\n.B arbitro\nGAME COMMAND [options] [operands]\n");
    out_string(&page, ".SH DESCRIPTION\n");
    print_line(&page, text_of(description));
    out_string(&page, ".SH OPTIONS\n");
    print_options(&page, &scratch, common_options);
    out_string(&page, ".SH COMMANDS\n");
    for (const Game *const *game = all_games; *game; game++) {
        for (const Command *const *command = (*game)->commands; *command; command++) {
            print_command(&page, &scratch, *game, *command);
        }
    }
    out_string(&page, closing);
    out_free_draft(&scratch, &page);
    return document_print(&page, request, reply, error);
}

const Command manual_command = {
    .name = "manual",
    .summary = "print the manual page, in roff",
    .details = "Read it with: arbitro manual | man -l -",
    .example = "manual",
    .run = run,
};
