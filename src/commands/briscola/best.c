/* briscola best: the card to play, knowing only what the player can see. */
#include "commands/briscola/best.h"

#include "briscola/rules/stated.h"
#include "briscola/search/turn.h"
#include "commands/briscola/level.h"
#include "commands/briscola/position.h"
#include "commands/grid.h"

#include <stdlib.h>

static const Option turn_up_option = {
    .name = "turn-up",
    .value = "CARD",
    .help = "the card that shows the trumps, even once it has been drawn",
};

static const Option hand_option = {.name = "hand", .value = "CARDS", .help = "the cards you hold"};

static const Option played_option = {
    .name = "played",
    .value = "CARDS",
    .help = "every card that both players have played, in order",
};

static const Option first_round_option = {
    .name = "first-round",
    .help = "this is round one of a match of two, so every point counts",
};

void briscola_print_chance(Out *out, int chance) {
    enum { SMALLEST = ARB_CERTAIN / 1000 };
    if (chance > 0 && chance < SMALLEST) chance = SMALLEST;
    if (chance < ARB_CERTAIN && chance > ARB_CERTAIN - SMALLEST) chance = ARB_CERTAIN - SMALLEST;
    out_fixed(out, chance, ARB_CERTAIN / 100, 1);
    out_char(out, '%');
}

void briscola_print_prospect(Out *out, int chance, bool draw) {
    if (draw) {
        out_string(out, "a draw");
    } else {
        briscola_print_chance(out, chance);
    }
}

static arb_status read_round(const Request *request, StatedPosition *stated, Refusal *error) {
    bool first = request_has(request, &first_round_option);
    bool second = request_has(request, &briscola_carried_option);
    if (first && second) {
        REFUSAL_SET(error, ARB_USAGE, "carried-in-first-round",
                    "--carried means round two, so --first-round cannot be given");
        return blame_option(&first_round_option, ARB_USAGE, error);
    }
    stated->round = first ? ARB_FIRST_ROUND : second ? ARB_SECOND_ROUND : ARB_SINGLE_ROUND;
    return briscola_request_carried(request, &stated->carried, error);
}

/* What is wrong with a stated position is in the cards played, or else in the hand. */
static arb_status blame_cards(arb_status status, Refusal *error) {
    static const char *const of_played[] = {"all-cards-played", "card-played-twice",
                                            "turn-up-played-early", NULL};
    blame_for_codes(&played_option, of_played, status, error);
    return blame_option(&hand_option, status, error);
}

static arb_status observe_stated(const Request *request, Spelling *spelling, Observation *seen,
                                 Refusal *error) {
    const Word *turn_up, *hand;
    Pile held, played;
    const Option *moment = briscola_moment_option(request);
    if (moment) {
        REFUSAL_SET(error, ARB_USAGE, "game-and-until-need-record",
                    "--game and --until need a record file");
        return blame_option(moment, ARB_USAGE, error);
    }
    TRY(request_require(request, &turn_up_option, &turn_up, error));
    TRY(request_require(request, &hand_option, &hand, error));
    StatedPosition stated = {0};
    arb_status status = briscola_read_card(turn_up->text, spelling, &stated.turn_up, error);
    if (status != ARB_OK) refusal_in_option(error, turn_up_option.name);
    TRY(status);
    TRY(briscola_request_pile(request, &hand_option, spelling, &held, error));
    TRY(briscola_request_pile(request, &played_option, spelling, &played, error));
    stated.deck = spelling_shown_deck(spelling);
    stated.hand = held.set;
    stated.played_count = played.count;
    stated.played = played.cards;
    TRY(read_round(request, &stated, error));
    return blame_cards(briscola_observe_stated(&stated, seen, error), error);
}

static arb_status observe_options(const Request *request, Observation *seen, Refusal *error) {
    Spelling spelling = briscola_request_spelling(request);
    arb_status status = observe_stated(request, &spelling, seen, error);
    spelling_warn(&spelling, request->warnings);
    return status;
}

static arb_status observe_record(const Record *record, Observation *seen, Refusal *error) {
    TRY(briscola_observe_turn(&record->game, &record->match, seen, error));
    if (record_knows_hand(record, record->game.to_move)) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "mover-hand-not-in-record",
                  "the opponent is to play, and this record has only your hand");
}

static arb_status observe_file(const Request *request, Observation *seen, Refusal *error) {
    static const Option *const others[] = {&turn_up_option, &hand_option, &played_option,
                                           &first_round_option, NULL};
    TRY(briscola_refuse_beside_file(request, others, error));
    Records records = {0};
    arb_status status = briscola_request_position(request, &records, error);
    if (status == ARB_OK) status = observe_record(records_last(&records), seen, error);
    free(records.games);
    return status;
}

