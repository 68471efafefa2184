#include "magic/notation/log/board_fit.h"

#include "magic/notation/board_file.h"
#include "magic/notation/board_finish.h"
#include "magic/notation/log/board_lines.h"
#include "magic/notation/log/vocabulary.h"
#include "magic/rules/by_steps.h"
#include "magic/rules/declare/block_check.h"
#include "magic/rules/text/doubts.h"

#include <stdlib.h>

enum { LASTING_PASSES = 3, MOST_PASSES = 6 };

typedef struct {
    BoardDraft draft;
    CardDatabase *database;
    Position measured; /* as it is at the step of the board */
    size_t pass;
    bool has_changed, has_failed;
} Fitter;

static arb_status read_text(void *data, Refusal *error) {
    const Fitter *fitter = data;
    LoggedPosition *logged = fitter->draft.logged;
    return board_read(out_contents(&logged->text), fitter->database, &logged->position, error);
}

static bool has_all_creatures(const LoggedPosition *logged) {
    size_t counts[PLAYER_COUNT] = {0};
    for (size_t at = 0; at < logged->board->count; at++)
        counts[turn_role(logged->turn, logged->places[at].logged->seat)] +=
            logged->places[at].number > 0;
    return counts[0] == logged->position.players[0].creature_count &&
           counts[1] == logged->position.players[1].creature_count;
}

static arb_status write_and_read(Fitter *fitter, bool is_final, Refusal *error) {
    LoggedPosition *logged = fitter->draft.logged;
    board_draft_write(&fitter->draft, is_final);
    if (logged->text.status != ARB_OK) return REFUSE_MEMORY(error);
    position_free(&logged->position);
    logged->position = position_empty();
    TRY(board_read_whole(read_text, fitter, &logged->position, fitter->database, error));
    fitter->has_failed |= !has_all_creatures(logged);
    return ARB_OK;
}

static arb_status give_facts(Fitter *fitter, Refusal *error) {
    Doubts doubts = {0};
    arb_status status =
        doubts_find(&fitter->draft.logged->position, NOTHING_DECLARED, NULL, &doubts, error);
    for (size_t at = 0; at < doubts.count; at++) {
        const Doubt *doubt = &doubts.items[at];
        unsigned *facts = &fitter->draft.facts[doubt->role], before = *facts;
        if (doubt->kind != DOUBT_FACT) continue;
        if (fact_names_match(doubt->name, HAND_FACT)) *facts |= GIVES_HAND;
        if (fact_names_match(doubt->name, GRAVEYARD_FACT)) *facts |= GIVES_GRAVEYARD;
        fitter->has_changed |= *facts != before;
    }
    doubts_free(&doubts);
    return status;
}

/* Some static abilities apply only to creatures that are attacking. */
static arb_status measure(Fitter *fitter, Refusal *error) {
    TRY(position_copy(&fitter->draft.logged->position, &fitter->measured, error));
    if (fitter->draft.step != ARB_MAGIC_BEFORE_BLOCKS || !fitter->draft.has_cards) return ARB_OK;
    Score score;
    return play_attack_step(&fitter->measured, 0, &fitter->has_failed, &score, error);
}

static const Permanent *measured_creature(const Fitter *fitter, const LoggedPlace *place) {
    arb_magic_role role = turn_role(fitter->draft.logged->turn, place->logged->seat);
    return position_permanent(&fitter->measured, (Reference){role, place->number});
}

/* A size that an effect sets does not follow the typed one, but does follow a bonus. */
static void fit_size(Fitter *fitter, const Logged *logged, const Permanent *measured,
                     BoardLine *line) {
    Permanent *typed = &line->typed;
    int64_t power = logged->power - creature_power(measured),
            toughness = logged->toughness - creature_toughness(measured);
    bool is_pumped = line->card && (logged->passing_power || logged->passing_toughness);
    fitter->has_changed |= power || toughness;
    if (is_pumped || fitter->pass >= LASTING_PASSES) {
        typed->power_change += power;
        typed->toughness_change += toughness;
    } else {
        typed->power = (int32_t)amount_clamp(typed->power + power);
        typed->toughness = (int32_t)amount_clamp(typed->toughness + toughness);
    }
}

/* Whatever let a creature with defender attack is not on the board, and nor is what untapped one.
 */
