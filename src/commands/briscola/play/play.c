/* briscola play: starting or resuming a game, and leaving it. */
#include "briscola/rules/rounds.h"
#include "briscola/search/turn.h"
#include "commands/briscola/dealing.h"
#include "commands/briscola/play/loop.h"
#include "commands/briscola/play/news.h"
#include "commands/briscola/play/setup.h"
#include "commands/table.h"

#include <stdlib.h>

static const Option resume_option = {
    .name = "resume",
    .help = "go on with the last game that was started without a FILE",
};

static arb_status resume(Sitting *play, Refusal *error) {
    static const Option *const own[] = {&seed_option,
                                        &briscola_match_option,
                                        &briscola_leader_option,
                                        &briscola_carried_option,
                                        &briscola_rules_option,
                                        &briscola_end_option,
                                        &briscola_computer_seats_option,
                                        &play_players_option,
                                        NULL};
    const Request *request = play->request;
    TRY(briscola_refuse_beside_file(request, own, error));
    TRY(saved_game_load(request, &play->saved, &play->records, error));
    Record *record = record_of(play);
    if (record->own_hand_only)
        return REFUSE(error, ARB_ILLEGAL, "resuming-needs-both-hands",
                      "this record has only one hand, so it cannot be played on");
    if (game_over(&record->game) && !record_goes_on(record))
        return REFUSE(error, ARB_ILLEGAL, "saved-game-over",
                      "the game is over; replay and review can show it, from {path}",
                      play->saved.path);
    if (game_over(&record->game)) TRY(briscola_deal_next(request, &play->records, error));
    record = record_of(play);
    record->deal.deck = record->game.deck = briscola_shown_deck(request, record);
    TRY(briscola_check_playable(&record->game, error));
    return play_seat_people(request, record, error);
}

static arb_status read_path(const char *path, SavedGame *saved, Refusal *error) {
    if (!path[0] || !strcmp(path, "-"))
        return REFUSE(error, ARB_USAGE, "play-needs-file",
                      "the game needs a real file to be kept in");
    if (text_copy(text_of(path), saved->path, sizeof saved->path)) return ARB_OK;
    return REFUSE(error, ARB_LIMIT, "game-path-too-long", "a path has at most {most} bytes",
                  PATH_SIZE - 1);
}

static arb_status open_game(Sitting *play, Refusal *error) {
    const Request *request = play->request;
    SavedGame *saved = &play->saved;
    bool resuming = request_has(request, &resume_option);
    if (request->operand_count > 0) {
        TRY(blame_operand(0, read_path(request->operands[0].raw, saved, error), error));
        resuming |= file_exists(request, saved->path);
    } else if (resuming) {
        TRY(saved_game_find_last(request, saved, error));
    }
    if (resuming) return resume(play, error);
    TRY(play_start_new(play, error));
    return saved->path[0] ? saved_game_claim(request, saved, error) : ARB_OK;
}

static arb_status choose_level(Sitting *play, Refusal *error) {
    const Word *option = request_find(play->request, &briscola_level_option);
    Text name = option ? option->text : text_of(record_of(play)->tags.level);
    arb_briscola_player level = ARB_PLAYER_EXPERT;
    if (!text_empty(name)) TRY(briscola_read_player(name, &level, error));
    play_set_level(play, level);
    return ARB_OK;
}

static void print_path(const Sitting *play, Out *out) {
    SAY_LINE(out, "The game is kept in {path}", play->saved.path);
}

static void greet(const Sitting *play, Out *out) {
    const Record *record = record_of(play);
    news_round(record, out);
    if (!play->unsaved) print_path(play, out);
    SAY_LINE(out, "Type a card's number or name, or hint, undo, help or quit.");
    if (in_pairs(record) && record->tags.signals)
        SAY_LINE(out, "Type ask for a signal from your partner.");
    news_recap(record, out);
}

/* A path is offered for pasting only if a shell would take it as it is. */
static const char *pasteable(const char *path) {
    for (const char *at = path; *at; at++)
        if (!is_letter(*at) && !is_digit(*at) && !strchr("/._-", *at)) return "FILE";
    return path[0] == '-' ? "FILE" : path;
}

/* Only `play` follows the locale, and that only if it was not told otherwise. */
static void print_command(Out *out, const Said *value) {
    const Sitting *play = value->subject;
    bool reviews = value->number;
    const char *word = !reviews && play->saved.is_last ? "--resume" : pasteable(play->saved.path);
    out_format(out, "arbitro briscola %s %s", reviews ? "review" : "play", word);
    if (reviews ? out->language != IN_ENGLISH : request_has(play->request, &language_option))
        out_format(out, " --language %s", language_codes[out->language]);
}

static void say_goodbye(const Sitting *play, Out *out) {
    if (play->unsaved) {
        SAY_LINE(out, "The game could not be saved. Here is its record:");
        out_char(out, '\n');
        briscola_records_write(&play->records, out);
        return;
    }
    print_path(play, out);
    const Record *record = record_of(play);
    bool finished = game_over(&record->game) && !record_goes_on(record);
    Said command = {print_command, finished, play};
    if (finished) {
        SAY_LINE(out, "To review it: {command}", command);
    } else {
        SAY_LINE(out, "To go on: {command}", command);
    }
}

static void spare_persons_file(Sitting *play) {
    Out *out = screen_of(play);
    if (!play->saved.is_persons) return;
    SAY_LINE(out, "{path} has your own comments or layout, so it is left as it is.",
             play->saved.path);
    saved_game_close(play->request, &play->saved);
}

static arb_status play_through(Sitting *play, Refusal *error) {
    TRY(open_game(play, error));
    TRY(choose_level(play, error));
    reply_end_warnings(play->reply, false);
    spare_persons_file(play);
    play_save(play);
    greet(play, screen_of(play));
    TRY(play_run(play, error));
    if (play->unsaved) play_save(play);
    say_goodbye(play, screen_of(play));
    play->reply->reported = true;
    return play->unsaved ? ARB_IO : ARB_OK;
}

static arb_status run_play(const Request *request, Reply *reply, Refusal *error) {
    if (request->json)
        return REFUSE(error, ARB_USAGE, "play-has-no-json",
                      "play is for people; a program can use deal, replay and best");
    if (!request->host->prompt)
        return REFUSE(error, ARB_IO, "no-prompt", "there is nobody to ask for cards here");
    Sitting play = {request, reply};
    play.deck_chosen =
        request_has(request, &briscola_deck_option) || reply->out.language != IN_ENGLISH;
    arb_status status = play_through(&play, error);
    saved_game_close(request, &play.saved);
    free(play.records.games);
    return status;
}

const Command briscola_play_command = {
    .name = "play",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "play a round or a match, with the computer or with other people",
    .details = "The record is saved after every card, to FILE or else in the data folder, so you "
               "can leave at any time. If FILE exists, its last game goes on as it was set up. "
               "The level is expert unless it is given, and the language and the deck follow the "
               "locale. Type help for hints, taking back and more.",
    .example = "briscola play --level easy --match two-rounds",
    .options =
        (const Option *const[]){&briscola_level_option, &briscola_match_option, &resume_option,
                                &seed_option, &briscola_leader_option, &briscola_carried_option,
                                &briscola_deck_option, &briscola_rules_option, &briscola_end_option,
                                &briscola_computer_seats_option, &play_people_option,
                                &play_opponents_option, &play_players_option, &play_signals_option,
                                NULL},
    .holds_input = true,
    .follows_locale = true,
    .run = run_play,
};
