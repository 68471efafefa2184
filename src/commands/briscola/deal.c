/* briscola deal: a new record from a shuffle. */
#include "briscola/rules/deal.h"
#include "briscola/notation/values.h"
#include "briscola/rules/customs.h"
#include "commands/briscola/dealing.h"
#include "commands/briscola/level.h"
#include "commands/briscola/report.h"
#include "core/numbers.h"

#include <stdlib.h>

static const Option seats_option = {
    .name = "seats",
    .value = "N",
    .help = "how many play: 2 (the default), 3, 4 or 6",
};
static const Option players_option = {
    .name = "players",
    .value = "NAMES",
    .help = "their names in seat order, with / between them; or how many they are",
};

static bool is_count(Text text) { return scan_digits(&text, &(uint64_t){0}) && text_empty(text); }

/* --players may be a number. Without --seats, more than two names each get a seat. */
static arb_status read_seats(const Request *request, int *seats, Refusal *error) {
    const Word *players = request_find(request, &players_option);
    bool stated = request_has(request, &seats_option);
    int64_t count = 2;
    TRY(request_integer(request, &seats_option, 2, ARB_MOST_SEATS, &count, error));
    *seats = (int)count;
    if (players && is_count(players->text)) {
        TRY(request_integer(request, &players_option, 2, ARB_MOST_SEATS, &count, error));
    } else if (players && !stated) {
        count = most_of(count, briscola_count_players(players->text));
    }
    if (stated && count != *seats) {
        REFUSAL_SET(error, ARB_USAGE, "players-and-seats-differ",
                    "there are {players} players, but {seats} seats", count, *seats);
        return blame_option(&players_option, ARB_USAGE, error);
    }
    *seats = (int)count;
    return blame_option(stated ? &seats_option : &players_option,
                        briscola_check_seats(*seats, error), error);
}

static arb_status name_players(const Request *request, Record *record, Refusal *error) {
    const Word *players = request_find(request, &players_option);
    if (!players || is_count(players->text)) return ARB_OK;
    int seats = record->deal.seats, named = briscola_count_players(players->text);
    TRY(blame_option(&players_option,
                     briscola_read_players(players->text, seats, &record->tags, error), error));
    if (is_count(text_of(record->tags.players[0]))) {
        Refusal *warning = warnings_add(request->warnings);
        REFUSAL_SET(
            warning, ARB_OK, "numbers-read-as-names",
            "{text} is read as names for {seats} seats; for a count of players, give one number",
            players->text, seats);
        refusal_in_option(warning, players_option.name);
        return ARB_OK;
    }
    if (named == 0 || named == seats || strchr(players->raw, '/')) return ARB_OK;
    Refusal *warning = warnings_add(request->warnings);
    REFUSAL_SET(warning, ARB_OK, "fewer-names-than-seats",
                "{text} is read as {names} name{s} for {seats} seats; write / between names",
                players->text, named, seats);
    refusal_in_option(warning, players_option.name);
    return ARB_OK;
}

static arb_status deal_new(const Request *request, Records *records, Refusal *error) {
    int seats;
    TRY(read_seats(request, &seats, error));
    TRY(briscola_deal_first(request, seats, records, error));
    briscola_warn_of_customs(&records_last(records)->game, request->warnings);
    return name_players(request, records_last(records), error);
}

static arb_status deal_on(const Request *request, Records *records, Refusal *error) {
    static const Option *const own[] = {&seats_option,
                                        &players_option,
                                        &briscola_match_option,
                                        &briscola_leader_option,
                                        &briscola_rules_option,
                                        &briscola_end_option,
                                        &briscola_carried_option,
                                        NULL};
    TRY(briscola_refuse_beside_file(request, own, error));
    Out bytes = {0};
    arb_status status =
        briscola_load_records(request, request->operands[0].raw, records, &bytes, error);
    out_free(&bytes);
    TRY(status);
    return briscola_deal_next(request, records, error);
}

static arb_status run_deal(const Request *request, Reply *reply, Refusal *error) {
    Records records = {0};
    arb_status status = request->operand_count > 0 ? deal_on(request, &records, error)
                                                   : deal_new(request, &records, error);
    const Word *level = request_find(request, &briscola_level_option);
    if (status == ARB_OK && level)
        briscola_tag_level(records_last(&records), (arb_briscola_player)level->choice);
    if (status == ARB_OK && request->json) briscola_json_state(&records, reply);
    if (status == ARB_OK && !request->json) briscola_records_write(&records, &reply->out);
    free(records.games);
    return status;
}

const Command briscola_deal_command = {
    .name = "deal",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "shuffle, and print the deal as a record",
    .details =
        "The same --seed always gives the same cards. Given the record of a match, it prints "
        "that record with the next round dealt and the lead passed on. --level is kept for play. "
        "--json is as for replay.",
    .example = "briscola deal --seed 7 --match two-rounds --players 'Anna / Bruno'",
    .options = (const Option *const[]){&seed_option, &seats_option, &players_option,
                                       &briscola_match_option, &briscola_leader_option,
                                       &briscola_carried_option, &briscola_rules_option,
                                       &briscola_end_option, &briscola_level_option,
                                       &briscola_deck_option, NULL},
    .run = run_deal,
};
