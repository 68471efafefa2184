#include "commands/magic/log_text.h"

#include "commands/magic/review_words.h"
#include "magic/notation/log/board_text.h"

#include <inttypes.h>

static void print_stale_turns(Out *out, const LogGame *game) {
    const LogTurn *turns = game->turns.items;
    for (size_t first = 0, last; first < game->turns.count; first = last + 1) {
        last = first;
        if (!turns[first].is_stale) continue;
        while (last + 1 < game->turns.count && turns[last + 1].is_stale) last++;
        out_style(out, STYLE_YELLOW);
        out_format(out,
                   "Skipped: the log lacks a message, so the board is stale in turn%s %" PRIu32,
                   last > first ? "s" : "", turns[first].number);
        if (last > first) out_format(out, " to %" PRIu32, turns[last].number);
        out_string(out, ", and an attack may be missing.");
        out_style(out, STYLE_PLAIN);
        out_char(out, '\n');
    }
}

void log_print_game(Out *out, const LogGame *game, size_t number) {
    static const char *const results[] = {"it breaks off", "you won", "you lost", "a draw"},
                             *const endings[] = {"", ", by concession", ", on time"};
    out_style(out, STYLE_BOLD);
    out_format(out, "Game %zu", number);
    if (game->number_in_match > 1)
        out_format(out, " (game %" PRIu32 " of its match)", game->number_in_match);
    out_format(out, ": %s", results[game->result]);
    if (game->turns.count > 0)
        out_format(out, " on turn %" PRIu32, game->turns.items[game->turns.count - 1].number);
    out_format(out, "%s.", endings[game->ending]);
    out_style(out, STYLE_PLAIN);
    out_char(out, '\n');
    print_stale_turns(out, game);
}

static void print_fighter(Out *out, const TurnReport *report, const Logged *fighter) {
    logged_write_label(out, fighter, report->names[fighter - report->turn->fighters.items]);
}

static void print_attack(Out *out, const TurnReport *report) {
    const LogTurn *turn = report->turn;
    const char *joint =
        turn->active_seat == report->game->seat ? "you attack with " : "the opponent attacks with ";
    if (!turn_has_combat(turn)) out_string(out, "you do not attack");
    for (size_t at = 0; at < turn->fighters.count; at++) {
        const Logged *fighter = &turn->fighters.items[at];
        if (!logged_is(fighter, LOGGED_ATTACKING)) continue;
        out_string(out, joint);
        print_fighter(out, report, fighter);
        if (logged_is(fighter, LOGGED_JOINED)) out_string(out, " (joining later)");
        if (logged_is(fighter, LOGGED_AT_OTHER))
            out_string(out, " (at a planeswalker or a battle)");
        joint = ", ";
    }
    out_char(out, '.');
}

static void print_life(Out *out, const TurnReport *report, uint8_t seat, bool even_unchanged) {
    const LogTurn *turn = report->turn;
    int32_t before = turn->life_at_attack[seat - 1],
            after = turn_has_combat(turn) ? turn->life_after_combat[seat - 1] : before;
    bool is_own = seat == report->game->seat;
    if (before != after) {
        out_format(out, " %s from %" PRId32 " to %" PRId32 ".",
                   is_own ? "You go" : "The opponent goes", before, after);
    } else if (even_unchanged) {
        out_format(out, " %s at %" PRId32 ".", is_own ? "You stay" : "The opponent stays", after);
    }
}

static void print_blocks(Out *out, const TurnReport *report) {
    const LogTurn *turn = report->turn;
    const char *joint = "  Blocks: ";
    for (size_t at = 0; at < turn->links.count; at++) {
        const Link *link = &turn->links.items[at];
        const Logged *blocker = link->kind == LINK_BLOCKS ? turn_fighter(turn, link->from) : NULL,
                     *attacker = blocker ? turn_fighter(turn, link->to) : NULL;
        if (!attacker) continue;
        out_string(out, joint);
        print_fighter(out, report, blocker);
        out_string(out, " on ");
        print_fighter(out, report, attacker);
        joint = ", ";
    }
    if (*joint == ',') {
        out_string(out, ".\n");
    } else if (turn_report_has_decision(report) && report->review.player == ARB_MAGIC_DEFENDING) {
        out_string(out, "  You do not block.\n");
    }
}

static void print_losses(Out *out, const TurnReport *report) {
    const char *joint = "  Lost: ";
    for (size_t at = 0; at < report->turn->fighters.count; at++) {
        const Logged *fighter = &report->turn->fighters.items[at];
        if (!logged_is(fighter, LOGGED_GONE)) continue;
        out_format(out, "%s%s ", joint,
                   fighter->seat == report->game->seat ? "your" : "the opponent's");
        print_fighter(out, report, fighter);
        joint = ", ";
    }
    if (*joint == ',') out_string(out, ".\n");
}

static void print_review(Out *out, const LogReview *review) {
    out_string(out, "  ");
    if (review->finding) out_style(out, review_is_mistake(review) ? STYLE_RED : STYLE_YELLOW);
    review_write_verdict(out, review);
    out_style(out, STYLE_PLAIN);
    out_char(out, '\n');
    if (review->is_best || review->was_won || !review->excuses) return;
    out_style(out, STYLE_DIM);
    const char *joint = "    What could explain your play: ";
    for (uint32_t excuse = 1; excuse <= LAST_EXCUSE; excuse <<= 1) {
        if (!(review->excuses & excuse)) continue;
        out_string(out, joint);
        review_write_excuse(out, review, excuse);
        joint = "; ";
    }
    out_char(out, '.');
    out_style(out, STYLE_PLAIN);
    out_char(out, '\n');
}

static void print_working(Out *out, const TurnReport *report) {
    const LoggedPosition *logged = &report->boards[turn_step_of_choice(report->game, report->turn)];
    if (report->check == REFEREE_AGREES)
        out_string(out, "  The referee agrees with the log on the damage.\n");
    for (Text rest = out_contents(&logged->text); logged->is_read && !text_empty(rest);) {
        const char *start = rest.at;
        scan_field(&rest, "\n");
        out_string(out, "    | ");
        out_bytes(out, start, (size_t)(rest.at - start));
    }
}

void log_print_turn(Out *out, const TurnReport *report, bool explain) {
    const LogTurn *turn = report->turn;
    const LoggedPosition *logged = &report->boards[turn_step_of_choice(report->game, turn)];
    if (!turn_has_combat(turn) && !turn_report_has_decision(report)) return;
    out_format(out, "Turn %" PRIu32 ": ", turn->number);
    print_attack(out, report);
    print_life(out, report, other_seat(turn->active_seat), true);
    print_life(out, report, turn->active_seat, false);
    out_char(out, '\n');
    print_blocks(out, report);
    print_losses(out, report);
    if (turn->has_second_combat)
        out_string(out, "  The turn had several combats; only the first is reviewed.\n");
    if (report->check == REFEREE_DIFFERS)
        out_string(out, "  Sizes and keywords alone do not account for the damage.\n");
    if (logged->board && logged->board->is_known && !logged->is_read)
        out_string(out, "  Not judged: the board is past what a board file can hold.\n");
    if (turn_report_has_decision(report)) print_review(out, &report->review);
    if (explain) print_working(out, report);
}
