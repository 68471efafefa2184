/* briscola play: starting or resuming a game against the computer, and leaving it. */
#include "commands/briscola/sitting.h"

#include <stdlib.h>

static const Option resume_option = {
    .name = "resume",
    .help = "go on with the last game that was started without a FILE",
};

static arb_status start_new(Sitting *sitting, Refusal *error) {
    TRY(briscola_deal_first(sitting->request, 2, &sitting->records, error));
    return briscola_read_players(text_of("Player / Arbitro"), 2,
                                 &records_last(&sitting->records)->tags, error);
}

static arb_status resume(Sitting *sitting, Refusal *error) {
    static const Option *const own[] = {&seed_option, &briscola_match_option,
                                        &briscola_leader_option, &briscola_carried_option, NULL};
    const Request *request = sitting->request;
    TRY(briscola_refuse_beside_file(request, own, error));
    TRY(saved_game_load(request, &sitting->saved, &sitting->records, error));
    Record *record = records_last(&sitting->records);
    if (record->own_hand_only)
        return REFUSE(error, ARB_ILLEGAL, "resuming-needs-both-hands",
                      "this record has only one hand, so it cannot be played on");
    if (game_over(&record->game) && !record_goes_on(record))
        return REFUSE(error, ARB_ILLEGAL, "saved-game-over",
                      "the game is over; replay and review can show it, from {path}",
                      sitting->saved.path);
    if (game_over(&record->game)) TRY(briscola_deal_next(request, &sitting->records, error));
    record = records_last(&sitting->records);
    record->deal.deck = record->game.deck = briscola_shown_deck(request, record);
    arb_briscola_view view;
    return briscola_view_of(&record->game, &record->match, &view, error);
}

static arb_status open_game(Sitting *sitting, Refusal *error) {
    const Request *request = sitting->request;
    SavedGame *saved = &sitting->saved;
    bool resuming = request_has(request, &resume_option);
    if (request->operand_count == 0) {
        if (resuming) TRY(saved_game_find_last(request, saved, error));
    } else {
        const char *path = request->operands[0].raw;
        if (!path[0] || !strcmp(path, "-"))
            return REFUSE(error, ARB_USAGE, "play-needs-file",
                          "the game needs a real file to be kept in");
        if (!text_copy(text_of(path), saved->path, sizeof saved->path))
            return REFUSE(error, ARB_LIMIT, "game-path-too-long", "a path has at most {most} bytes",
                          PATH_SIZE - 1);
        resuming |= file_exists(request, path);
    }
    return resuming ? resume(sitting, error) : start_new(sitting, error);
}

static arb_status choose_level(Sitting *sitting, Refusal *error) {
    const Word *option = request_find(sitting->request, &briscola_level_option);
    Text name = option ? option->text : text_of(records_last(&sitting->records)->tags.level);
    arb_briscola_player level = ARB_PLAYER_EXPERT;
    if (!text_empty(name)) TRY(briscola_read_player(name, &level, error));
    sitting_set_level(sitting, level);
    return ARB_OK;
}

static void print_path(const Sitting *sitting, Out *out) {
    out_string(out, "The game is kept in ");
    out_untrusted(out, text_of(sitting->saved.path));
    out_char(out, '\n');
}

static void greet(const Sitting *sitting, Out *out) {
    const Record *record = records_last(&sitting->records);
    screen_round(out, record);
    if (!sitting->unsaved) print_path(sitting, out);
    out_string(out, "Type a card's number or name, or hint, undo, help or quit.\n");
    if (record->game.trick_count > 0) screen_last_trick(out, &record->game);
}

/* A path is offered for pasting only if a shell would take it as it is. */
static const char *pasteable(const char *path) {
    for (const char *at = path; *at; at++)
        if (!is_letter(*at) && !is_digit(*at) && !strchr("/._-", *at)) return "FILE";
    return path[0] == '-' ? "FILE" : path;
}

static void part(const Sitting *sitting, Out *out) {
    if (sitting->unsaved) {
        out_string(out, "The game could not be saved. Here is its record:\n\n");
        briscola_records_write(&sitting->records, out);
        return;
    }
    print_path(sitting, out);
    const Record *record = records_last(&sitting->records);
    const char *word = pasteable(sitting->saved.path);
    if (game_over(&record->game) && !record_goes_on(record)) {
        out_format(out, "To review it: arbitro briscola review %s\n", word);
    } else {
        out_format(out, "To go on: arbitro briscola play %s\n",
                   sitting->saved.is_last ? "--resume" : word);
    }
}

static void spare_persons_file(Sitting *sitting) {
    Out *out = &sitting->reply->out;
    if (!sitting->saved.is_persons) return;
    out_untrusted(out, text_of(sitting->saved.path));
    out_string(out, " has your own comments or layout, so it is left as it is.\n");
    sitting->saved = (SavedGame){0};
}

static arb_status sit(Sitting *sitting, Refusal *error) {
    TRY(open_game(sitting, error));
    TRY(choose_level(sitting, error));
    spare_persons_file(sitting);
    sitting_save(sitting);
    greet(sitting, &sitting->reply->out);
    TRY(sitting_play(sitting, error));
    if (sitting->unsaved) sitting_save(sitting);
    part(sitting, &sitting->reply->out);
    sitting->reply->reported = true;
    return sitting->unsaved ? ARB_IO : ARB_OK;
}

static arb_status run_play(const Request *request, Reply *reply, Refusal *error) {
    if (request->json)
        return REFUSE(error, ARB_USAGE, "play-has-no-json",
                      "play is for people; a program can use deal, replay and best");
    if (!request->host->prompt)
        return REFUSE(error, ARB_IO, "no-prompt", "there is nobody to ask for cards here");
    Sitting sitting = {request, reply};
    arb_status status = sit(&sitting, error);
    free(sitting.records.games);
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
