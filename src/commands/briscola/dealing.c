#include "commands/briscola/dealing.h"

#include "briscola/rules/rounds.h"
#include "briscola/rules/shuffle.h"
#include "briscola/search/player/choose.h"

#include <inttypes.h>
#include <stdio.h>

const Option briscola_leader_option = {
    .name = "leader",
    .value = "SEAT",
    .help = "the seat that leads the first trick (default 1)",
};

arb_status briscola_request_seed(const Request *request, uint64_t *seed, Refusal *error) {
    enum { FRESH_SEEDS = 1000000000 };
    const arb_host *host = request->host;
    *seed = request->search.seed;
    if (request_has(request, &seed_option)) return ARB_OK;
    if (!host->entropy) {
        REFUSAL_SET(error, ARB_IO, "no-source-of-chance", "there is no source of chance here");
        REFUSAL_APPEND(error, "; give --seed");
        return blame_option(&seed_option, ARB_IO, error);
    }
    *seed = host->entropy(host->context) % FRESH_SEEDS;
    return ARB_OK;
}

void briscola_tag_level(Record *record, arb_briscola_player level) {
    snprintf(record->tags.level, sizeof record->tags.level, "%s", briscola_player_names[level]);
}

static void tag_seed(Record *record, uint64_t seed) {
    snprintf(record->tags.seed, sizeof record->tags.seed, "%" PRIu64, seed);
}

arb_status briscola_deal_first(const Request *request, int seats, Records *records,
                               Refusal *error) {
    uint64_t seed;
    int64_t leader = 1;
    TRY(briscola_request_seed(request, &seed, error));
    TRY(briscola_records_add(records, error));
    Record *record = records_last(records);
    uint64_t rounds_before = request_has(request, &briscola_carried_option);
    TRY(briscola_shuffle_deal(seats, seed, rounds_before, &record->deal, error));
    tag_seed(record, seed);
    TRY(request_integer(request, &briscola_leader_option, 1, seats, &leader, error));
    record->deal.leader = (int)leader - 1;
    record->deal.deck = briscola_request_deck(request);
    return briscola_start_game(request, record, error);
}

arb_status briscola_deal_next(const Request *request, Records *records, Refusal *error) {
    Record last = *records_last(records);
    TRY(briscola_check_next_round(&last, error));
    uint64_t seed;
    Text digits = text_of(last.tags.seed);
    if (request_has(request, &seed_option) || !scan_digits(&digits, &seed))
        TRY(briscola_request_seed(request, &seed, error));
    TRY(briscola_records_add(records, error));
    Record *record = records_last(records);
    TRY(briscola_deal_next_round(&last, seed, briscola_shown_deck(request, &last), record, error));
    tag_seed(record, seed);
    return ARB_OK;
}
