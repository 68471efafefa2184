#include "commands/magic/ahead_output.h"

#include "commands/magic/race_output.h"
#include "magic/search/race/ahead.h"

#include <inttypes.h>

const Option ahead_option = {
    .name = "ahead", .help = "play to win the game, and not for the score of this one combat"};
const Option turns_ahead_option = {
    "turns", .value = "N",
    .help = "with --ahead, the turns of both players to search; 4 unless given"};

arb_status ahead_read(const Request *request, AdviceOptions *options, Refusal *error) {
    int64_t turns = ARB_MAGIC_USUAL_TURNS_AHEAD;
    TRY(request_integer(request, &turns_ahead_option, 1, ARB_MAGIC_TURN_LIMIT, &turns, error));
    options->ahead =
        request_has(request, &ahead_option) || request_has(request, &turns_ahead_option);
    options->turns = (uint32_t)most_of(turns, 1 + options->safe);
    return ARB_OK;
}

static int32_t chance_for(Prospects prospects, arb_magic_role player) {
    return player == ARB_MAGIC_ATTACKING ? prospects.chance : 1000 - prospects.chance;
}

int prospects_percent(Prospects prospects, arb_magic_role player) {
    return (int)most_of(least_of((chance_for(prospects, player) + 5) / 10, 99), 1);
}

static const char *passive_words(arb_magic_role player) {
    return player == ARB_MAGIC_ATTACKING ? "holding back" : "not blocking";
}

/* Returns whether it was worth a sentence. */
static bool write_contrast(Out *out, const char *words, Prospects other, Verdict chosen,
                           arb_magic_role player) {
    if (!other.is_known) return false;
    if (verdict_loses(other.verdict, player) &&
        (!verdict_loses(chosen, player) || other.verdict.turns < chosen.turns)) {
        out_format(out, " %c%s would lose ", *words & ~0x20, words + 1);
        out_format(out, other.verdict.turns == 1 ? "at once." : "on turn %" PRIu32 ".",
                   other.verdict.turns);
        return true;
    }
    if (!verdict_wins(chosen, player) || chosen.turns == 1 || other.verdict.is_decided ||
        other.verdict.turns < chosen.turns)
        return false;
    out_format(out, " %c%s would not.", *words & ~0x20, words + 1);
    return true;
}

static void write_verdict(Out *out, const Race *race, arb_magic_role player) {
    Verdict verdict = race->verdict;
    const char *margin = race->is_by_a_turn ? " by a turn" : "";
    bool attacks = player == ARB_MAGIC_ATTACKING;
    if (verdict.is_decided && verdict.turns == 1) {
        out_string(out, verdict_wins(verdict, player)
                            ? (attacks ? "it is lethal, whatever the opponent does."
                                       : "you win in this combat.")
                        : attacks ? "you lose in this combat, whatever you do."
                                  : "no block survives.");
    } else if (verdict_wins(verdict, player)) {
        out_format(out, "you win the race%s, on turn %" PRIu32 ", whatever the opponent does.",
                   margin, verdict.turns);
    } else if (verdict.is_decided) {
        out_format(out,
                   "you lose the race%s, whatever you do; this holds out until turn %" PRIu32 ".",
                   margin, verdict.turns);
    } else {
        out_format(out, "neither player can then force a win within %" PRIu32 " turn%s.",
                   verdict.turns, plural(verdict.turns));
    }
}

static void write_proof(Out *out, const Advice *advice, arb_magic_role player) {
    const Race *race = &advice->race;
    if (race->verdict.turns == 0) {
        out_string(out, "Nothing is proven.");
        return;
    }
    out_string(out, race->is_assumed ? "As far as was searched" : "Proven");
    out_string(out, race->verdict.turns > 1 ? ", with no new cards: " : ": ");
    write_verdict(out, race, player);
    if (!write_contrast(out, passive_words(player), race->passive, race->verdict, player))
        write_contrast(out, "attacking with everything", race->all_out, race->verdict, player);
}

static bool is_worth_comparing(Prospects other, Prospects chosen, arb_magic_role player) {
    return other.is_known && other.chance >= 0 && !other.verdict.is_decided &&
           prospects_percent(other, player) < prospects_percent(chosen, player);
}

