/* briscola best: the card to play, knowing only what the player can see. */
#include "commands/briscola/best.h"

#include "commands/briscola/best_position.h"
#include "commands/briscola/level.h"
#include "commands/briscola/position.h"
#include "commands/grid.h"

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

void briscola_print_swap(const Observation *seen, Out *out) {
    arb_card given = card_swapped_for(seen->turn_up), next = card_swapped_for(given);
    out_format(out, "First swap %s for the turn-up, %s.", briscola_card_name(given, seen->deck),
               briscola_card_name(seen->turn_up, seen->deck));
    if (next != ARB_NO_CARD && observed_hand(seen) & card_bit(next))
        out_format(out, " Then swap %s to take %s back.", briscola_card_name(next, seen->deck),
                   briscola_card_name(given, seen->deck));
}

static void print_json(const Observation *seen, const Choice *choice, const Facts *facts,
                       Reply *reply) {
    Json *json = &reply->json;
    json_open_object(json, NULL);
    briscola_json_card(json, "card", choice->card, seen->deck);
    json_add_bool(json, "swap", choice->swap);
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
    if (choice->swap) {
        briscola_print_swap(seen, out);
        out_char(out, '\n');
    }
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
    Facts facts;
    int level = request_choice(request, &briscola_level_option, ARB_PLAYER_EXPERT);
    TRY(best_observe(request, &seen, error));
    Choice choice = briscola_choose(&seen, (arb_briscola_player)level, &request->search);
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
    .summary = "choose a card, knowing only what the player can see",
    .details = "Gives each card's chance to win, with a draw as half. The position is --turn-up, "
               "--hand and --played, where the last cards are those of the trick in play; or it is "
               "a record's last game. "
               "Seat 1 led the first trick, and swap(3) among the cards is a swap by seat 3. The "
               "level is expert unless it is given. "
               "--explain adds the points needed, the cards still out and what the others "
               "probably hold.",
    .example = "briscola best --turn-up 7s --hand 'Ah 2s Kd' --played '4c Jc 5d' --explain",
    .options = (const Option *const[]){&best_turn_up_option, &best_hand_option, &best_played_option,
                                       &briscola_computer_seats_option, &best_partner_option,
                                       &best_signal_option, &best_left_out_option,
                                       &briscola_rules_option, &briscola_carried_option,
                                       &best_first_round_option, &briscola_level_option,
                                       &briscola_game_option, &briscola_until_option,
                                       &briscola_deck_option, &budget_option, &seed_option, NULL},
    .run = run_best,
};
