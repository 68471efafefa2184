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
        /* Translators: in place of a chance to win. */
        SAY(out, "a draw");
    } else {
        briscola_print_chance(out, chance);
    }
}

static void print_prospect(Out *out, const Said *value) {
    briscola_print_prospect(out, (int)value->number, value->detail);
}

Said said_prospect(int chance, bool draw) { return (Said){print_prospect, chance, .detail = draw}; }

void briscola_print_swap(const Observation *seen, Out *out) {
    arb_card given = card_swapped_for(seen->turn_up), next = card_swapped_for(given);
    SAY(out, "First swap {given} for the turn-up, {taken}.", said_card(given, seen->deck),
        said_card(seen->turn_up, seen->deck));
    if (next >= ARB_DECK_SIZE || !(observed_hand(seen) & card_bit(next))) return;
    out_char(out, ' ');
    SAY(out, "Then swap {given} to take {taken} back.", said_card(next, seen->deck),
        said_card(given, seen->deck));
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
    Out reason = out_draft(json->out);
    if (briscola_print_reason(seen, choice, &reason))
        json_add_text(json, "reason", out_contents(&reason));
    if (facts) briscola_json_facts(seen, facts, out_contents(&reason), json);
    out_free_draft(&reason, json->out);
    reply_add_warnings(reply);
    json_close(json);
}

static void print_card_in_words(Out *out, const Said *value) {
    arb_card card = (arb_card)value->number;
    arb_deck deck = (arb_deck)value->detail;
    briscola_print_card(out, card, deck);
    out_string(out, " (");
    briscola_print_card_words(out, card, deck);
    out_char(out, ')');
}

static void print_advice(const Request *request, const Observation *seen, const Choice *choice,
                         Out *out) {
    static const char *const wordings[2][2] = {
        {TRANSLATABLE("Lead {card}."),
         TRANSLATABLE("Lead {card}, at this level. The search prefers another card.")},
        {TRANSLATABLE("Play {card}."),
         TRANSLATABLE("Play {card}, at this level. The search prefers another card.")},
    };
    Said card = said_card(choice->card, seen->deck);
    /* A deck that was not asked for is told by the card's words. */
    if (seen->deck != briscola_request_deck(request)) card.print = print_card_in_words;
    bool slips = choice->card != choice->options[0].card;
    SAY_LINE(out, wordings[observed_cards_down(seen) > 0][slips], card);
}

static void print_text(const Request *request, const Observation *seen, const Choice *choice,
                       Out *out) {
    if (choice->swap) {
        briscola_print_swap(seen, out);
        out_char(out, '\n');
    }
    print_advice(request, seen, choice, out);
    out_string(out, briscola_print_reason(seen, choice, out) ? "\n\n" : "\n");
    Grid grid = {out_draft(out)};
    grid_title(&grid, CELL_TEXT, "card");
    grid_title(&grid, CELL_NUMBER,
               observed_round(seen) == ARB_SINGLE_ROUND ? TRANSLATABLE("to win")
                                                        : TRANSLATABLE("to win the match"));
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
    TRY(best_observe(request, reply->out.language, &seen, error));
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
