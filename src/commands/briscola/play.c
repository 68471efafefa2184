/* briscola play: starting or resuming a game against the computer, and leaving it. */
#include "briscola/notation/values.h"
#include "briscola/rules/rounds.h"
#include "briscola/search/turn.h"
#include "commands/briscola/play_loop.h"

#include <stdlib.h>

static const Option resume_option = {
    .name = "resume",
    .help = "go on with the last game that was started without a FILE",
};

static arb_status start_new(PlayLoop *loop, Refusal *error) {
    TRY(briscola_deal_first(loop->request, 2, &loop->records, error));
    return briscola_read_players(text_of("Player / Arbitro"), 2,
                                 &records_last(&loop->records)->tags, error);
}

static arb_status resume(PlayLoop *loop, Refusal *error) {
    static const Option *const own[] = {&seed_option, &briscola_match_option,
                                        &briscola_leader_option, &briscola_carried_option, NULL};
    const Request *request = loop->request;
    TRY(briscola_refuse_beside_file(request, own, error));
    TRY(saved_game_load(request, &loop->saved, &loop->records, error));
    Record *record = records_last(&loop->records);
    if (record->own_hand_only)
        return REFUSE(error, ARB_ILLEGAL, "resuming-needs-both-hands",
                      "this record has only one hand, so it cannot be played on");
    if (game_over(&record->game) && !record_goes_on(record))
        return REFUSE(error, ARB_ILLEGAL, "saved-game-over",
                      "the game is over; replay and review can show it, from {path}",
                      loop->saved.path);
    if (game_over(&record->game)) TRY(briscola_deal_next(request, &loop->records, error));
    record = records_last(&loop->records);
    record->deal.deck = record->game.deck = briscola_shown_deck(request, record);
    return briscola_check_playable(&record->game, error);
}

static arb_status read_path(const char *path, SavedGame *saved, Refusal *error) {
    if (!path[0] || !strcmp(path, "-"))
        return REFUSE(error, ARB_USAGE, "play-needs-file",
                      "the game needs a real file to be kept in");
    if (text_copy(text_of(path), saved->path, sizeof saved->path)) return ARB_OK;
    return REFUSE(error, ARB_LIMIT, "game-path-too-long", "a path has at most {most} bytes",
                  PATH_SIZE - 1);
}

static arb_status open_game(PlayLoop *loop, Refusal *error) {
    const Request *request = loop->request;
    SavedGame *saved = &loop->saved;
    bool resuming = request_has(request, &resume_option);
    if (request->operand_count > 0) {
        TRY(blame_operand(0, read_path(request->operands[0].raw, saved, error), error));
        resuming |= file_exists(request, saved->path);
    } else if (resuming) {
        TRY(saved_game_find_last(request, saved, error));
    }
    if (resuming) return resume(loop, error);
    TRY(start_new(loop, error));
    return saved->path[0] ? saved_game_claim(request, saved, error) : ARB_OK;
}

static arb_status choose_level(PlayLoop *loop, Refusal *error) {
    const Word *option = request_find(loop->request, &briscola_level_option);
    Text name = option ? option->text : text_of(records_last(&loop->records)->tags.level);
    arb_briscola_player level = ARB_PLAYER_EXPERT;
    if (!text_empty(name)) TRY(briscola_read_player(name, &level, error));
    play_set_level(loop, level);
    return ARB_OK;
}

static void print_path(const PlayLoop *loop, Out *out) {
    out_string(out, "The game is kept in ");
    out_untrusted(out, text_of(loop->saved.path));
    out_char(out, '\n');
}

static void greet(const PlayLoop *loop, Out *out) {
    const Record *record = records_last(&loop->records);
    screen_round(out, record);
    if (!loop->unsaved) print_path(loop, out);
    out_string(out, "Type a card's number or name, or hint, undo, help or quit.\n");
    if (record->game.trick_count > 0) screen_last_trick(out, record);
}

/* A path is offered for pasting only if a shell would take it as it is. */
static const char *pasteable(const char *path) {
    for (const char *at = path; *at; at++)
        if (!is_letter(*at) && !is_digit(*at) && !strchr("/._-", *at)) return "FILE";
    return path[0] == '-' ? "FILE" : path;
}

static void say_goodbye(const PlayLoop *loop, Out *out) {
    if (loop->unsaved) {
        out_string(out, "The game could not be saved. Here is its record:\n\n");
        briscola_records_write(&loop->records, out);
        return;
    }
    print_path(loop, out);
    const Record *record = records_last(&loop->records);
    const char *word = pasteable(loop->saved.path);
    if (game_over(&record->game) && !record_goes_on(record)) {
        out_format(out, "To review it: arbitro briscola review %s\n", word);
    } else {
        out_format(out, "To go on: arbitro briscola play %s\n",
                   loop->saved.is_last ? "--resume" : word);
    }
}

static void spare_persons_file(PlayLoop *loop) {
    Out *out = &loop->reply->out;
    if (!loop->saved.is_persons) return;
    out_untrusted(out, text_of(loop->saved.path));
    out_string(out, " has your own comments or layout, so it is left as it is.\n");
    saved_game_close(loop->request, &loop->saved);
}

static arb_status play(PlayLoop *loop, Refusal *error) {
    TRY(open_game(loop, error));
    TRY(choose_level(loop, error));
    reply_end_warnings(loop->reply, false);
    spare_persons_file(loop);
    play_save(loop);
    greet(loop, &loop->reply->out);
    TRY(play_run(loop, error));
    if (loop->unsaved) play_save(loop);
    say_goodbye(loop, &loop->reply->out);
    loop->reply->reported = true;
    return loop->unsaved ? ARB_IO : ARB_OK;
}

static arb_status run_play(const Request *request, Reply *reply, Refusal *error) {
    if (request->json)
        return REFUSE(error, ARB_USAGE, "play-has-no-json",
                      "play is for people; a program can use deal, replay and best");
    if (!request->host->prompt)
        return REFUSE(error, ARB_IO, "no-prompt", "there is nobody to ask for cards here");
    PlayLoop loop = {request, reply, .deck_chosen = request_has(request, &briscola_deck_option)};
    arb_status status = play(&loop, error);
    saved_game_close(request, &loop.saved);
    free(loop.records.games);
    return status;
}

const Command briscola_play_command = {
    .name = "play",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "play a round or a match against the computer",
    .details = "The record is saved after every card, to FILE or else in the data folder, so you "
               "can leave at any time. If FILE exists, its last game goes on with you in seat 1. "
               "The level is expert unless it is given. Type help for hints, taking back and more.",
    .example = "briscola play --level easy --match two-rounds",
    .options = (const Option *const[]){&briscola_level_option, &briscola_match_option,
                                       &resume_option, &seed_option, &briscola_leader_option,
                                       &briscola_carried_option, &briscola_deck_option, NULL},
    .holds_input = true,
    .run = run_play,
};
