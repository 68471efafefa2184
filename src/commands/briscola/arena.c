/* briscola arena: two players on duplicate deals. */
#include "briscola/rules/match.h"
#include "briscola/rules/partner.h"
#include "briscola/search/arena/duplicate.h"
#include "commands/briscola/contestant.h"
#include "commands/briscola/dealing.h"

#include "core/search.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { DEFAULT_GAMES = 1000, GAME_LIMIT = 100000000, DEFAULT_WAIT_MS = 10000, HOUR_MS = 3600000 };

static const Option games_option = {
    .name = "games",
    .value = "N",
    .help = "how many games or matches, a multiple of the sides (default 1000, or 999)",
};
static const Option partner_option = {
    .name = "partner",
    .value = "PLAYER",
    .help = "at four seats, a third player that partners each of the two",
};
static const Option wait_option = {
    .name = "wait",
    .value = "MS",
    .help = "how long a program may take over one answer (default 10000)",
};

typedef struct {
    Tally tally;
    void *engines[CONTESTANT_KINDS];
    Refusal failure;
} Worker;

typedef struct {
    const Request *request;
    Contestant contestants[CONTESTANT_KINDS];
    Duplicate duplicate;
    size_t deals;
    Worker *workers;
    atomic_size_t done;
    atomic_bool stopped;
} Arena;

typedef struct {
    const Arena *arena;
    Worker *worker;
} Asker;

static arb_status ask_contestant(void *context, int who, const Observation *seen, uint64_t seed,
                                 arb_card *card, Refusal *error) {
    const Asker *asker = context;
    const Contestant *contestant = &asker->arena->contestants[who];
    arb_status status = contestant_choose(asker->arena->request, contestant,
                                          &asker->worker->engines[who], seen, seed, card, error);
    if (status == ARB_OK) return ARB_OK;
    refusal_prefix(error, "%s", QUOTED(text_of(contestant->name)));
    if (who == COMMON_PARTNER) return blame_option(&partner_option, status, error);
    return blame_operand((size_t)who, status, error);
}

static void play_deal(void *data, size_t number, unsigned worker_number) {
    Arena *arena = data;
    Worker *worker = &arena->workers[worker_number];
    Duplicate duplicate = arena->duplicate;
    duplicate.choose = ask_contestant;
    duplicate.context = &(Asker){arena, worker};
    if (atomic_load(&arena->stopped)) return;
    worker->failure.status =
        briscola_play_duplicate(&duplicate, number, &worker->tally, &worker->failure);
    if (worker->failure.status != ARB_OK) {
        atomic_store(&arena->stopped, true);
        return;
    }
    size_t done = atomic_fetch_add(&arena->done, 1) + 1;
    if (worker_number == 0 &&
        !search_report(&arena->request->search, "playing", done, arena->deals))
        atomic_store(&arena->stopped, true);
}

static arb_status play_deals(Arena *arena, Tally *tally, Refusal *error) {
    const arb_host *host = arena->request->host;
    unsigned count = search_workers(&arena->request->search);
    arena->workers = calloc(count, sizeof *arena->workers);
    if (!arena->workers) return REFUSE_MEMORY(error);
    search_each(&arena->request->search, arena->deals, play_deal, arena);
    arb_status status = ARB_OK;
    for (Worker *worker = arena->workers; worker < arena->workers + count; worker++) {
        tally_add(tally, &worker->tally);
        for (int who = 0; who < CONTESTANT_KINDS; who++)
            if (worker->engines[who]) host->stop_engine(host->context, worker->engines[who]);
        if (status != ARB_OK || worker->failure.status == ARB_OK) continue;
        status = worker->failure.status;
        if (error) *error = worker->failure;
    }
    free(arena->workers);
    return status;
}

static void print_json(const Arena *arena, const Tally *tally, Json *json) {
    Summary summary = tally_summary(tally, side_count(arena->duplicate.seats));
    int64_t low = summary.score - summary.margin, high = summary.score + summary.margin;
    json_open_object(json, NULL);
    json_open_array(json, "players");
    for (int who = 0; who < 2; who++) json_add_string(json, NULL, arena->contestants[who].name);
    json_close(json);
    json_add_fraction(json, "score", summary.score, WHOLE_SCORE);
    json_open_array(json, "interval");
    json_add_fraction(json, NULL, low > 0 ? low : 0, WHOLE_SCORE);
    json_add_fraction(json, NULL, high < WHOLE_SCORE ? high : WHOLE_SCORE, WHOLE_SCORE);
    json_close(json);
    json_add_integer(json, "games", summary.games);
    json_add_integer(json, "wins", tally->games[TALLY_WON]);
    json_add_integer(json, "draws", tally->games[TALLY_DRAWN]);
    json_add_integer(json, "losses", tally->games[TALLY_LOST]);
    json_add_fraction(json, "points", tally->points, tally->rounds);
    char seed[24];
    snprintf(seed, sizeof seed, "%" PRIu64, arena->duplicate.seed);
    json_add_string(json, "seed", seed);
    json_close(json);
}

