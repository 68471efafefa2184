#include "commands/dispatch.h"

#include "commands/help.h"
#include "commands/parse.h"

#include <stdlib.h>

static void print_version(const Request *request, Reply *reply) {
    if (!request->json) {
        out_format(&reply->out, "arbitro %s\n", arb_version());
        return;
    }
    json_open_object(&reply->json, NULL);
    json_add_string(&reply->json, "version", arb_version());
    json_close(&reply->json);
}

static arb_status refuse_without_command(const Game *game, Refusal *error) {
    enum { MOST_LISTED = 64 }; /* more than a message can hold */
    const char *names[MOST_LISTED + 1] = {0};
    for (size_t i = 0; i < MOST_LISTED && game->commands[i]; i++)
        names[i] = game->commands[i]->name;
    Title title = title_of(game, NULL);
    return REFUSE(error, ARB_USAGE, "command-missing", "`{command}` needs a command: {choices}",
                  title.string, names);
}

static arb_status answer(const Target *target, const Request *request, Reply *reply,
                         Refusal *error) {
    if (request_has(request, &version_option)) {
        print_version(request, reply);
        return ARB_OK;
    }
    if (target->help || request_has(request, &help_option) || !target->game) {
        help_print(target, request->json, reply);
        return ARB_OK;
    }
    if (!target->command) return refuse_without_command(target->game, error);
    if (request->in_batch && target->command->holds_input) {
        Title title = title_of(target->game, target->command);
        return REFUSE(error, ARB_USAGE, "batch-cannot-run", "`{command}` cannot run inside a batch",
                      title.string);
    }
    TRY(check_operand_count(target, request, error));
    return target->command->run(request, reply, error);
}

/* Read apart from the parser, so that a refusal of the words themselves is JSON too. */
static bool asks_for_json(const char *const *words) {
    for (; *words && strcmp(*words, "--") != 0; words++) {
        if (is_option_word(*words) && command_find_option(NULL, *words) == &json_option)
            return true;
    }
    return false;
}

/* Read apart too, for a refusal of the words. A wrong value is left for the parser to refuse. */
static Language language_asked(const char *const *words, const Target *target,
                               const arb_host *host) {
    if (!target->game || !target->game->translated) return IN_ENGLISH;
    for (; *words && strcmp(*words, "--") != 0; words++) {
        if (!is_option_word(*words) || (*words)[1] != '-') continue;
        Text value = text_of(*words + strlen("--"));
        if (!text_is(scan_field(&value, "="), language_option.name)) continue;
        return language_preferred(text_empty(value) && words[1] ? text_of(words[1]) : value);
    }
    bool by_locale = target->command && target->command->follows_locale && host->locales;
    return by_locale ? language_preferred(text_of(host->locales)) : IN_ENGLISH;
}

arb_status dispatch_answer(const char *const *words, bool in_batch, Reply *reply, Refusal *error) {
    Target target;
    Request request = {.host = reply->host, .warnings = &reply->warnings, .in_batch = in_batch};
    void *storage = NULL;
    reply->reported = false;
    arb_status status = table_find(words, &target, error);
    reply->out.language = language_asked(words, &target, reply->host);
    if (status == ARB_OK) status = parse_request(words, &target, &request, &storage, error);
    if (status == ARB_OK) status = answer(&target, &request, reply, error);
    if (status != ARB_OK && !reply->reported) {
        error->status = status;
        blame_named_file(&target, &request, error);
    }
    reply_end_warnings(reply, request.json);
    free(storage);
    return status;
}

arb_status dispatch(const char *const *words, bool in_batch, Reply *reply) {
    Refusal error;
    refusal_clear(&error);
    arb_status status = dispatch_answer(words, in_batch, reply, &error);
    if (status != ARB_OK && !reply->reported) {
        reply_refusal(reply, in_batch || asks_for_json(words), &error);
    }
    return status;
}

arb_status arb_run(const char *const *words, const arb_host *host) {
    static const arb_host no_host;
    static const char *const no_words[] = {NULL};
    Reply reply;
    reply_start(&reply, host ? host : &no_host);
    return reply_finish(&reply, dispatch(words ? words : no_words, false, &reply));
}
