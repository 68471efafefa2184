#include "commands/briscola/play_loop.h"

#include "briscola/notation/card.h"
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
    Observation seen;
    TRY(observe_turn(loop, &seen, error));
    return play_card(loop, briscola_pick(&seen, loop->level, NULL), error);
}

static arb_status give_hint(PlayLoop *loop, Refusal *error) {
    Observation seen;
    Facts facts;
    TRY(observe_turn(loop, &seen, error));
    Choice choice = briscola_choose(&seen, ARB_PLAYER_EXPERT, NULL);
    briscola_facts(&seen, &facts);
    screen_hint(&loop->reply->out, &choice, seen.deck);
    if (briscola_print_reason(&seen, &choice, &loop->reply->out)) out_char(&loop->reply->out, '\n');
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
    TRY(briscola_read_player(name, &level, error));
    play_set_level(loop, level);
    play_save(loop);
    return show_level(loop, error);
}

static void set_deck(PlayLoop *loop, arb_deck deck) {
    record_of(loop)->deal.deck = record_of(loop)->game.deck = deck;
    loop->deck_chosen = true;
    loop->shown = 0;
    play_save(loop);
}

static arb_status show_deck(PlayLoop *loop, Refusal *error) {
    (void)error;
    out_format(&loop->reply->out, "Deck: %s.\n", briscola_deck_names[record_of(loop)->game.deck]);
    return ARB_OK;
}

static arb_status change_deck(PlayLoop *loop, Text name, Refusal *error) {
    int deck;
    TRY(name_find(name, briscola_deck_names, "deck", &deck, error));
    set_deck(loop, (arb_deck)deck);
    return show_deck(loop, error);
}

static arb_status leave(PlayLoop *loop, Refusal *error) {
    (void)error;
    loop->left = true;
    return ARB_OK;
}

static arb_status show_help(PlayLoop *loop, Refusal *error);

enum { MOST_WORDS = 8 };

typedef struct {
    const char *words[MOST_WORDS]; /* its name, its letter, and its other names */
    const char *help;
    arb_status (*handle)(PlayLoop *loop, Refusal *error);
    arb_status (*handle_value)(PlayLoop *loop, Text value, Refusal *error); /* may be NULL */
} Verb;

/* In English, Italian, Spanish and Portuguese, as the cards are. */
static const Verb verbs[] = {
    {{"hint", "h", "consiglio", "suggerimento", "pista", "consejo", "dica"},
     "the card that the expert would play, and its chances",
     give_hint},
    {{"undo", "u", "annulla", "indietro", "deshacer", "desfazer"},
     "take back your last card",
     take_back},
    {{"tricks", "t", "prese", "bazas", "vazas"}, "the tricks so far", show_tricks},
    {{"review", "r", "rivedi", "analisi", "revisar", "rever"},
     "where the round was won and lost, once it is over",
     review},
    {{"level", "l", "livello", "nivel"},
     "follow it with beginner, easy, medium, hard or expert",
     show_level,
     change_level},
    {{"deck", "d", "mazzo", "baraja", "baralho"},
     "follow it with french, italian or spanish",
     show_deck,
     change_deck},
    {{"help", "?", "aiuto", "ayuda", "ajuda"}, "this list", show_help},
    {{"quit", "q", "exit", "esci", "salir", "sair"}, "leave; the game is kept", leave},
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
        out_format(out, "  %s, %-7s %s\n", verbs[i].words[1], verbs[i].words[0], verbs[i].help);
    return ARB_OK;
}

/* Words that play no card may be a misspelt verb. If not, the refusal in `error` stands. */
static arb_status refuse_words(Text typed, Refusal *error) {
    Nearest nearest;
    nearest_start(&nearest, typed);
    for (size_t i = 0; i < COUNT_OF(verbs); i++)
        for (const char *const *name = verbs[i].words; *name; name++)
            if (name[0][1]) nearest_offer(&nearest, text_of(*name));
    if (nearest.best[0]) return REFUSE_UNKNOWN(error, "word", &nearest);
    return error->status;
}

static arb_status play_place(PlayLoop *loop, int place, Refusal *error) {
    Pile hand = briscola_sorted(record_of(loop)->game.hands[PERSON]);
    if (place >= 0 && place < hand.count) return play_card(loop, hand.cards[place], error);
    return REFUSE(error, ARB_ILLEGAL, "no-such-card-in-hand", "you have no card number {number}",
                  place + 1);
}