static void print_text(const Arena *arena, const Tally *tally, Out *out) {
    Summary summary = tally_summary(tally, side_count(arena->duplicate.seats));
    SAY_LINE(out, "{player} scores {score}% ± {margin} against {other}.",
             arena->contestants[0].name, said_tenths(100 * summary.score, WHOLE_SCORE),
             said_tenths(100 * summary.margin, WHOLE_SCORE), arena->contestants[1].name);
    SAY_LINE(out,
             arena->duplicate.match.format == ARB_ONE_ROUND
                 ? TRANSLATABLE("{count} games: {won} won, {drawn} drawn, {lost} lost, with "
                                "{points} points a round. Seed {seed}.")
                 : TRANSLATABLE("{count} matches: {won} won, {drawn} drawn, {lost} lost, with "
                                "{points} points a round. Seed {seed}."),
             summary.games, tally->games[TALLY_WON], tally->games[TALLY_DRAWN],
             tally->games[TALLY_LOST], said_tenths(tally->points, tally->rounds),
             (int64_t)arena->duplicate.seed);
    if (arena->duplicate.common_partner)
        SAY_LINE(out, "The partner of each was {player}.", arena->contestants[COMMON_PARTNER].name);
    if (arena->duplicate.seats == 3)
        SAY_LINE(out, "It played alone against two, so equal players score about 33%.");
    if (arena->request->explain)
        SAY_LINE(out, "Each deal was played from each side. The score is wins plus half the "
                      "draws,\nand ± is its 95% interval, with the deal as the sample.");
}

static arb_status read_games(const Request *request, Arena *arena, Refusal *error) {
    int sides = side_count(arena->duplicate.seats);
    int64_t games = DEFAULT_GAMES - DEFAULT_GAMES % sides;
    TRY(request_integer(request, &games_option, 2, GAME_LIMIT, &games, error));
    arena->deals = (size_t)(games / sides);
    if (games % sides == 0) return ARB_OK;
    if (sides == 2) {
        REFUSAL_SET(error, ARB_USAGE, "odd-game-count",
                    "--games is even, since each deal is played from both seats");
    } else {
        REFUSAL_SET(error, ARB_USAGE, "games-not-in-threes",
                    "--games is a multiple of 3, since each deal is played from each seat");
    }
    return blame_option(&games_option, ARB_USAGE, error);
}

static arb_status read_contestants(const Request *request, Arena *arena, Refusal *error) {
    const Word *partner = request_find(request, &partner_option);
    int64_t wait_ms = DEFAULT_WAIT_MS;
    TRY(request_integer(request, &wait_option, 1, HOUR_MS, &wait_ms, error));
    for (int who = 0; who < CONTESTANT_KINDS; who++)
        arena->contestants[who].wait_ms = (unsigned)wait_ms;
    for (size_t who = 0; who < 2; who++)
        TRY(blame_operand(
            who, contestant_read(request, &request->operands[who], &arena->contestants[who], error),
            error));
    if (!partner) return ARB_OK;
    arena->duplicate.common_partner = true;
    arb_status status = briscola_check_in_pairs(arena->duplicate.seats, error);
    if (status == ARB_OK)
        status = contestant_read(request, partner, &arena->contestants[COMMON_PARTNER], error);
    return blame_option(&partner_option, status, error);
}

static arb_status read_arena(const Request *request, Arena *arena, Refusal *error) {
    Duplicate *duplicate = &arena->duplicate;
    TRY(briscola_request_computer_seats(request, &duplicate->seats, error));
    TRY(read_games(request, arena, error));
    TRY(read_contestants(request, arena, error));
    TRY(briscola_request_rules(request, &duplicate->rules, error));
    TRY(briscola_request_match(request, &duplicate->match, error));
    Table whole = {.seats = duplicate->seats,
                   .sides = side_count(duplicate->seats),
                   .card_count = ARB_DECK_SIZE};
    TRY(blame_option(&briscola_match_option, briscola_check_match(&duplicate->match, &whole, error),
                     error));
    return briscola_request_seed(request, &duplicate->seed, error);
}

static arb_status run_arena(const Request *request, Reply *reply, Refusal *error) {
    Arena arena = {request};
    Tally tally = {0};
    TRY(read_arena(request, &arena, error));
    TRY(play_deals(&arena, &tally, error));
    if (request->json) {
        print_json(&arena, &tally, &reply->json);
    } else {
        print_text(&arena, &tally, &reply->out);
    }
    return ARB_OK;
}

const Command briscola_arena_command = {
    .name = "arena",
    .operands = "PLAYER PLAYER",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "measure one player against another on duplicate deals",
    .details =
        "Gives the first player's score, wins plus half the draws, with a 95% interval. A player "
        "is beginner, easy, medium, hard, expert, random, greedy or sampler, or else a shell "
        "command with a / or a space in it. Such a program is asked `briscola best` a line at a "
        "time, as batch is, and answers {\"card\":\"Ah\"}; one copy runs for each thread. At four "
        "seats each player has both seats of a pair, and at three the first plays alone against "
        "two of the second.",
    .example = "briscola arena greedy random --games 1000 --seed 1",
    .options =
        (const Option *const[]){&games_option, &briscola_computer_seats_option, &partner_option,
                                &briscola_rules_option, &briscola_match_option, &seed_option,
                                &budget_option, &wait_option, NULL},
    .run = run_arena,
};
