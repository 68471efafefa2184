/* magic log: the games in Arena's log, and the review of their combats. */
#include "commands/magic/card_source.h"
#include "commands/magic/log_intake.h"
#include "commands/magic/log_json.h"
#include "commands/magic/log_text.h"
#include "magic/notation/log/board_fit.h"

#include <inttypes.h>

static const Option game_option = {"game", .value = "N", .help = "only this game, counted from 1"};
static const Option turn_option = {"turn", .value = "N", .help = "only this turn of that game"};
static const Option board_option = {"board", .help = "print that turn as a board file"};
static const Option before_option = {
    "before", .value = "STEP", .choices = log_step_names,
    .help = "the step of that board; that of your own choice unless given"};
static const Option mistakes_option = {"mistakes",
                                       .help = "only the mistakes, and the plays that may be"};
static const Option no_review_option = {"no-review",
                                        .help = "only list the games and their combats"};
static const Option unfinished_option = {"unfinished",
                                         .help = "also a last game that has not ended in the log"};

/* The games and turns that are asked for. */
typedef struct {
    const LogGame *games;
    size_t first, end;
    int64_t turn; /* or 0 for all */
} Chosen;

typedef struct {
    size_t decisions, unreliable, mistakes, unsure;
    bool lacks_cards;
    Out mistake_places, unsure_places;
} Totals;

typedef struct {
    const Request *request;
    CardDatabase *database;
    Chosen chosen;
    Out body; /* of the text, or of the JSON; printed once all has been worked out */
    Json json;
    Totals totals;
    Out board;
    uint64_t turns_done, turn_count;
} LogAnswer;

static arb_status choose_games(const Request *request, const LogGames *games, Chosen *chosen,
                               Refusal *error) {
    size_t count = games->count;
    if (count > 0 && games->items[count - 1].result == ARB_MAGIC_GAME_UNFINISHED &&
        !request_has(request, &unfinished_option)) {
        REFUSAL_SET(warnings_add(request->warnings), ARB_OK, "game-unfinished",
                    "game {game} has not ended in this log, and is left out; --unfinished shows it",
                    count);
        count--;
    }
    int64_t game = 0;
    *chosen = (Chosen){games->items, 0, count};
    if (count == 0 && request_has(request, &game_option))
        return blame_option(&game_option,
                            REFUSE(error, ARB_UNKNOWN, "no-games", "this log has no whole game"),
                            error);
    TRY(request_integer(request, &game_option, 1, (int64_t)count, &game, error));
    if (game) *chosen = (Chosen){games->items, (size_t)game - 1, (size_t)game};
    if (!request_has(request, &turn_option)) return ARB_OK;
    if (chosen->end - chosen->first != 1)
        return blame_option(&turn_option,
                            REFUSE(error, ARB_USAGE, "which-game",
                                   "say which game with --game, as in --game 1 --turn 5"),
                            error);
    const LogGame *only = &games->items[chosen->first];
    TRY(request_integer(request, &turn_option, 1, INT32_MAX, &chosen->turn, error));
    for (size_t at = 0; at < only->turns.count; at++)
        if (only->turns.items[at].number == chosen->turn) return ARB_OK;
    return blame_option(&turn_option,
                        REFUSE(error, ARB_UNKNOWN, "no-such-turn",
                               "the log has no turn {turn} of game {game}", chosen->turn,
                               chosen->end),
                        error);
}

/* One whose text would tell of an unknown ability. */
static bool lacks_a_card(const LoggedPosition *logged) {
    for (size_t at = 0; at < logged->board->count; at++) {
        const LoggedPlace *place = &logged->places[at];
        if (place->has_unknown_ability && !place->name &&
            !logged_is(place->logged, LOGGED_TOKEN | LOGGED_FACE_DOWN))
            return true;
    }
    return false;
}

static void count_decision(Totals *totals, const TurnReport *report, size_t game) {
    const LogReview *review = &report->review;
    bool is_mistake = review_is_mistake(review);
    totals->decisions++;
    totals->unreliable += (review->excuses & EXCUSES_OF_BOARD) != 0;
    totals->lacks_cards |= lacks_a_card(review->logged);
    if (!review->finding) return;
    size_t earlier = is_mistake ? totals->mistakes++ : totals->unsure++;
    out_format(is_mistake ? &totals->mistake_places : &totals->unsure_places,
               "%sgame %zu turn %" PRIu32, earlier ? ", " : "", game, report->turn->number);
}

