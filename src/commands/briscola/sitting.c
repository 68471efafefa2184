#include "commands/briscola/sitting.h"

#include "commands/briscola/best.h"
#include "commands/briscola/review.h"
#include "commands/prose.h"
#include "core/names.h"
#include "core/unicode.h"

enum { TYPED_SIZE = 256 };

static Record *record_of(const Sitting *sitting) { return records_last(&sitting->records); }

void sitting_set_level(Sitting *sitting, arb_briscola_player level) {
    sitting->level = level;
    briscola_tag_level(record_of(sitting), level);
}

void sitting_save(Sitting *sitting) {
    Refusal error;
    bool failed =
        saved_game_save(sitting->request, &sitting->saved, &sitting->records, &error) != ARB_OK;
    if (failed && !sitting->unsaved)
        reply_note(sitting->reply, "the game is not being saved: %s", error.message);
    if (!failed && sitting->unsaved) reply_note(sitting->reply, "the game is being saved again");
    sitting->unsaved = failed;
}

static arb_status view_of(const Sitting *sitting, arb_briscola_view *view, Refusal *error) {
    return briscola_view_of(&record_of(sitting)->game, &record_of(sitting)->match, view, error);
}

static arb_status lay(Sitting *sitting, arb_card card, Refusal *error) {
    Table *game = &record_of(sitting)->game;
    TRY(briscola_play(game, card, error));
    sitting_save(sitting);
    if (game_cards_down(game) == 0) screen_last_trick(&sitting->reply->out, game);
    if (game_over(game)) screen_result(&sitting->reply->out, record_of(sitting));
    return ARB_OK;
}

/* A player's chance comes from its view, so a game that is resumed goes as it would have. */
static arb_status move_computer(Sitting *sitting, Refusal *error) {
    arb_briscola_view view;
    arb_briscola_choice choice;
    TRY(view_of(sitting, &view, error));
    TRY(briscola_choose_in_view(&view, sitting->level, NULL, &choice, error));
    return lay(sitting, choice.card, error);
}

static arb_status give_hint(Sitting *sitting, Refusal *error) {
    arb_briscola_view view;
    arb_briscola_choice choice;
    Notes notes;
    TRY(view_of(sitting, &view, error));
    TRY(briscola_choose_in_view(&view, ARB_PLAYER_EXPERT, NULL, &choice, error));
    TRY(briscola_notes(&view, &notes, error));
    screen_hint(&sitting->reply->out, &choice, view.deck);
    briscola_print_notes(&view, &notes, &sitting->reply->out);
    return ARB_OK;
}

static arb_status review(Sitting *sitting, Refusal *error) {
    const Record *record = record_of(sitting);
    if (!game_over(&record->game))
        return REFUSE(error, ARB_ILLEGAL, "review-before-round-ends",
                      "a round is reviewed once it is over");
    return briscola_print_review(sitting->request, record, PERSON, &sitting->reply->out, error);
}

static arb_status take_back(Sitting *sitting, Refusal *error) {
    Record *record = record_of(sitting);
    int trick = record->game.trick_count - 1;
    if (trick < 0)
        return REFUSE(error, ARB_ILLEGAL, "nothing-to-take-back",
                      "you have not played in this round yet");
    TRY(briscola_take_back(record, 2 * trick + (record->game.tricks[trick].leader != PERSON),
                           error));
    sitting_save(sitting);
    out_string(&sitting->reply->out, "Taken back.\n");
    return ARB_OK;
}

static arb_status show_tricks(Sitting *sitting, Refusal *error) {
    Request plain = *sitting->request;
    plain.explain = false; /* the explanation would tell what the computer drew */
    if (record_of(sitting)->game.trick_count == 0)
        return REFUSE(error, ARB_ILLEGAL, "no-tricks-yet", "no trick has been played yet");
    briscola_print_tricks(&plain, record_of(sitting), &sitting->reply->out);
    return ARB_OK;
}

static arb_status show_level(Sitting *sitting, Refusal *error) {
    (void)error;
    out_format(&sitting->reply->out, "Level: %s.\n", arb_briscola_player_name(sitting->level));
    return ARB_OK;
}

static arb_status change_level(Sitting *sitting, Text name, Refusal *error) {
    arb_briscola_player level;
    TRY(briscola_read_player(text_trim(name), &level, error));
    sitting_set_level(sitting, level);
    sitting_save(sitting);
    return show_level(sitting, error);
}

static arb_status leave(Sitting *sitting, Refusal *error) {
    (void)error;
    sitting->left = true;
    return ARB_OK;
}

static arb_status show_help(Sitting *sitting, Refusal *error);

static const struct {
    const char *name, *alias, *help;
    arb_status (*obey)(Sitting *sitting, Refusal *error);
} orders[] = {
    {"hint", "h", "the card that the expert would play, and its chances", give_hint},
    {"undo", "u", "take back your last card", take_back},
    {"tricks", "t", "the tricks so far", show_tricks},
    {"review", "r", "where the round was won and lost, once it is over", review},
    {"level", "l", "follow it with beginner, easy, medium, hard or expert", show_level},
    {"help", "?", "this list", show_help},
    {"quit", "q", "leave; the game is kept", leave},
};

