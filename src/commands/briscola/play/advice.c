#include "commands/briscola/play/advice.h"

#include "briscola/notation/values.h"
#include "briscola/search/player/evaluate.h"
#include "briscola/search/turn.h"
#include "commands/briscola/best.h"
#include "commands/briscola/review.h"
#include "core/names.h"

static void print_chances(Out *out, const Said *value) {
    const Choice *choice = value->subject;
    for (int i = 0; i < choice->option_count; i++) {
        if (i > 0) out_string(out, ", ");
        briscola_print_card(out, choice->options[i].card, (arb_deck)value->detail);
        out_char(out, ' ');
        briscola_print_prospect(out, choice->options[i].win, choice->options[i].draw);
    }
}

static void print_choice(const Observation *seen, const Choice *choice, Out *out) {
    Said card = said_card(choice->card, seen->deck),
         chances = {print_chances, 0, choice, (int)seen->deck};
    if (choice->swap) {
        briscola_print_swap(seen, out);
        out_char(out, '\n');
    }
    SAY_LINE(out, "Hint: play {card}. Chances to win: {chances}.", card, chances);
}

arb_status play_hint(Sitting *play, Refusal *error) {
    const Record *record = record_of(play);
    Out *out = screen_of(play);
    Observation seen;
    Facts facts;
    TRY(briscola_observe_turn(&record->game, &record->match, &seen, error));
    TRY(play_check_turn(play, error));
    seen.partner_signal = play->heard;
    arb_search as_in_review = {.budget = REVIEW_NODES, .seed = play->request->search.seed};
    Choice choice = briscola_choose(&seen, ARB_PLAYER_EXPERT, &as_in_review);
    briscola_facts(&seen, &facts);
    print_choice(&seen, &choice, out);
    if (briscola_print_reason(&seen, &choice, out)) out_char(out, '\n');
    briscola_print_facts(&seen, &facts, out);
    return ARB_OK;
}

arb_status play_ask_partner(Sitting *play, Refusal *error) {
    static const char *const answers[SIGNAL_COUNT] = {
        /* Translators: a big card is worth 10 or 11 points, and is not a trump. */
        [SIGNAL_NOTHING] = TRANSLATABLE("{name} signals: nothing, neither a trump nor a big card."),
        [SIGNAL_TRUMPS] = TRANSLATABLE("{name} signals: trumps, but no big card."),
        [SIGNAL_BIG_CARD] = TRANSLATABLE("{name} signals: a big card, but no trump."),
        [SIGNAL_BOTH] = TRANSLATABLE("{name} signals: trumps, and a big card too."),
    };
    const Record *record = record_of(play);
    const Table *game = &record->game;
    if (!in_pairs(record) || !record->tags.signals)
        return REFUSE(error, ARB_ILLEGAL, "signals-not-allowed",
                      "a partner can be asked only in a game with --seats 4 and --signals");
    TRY(play_check_turn(play, error));
    int partner = partner_of(game->to_move);
    play->heard = briscola_signal(game->hands[partner], game->trump, game->rules);
    SAY_LINE(screen_of(play), answers[play->heard], said_seat(record, partner));
    return ARB_OK;
}

arb_status play_list_tricks(Sitting *play, Refusal *error) {
    Request plain = *play->request;
    plain.explain = false; /* the explanation would tell what the others drew */
    if (record_of(play)->game.trick_count == 0)
        return REFUSE(error, ARB_ILLEGAL, "no-tricks-yet", "no trick has been played yet");
    briscola_print_tricks(&plain, record_of(play), screen_of(play));
    return ARB_OK;
}

/* Stands between a search and its host, to name the job in the person's language. */
static bool report_translated(void *context, const char *job, uint64_t done, uint64_t total) {
    const Sitting *play = context;
    const arb_search *search = &play->request->search;
    return search->progress(search->context, translated(screen_of(play)->language, job), done,
                            total);
}

static void run_on_host(void *context, unsigned workers, void (*work)(void *, unsigned),
                        void *data) {
    const arb_search *search = &((const Sitting *)context)->request->search;
    search->parallel(search->context, workers, work, data);
}

static arb_status review_seat(Sitting *play, int seat, Refusal *error) {
    if (!game_over(&record_of(play)->game))
        return REFUSE(error, ARB_ILLEGAL, "review-before-round-ends",
                      "a round is reviewed once it is over");
    Request request = *play->request;
    request.search.context = play;
    if (request.search.progress) request.search.progress = report_translated;
    if (request.search.parallel) request.search.parallel = run_on_host;
    return briscola_print_review(&request, record_of(play), seat, screen_of(play), error);
}

arb_status play_review(Sitting *play, Refusal *error) {
    TRY(review_seat(play, first_person(record_of(play)), error));
    if (is_shared(record_of(play)))
        SAY_LINE(screen_of(play), "For another player's graph, type review and their name.");
    return ARB_OK;
}

arb_status play_review_player(Sitting *play, Text player, Refusal *error) {
    const Record *record = record_of(play);
    const char *names[ARB_MOST_SEATS + 1] = {0};
    char unnamed[ARB_MOST_SEATS][sizeof record->tags.players[0]];
    int seat;
    for (seat = 0; seat < record->game.seats; seat++) {
        names[seat] = record->tags.players[seat];
        if (names[seat][0]) continue;
        Out shown = out_draft(screen_of(play));
        briscola_print_seat(&shown, record, seat);
        text_copy(out_contents(&shown), unnamed[seat], sizeof unnamed[seat]);
        out_free_draft(&shown, screen_of(play));
        names[seat] = unnamed[seat];
    }
    TRY(is_digit(*player.at) ? briscola_read_seat(player, record, &seat, error)
                             : name_find(player, names, "player", &seat, error));
    return review_seat(play, seat, error);
}
