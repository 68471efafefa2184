#include "commands/briscola/play_loop.h"

#include "briscola/rules/observe.h"
#include "briscola/rules/record.h"
#include "briscola/rules/rounds.h"
#include "briscola/search/turn.h"
#include "commands/briscola/best.h"
#include "commands/briscola/review.h"
#include "commands/prose.h"
#include "core/clean.h"
#include "core/names.h"

enum { TYPED_SIZE = 256 };

static Record *record_of(const PlayLoop *loop) { return records_last(&loop->records); }

void play_set_level(PlayLoop *loop, arb_briscola_player level) {
    loop->level = level;
    briscola_tag_level(record_of(loop), level);
}

void play_save(PlayLoop *loop) {
    Refusal error;
    if (saved_game_changed(loop->request, &loop->saved)) {
        reply_note(loop->reply,
                   "%s was changed by something else, so the game goes on in the data folder",
                   loop->saved.path);
        saved_game_close(loop->request, &loop->saved);
    }
    bool failed = saved_game_save(loop->request, &loop->saved, &loop->records, &error) != ARB_OK;
    if (failed && !loop->unsaved)
        reply_note(loop->reply, "the game is not being saved: %s", error.message);
    if (!failed && loop->unsaved) reply_note(loop->reply, "the game is being saved again");
    loop->unsaved = failed;
}

static arb_status observe_turn(const PlayLoop *loop, Observation *seen, Refusal *error) {
    return briscola_observe_turn(&record_of(loop)->game, &record_of(loop)->match, seen, error);
}

static arb_status play_card(PlayLoop *loop, arb_card card, Refusal *error) {
    Record *record = record_of(loop);
    TRY(briscola_record_move(record, card, error));
    play_save(loop);
    if (game_cards_down(&record->game) == 0) screen_last_trick(&loop->reply->out, record);
    if (game_over(&record->game)) screen_result(&loop->reply->out, record);
    return ARB_OK;
}

/* A player's chance comes from what it sees, so a game that is resumed goes as it would have. */
static arb_status move_computer(PlayLoop *loop, Refusal *error) {
    Network network = network_built_in();
    Observation seen;
    TRY(observe_turn(loop, &seen, error));
    return play_card(loop, briscola_pick(&network, &seen, loop->level, NULL), error);
}

static arb_status give_hint(PlayLoop *loop, Refusal *error) {
    Network network = network_built_in();
    Observation seen;
    Facts facts;
    TRY(observe_turn(loop, &seen, error));
    Choice choice = briscola_choose(&network, &seen, ARB_PLAYER_EXPERT, NULL);
    briscola_facts(&seen, &facts);
    screen_hint(&loop->reply->out, &choice, seen.deck);
    briscola_print_facts(&seen, &facts, &loop->reply->out);
    return ARB_OK;
}

static arb_status review(PlayLoop *loop, Refusal *error) {
    const Record *record = record_of(loop);
    if (!game_over(&record->game))
        return REFUSE(error, ARB_ILLEGAL, "review-before-round-ends",
                      "a round is reviewed once it is over");
    return briscola_print_review(loop->request, record, PERSON, &loop->reply->out, error);
}

static arb_status take_back(PlayLoop *loop, Refusal *error) {
    Record *record = record_of(loop);
    int trick = record->game.trick_count - 1;
    if (trick < 0)
        return REFUSE(error, ARB_ILLEGAL, "nothing-to-take-back",
                      "you have not played in this round yet");
    TRY(briscola_take_back(record, game_place_of_play(&record->game, trick, PERSON), error));
    play_save(loop);
    out_string(&loop->reply->out, "Taken back.\n");
    return ARB_OK;
}

static arb_status show_tricks(PlayLoop *loop, Refusal *error) {
    Request plain = *loop->request;
    plain.explain = false; /* the explanation would tell what the computer drew */
    if (record_of(loop)->game.trick_count == 0)
        return REFUSE(error, ARB_ILLEGAL, "no-tricks-yet", "no trick has been played yet");
    briscola_print_tricks(&plain, record_of(loop), &loop->reply->out);
    return ARB_OK;
}

static arb_status show_level(PlayLoop *loop, Refusal *error) {
    (void)error;
    out_format(&loop->reply->out, "Level: %s.\n", briscola_player_names[loop->level]);
    return ARB_OK;
}

static arb_status change_level(PlayLoop *loop, Text name, Refusal *error) {
    arb_briscola_player level;
    TRY(briscola_read_player(text_trim(name), &level, error));
    play_set_level(loop, level);
    play_save(loop);
    return show_level(loop, error);
}

static arb_status leave(PlayLoop *loop, Refusal *error) {
    (void)error;
    loop->left = true;
    return ARB_OK;
}

static arb_status show_help(PlayLoop *loop, Refusal *error);

static const struct {
    const char *name, *alias, *help;
    arb_status (*handle)(PlayLoop *loop, Refusal *error);
} verbs[] = {
    {"hint", "h", "the card that the expert would play, and its chances", give_hint},
    {"undo", "u", "take back your last card", take_back},
    {"tricks", "t", "the tricks so far", show_tricks},
    {"review", "r", "where the round was won and lost, once it is over", review},
    {"level", "l", "follow it with beginner, easy, medium, hard or expert", show_level},
    {"help", "?", "this list", show_help},
    {"quit", "q", "leave; the game is kept", leave},
};

