/* The best attack, and whether it leaves the attacker open to a lethal swing back. */
#include "magic/search/attack_tree.h"

typedef struct {
    const Board *board;
    int32_t keep_life;
    Budget *budget;
    const arb_search *settings;
    bool unsure; /* an attack was turned down that may be safe */
} SwingBack;

/* Bushido, rampage and exalted wear off, and -1/-1 counters do not (514.2, 704.5f). */
static bool outlives_turn(const Creature *creature, arb_magic_aftermath after) {
    return after.fate != ARB_MAGIC_DIES && creature->toughness + after.counters > 0;
}

/* The creature in the next turn. The opponent untaps, and the attacking player does not. */
static Creature carry_over(Creature creature, arb_magic_role role, arb_magic_aftermath after) {
    bool tapped = creature_is(&creature, ARB_MAGIC_TAPPED) ||
                  (creature_attacks(&creature) && !creature_has(&creature, ARB_MAGIC_VIGILANCE));
    creature.states &= ARB_MAGIC_TOKEN | ARB_MAGIC_COMMANDER;
    if (role == ARB_MAGIC_ATTACKING && tapped && after.fate == ARB_MAGIC_SURVIVES)
        creature.states |= ARB_MAGIC_TAPPED;
    creature.counters = (int32_t)after.counters;
    creature.shields = after.shields;
    creature.damage = 0;
    creature.band = creature.blocks = 0;
    return creature;
}

static arb_status turn_board(const Board *board, const Result *result, Board *next,
                             arb_error *error) {
    for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++) {
        const arb_magic_side *side = &board->sides[role];
        arb_magic_role next_role = (arb_magic_role)!role;
        next->sides[next_role] =
            (arb_magic_side){.life = (int32_t)least_of(result->life[role], INT32_MAX),
                             .poison = side->poison,
                             .lands = side->lands};
        for (size_t at = 0; at < side->count; at++) {
            if (!outlives_turn(&side->creatures[at], result->creatures[role][at])) continue;
            Creature creature = carry_over(side->creatures[at], role, result->creatures[role][at]);
            TRY(arb_magic_board_add(next, next_role, &creature, 1, error));
        }
    }
    return ARB_OK;
}

/* Plays the attack with the choice's blocks, and then looks for a lethal attack in reply. */
static arb_status swing_after(const SwingBack *swing_back, const Choice *choice,
                              arb_magic_swing *swing, arb_error *error) {
    Board declared, next = {0};
    Result result = {0};
    Choice replies[2] = {{0}};
    Advice advice = {.choices = replies};
    *swing = ARB_MAGIC_SWING_NONE;
    arb_status status = choice_declare(choice, swing_back->board, &declared, error);
    if (status == ARB_OK && !choice->blocks) status = referee_check(&declared, error);
    Quota quota = replay_quota(swing_back->budget);
    if (status == ARB_OK) status = referee_play(&declared, 0, &quota, &result, error);
    if (status == ARB_ILLEGAL && !choice->blocks) {
        status = ARB_OK;
    } else if (status == ARB_OK && !result.proven && atomic_load(&swing_back->budget->exhausted)) {
        *swing = ARB_MAGIC_SWING_UNKNOWN;
    } else if (status == ARB_OK && !result.score.lethal) {
        status = turn_board(&declared, &result, &next, error);
        AttackQuery query = {.board = &next,
                             .budget = swing_back->budget,
                             .settings = swing_back->settings,
                             .keep_life = swing_back->keep_life,
                             .wanted = 1,
                             .only_lethal = true};
        if (status == ARB_OK) status = attack_tree_search(&query, &advice, error);
        *swing = advice.count > 0 ? ARB_MAGIC_SWING_LETHAL
                 : advice.proven  ? ARB_MAGIC_SWING_SAFE
                                  : ARB_MAGIC_SWING_UNKNOWN;
    }
    choice_free(&replies[0]);
    arb_magic_result_free(&result);
    arb_magic_board_free(&next);
    arb_magic_board_free(&declared);
    return status;
}