static uint64_t wanted_keywords(const Fitter *fitter, const Logged *logged) {
    const LogTurn *turn = fitter->draft.logged->turn;
    uint64_t keywords = logged->keywords;
    if (turn_declared(turn, logged->id) || logged_is(logged, LOGGED_ATTACKING) ||
        turn_has_link(turn, LINK_MAY_ATTACK, logged->id, 0))
        keywords &= ~ARB_MAGIC_BIT(ARB_MAGIC_DEFENDER);
    if (logged_is(logged, LOGGED_ATTACKING) && !logged_is(logged, LOGGED_TAPPED))
        keywords |= ARB_MAGIC_BIT(ARB_MAGIC_VIGILANCE);
    return keywords;
}

static void fit_keywords(Fitter *fitter, const Logged *logged, const Permanent *measured,
                         Permanent *typed) {
    Permanent before = *typed;
    uint64_t wanted = wanted_keywords(fitter, logged);
    typed->keywords |= wanted & ~measured->keywords;
    typed->protection |= logged->protection & ~measured->protection;
    if (fitter->draft.has_cards) typed->rules |= logged->rules & ~measured->rules;
    fitter->has_changed |= traits_compare(&before, typed) != 0;
    fitter->has_failed |=
        (measured->keywords & logged_keywords() & ~(wanted | logged->keywords)) != 0;
}

static arb_status fit_once(Fitter *fitter, Refusal *error) {
    const LoggedPosition *logged = fitter->draft.logged;
    fitter->has_changed = false;
    TRY(write_and_read(fitter, false, error));
    TRY(give_facts(fitter, error));
    if (fitter->has_changed || fitter->has_failed) return ARB_OK;
    TRY(measure(fitter, error));
    for (size_t at = 0; at < logged->board->count; at++) {
        const LoggedPlace *place = &logged->places[at];
        if (!logged_is(place->logged, LOGGED_CREATURE)) continue;
        const Permanent *measured = measured_creature(fitter, place);
        fit_size(fitter, place->logged, measured, &fitter->draft.lines[at]);
        fit_keywords(fitter, place->logged, measured, &fitter->draft.lines[at].typed);
    }
    return ARB_OK;
}

/* Of one creature, against all those of the other side. */
typedef struct {
    size_t by_board, by_arena, disputed;
} Pairs;

static bool board_allows_block(const Fitter *fitter, const LoggedPlace *blocker,
                               const LoggedPlace *attacker) {
    const Permanent *attacking = measured_creature(fitter, attacker),
                    *blocking = measured_creature(fitter, blocker);
    Combatant combatant = attacker_combatant(attacking, (Boost){0}, 0);
    return !block_obstacle(blocking) &&
           !evasion_obstacle(&combatant, blocking,
                             player_lands(&fitter->measured.players[ARB_MAGIC_DEFENDING]));
}

static bool is_in_declaration(const Fitter *fitter, const LoggedPlace *place) {
    return place->number && creature_attacks(measured_creature(fitter, place));
}

static Pairs count_pairs(const Fitter *fitter, const LoggedPlace *place) {
    const LoggedPosition *logged = fitter->draft.logged;
    bool attacks = place->logged->seat == logged->turn->active_seat;
    Pairs pairs = {0};
    for (const LoggedPlace *other = logged->places; other < logged->places + logged->board->count;
         other++) {
        if (other->logged->seat == place->logged->seat || !is_in_declaration(fitter, other))
            continue;
        const LoggedPlace *blocker = attacks ? other : place, *attacker = attacks ? place : other;
        bool by_board = board_allows_block(fitter, blocker, attacker),
             by_arena = turn_has_link(logged->turn, LINK_MAY_BLOCK, blocker->logged->id,
                                      attacker->logged->id);
        pairs.by_board += by_board;
        pairs.by_arena += by_arena;
        pairs.disputed += by_board != by_arena;
    }
    /* Arena lists no blocker for an attacker that needs more than there are. */
    if (attacks && pairs.by_arena == 0 &&
        pairs.by_board < attacker_least_blockers(measured_creature(fitter, place)))
        return (Pairs){0};
    return pairs;
}

static void forbid(Fitter *fitter, const LoggedPlace *place, arb_magic_keyword keyword) {
    LoggedPosition *logged = fitter->draft.logged;
    Reference reference = {turn_role(logged->turn, place->logged->seat), place->number};
    fitter->draft.lines[place - logged->places].typed.keywords |= ARB_MAGIC_BIT(keyword);
    position_permanent(&fitter->measured, reference)->keywords |= ARB_MAGIC_BIT(keyword);
}

