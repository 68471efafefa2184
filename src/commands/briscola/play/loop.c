#include "commands/briscola/play/loop.h"

#include "briscola/rules/rounds.h"
#include "commands/briscola/dealing.h"
#include "commands/briscola/play/moves.h"
#include "commands/briscola/play/news.h"
#include "commands/briscola/play/screen.h"
#include "commands/briscola/play/verbs.h"
#include "commands/prose.h"
#include "commands/retell.h"
#include "core/clean.h"

enum { TYPED_SIZE = 256, TALL_SCREEN = 100 };

/* Where the host cannot clear the screen, the hand is at least pushed off it. */
static void put_hand_away(Sitting *play) {
    const arb_host *host = play->request->host;
    Out *out = screen_of(play);
    play->viewer = NOBODY;
    play->shown = 0;
    out_flush(out);
    if (host->clear_screen && host->clear_screen(host->context)) return;
    out_repeat(out, "\n", TALL_SCREEN);
    SAY_LINE(out, "This screen cannot be cleared, so do not scroll back.");
}

static void hand_over(Sitting *play) {
    const Record *record = record_of(play);
    put_hand_away(play);
    news_recap(record, screen_of(play));
    news_cards_down(record, screen_of(play));
    if (game_over(&record->game)) news_result(record, screen_of(play));
}

static void show_turn(Sitting *play) {
    const Record *record = record_of(play);
    const Table *game = &record->game;
    Out *out = screen_of(play);
    bool viewers_turn = !game_over(game) && game->to_move == play->viewer;
    if (is_shared(record) && play->viewer != NOBODY && !viewers_turn) hand_over(play);
    if (!viewers_turn || game->hands[play->viewer] == play->shown) return;
    play->shown = game->hands[play->viewer];
    arb_card drawn = last_drawn(game, play->viewer);
    if (is_shared(record) && drawn != ARB_NO_CARD && play->shown & card_bit(drawn)) {
        screen_draw(record, play->viewer, out);
        out_char(out, '\n');
    }
    screen_table(play->request->host, record, play->viewer, out);
}

static arb_status deal_next_round(Sitting *play, Refusal *error) {
    arb_deck deck = record_of(play)->deal.deck;
    TRY(briscola_deal_next(play->request, &play->records, error));
    record_of(play)->deal.deck = record_of(play)->game.deck = deck;
    play->shown = 0;
    play_save(play);
    out_char(screen_of(play), '\n');
    news_round(record_of(play), screen_of(play));
    return ARB_OK;
}

/* What Enter alone does. */
static arb_status go_on(Sitting *play, Refusal *error) {
    const Record *record = record_of(play);
    if (record_goes_on(record)) return deal_next_round(play, error);
    play->left = game_over(&record->game);
    if (!play->left) play->viewer = record->game.to_move;
    return ARB_OK;
}

static arb_status obey_line(Sitting *play, const char *line, Refusal *error) {
    char buffer[TYPED_SIZE];
    Text typed;
    TRY(text_clean(text_of(line), buffer, &typed, error));
    return text_empty(typed) ? go_on(play, error) : play_obey(play, typed, error);
}

static void print_question(const Sitting *play, Out *out) {
    const Record *record = record_of(play);
    const Table *game = &record->game;
    Said name = said_seat(record, game->to_move);
    bool leads = game_cards_down(game) == 0;
    if (record_goes_on(record)) {
        SAY(out, "Type review, or Enter for the next round");
    } else if (game_over(game)) {
        SAY(out, "Type review, or Enter to leave");
    } else if (play->viewer == NOBODY) {
        SAY(out, "Only {name} may look now. Press Enter to see the hand", name);
    } else if (is_shared(record)) {
        SAY(out, leads ? TRANSLATABLE("{name}, your lead") : TRANSLATABLE("{name}, your card"),
            name);
    } else {
        SAY(out, leads ? TRANSLATABLE("Your lead") : TRANSLATABLE("Your card"));
    }
    out_bytes(out, "> ", sizeof "> ");
}

static bool ask_line(const Sitting *play, char line[TYPED_SIZE]) {
    const arb_host *host = play->request->host;
    Out *out = screen_of(play), question = out_draft(out);
    print_question(play, &question);
    out_flush(out);
    bool answered = out->status == ARB_OK && question.status == ARB_OK &&
                    host->prompt(host->context, question.bytes, line, TYPED_SIZE);
    out_free_draft(&question, out);
    return answered;
}

static void apologise(const Sitting *play, const Refusal *error) {
    Out *out = screen_of(play), apology = out_draft(out);
    SAY(&apology, "Sorry: {reason}", said_fault(error));
    prose_print(out, play->request->host, out_contents(&apology), 0, 2);
    out_free_draft(&apology, out);
}

static void prompt_person(Sitting *play) {
    char line[TYPED_SIZE];
    Refusal error;
    if (!ask_line(play, line)) {
        play->left = true;
        out_char(screen_of(play), '\n');
    } else if (obey_line(play, line, &error) != ARB_OK) {
        apologise(play, &error);
    }
}

arb_status play_run(Sitting *play, Refusal *error) {
    bool shared = is_shared(record_of(play));
    play->viewer = shared ? NOBODY : first_person(record_of(play));
    while (!play->left) {
        const Record *record = record_of(play);
        if (!game_over(&record->game) && !is_person(record, record->game.to_move)) {
            TRY(play_computers_move(play, error));
        } else {
            show_turn(play);
            prompt_person(play);
        }
    }
    if (shared && play->viewer != NOBODY) put_hand_away(play);
    return ARB_OK;
}
