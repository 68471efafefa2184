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

static arb_status refuse_without_command(const Game *game, arb_error *error) {
    error_set(error, ARB_USAGE, "`%s` needs a command", title_of(game, NULL).string);
    for (const Command *const *command = game->commands; *command; command++) {
        const char *joint = command == game->commands ? ": " : command[1] ? ", " : " or ";
        error_set(error, ARB_USAGE, "%s%s%s", error->message, joint, (*command)->name);
    }
    return ARB_USAGE;
}

static arb_status answer(const Target *target, const Request *request, Reply *reply,
                         arb_error *error) {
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
        return FAIL(error, ARB_USAGE, "`%s` cannot run inside a batch",
                    title_of(target->game, target->command).string);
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

arb_status dispatch(const char *const *words, bool in_batch, Reply *reply) {
    Target target;
    Request request = {.host = reply->host, .in_batch = in_batch};
    void *storage = NULL;
    arb_error error = {0};
    reply->reported = false;
    arb_status status = table_find(words, &target, &error);
    if (status == ARB_OK) status = parse_request(words, &target, &request, &storage, &error);
    if (status == ARB_OK) status = answer(&target, &request, reply, &error);
    error.status = status;
    if (status != ARB_OK && !reply->reported) {
        reply_refusal(reply, in_batch || asks_for_json(words), &error);
    }
    free(storage);
    return status;
}

arb_status arb_run(const char *const *words, const arb_host *host) {
    static const arb_host no_host;
    static const char *const no_words[] = {NULL};
    Reply reply;
    reply_start(&reply, host ? host : &no_host);
    return reply_finish(&reply, dispatch(words ? words : no_words, false, &reply));
}
