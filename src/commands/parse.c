#include "commands/parse.h"

#include "core/clean.h"
#include "core/lines.h"
#include "core/names.h"
#include "core/search.h"

#include <stdio.h>
#include <stdlib.h>

enum { REQUEST_LIMIT = 64 << 20 }; /* bytes */

typedef struct {
    const Target *target;
    Request *request;
    Word *operands, *options;
    char *clean; /* room for the cleaned text of the words still to come */
} Parser;

/* A file's name need not be UTF-8, so where one is allowed such a word is kept as it is. */
static arb_status make_word(Parser *parser, const Option *option, const char *raw, Word *word,
                            Refusal *error) {
    const Command *command = parser->target->command;
    *word = (Word){.option = option, .text = text_of(raw), .raw = raw};
    arb_status status = text_clean(word->text, parser->clean, &word->text, error);
    parser->clean += strlen(raw);
    const char *placeholder = option ? option->value : command ? command->operands : NULL;
    if (status == ARB_OK || names_files(placeholder)) return ARB_OK;
    refusal_prefix(error, "%s", QUOTED(word->text));
    return status;
}

static arb_status refuse_option(const Target *target, const char *word, Refusal *error) {
    Nearest nearest;
    nearest_start(&nearest, (Text){word, word + strcspn(word, "=")});
    const Option *option;
    for (size_t i = 0; (option = command_option(target->command, i)); i++) {
        nearest_offer(&nearest, text_of(option->name));
    }
    REFUSAL_SET(error, ARB_USAGE, "unknown-option", "unknown option {text}", nearest.typed);
    if (nearest.best[0]) {
        REFUSAL_APPEND(error, "; did you mean --{suggestion}?", nearest.best);
    } else {
        refer_to_help(target->game, target->command, error);
    }
    return ARB_USAGE;
}

static arb_status take_value(Parser *parser, const Option *option, const char *const *words,
                             size_t *at, Refusal *error) {
    const char *equals = strchr(words[*at], '='), *value = equals ? equals + 1 : "";
    if (equals && !option->value) {
        return REFUSE(error, ARB_USAGE, "option-takes-no-value", "--{option} takes no value",
                      option->name);
    }
    if (option->value && !equals) value = words[++*at];
    if (!value)
        return REFUSE(error, ARB_USAGE, "option-needs-value", "--{option} needs a value: {value}",
                      option->name, option->value);
    if (option->value && !option->repeats && request_has(parser->request, option)) {
        return REFUSE(error, ARB_USAGE, "option-given-twice", "--{option} is given twice",
                      option->name);
    }
    Word *word = &parser->options[parser->request->option_count++];
    TRY(make_word(parser, option, value, word, error));
    if (!option->choices) return ARB_OK;
    char what[64];
    snprintf(what, sizeof what, "--%s", option->name);
    return name_find(word->text, option->choices, what, &word->choice, error);
}

/* Takes the option at words[*at], and moves past its value if that is the next word. */
static arb_status take_option(Parser *parser, const char *const *words, size_t *at,
                              Refusal *error) {
    const Option *option = command_find_option(parser->target->command, words[*at]);
    if (!option) return refuse_option(parser->target, words[*at], error);
    return blame_option(option, take_value(parser, option, words, at, error), error);
}

static arb_status take_operand(Parser *parser, const char *raw, Refusal *error) {
    size_t index = parser->request->operand_count++;
    return blame_operand(index, make_word(parser, NULL, raw, &parser->operands[index], error),
                         error);
}

static arb_status sort_words(Parser *parser, const char *const *words, Refusal *error) {
    const Target *target = parser->target;
    bool options_ended = false;
    for (size_t at = 0, named = 0; words[at]; at++) {
        if (named < target->place_count && at == target->places[named]) {
            named++;
        } else if (!options_ended && !strcmp(words[at], "--")) {
            options_ended = true;
        } else if (!options_ended && is_option_word(words[at])) {
            TRY(take_option(parser, words, &at, error));
        } else {
            TRY(take_operand(parser, words[at], error));
        }
    }
    return ARB_OK;
}

static Text join_operands(const Request *request, char *room) {
    char *end = room;
    for (size_t i = 0; i < request->operand_count; i++) {
        Text word = request->operands[i].text;
        memcpy(end, word.at, text_size(word));
        end += text_size(word);
        *end++ = ' ';
    }
    return (Text){room, end};
}