/* The referee's own refusal could say where a card is. */
static arb_status play_one_of(PlayLoop *loop, arb_cards called, Text typed, Refusal *error) {
    const Table *game = &record_of(loop)->game;
    arb_cards held = called & game->hands[PERSON];
    if (cards_count(held) == 1) return play_card(loop, cards_first(held), error);
    if (held)
        return REFUSE(error, ARB_ILLEGAL, "words-fit-several-cards",
                      "{text} fits {count} of your cards; give both rank and suit", typed,
                      cards_count(held));
    if (cards_count(called) > 1)
        return REFUSE(error, ARB_ILLEGAL, "words-fit-no-card", "you hold no {text}", typed);
    return REFUSE(error, ARB_ILLEGAL, "card-not-in-your-hand", "you do not hold {card}",
                  briscola_card_name(cards_first(called), game->deck));
}

static void follow_words(PlayLoop *loop, const Spelling *spelling) {
    arb_deck deck = spelling_shown_deck(spelling);
    spelling_warn(spelling, loop->request->warnings);
    reply_end_warnings(loop->reply, false);
    if (deck == spelling->deck) return;
    set_deck(loop, deck);
    out_format(&loop->reply->out,
               "Cards are now in the %s deck, where C is %s. To go back, type: deck french\n",
               briscola_deck_names[deck], briscola_suit_name(ARB_HEARTS, deck));
}

static arb_status play_typed(PlayLoop *loop, Text typed, Refusal *error) {
    const Table *game = &record_of(loop)->game;
    if (game_over(game)) {
        REFUSAL_SET(error, ARB_ILLEGAL, "round-over-at-prompt",
                    "the round is over; help lists what you can type");
        return refuse_words(typed, error);
    }
    if (text_size(typed) == 1 && is_digit(*typed.at))
        return play_place(loop, *typed.at - '1', error);
    Spelling spelling = {game->deck, loop->deck_chosen || game->deck != ARB_FRENCH_DECK,
                         .rules_named = true, .follows = true};
    arb_card card;
    arb_cards called = briscola_read_card(typed, &spelling, &card, error) == ARB_OK
                           ? card_bit(card)
                           : briscola_cards_called(typed, &spelling);
    if (!called) return refuse_words(typed, error);
    follow_words(loop, &spelling);
    return play_one_of(loop, called, typed, error);
}

static arb_status go_on(PlayLoop *loop, Refusal *error) {
    if (!game_over(&record_of(loop)->game)) return ARB_OK;
    if (!record_goes_on(record_of(loop))) return leave(loop, error);
    arb_deck deck = record_of(loop)->deal.deck;
    TRY(briscola_deal_next(loop->request, &loop->records, error));
    record_of(loop)->deal.deck = record_of(loop)->game.deck = deck;
    play_save(loop);
    out_char(&loop->reply->out, '\n');
    screen_round(&loop->reply->out, record_of(loop));
    return ARB_OK;
}

/* Takes a first word that names the verb. */
static bool scan_verb(Text *text, const Verb *verb) {
    Text word = scan_field(text, " \t");
    for (const char *const *name = verb->words; *name; name++)
        if (text_is(word, *name) || (name[0][1] && names_match(word, text_of(*name)))) return true;
    return false;
}

static arb_status handle(PlayLoop *loop, const char *line, Refusal *error) {
    char buffer[TYPED_SIZE];
    Text typed;
    TRY(text_clean(text_of(line), buffer, &typed, error));
    if (text_empty(typed)) return go_on(loop, error);
    for (const Verb *verb = verbs; verb < verbs + COUNT_OF(verbs); verb++) {
        Text rest = typed;
        if (!scan_verb(&rest, verb)) continue;
        if (text_empty(rest)) return verb->handle(loop, error);
        if (verb->handle_value) return verb->handle_value(loop, text_trim(rest), error);
    }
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
    while (!loop->left) {
        const Table *game = &record_of(loop)->game;
        if (!game_over(game) && game->to_move == COMPUTER) {
            TRY(move_computer(loop, error));
            continue;
        }
        Observation seen;
        briscola_observe(game, &record_of(loop)->match, PERSON, &seen);
        if (!game_over(game) && observed_hand(&seen) != loop->shown)
            screen_table(&loop->reply->out, &seen);
        loop->shown = observed_hand(&seen);
        prompt_person(loop);
    }
    return ARB_OK;
}
