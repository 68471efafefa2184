#include "commands/parse.h"

#include "core/lines.h"
#include "core/names.h"
#include "core/search.h"
#include "core/unicode.h"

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
                            arb_error *error) {
    const Command *command = parser->target->command;
    *word = (Word){.option = option, .text = text_of(raw), .raw = raw};
    arb_status status = text_clean(word->text, parser->clean, &word->text, error);
    parser->clean += strlen(raw);
    const char *placeholder = option ? option->value : command ? command->operands : NULL;
    if (status == ARB_OK || names_files(placeholder)) return ARB_OK;
    error_place(error, "%s", QUOTED(word->text));
    return status;
}

static arb_status refuse_option(const Target *target, const char *word, arb_error *error) {
    Nearest nearest;
    nearest_start(&nearest, (Text){word, word + strcspn(word, "=")});
    const Option *option;
    for (size_t i = 0; (option = command_option(target->command, i)); i++) {
        nearest_offer(&nearest, text_of(option->name));
    }
    if (nearest.best[0]) {
        return FAIL(error, ARB_USAGE, "unknown option %s; did you mean --%s?",
                    QUOTED(nearest.typed), nearest.best);
    }
    return FAIL(error, ARB_USAGE, "unknown option %s; see `%s --help`", QUOTED(nearest.typed),
                title_of(target->game, target->command).string);
}

/* Takes the option at words[*at], and moves past its value if that is the next word. */
static arb_status take_option(Parser *parser, const char *const *words, size_t *at,
                              arb_error *error) {
    const Option *option = command_find_option(parser->target->command, words[*at]);
    if (!option) return refuse_option(parser->target, words[*at], error);
    const char *equals = strchr(words[*at], '='), *value = equals ? equals + 1 : "";
    if (equals && !option->value) {
        return FAIL(error, ARB_USAGE, "--%s takes no value", option->name);
    }
    if (option->value && !equals) value = words[++*at];
    if (!value)
        return FAIL(error, ARB_USAGE, "--%s needs a value: %s", option->name, option->value);
    if (option->value && !option->repeats && request_has(parser->request, option)) {
        return FAIL(error, ARB_USAGE, "--%s is given twice", option->name);
    }
    Word *word = &parser->options[parser->request->option_count++];
    TRY(make_word(parser, option, value, word, error));
    if (!option->choices) return ARB_OK;
    char what[64];
    snprintf(what, sizeof what, "--%s", option->name);
    return name_find(word->text, option->choices, what, &word->choice, error);
}

static arb_status sort_words(Parser *parser, const char *const *words, arb_error *error) {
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
            Word *word = &parser->operands[parser->request->operand_count++];
            TRY(make_word(parser, NULL, words[at], word, error));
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

static arb_status read_search(Request *request, arb_error *error) {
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
                                arb_error *error) {
    for (*count = *bytes = 0; words[*count]; ++*count) {
        size_t size = strlen(words[*count]);
        if (size > LINE_LIMIT) {
            return FAIL(error, ARB_LIMIT, "word %zu is longer than %d bytes", *count + 1,
                        LINE_LIMIT);
        }
        if (*count == WORD_LIMIT) return FAIL(error, ARB_LIMIT, "more than %d words", WORD_LIMIT);
        *bytes += size;
        if (*bytes > REQUEST_LIMIT) {
            return FAIL(error, ARB_LIMIT, "the words are longer than %d bytes in all",
                        REQUEST_LIMIT);
        }
    }
    return ARB_OK;
}

arb_status parse_request(const char *const *words, const Target *target, Request *request,
                         void **storage, arb_error *error) {
    size_t count, bytes;
    TRY(measure_words(words, &count, &bytes, error));
    Word *room = *storage = malloc(2 * (count * sizeof *room + bytes) + count + 1);
    if (!room) return FAIL_MEMORY(error);
    Parser parser = {target, request, room, room + count, (char *)(room + 2 * count)};
    request->command = target->command;
    request->operands = parser.operands;
    request->options = parser.options;
    request->operand_count = request->option_count = 0;
    TRY(sort_words(&parser, words, error));
    request->joined = join_operands(request, parser.clean);
    request->json = request->in_batch || request_has(request, &json_option);
    request->explain = request_has(request, &explain_option);
    return read_search(request, error);
}

arb_status check_operand_count(const Target *target, const Request *request, arb_error *error) {
    const Command *command = target->command;
    Title title = title_of(target->game, command);
    if (request->operand_count < command->least_operands) {
        return FAIL(error, ARB_USAGE, "`%s` needs %s, as in: arbitro %s", title.string,
                    command->operands, command->example);
    }
    if (request->operand_count <= command->most_operands) return ARB_OK;
    Text extra = request->operands[command->most_operands].text;
    return FAIL(
        error, ARB_USAGE,
        "%s is one operand too many for `%s`; quote text that holds spaces, as in: arbitro %s",
        QUOTED(extra), title.string, command->example);
}