static void show_turn(LogAnswer *answer, const TurnReport *report, Json *decisions) {
    bool is_shown = report->review.finding || !request_has(answer->request, &mistakes_option);
    if (!answer->request->json) {
        if (is_shown) log_print_turn(&answer->body, report, answer->request->explain);
        return;
    }
    if (turn_has_combat(report->turn)) log_add_combat(&answer->json, report);
    if (is_shown && turn_report_has_decision(report)) log_add_decision(decisions, report);
}

static arb_status answer_turn(LogAnswer *answer, size_t game, const LogTurn *turn, Json *decisions,
                              Refusal *error) {
    const Request *request = answer->request;
    bool reviews = !request_has(request, &no_review_option);
    if (reviews &&
        !search_report(&request->search, "reviewing", answer->turns_done++, answer->turn_count))
        return REFUSE(error, ARB_LIMIT, "review-cancelled", "the review was cancelled");
    arb_search settings = request->search;
    settings.progress = NULL;
    TurnReport report = {&answer->chosen.games[game], turn};
    arb_status status =
        turn_report_make(&report, answer->database, reviews ? &settings : NULL, error);
    if (status == ARB_OK && turn_report_has_decision(&report))
        count_decision(&answer->totals, &report, game + 1);
    if (status == ARB_OK) show_turn(answer, &report, decisions);
    turn_report_free(&report, answer->database);
    return status;
}

/* A turn's combat and decision are found together, and listed apart. */
static arb_status answer_game(LogAnswer *answer, size_t at, Refusal *error) {
    const LogGame *game = &answer->chosen.games[at];
    Json *json = answer->request->json ? &answer->json : NULL;
    Out decided = {0};
    Json decisions = {&decided, .depth = 1, .in_array = 1};
    if (json) {
        json_open_object(json, NULL);
        log_add_game_members(json, game, at + 1);
        json_open_array(json, "combats");
    } else {
        log_print_game(&answer->body, game, at + 1);
    }
    arb_status status = ARB_OK;
    for (size_t turn = 0; turn < game->turns.count && status == ARB_OK; turn++)
        if (!answer->chosen.turn || game->turns.items[turn].number == answer->chosen.turn)
            status = answer_turn(answer, at, &game->turns.items[turn], &decisions, error);
    if (json) {
        json_close(json);
        json_open_array(json, "decisions");
        out_bytes(json->out, decided.bytes, decided.size);
        json_close(json);
        json_close(json);
    } else {
        out_char(&answer->body, '\n');
    }
    out_free_draft(&decided, &answer->body);
    return status;
}

static void print_places(Out *out, size_t count, const char *what, const Out *places) {
    out_format(out, "%s: %s", what, count ? "" : "none");
    out_bytes(out, places->bytes, places->size);
    out_string(out, ".\n");
}

static void print_answer(Out *out, const LogAnswer *answer) {
    const Totals *totals = &answer->totals;
    if (totals->unreliable > 0) {
        out_style(out, STYLE_YELLOW);
        out_string(out, "Not reliable: ");
        out_style(out, STYLE_PLAIN);
        out_format(out, "the board leaves out an ability or an effect in %zu of %zu choice%s.",
                   totals->unreliable, totals->decisions, plural(totals->decisions));
        if (totals->lacks_cards)
            out_string(out, " To know Arena's cards, run \"magic cards update --printings\".");
        out_string(out, "\n\n");
    }
    out_bytes(out, answer->body.bytes, answer->body.size);
    if (answer->chosen.first == answer->chosen.end) {
        out_string(out,
                   "This log has no whole game. Arena keeps its last run's in Player-prev.log.\n");
    } else if (request_has(answer->request, &no_review_option)) {
        out_string(out, "No play was reviewed.\n");
    } else {
        print_places(out, totals->mistakes, totals->unreliable ? "Sure mistakes" : "Mistakes",
                     &totals->mistake_places);
        if (totals->unsure) print_places(out, totals->unsure, "Not sure", &totals->unsure_places);
    }
}