/* An opponent who could win the race need not block, if it may refuse to and lives through that. */
static arb_status find_swing(const SwingBack *swing_back, Choice *choice, arb_error *error) {
    TRY(swing_after(swing_back, choice, &choice->swing, error));
    bool blocked = false;
    for (size_t at = 0; at < swing_back->board->sides[ARB_MAGIC_DEFENDING].count; at++)
        blocked |= choice->blocks[at] != 0;
    if (choice->swing != ARB_MAGIC_SWING_SAFE || !blocked) return ARB_OK;
    arb_magic_swing swing;
    TRY(swing_after(swing_back, &(Choice){.attacks = choice->attacks}, &swing, error));
    if (swing == ARB_MAGIC_SWING_LETHAL) choice->swing = ARB_MAGIC_SWING_LETHAL_UNBLOCKED;
    if (swing == ARB_MAGIC_SWING_UNKNOWN) choice->swing = swing;
    return ARB_OK;
}

static arb_status accept_safe(void *data, Choice *choice, bool *accepted, arb_error *error) {
    SwingBack *swing_back = data;
    TRY(find_swing(swing_back, choice, error));
    *accepted = choice->swing == ARB_MAGIC_SWING_NONE || choice->swing == ARB_MAGIC_SWING_SAFE;
    swing_back->unsure |= choice->swing == ARB_MAGIC_SWING_UNKNOWN;
    return ARB_OK;
}

static arb_status check_home(const arb_magic_side *side, arb_error *error) {
    for (size_t at = 0; at < side->count; at++)
        if (!creature_attacks(&side->creatures[at])) TRY(attacker_check(side, at + 1, error));
    return bands_check(side, error);
}

/* Each search has a budget of its own, so that one that runs out leaves the rest something. */
static void renew(SwingBack *swing_back, Advice *advice, const char *job) {
    advice->nodes += atomic_load(&swing_back->budget->drawn);
    bool cancelled = atomic_load(&swing_back->budget->exhausted) &&
                     !search_report(swing_back->settings, job, 0, 0);
    budget_start(swing_back->budget, swing_back->settings, job, SOLVER_NODES / 4);
    atomic_store(&swing_back->budget->exhausted, cancelled);
}

arb_status arb_magic_attack(const Board *board, const arb_magic_options *options,
                            const arb_search *settings, Advice *advice, arb_error *error) {
    arb_magic_options chosen = options ? *options : (arb_magic_options){0};
    TRY(advice_start(advice, board, &chosen, error));
    TRY(check_home(&board->sides[ARB_MAGIC_ATTACKING], error));
    Budget budget;
    budget_start(&budget, settings, "choosing attackers", SOLVER_NODES);
    SwingBack swing_back = {board, chosen.keep_life, &budget, settings};
    AttackQuery query = {.board = board,
                         .budget = &budget,
                         .settings = settings,
                         .wanted = chosen.next + 1,
                         .accept = chosen.safe ? accept_safe : NULL,
                         .data = &swing_back};
    TRY(attack_tree_search(&query, advice, error));
    bool proven = advice->proven && !swing_back.unsure, safe = chosen.safe && advice->count > 0;
    if (advice->count == 0) {
        query.accept = NULL;
        renew(&swing_back, advice, "choosing attackers");
        TRY(attack_tree_search(&query, advice, error));
    }
    advice->proven &= proven;
    if (swing_back.unsure) advice->bound = LETHAL_SCORE;
    renew(&swing_back, advice, "weighing the swing back");
    Budget replays;
    referee_budget(&replays, settings);
    for (Choice *choice = advice->choices; choice < advice->choices + advice->count; choice++) {
        if (!safe) TRY(find_swing(&swing_back, choice, error));
        TRY(choice_play(choice, board, 0, &replays, error));
        advice->proven &= choice->result.proven;
    }
    if (advice->proven) advice->bound = advice->choices->result.score;
    advice->nodes += atomic_load(&budget.drawn);
    return ARB_OK;
}