static arb_status show_help(PlayLoop *loop, Refusal *error) {
    Out *out = &loop->reply->out;
    (void)error;
    out_string(out, "Any card may be played: type its number or its name. The highest trump takes\n"
                    "the trick, or else the highest card of the suit led. From the top, the order "
                    "is\n");
    for (int rank = ARB_ACE; rank >= 0; rank--)
        out_format(out, "%s%s", briscola_rank_name((arb_rank)rank, record_of(loop)->game.deck),
                   rank > 0 ? ", " : ".\n");
    for (size_t i = 0; i < COUNT_OF(verbs); i++)
        out_format(out, "  %s, %-7s %s\n", verbs[i].alias, verbs[i].name, verbs[i].help);
    return ARB_OK;
}

/* Words that play no card may be a misspelt verb. If not, the refusal in `error` stands. */
static arb_status refuse_words(Text typed, Refusal *error) {
    Nearest nearest;
    nearest_start(&nearest, typed);
    for (size_t i = 0; i < COUNT_OF(verbs); i++) nearest_offer(&nearest, text_of(verbs[i].name));
    if (nearest.best[0]) return REFUSE_UNKNOWN(error, "word", &nearest);
    return error->status;
}

static arb_status play_typed(PlayLoop *loop, Text typed, Refusal *error) {
    const Table *game = &record_of(loop)->game;
    Pile hand = briscola_sorted(game->hands[PERSON]);
    if (game_over(game)) {
        REFUSAL_SET(error, ARB_ILLEGAL, "round-over-at-prompt",
                    "the round is over; help lists what you can type");
        return refuse_words(typed, error);
    }
    if (text_size(typed) == 1 && is_digit(*typed.at)) {
        int place = *typed.at - '1';
        if (place >= 0 && place < hand.count) return play_card(loop, hand.cards[place], error);
        return REFUSE(error, ARB_ILLEGAL, "no-such-card-in-hand",
                      "you have no card number {number}", place + 1);
    }
    arb_card card;
    if (briscola_read_card(typed, game->deck, &card, error) != ARB_OK)
        return refuse_words(typed, error);
    /* The referee's own refusal could say where the card is. */
    if (hand.set & card_bit(card)) return play_card(loop, card, error);
    return REFUSE(error, ARB_ILLEGAL, "card-not-in-your-hand", "you do not hold {card}",
                  briscola_card_name(card, game->deck));
}

static arb_status go_on(PlayLoop *loop, Refusal *error) {
    if (!game_over(&record_of(loop)->game)) return ARB_OK;
    if (!record_goes_on(record_of(loop))) return leave(loop, error);
    TRY(briscola_deal_next(loop->request, &loop->records, error));
    play_save(loop);
    out_char(&loop->reply->out, '\n');
    screen_round(&loop->reply->out, record_of(loop));
    return ARB_OK;
}

static arb_status handle(PlayLoop *loop, const char *line, Refusal *error) {
    char buffer[TYPED_SIZE];
    Text typed;
    TRY(text_clean(text_of(line), buffer, &typed, error));
    if (text_empty(typed)) return go_on(loop, error);
    for (size_t i = 0; i < COUNT_OF(verbs); i++)
        if (text_is(typed, verbs[i].name) || text_is(typed, verbs[i].alias))
            return verbs[i].handle(loop, error);
    if (text_is(typed, "exit")) return leave(loop, error);
    if (scan_phrase(&typed, "level") || scan_phrase(&typed, "l"))
        return change_level(loop, typed, error);
    return play_typed(loop, typed, error);
}

static const char *question_in(const Record *record) {
    if (record_goes_on(record)) return "Type review, or Enter for the next round> ";
    if (game_over(&record->game)) return "Type review, or Enter to leave> ";
    return game_cards_down(&record->game) > 0 ? "Your card> " : "Your lead> ";
}

static void prompt_person(PlayLoop *loop) {
    const arb_host *host = loop->request->host;
    const char *question = question_in(record_of(loop));
    Out *out = &loop->reply->out;
    char line[TYPED_SIZE];
    Refusal error;
    out_flush(out);
    if (out->status != ARB_OK || !host->prompt(host->context, question, line, sizeof line)) {
        loop->left = true;
        out_char(out, '\n');
    } else if (handle(loop, line, &error) != ARB_OK) {
        out_string(out, "Sorry: ");
        prose_print(out, host, text_of(error.message), strlen("Sorry: "), 2);
    }
}

arb_status play_run(PlayLoop *loop, Refusal *error) {
    arb_cards shown = 0; /* the hand on the screen, which every move changes */
    while (!loop->left) {
        const Table *game = &record_of(loop)->game;
        if (!game_over(game) && game->to_move == COMPUTER) {
            TRY(move_computer(loop, error));
            continue;
        }
        Observation seen;
        briscola_observe(game, &record_of(loop)->match, PERSON, &seen);
        if (!game_over(game) && observed_hand(&seen) != shown)
            screen_table(&loop->reply->out, &seen);
        shown = observed_hand(&seen);
        prompt_person(loop);
    }
    return ARB_OK;
}