static void add_answer(Reply *reply, const LogAnswer *answer) {
    Json *json = &reply->json;
    json_open_object(json, NULL);
    json_open_array(json, "games");
    out_bytes(json->out, answer->body.bytes, answer->body.size);
    json_close(json);
    if (answer->board.size) json_add_text(json, "board", out_contents(&answer->board));
    json_add_bool(json, "reviewed", !request_has(answer->request, &no_review_option));
    json_add_integer(json, "mistakes", (int64_t)answer->totals.mistakes);
    json_add_bool(json, "reliable", answer->totals.unreliable == 0);
    json_add_bool(json, "knows_cards",
                  answer->database->index.id_count > 0 && !answer->totals.lacks_cards);
    reply_add_warnings(reply);
    json_close(json);
}

static arb_status find_board(LogAnswer *answer, Refusal *error) {
    const Word *word;
    TRY(request_require(answer->request, &turn_option, &word, error));
    const LogGame *game = &answer->chosen.games[answer->chosen.first];
    const LogTurn *turn = game->turns.items;
    while (turn->number != answer->chosen.turn) turn++;
    int step =
        request_choice(answer->request, &before_option, (int)turn_step_of_choice(game, turn));
    LoggedPosition logged;
    arb_status status =
        logged_position_read(turn, (arb_magic_log_step)step, answer->database, &logged, error);
    if (status == ARB_OK && !logged.is_read)
        status = blame_option(&turn_option, logged_position_refuse(&logged, error), error);
    answer->board = logged.text;
    logged.text = (Out){0};
    logged_position_free(&logged);
    return status;
}

static arb_status answer_all(LogAnswer *answer, Reply *reply, Refusal *error) {
    const Request *request = answer->request;
    const Chosen *chosen = &answer->chosen;
    if (request_has(request, &board_option) || request_has(request, &before_option))
        TRY(find_board(answer, error));
    if (answer->board.size && !request->json) {
        out_bytes(&reply->out, answer->board.bytes, answer->board.size);
        return ARB_OK;
    }
    for (size_t at = chosen->first; at < chosen->end; at++)
        answer->turn_count += chosen->games[at].turns.count;
    for (size_t at = chosen->first; at < chosen->end; at++) TRY(answer_game(answer, at, error));
    if (answer->body.status || answer->totals.mistake_places.status ||
        answer->totals.unsure_places.status)
        return REFUSE_MEMORY(error);
    if (request->json) add_answer(reply, answer);
    if (!request->json) print_answer(&reply->out, answer);
    return ARB_OK;
}

static arb_status run_log(const Request *request, Reply *reply, Refusal *error) {
    LogIntake intake = {request, request->operand_count ? request->operands[0].raw : NULL, error};
    CardSource cards = {0};
    LogAnswer answer = {request, &cards.database, .body = {.colour = reply->out.colour}};
    answer.json = (Json){&answer.body, .depth = 1, .in_array = 1};
    arb_status status = log_intake_run(&intake);
    if (status == ARB_OK) status = choose_games(request, intake.games, &answer.chosen, error);
    if (status == ARB_OK) status = card_source_open(&cards, request, error);
    if (status == ARB_OK) status = answer_all(&answer, reply, error);
    out_free(&answer.body);
    out_free(&answer.board);
    out_free(&answer.totals.mistake_places);
    out_free(&answer.totals.unsure_places);
    card_source_close(&cards);
    log_intake_close(&intake);
    return status;
}

const Command magic_log_command = {
    .name = "log",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "review the attacks and blocks of the games in Arena's log",
    .details =
        "FILE is Arena's Player.log, gzipped or not. Without it, the log is looked for where "
        "Arena keeps it. Each of your attacks and blocks is compared with the best by --ahead, "
        "on what you could see. A play is called a mistake only if no unknown ability, open "
        "mana or trick could explain it. Sizes and keywords come from the log; names and "
        "other abilities need `magic cards update --printings`.",
    .example = "magic log examples/arena.log",
    .options = (const Option *const[]){&game_option, &turn_option, &board_option, &before_option,
                                       &mistakes_option, &no_review_option, &unfinished_option,
                                       &cards_option, &budget_option, NULL},
    .run = run_log,
};