static void write_estimate(Out *out, const Position *position, const Advice *advice,
                           arb_magic_role player) {
    const Race *race = &advice->race;
    const Choice *best = advice->choices;
    const char *joint = ", against";
    out_format(out, "Estimated chance to win the game: %d%%",
               prospects_percent(best->prospects, player));
    if (is_worth_comparing(race->passive, best->prospects, player)) {
        out_format(out, "%s %d%% for %s", joint, prospects_percent(race->passive, player),
                   passive_words(player));
        joint = " and";
    }
    if (is_worth_comparing(race->all_out, best->prospects, player))
        out_format(out, "%s %d%% for attacking with everything", joint,
                   prospects_percent(race->all_out, player));
    out_char(out, '.');
    Losses own = result_losses(position, &best->result, player),
           other = result_losses(position, &best->result, role_other(player));
    if (own.count > 0 && other.count == 0 && player == ARB_MAGIC_DEFENDING)
        out_string(out, " The life is worth more than what it costs.");
    if (own.worth > other.worth && player == ARB_MAGIC_ATTACKING && best->result.score.life > 0)
        out_string(out, " The damage is worth more than what it costs.");
}

void ahead_write_reason(Out *out, const Position *position, const Advice *advice,
                        arb_magic_role player) {
    write_proof(out, advice, player);
    if (advice->race.verdict.is_decided || advice->choices->prospects.chance < 0) return;
    out_char(out, '\n');
    write_estimate(out, position, advice, player);
}

static LineTelling telling_for(arb_magic_role player, bool explain) {
    LineTelling telling = {2, {"the opponent's", "the opponent's"}, explain};
    telling.owners[player] = "your";
    return telling;
}

void ahead_print_rest(Out *out, const Advice *advice, arb_magic_role player) {
    if (!advice->proven) race_print_doubt(out, &advice->race);
    line_print(out, &advice->race, telling_for(player, false));
}

void ahead_add_json(Json *json, const Advice *advice, arb_magic_role player, bool explain) {
    const Race *race = &advice->race;
    json_open_object(json, "ahead");
    json_add_integer(json, "turns", race->horizon);
    json_add_bool(json, "by_a_turn", race->is_by_a_turn);
    line_add_json(json, race, telling_for(player, explain));
    json_close(json);
}

void prospects_print(Out *out, Prospects prospects, arb_magic_role player) {
    if (prospects.verdict.is_decided) {
        out_format(out, "%s on turn %" PRIu32,
                   verdict_wins(prospects.verdict, player) ? "wins" : "loses",
                   prospects.verdict.turns);
    } else if (prospects.chance >= 0) {
        out_format(out, "an estimated %d%% chance to win", prospects_percent(prospects, player));
    } else {
        out_string(out, "no estimate");
    }
}

void prospects_add_json(Json *json, Prospects prospects, arb_magic_role player) {
    Verdict verdict = prospects.verdict;
    json_open_object(json, "prospects");
    json_add_string(json, "forced",
                    !verdict.is_decided             ? NULL
                    : verdict_wins(verdict, player) ? "win"
                                                    : "loss");
    if (verdict.is_decided) json_add_integer(json, "turn", verdict.turns);
    if (!verdict.is_decided) json_add_null(json, "turn");
    json_add_integer(json, "turns_searched", verdict.turns);
    if (prospects.chance >= 0)
        json_add_fraction(json, "estimate", chance_for(prospects, player), 1000);
    if (prospects.chance < 0) json_add_null(json, "estimate");
    json_close(json);
}

arb_status warn_of_blunder(const Request *request, const Position *position, const Choice *choice,
                           arb_magic_role player, Refusal *error) {
    Blunder blunder;
    TRY(blunder_find(position, player, choice, &request->search, &blunder, error));
    if (blunder.misses_win)
        REFUSAL_SET(warnings_add(request->warnings), ARB_OK, "misses-forced-win",
                    "this choice is the best by the score, but misses a forced win on turn {turn}; "
                    "--ahead finds it",
                    blunder.win_turn);
    if (blunder.walks_into_loss)
        REFUSAL_SET(warnings_add(request->warnings), ARB_OK, "walks-into-forced-loss",
                    "this choice is the best by the score, but loses by force on turn {turn}; "
                    "--ahead avoids that",
                    blunder.loss_turn);
    return ARB_OK;
}
