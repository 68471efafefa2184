#include "commands/briscola/contestant.h"

#include "briscola/notation/values.h"
#include "briscola/search/player/choose.h"
#include "commands/files.h"
#include "core/host_error.h"
#include "core/names.h"

enum { ANSWER_LIMIT = 16384 };

/* Neither Arbitro nor the shell looks in the current folder for a bare name. */
static arb_status suggest_path(const Request *request, const char *command, arb_status status,
                               Refusal *error) {
    char name[PATH_SIZE];
    Text rest = text_of(command);
    text_copy(scan_field(&rest, " "), name, sizeof name);
    if (status == ARB_OK || request->in_batch || !request->host->start_engine) return status;
    if (!strchr(name, '/') && strcmp(name, "-") != 0 && file_exists(request, name))
        REFUSAL_APPEND(error, "; for the program in this folder, write ./{program}", name);
    return status;
}

arb_status contestant_read(const Request *request, const Word *word, Contestant *contestant,
                           Refusal *error) {
    const arb_host *host = request->host;
    contestant->name = word->raw;
    contestant->is_program = strpbrk(word->raw, "/ ") != NULL;
    if (!contestant->is_program) {
        arb_status status = briscola_read_player(word->text, &contestant->player, error);
        TRY(suggest_path(request, word->raw, status, error));
        contestant->name = briscola_player_names[contestant->player];
        return ARB_OK;
    }
    /* A batch may be fed by strangers, and its words must not become shell commands. */
    if (request->in_batch)
        return REFUSE(error, ARB_USAGE, "program-in-batch",
                      "a request in a batch cannot start a program");
    if (!host->start_engine || !host->ask_engine || !host->stop_engine)
        return REFUSE(error, ARB_IO, "programs-unavailable", "programs cannot be started here");
    return ARB_OK;
}

/* Takes the rest of a string whose opening quote has been taken, and returns what it holds. */
static Text scan_string(Text *text) {
    Text inside = {text->at, text->at};
    while (!text_empty(*text) && *text->at != '"')
        text->at += *text->at == '\\' && text_size(*text) > 1 ? 2 : 1;
    inside.end = text->at;
    scan_char(text, '"');
    return inside;
}

/* Takes all up to a key's value. Only the outermost object's keys count: the options within have a
 * "card" too. */
static bool scan_to_key(Text *text, const char *key) {
    if (!scan_char(text, '{')) return false;
    for (size_t depth = 1; depth > 0 && !text_empty(*text);) {
        char c = *text->at++;
        depth += c == '{' || c == '[';
        depth -= c == '}' || c == ']';
        if (c == '"' && text_is(scan_string(text), key) && depth == 1 && scan_char(text, ':'))
            return true;
    }
    return false;
}

static bool find_card(Text text, Text *value) {
    if (!scan_to_key(&text, "card") || !scan_char(&text, '"')) return false;
    *value = scan_string(&text);
    return true;
}

static bool asks_to_swap(Text answer) {
    return scan_to_key(&answer, "swap") && scan_phrase(&answer, "true");
}

arb_status contestant_read_answer(Text answer, arb_card *card, Refusal *error) {
    Text value;
    char name[64];
    Pile pile;
    if (asks_to_swap(answer)) {
        *card = ARB_SWAP;
        return ARB_OK;
    }
    if (!find_card(answer, &value) || !text_copy(value, name, sizeof name))
        return REFUSE(error, ARB_SYNTAX, "unreadable-program-answer",
                      "expected an answer such as {example}, not {text}", "{\"card\":\"Ah\"}",
                      answer);
    TRY(briscola_read_raw_pile(name, ARB_FRENCH_DECK, &pile, error));
    if (pile.count != 1)
        return REFUSE(error, ARB_SYNTAX, "expected-one-card", "expected one card, not {text}",
                      value);
    *card = pile.cards[0];
    return ARB_OK;
}

