#include "commands/magic/log_json.h"

#include "commands/magic/ahead_output.h"
#include "commands/magic/board_output.h"
#include "commands/magic/result_output.h"
#include "commands/magic/review_words.h"
#include "magic/notation/log/board_text.h"

const char *const log_step_names[LOG_STEP_COUNT + 1] = {"attack", "blocks", "damage"};

static void add_life(Json *json, const LogGame *game, uint32_t turn, const int32_t *life) {
    json_open_object(json, NULL);
    json_add_integer(json, "turn", turn);
    json_add_integer(json, "player", life[game->seat - 1]);
    json_add_integer(json, "opponent", life[other_seat(game->seat) - 1]);
    json_close(json);
}

void log_add_game_members(Json *json, const LogGame *game, size_t number) {
    static const char *const results[] = {NULL, "won", "lost", "drawn"}, *const endings[] = {
                                                                             "play", "concession",
                                                                             "time"};
    const LogTurn *turns = game->turns.items;
    json_add_integer(json, "number", (int64_t)number);
    json_add_integer(json, "match", game->match);
    json_add_integer(json, "number_in_match", game->number_in_match);
    if (game->started) json_add_integer(json, "started", (int64_t)game->started);
    json_add_string(json, "result", results[game->result]);
    json_add_string(json, "ending", results[game->result] ? endings[game->ending] : NULL);
    json_open_array(json, "life");
    add_life(json, game, 0, game->first_life);
    for (size_t at = 0; at < game->turns.count; at++)
        add_life(json, game, turns[at].number, turns[at].life);
    json_close(json);
    json_open_array(json, "stale_turns");
    for (size_t at = 0; at < game->turns.count; at++)
        if (turns[at].is_stale) json_add_integer(json, NULL, turns[at].number);
    json_close(json);
}

static void add_blocked(Json *json, const LogTurn *turn, const Logged *blocker) {
    int64_t number = 0;
    json_open_array(json, "blocks");
    for (size_t at = 0; at < turn->fighters.count; at++) {
        const Logged *attacker = &turn->fighters.items[at];
        if (!logged_is(attacker, LOGGED_ATTACKING)) continue;
        number++;
        if (turn_has_link(turn, LINK_BLOCKS, blocker->id, attacker->id))
            json_add_integer(json, NULL, number);
    }
    json_close(json);
}

static void add_fighters(Json *json, const char *key, const TurnReport *report, bool attacking) {
    Out label = {0};
    json_open_array(json, key);
    for (size_t at = 0; at < report->turn->fighters.count; at++) {
        const Logged *fighter = &report->turn->fighters.items[at];
        if (logged_is(fighter, LOGGED_ATTACKING) != attacking) continue;
        Permanent traits = logged_traits(fighter);
        json_open_object(json, NULL);
        json_add_string(json, "name", report->names[at]);
        logged_write_label(&label, fighter, report->names[at]);
        json_add_written(json, "label", &label);
        json_add_integer(json, "arena_id", fighter->card);
        json_add_integer(json, "power", fighter->power);
        json_add_integer(json, "toughness", fighter->toughness);
        creature_add_traits_json(json, &traits);
        json_add_bool(json, "lost", logged_is(fighter, LOGGED_GONE));
        if (attacking) {
            json_add_bool(json, "joined", logged_is(fighter, LOGGED_JOINED));
            json_add_bool(json, "at_player", !logged_is(fighter, LOGGED_AT_OTHER));
        } else {
            add_blocked(json, report->turn, fighter);
        }
        json_close(json);
    }
    json_close(json);
    out_free_draft(&label, json->out);
}