static void print_json(const Observation *seen, const Choice *choice, const Facts *facts,
                       Reply *reply) {
    Json *json = &reply->json;
    json_open_object(json, NULL);
    briscola_json_card(json, "card", choice->card, seen->deck);
    json_open_array(json, "options");
    for (int i = 0; i < choice->option_count; i++) {
        json_open_object(json, NULL);
        briscola_json_card(json, "card", choice->options[i].card, seen->deck);
        json_add_fraction(json, "win", choice->options[i].win, ARB_CERTAIN);
        json_add_bool(json, "draw", choice->options[i].draw);
        json_close(json);
    }
    json_close(json);
    json_add_bool(json, "proven", choice->proven);
    Out reason = {0};
    if (briscola_print_reason(seen, choice, &reason))
        json_add_text(json, "reason", out_contents(&reason));
    if (facts) briscola_json_facts(seen, facts, out_contents(&reason), json);
    out_free_draft(&reason, json->out);
    reply_add_warnings(reply);
    json_close(json);
}

static void print_text(const Request *request, const Observation *seen, const Choice *choice,
                       Out *out) {
    out_string(out, observed_cards_down(seen) > 0 ? "Play " : "Lead ");
    briscola_print_card(out, choice->card, seen->deck);
    /* A deck that was not asked for is told by the card's words. */
    if (seen->deck != briscola_request_deck(request))
        out_format(out, " (%s %s %s)", briscola_rank_name(card_rank(choice->card), seen->deck),
                   seen->deck == ARB_ITALIAN_DECK ? "di" : "de",
                   briscola_suit_name(card_suit(choice->card), seen->deck));
    bool slips = choice->card != choice->options[0].card;
    out_string(out, slips ? ", at this level. The search prefers another card.\n" : ".\n");
    out_string(out, briscola_print_reason(seen, choice, out) ? "\n\n" : "\n");
    Grid grid = {0};
    grid_text(&grid, "card");
    out_string(grid_cell(&grid, CELL_NUMBER, STYLE_PLAIN),
               observed_round(seen) == ARB_SINGLE_ROUND ? "to win" : "to win the match");
    grid_end_row(&grid);
    for (int i = 0; i < choice->option_count; i++) {
        const RatedCard *option = &choice->options[i];
        briscola_print_card(grid_cell(&grid, CELL_TEXT, STYLE_PLAIN), option->card, seen->deck);
        briscola_print_prospect(grid_cell(&grid, CELL_NUMBER, STYLE_PLAIN), option->win,
                                option->draw);
        grid_end_row(&grid);
    }
    grid_print(&grid, request->host, out);
}

static arb_status run_best(const Request *request, Reply *reply, Refusal *error) {
    Observation seen;
    Network network = network_built_in();
    Facts facts;
    int level = request_choice(request, &briscola_level_option, ARB_PLAYER_EXPERT);
    TRY(request->operand_count > 0 ? observe_file(request, &seen, error)
                                   : observe_options(request, &seen, error));
    Choice choice = briscola_choose(&network, &seen, (arb_briscola_player)level, &request->search);
    if (request->explain) briscola_facts(&seen, &facts);
    if (request->json) {
        print_json(&seen, &choice, request->explain ? &facts : NULL, reply);
        return ARB_OK;
    }
    print_text(request, &seen, &choice, &reply->out);
    if (!request->explain) return ARB_OK;
    out_char(&reply->out, '\n');
    briscola_print_facts(&seen, &facts, &reply->out);
    return ARB_OK;
}

const Command briscola_best_command = {
    .name = "best",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "choose a card in the two-player game, knowing only what the player can see",
    .details = "Gives each card's chance to win, with a draw as half. The position is --turn-up, "
               "--hand and --played, where an odd number of cards means that the last is led to "
               "you; or it is a record's last game. The level is expert unless it is given. "
               "--explain adds the points needed, the cards still out and what the opponent "
               "probably holds.",
    .example = "briscola best --turn-up 7s --hand 'Ah 2s Kd' --played '4c Jc 5d' --explain",
    .options = (const Option *const[]){&turn_up_option, &hand_option, &played_option,
                                       &briscola_carried_option, &first_round_option,
                                       &briscola_level_option, &briscola_game_option,
                                       &briscola_until_option, &briscola_deck_option,
                                       &budget_option, &seed_option, NULL},
    .run = run_best,
};