static arb_status show_help(Sitting *sitting, Refusal *error) {
    Out *out = &sitting->reply->out;
    (void)error;
    out_string(out, "Any card may be played: type its number or its name. The highest trump takes\n"
                    "the trick, or else the highest card of the suit led. From the top, the order "
                    "is\n");
    for (int rank = ARB_ACE; rank >= 0; rank--)
        out_format(out, "%s%s", briscola_rank_name((arb_rank)rank, record_of(sitting)->game.deck),
                   rank > 0 ? ", " : ".\n");
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        out_format(out, "  %s, %-7s %s\n", orders[i].alias, orders[i].name, orders[i].help);
    return ARB_OK;
}

/* Words that play no card may be a slip for an order. If not, the refusal in `error` stands. */
static arb_status refuse_words(Text typed, Refusal *error) {
    Nearest nearest;
    nearest_start(&nearest, typed);
    for (size_t i = 0; i < COUNT_OF(orders); i++) nearest_offer(&nearest, text_of(orders[i].name));
    if (nearest.best[0]) return REFUSE_UNKNOWN(error, "word", &nearest);
    return error->status;
}

static arb_status play_typed(Sitting *sitting, Text typed, Refusal *error) {
    const Table *game = &record_of(sitting)->game;
    Pile hand = briscola_sorted(game->hands[PERSON]);
    if (game_over(game)) {
        REFUSAL_SET(error, ARB_ILLEGAL, "round-over-at-prompt",
                    "the round is over; help lists what you can type");
        return refuse_words(typed, error);
    }
    if (text_size(typed) == 1 && is_digit(*typed.at)) {
        int place = *typed.at - '1';
        if (place >= 0 && place < hand.count) return lay(sitting, hand.cards[place], error);
        return REFUSE(error, ARB_ILLEGAL, "no-such-card-in-hand",
                      "you have no card number {number}", place + 1);
    }
    arb_card card;
    if (briscola_read_card(typed, game->deck, &card, error) != ARB_OK)
        return refuse_words(typed, error);
    /* The referee's own refusal could say where the card is. */
    if (hand.set & card_bit(card)) return lay(sitting, card, error);
    return REFUSE(error, ARB_ILLEGAL, "card-not-in-your-hand", "you do not hold {card}",
                  arb_briscola_card_name(card, game->deck));
}

static arb_status go_on(Sitting *sitting, Refusal *error) {
    if (!game_over(&record_of(sitting)->game)) return ARB_OK;
    if (!record_goes_on(record_of(sitting))) return leave(sitting, error);
    TRY(briscola_deal_next(sitting->request, &sitting->records, error));
    sitting_save(sitting);
    out_char(&sitting->reply->out, '\n');
    screen_round(&sitting->reply->out, record_of(sitting));
    return ARB_OK;
}

static arb_status obey(Sitting *sitting, const char *line, Refusal *error) {
    char buffer[TYPED_SIZE];
    Text typed;
    TRY(text_clean(text_of(line), buffer, &typed, error));
    if (text_empty(typed)) return go_on(sitting, error);
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (text_is(typed, orders[i].name) || text_is(typed, orders[i].alias))
            return orders[i].obey(sitting, error);
    if (text_is(typed, "exit")) return leave(sitting, error);
    if (scan_phrase(&typed, "level") || scan_phrase(&typed, "l"))
        return change_level(sitting, typed, error);
    return play_typed(sitting, typed, error);
}

static const char *question_in(const Record *record) {
    if (record_goes_on(record)) return "Type review, or Enter for the next round> ";
    if (game_over(&record->game)) return "Type review, or Enter to leave> ";
    return game_cards_down(&record->game) > 0 ? "Your card> " : "Your lead> ";
}

static void hear_person(Sitting *sitting) {
    const arb_host *host = sitting->request->host;
    const char *question = question_in(record_of(sitting));
    Out *out = &sitting->reply->out;
    char line[TYPED_SIZE];
    Refusal error;
    out_flush(out);
    if (out->status != ARB_OK || !host->prompt(host->context, question, line, sizeof line)) {
        sitting->left = true;
        out_char(out, '\n');
    } else if (obey(sitting, line, &error) != ARB_OK) {
        out_string(out, "Sorry: ");
        prose_print(out, host, text_of(error.message), strlen("Sorry: "), 2);
    }
}

arb_status sitting_play(Sitting *sitting, Refusal *error) {
    arb_cards shown = 0; /* the hand on the screen, which every move changes */
    while (!sitting->left) {
        const Table *game = &record_of(sitting)->game;
        if (!game_over(game) && game->to_move == COMPUTER) {
            TRY(move_computer(sitting, error));
            continue;
        }
        if (!game_over(game) && game->hands[PERSON] != shown)
            screen_table(&sitting->reply->out, game);
        shown = game->hands[PERSON];
        hear_person(sitting);
    }
    return ARB_OK;
}