void log_add_combat(Json *json, const TurnReport *report) {
    static const char *const checks[] = {NULL, "agrees", "differs"};
    const LogTurn *turn = report->turn;
    size_t attacker = turn->active_seat - 1U, defender = other_seat(turn->active_seat) - 1U;
    json_open_object(json, NULL);
    json_add_integer(json, "turn", turn->number);
    json_add_string(json, "attacker",
                    turn->active_seat == report->game->seat ? "player" : "opponent");
    add_fighters(json, "attackers", report, true);
    add_fighters(json, "blockers", report, false);
    json_add_integer(json, "attacker_life_before", turn->life_at_attack[attacker]);
    json_add_integer(json, "defender_life_before", turn->life_at_attack[defender]);
    json_add_integer(json, "attacker_life", turn->life_after_combat[attacker]);
    json_add_integer(json, "defender_life", turn->life_after_combat[defender]);
    json_add_bool(json, "stale", turn->is_stale);
    json_add_bool(json, "more_combats", turn->has_second_combat);
    json_add_string(json, "referee", checks[report->check]);
    json_open_object(json, "boards");
    for (size_t step = 0; step < LOG_STEP_COUNT; step++)
        if (report->boards[step].is_read)
            json_add_text(json, log_step_names[step], out_contents(&report->boards[step].text));
    json_close(json);
    json_close(json);
}

static void add_choice(Json *json, const char *key, const LogReview *review, const Choice *choice,
                       Out *scratch) {
    json_open_object(json, key);
    review_write_choice(scratch, review, strcmp(key, "played") == 0 ? &review->made : choice);
    json_add_written(json, "text", scratch);
    json_open_array(json, "attackers");
    for (size_t at = 0; at < review->position.players[ARB_MAGIC_ATTACKING].creature_count; at++)
        if (choice->attacks[at]) json_add_integer(json, NULL, (int64_t)at + 1);
    json_close(json);
    choice_add_blocks_json(json, &review->position, choice);
    prospects_add_json(json, choice->prospects, review->player);
    json_close(json);
}

static void add_excuses(Json *json, const LogReview *review, Out *scratch) {
    static const char *const kinds[] = {"unknown-ability", "unknown-effect", "unread-text",
                                        "other-defender",  "open-mana",      "own-trick",
                                        "lost-anyway",     "other-gain"};
    json_open_array(json, "excuses");
    for (size_t bit = 0; bit < COUNT_OF(kinds); bit++) {
        if (!(review->excuses >> bit & 1)) continue;
        json_open_object(json, NULL);
        json_add_string(json, "kind", kinds[bit]);
        review_write_excuse(scratch, review, 1U << bit);
        json_add_written(json, "text", scratch);
        json_close(json);
    }
    json_close(json);
}

void log_add_decision(Json *json, const TurnReport *report) {
    static const char *const findings[] = {NULL, "missed-lethal", "losing-block", "losing-attack",
                                           "needless-loss"};
    const LogReview *review = &report->review;
    Out scratch = {0};
    json_open_object(json, NULL);
    json_add_integer(json, "turn", report->turn->number);
    json_add_string(json, "step", log_step_names[turn_step_of_choice(report->game, report->turn)]);
    json_add_text(json, "board", out_contents(&review->logged->text));
    review_write_verdict(&scratch, review);
    json_add_written(json, "text", &scratch);
    json_add_string(json, "finding", findings[review->finding]);
    json_add_bool(json, "mistake", review_is_mistake(review));
    json_add_bool(json, "reliable", !(review->excuses & EXCUSES_OF_BOARD));
    add_excuses(json, review, &scratch);
    if (review->state == JUDGED) {
        json_add_bool(json, "was_best", review->is_best);
        json_add_bool(json, "won", review->was_won);
        json_add_bool(json, "kept_trick", review->held_trick);
        json_add_bool(json, "proven", review->best.proven);
        add_choice(json, "played", review, review->played.choices, &scratch);
        add_choice(json, "best", review, review->best.choices, &scratch);
        if (review->finding) add_choice(json, "instead", review, review_remedy(review), &scratch);
    }
    json_close(json);
    out_free_draft(&scratch, json->out);
}