static arb_status read_search(Request *request, Refusal *error) {
    const arb_host *host = request->host;
    int64_t budget = 0, seed = 0, threads = host->threads;
    TRY(request_integer(request, &budget_option, 1, INT64_MAX, &budget, error));
    TRY(request_integer(request, &seed_option, 0, INT64_MAX, &seed, error));
    TRY(request_integer(request, &threads_option, 1, THREAD_LIMIT, &threads, error));
    request->search = (arb_search){.budget = (uint64_t)budget,
                                   .seed = (uint64_t)seed,
                                   .threads = (unsigned)threads,
                                   .parallel = host->parallel,
                                   .progress = host->progress,
                                   .context = host->context};
    return ARB_OK;
}

static arb_status measure_words(const char *const *words, size_t *count, size_t *bytes,
                                Refusal *error) {
    for (*count = *bytes = 0; words[*count]; ++*count) {
        size_t size = strlen(words[*count]);
        if (size > LINE_LIMIT) {
            return REFUSE(error, ARB_LIMIT, "word-too-long",
                          "word {word} is longer than {most} bytes", *count + 1, LINE_LIMIT);
        }
        if (*count == WORD_LIMIT)
            return REFUSE(error, ARB_LIMIT, "too-many-words", "more than {most} words", WORD_LIMIT);
        *bytes += size;
        if (*bytes > REQUEST_LIMIT) {
            return REFUSE(error, ARB_LIMIT, "request-too-long",
                          "the words are longer than {most} bytes in all", REQUEST_LIMIT);
        }
    }
    return ARB_OK;
}

arb_status parse_request(const char *const *words, const Target *target, Request *request,
                         void **storage, Refusal *error) {
    size_t count, bytes;
    TRY(measure_words(words, &count, &bytes, error));
    Word *room = *storage = malloc(2 * (count * sizeof *room + bytes) + count + 1);
    if (!room) return REFUSE_MEMORY(error);
    Parser parser = {target, request, room, room + count, (char *)(room + 2 * count)};
    request->example = target->command ? target->command->example : NULL;
    request->operands = parser.operands;
    request->options = parser.options;
    request->operand_count = request->option_count = 0;
    TRY(sort_words(&parser, words, error));
    request->joined = join_operands(request, parser.clean);
    request->json = request->in_batch || request_has(request, &json_option);
    request->explain = request_has(request, &explain_option);
    return read_search(request, error);
}

arb_status check_operand_count(const Target *target, const Request *request, Refusal *error) {
    const Command *command = target->command;
    Title title = title_of(target->game, command);
    if (request->operand_count < command->least_operands) {
        return REFUSE(error, ARB_USAGE, "operand-missing",
                      "`{command}` needs {operands}, as in: arbitro {example}", title.string,
                      command->operands, command->example);
    }
    if (request->operand_count <= command->most_operands) return ARB_OK;
    Text extra = request->operands[command->most_operands].text;
    REFUSAL_SET(
        error, ARB_USAGE, "too-many-operands",
        "{text} is one operand too many for `{command}`; quote text that holds spaces, as in: "
        "arbitro {example}",
        extra, title.string, command->example);
    return blame_operand(command->most_operands, ARB_USAGE, error);
}

/* `file` is a path as a refusal's place holds it: escaped, and shortened if it is long. */
static bool names_file(const Word *word, const char *placeholder, const char *file) {
    char shown[ARB_MESSAGE_SIZE];
    text_copy_shown(text_of(word->raw), shown, sizeof shown);
    return names_files(placeholder) && !strcmp(shown, file);
}

void blame_named_file(const Target *target, const Request *request, Refusal *error) {
    const NamedValue *place = named_find(&error->place, text_of("file"));
    if (!place || named_find(&error->place, text_of("option"))) return;
    const char *file = named_string(&error->place, place, 0);
    for (size_t i = 0; i < request->operand_count; i++) {
        if (!names_file(&request->operands[i], target->command->operands, file)) continue;
        refusal_mark_number(error, "operand", i + 1);
        return;
    }
    for (size_t i = 0; i < request->option_count; i++) {
        const Word *word = &request->options[i];
        if (names_file(word, word->option->value, file))
            refusal_mark_option(error, word->option->name);
    }
}