/* Seats count from the one that led the first trick. */
static void write_moves(const Observation *seen, Out *out) {
    const Swap *swap = seen->swaps;
    for (int i = 0; i <= seen->played_count; i++) {
        for (; swap < seen->swaps + seen->swap_count && swap->after == i; swap++)
            out_format(out, " swap(%d)",
                       (swap->seat - seen->tricks[0].leader + seen->seats) % seen->seats + 1);
        if (i < seen->played_count)
            out_format(out, "%s%s", i > 0 ? " " : "",
                       briscola_card_name(seen->played[i], ARB_FRENCH_DECK));
    }
}

static void write_question(const Observation *seen, Out *out) {
    out_format(out, "[\"briscola\",\"best\",\"--turn-up\",\"%s\",\"--hand\",\"",
               briscola_card_name(observed_first_turn_up(seen), ARB_FRENCH_DECK));
    briscola_print_set(out, observed_hand(seen), 0, ARB_FRENCH_DECK);
    out_string(out, "\",\"--played\",\"");
    write_moves(seen, out);
    if (seen->seats > 2) out_format(out, "\",\"--seats\",\"%d", seen->seats);
    if (seen->seats == 3) {
        out_string(out, "\",\"--left-out\",\"");
        briscola_print_set(out, briscola_observed_left_out(seen), 0, ARB_FRENCH_DECK);
    }
    if (seen->rules & VARIANTS)
        out_format(out, "\",\"--rules\",\"%s", briscola_variant_name(seen->rules));
    if (seen->seats == 4 && seen->stock_left == 0) {
        out_string(out, "\",\"--partner\",\"");
        briscola_print_set(out, seen->hands[seen->seat ^ 2], 0, ARB_FRENCH_DECK);
    }
    if (observed_round(seen) == ARB_FIRST_ROUND) out_string(out, "\",\"--first-round");
    if (observed_round(seen) == ARB_SECOND_ROUND)
        out_format(out, "\",\"--carried\",\"%d", observed_carried(seen));
    out_bytes(out, "\"]", sizeof "\"]");
}

/* The host words its own failures. */
static arb_status from_host(arb_status status, const arb_error *failure, Refusal *error) {
    if (status == ARB_OK) return ARB_OK;
    return REFUSE(error, status, "program-failed", "{reason}", failure->message);
}

static arb_status ask_program(const arb_host *host, const Contestant *contestant, void *engine,
                              const Observation *seen, arb_card *card, Refusal *error) {
    char answer[ANSWER_LIMIT];
    arb_error failure;
    Out question = {0};
    write_question(seen, &question);
    arb_status status = question.status;
    if (status != ARB_OK) status = REFUSE_MEMORY(error);
    if (status == ARB_OK)
        status =
            from_host(host->ask_engine(host->context, engine, question.bytes, answer, sizeof answer,
                                       contestant->wait_ms, host_error_blank(&failure)),
                      &failure, error);
    out_free(&question);
    TRY(status);
    TRY(contestant_read_answer(text_of(answer), card, error));
    /* The referee would let it swap for whichever seat holds the card. */
    arb_card held = *card == ARB_SWAP ? card_swapped_for(seen->turn_up) : *card;
    if (held == ARB_NO_CARD || observed_hand(seen) & card_bit(held)) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "program-card-not-held",
                  "the program played {card}, which it does not hold",
                  briscola_card_name(held, ARB_FRENCH_DECK));
}

arb_status contestant_choose(const Request *request, const Contestant *contestant, void **engine,
                             const Observation *seen, uint64_t seed, arb_card *card,
                             Refusal *error) {
    const arb_host *host = request->host;
    if (contestant->is_program) {
        arb_error failure;
        if (!*engine)
            TRY(from_host(host->start_engine(host->context, contestant->name, engine,
                                             host_error_blank(&failure)),
                          &failure, error));
        arb_status status = ask_program(host, contestant, *engine, seen, card, error);
        return status == ARB_IO ? suggest_path(request, contestant->name, status, error) : status;
    }
    arb_search search = {.budget = request->search.budget, .seed = seed};
    *card = briscola_pick(seen, contestant->player, &search);
    return ARB_OK;
}