/* A creature that Arena let make no block can't block, if it let another block in its place. */
static bool is_barred_from_blocking(const Fitter *fitter, const LoggedPlace *blocker) {
    const LoggedPosition *logged = fitter->draft.logged;
    if (count_pairs(fitter, blocker).by_arena > 0) return false;
    for (const LoggedPlace *other = logged->places; other < logged->places + logged->board->count;
         other++)
        if (other->logged->seat != blocker->logged->seat && is_in_declaration(fitter, other) &&
            board_allows_block(fitter, blocker, other) && count_pairs(fitter, other).by_arena > 0)
            return true;
    return false;
}

/* Arena's list of legal blocks shows restrictions that the log does not name. */
static void fit_legal_blocks(Fitter *fitter) {
    LoggedPosition *logged = fitter->draft.logged;
    const LoggedPlace *end = logged->places + logged->board->count;
    for (const LoggedPlace *place = logged->places; place < end; place++)
        if (place->logged->seat != logged->turn->active_seat && place->number &&
            is_barred_from_blocking(fitter, place))
            forbid(fitter, place, ARB_MAGIC_CANT_BLOCK);
    for (const LoggedPlace *place = logged->places; place < end; place++) {
        if (place->logged->seat != logged->turn->active_seat || !is_in_declaration(fitter, place))
            continue;
        Pairs pairs = count_pairs(fitter, place);
        if (pairs.by_arena == 0 && pairs.by_board > 0)
            forbid(fitter, place, ARB_MAGIC_CANT_BE_BLOCKED);
        logged->allows_other_blocks |= pairs.by_arena > 0 && pairs.disputed > 0;
    }
}

static arb_status fit(Fitter *fitter, Refusal *error) {
    LoggedPosition *logged = fitter->draft.logged;
    fitter->has_failed = logged->allows_other_blocks = false;
    fitter->has_changed = true;
    for (fitter->pass = 0; fitter->has_changed && !fitter->has_failed; fitter->pass++) {
        TRY(fit_once(fitter, error));
        fitter->has_failed |= fitter->pass == MOST_PASSES;
    }
    if (fitter->has_failed) return ARB_OK;
    if (fitter->draft.step == ARB_MAGIC_BEFORE_BLOCKS && logged->turn->lists_blockers)
        fit_legal_blocks(fitter);
    TRY(write_and_read(fitter, true, error));
    logged->is_read = !fitter->has_failed;
    return ARB_OK;
}

/* A board that is refused is no fault of the user's. */
static arb_status try_to_fit(Fitter *fitter, bool with_text, Refusal *error) {
    TRY(board_draft_start(&fitter->draft, fitter->database, with_text, error));
    Refusal refusal;
    arb_status status = fit(fitter, &refusal);
    return status != ARB_OK && refusal_is_of_memory(&refusal) ? REFUSE_MEMORY(error) : ARB_OK;
}

arb_status logged_position_read(const LogTurn *turn, arb_magic_log_step step,
                                CardDatabase *database, LoggedPosition *logged, Refusal *error) {
    const LoggedBoard *board = &turn->boards[step];
    *logged = (LoggedPosition){turn, board};
    if (!board->is_known) return ARB_OK;
    logged->places = calloc(board->count + 1, sizeof *logged->places);
    Fitter fitter = {{logged, step, calloc(board->count + 1, sizeof(BoardLine))}, database};
    Warnings *warnings = database->warnings;
    database->warnings = NULL;
    /* Before damage all the text has acted that the log's sizes could show. */
    arb_status status = ARB_OK;
    if (!logged->places || !fitter.draft.lines) status = REFUSE_MEMORY(error);
    if (status == ARB_OK) status = try_to_fit(&fitter, step != ARB_MAGIC_BEFORE_DAMAGE, error);
    if (status == ARB_OK && !logged->is_read && fitter.draft.has_cards)
        status = try_to_fit(&fitter, false, error);
    database->warnings = warnings;
    position_free(&fitter.measured);
    free(fitter.draft.lines);
    return status;
}

arb_status logged_position_refuse(const LoggedPosition *logged, Refusal *error) {
    uint32_t turn = logged->turn->number;
    if (logged->turn->is_stale)
        return REFUSE(error, ARB_UNKNOWN, "stale-board",
                      "the log lacks a message, so the board of turn {turn} is stale", turn);
    if (!logged->board->is_known)
        return REFUSE(error, ARB_UNKNOWN, "no-such-board", "turn {turn} had no combat at that step",
                      turn);
    if (logged->board->players[0].life <= 0 || logged->board->players[1].life <= 0)
        return REFUSE(error, ARB_UNKNOWN, "no-life-left",
                      "a player had no life left at that step of turn {turn}", turn);
    return REFUSE(error, ARB_UNKNOWN, "board-not-writable",
                  "the board of turn {turn} is past what a board file can hold", turn);
}
