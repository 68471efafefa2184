/* briscola deal: a new record from a shuffle. */
#include "briscola/notation/values.h"
#include "commands/briscola/dealing.h"
#include "commands/briscola/level.h"
#include "commands/briscola/report.h"

#include <stdlib.h>

static const Option seats_option = {
    .name = "seats",
    .value = "N",
    .help = "how many play: 2 (the default), 3, 4 or 6",
};
static const Option players_option = {
    .name = "players",
    .value = "NAMES",
    .help = "their names in seat order, with / between them",
};

static arb_status deal_new(const Request *request, Records *records, Refusal *error) {
    int64_t seats = 2;
    TRY(request_integer(request, &seats_option, 2, ARB_MOST_SEATS, &seats, error));
    static const char *const of_seats[] = {"wrong-seat-count", NULL};
    arb_status status = briscola_deal_first(request, (int)seats, records, error);
    TRY(blame_for_codes(&seats_option, of_seats, status, error));
    const Word *players = request_find(request, &players_option);
    if (!players) return ARB_OK;
    status = briscola_read_players(players->text, (int)seats, &records_last(records)->tags, error);
    return blame_option(&players_option, status, error);
}

static arb_status deal_on(const Request *request, Records *records, Refusal *error) {
    static const Option *const own[] = {&seats_option,
                                        &players_option,
                                        &briscola_match_option,
                                        &briscola_leader_option,
                                        &briscola_rules_option,
                                        &briscola_carried_option,
                                        NULL};
    TRY(briscola_refuse_beside_file(request, own, error));
    TRY(briscola_load_records(request, request->operands[0].raw, records, error));
    return briscola_deal_next(request, records, error);
}

static arb_status run_deal(const Request *request, Reply *reply, Refusal *error) {
    Records records = {0};
    arb_status status = request->operand_count > 0 ? deal_on(request, &records, error)
                                                   : deal_new(request, &records, error);
    const Word *level = request_find(request, &briscola_level_option);
    if (status == ARB_OK && level)
        briscola_tag_level(records_last(&records), (arb_briscola_player)level->choice);
    if (status == ARB_OK && request->json) briscola_json_state(&records, &reply->json);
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
                                       &briscola_level_option, &briscola_deck_option, NULL},
    .run = run_deal,
};
