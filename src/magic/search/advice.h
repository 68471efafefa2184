/* The answer of either solver. */
#ifndef MAGIC_SEARCH_ADVICE_H
#define MAGIC_SEARCH_ADVICE_H

#include "magic/rules/declare/attack.h"
#include "magic/rules/referee.h"

#define SOLVER_NODES UINT64_C(70000000)

/* The fields of these mean what they do in arbitro/magic_combat.h. */
typedef struct {
    int32_t keep_life; /* 0 or more */
    uint32_t next;
    bool safe, ahead;
    uint32_t turns;
} AdviceOptions;

/* Who can force a win on the board as it stands. */
typedef struct {
    bool is_decided;
    arb_magic_role winner; /* by its role in the first turn */
    uint32_t turns;        /* of the quickest win; or else in which neither can */
} Verdict;

static inline bool verdict_wins(Verdict verdict, arb_magic_role player) {
    return verdict.is_decided && verdict.winner == player;
}

static inline bool verdict_loses(Verdict verdict, arb_magic_role player) {
    return verdict.is_decided && verdict.winner != player;
}

/* What comes of a choice in the turns after it. */
typedef struct {
    bool is_known;
    Verdict verdict;
    int32_t
        chance; /* the attacking player's by the estimate, in thousandths; or below 0 for none */
} Prospects;

/* Blocks, and the combat with the best division that is safe after them. */
typedef struct {
    struct Choice *blocks;
    Result result;
} Care;

typedef struct Choice {
    bool *attacks;
    uint32_t *blocks;
    MoreBlock *more_blocks; /* or NULL */
    size_t more_block_count;
    Opening opening;
    Result result;
    arb_magic_swing swing;
    Prospects prospects; /* when the advice looks ahead */

    /* Why the swing back is as it is. */
    bool safe_as_blocked;   /* after `blocks`, whatever is known of the others */
    bool divisions_untried; /* it is lethal after the division by score, and there were too many
                               others */
    bool needs_care;        /* against some blocks it is safe only by the right division */
    struct Choice *racing;  /* other blocks, after which it is lethal; or NULL */
    Care costliest;         /* the best such blocks for the defender; or all zeros */
    Result careful;         /* if `blocks` are such, the combat with that division; or all zeros */
} Choice;

static inline bool choice_is_careful(const Choice *choice) {
    return choice->careful.event_count > 0;
}

/* A lethal swing back may rest on divisions that were not tried, or on what is assumed of crews. */
bool choice_swing_is_proven(const Position *position, const Choice *choice);

/* A turn of a race: its start, and the combat in it, which has been played out. */
typedef struct {
    Position start;
    Choice choice;
} RaceTurn;

/* What the search of later turns has found. */
typedef struct {
    uint32_t horizon;           /* the turns that it was asked to search; 0 if there was none */
    Verdict verdict;            /* after the best choice */
    Prospects passive, all_out; /* of declaring as little as may be, and all the attackers */
    RaceTurn *line;             /* of best play, as far as it is known */
    size_t line_length;
    bool is_by_a_turn; /* the loser's next attack would have been lethal */
    bool is_assumed;   /* it forms no band, or has had to guess at crews, and so proves nothing */
} Race;

void race_free(Race *race);

typedef struct {
    Choice *choices;
    size_t count;
    bool proven;
    bool crews_in_doubt; /* an attack was passed over by what is assumed of crews */
    Score bound;
    arb_magic_loss certain_loss;
    int64_t certain_amount;
    uint64_t nodes;
    Race race; /* its line starts with the next turn */
} Advice;

/* Free the advice whether it succeeds or not. */
typedef arb_status Solver(const Position *position, const AdviceOptions *options,
                          const arb_search *settings, Advice *advice, Refusal *error);

/* Makes room for the best choice, `next` more, and one that is being weighed against them. */
arb_status advice_start(Advice *advice, uint32_t next, Refusal *error);
void advice_free(Advice *advice);

/* Adds a choice at this place in the order. If that makes more than `wanted`, the last goes. */
void advice_insert(Advice *advice, size_t place, Choice choice, size_t wanted);

/* Has the referee play each choice that has no events yet, into its result. The advice stays proven
 * only if they all are.
 */
arb_status advice_play(Advice *advice, const Position *position, int32_t keep_life,
                       const arb_search *settings, Refusal *error);

/* Fills in who attacks and who blocks. Free the choice whether this succeeds or not. */
arb_status choice_make(Choice *choice, const Attack *attack, const Block *plan, Refusal *error);
void choice_free(Choice *choice);

/* Sets the blocks and the opening of a choice from a position that the opening has left. */
arb_status choice_of_blocks(Choice *choice, const Position *start, const Position *blocked,
                            Refusal *error);

/* Gives it the other's blocks and opening. */
arb_status choice_copy_blocks(Choice *choice, const Choice *other, const Position *position,
                              Refusal *error);

/* All but its result, in place of what `copy` held. */
arb_status choice_copy(Choice *copy, const Choice *choice, const Position *position,
                       Refusal *error);

/* The same for one that is held by a pointer, which may be NULL at first. */
arb_status choice_keep_blocks(Choice **kept, const Choice *other, const Position *position,
                              Refusal *error);

/* The same attack and opening with no blocks. It borrows from the choice. */
static inline Choice choice_unblocked(const Choice *choice) {
    return (Choice){choice->attacks, .opening = choice->opening};
}

size_t choice_attacker_count(const Position *position, const Choice *choice);
size_t choice_blocker_count(const Position *position, const Choice *choice);

/* Of a choice that has been played out. */
static inline bool choice_has_attack(const Position *position, const Choice *choice) {
    return choice_attacker_count(position, choice) > 0 ||
           result_has_token_attack(position, &choice->result);
}

/* As position_copy, with the choice's attack and blocks, or no blocks if those are NULL, and no
 * shares. */
arb_status choice_declare(const Choice *choice, const Position *position, Position *declared,
                          Refusal *error);

/* A quota for playing out one choice. It holds enough for a usual combat, so that the choice is
 * told rightly even after the budget has run out. Do not close it. */
enum { REPLAY_NODES = 100 * 1000 };
static inline Quota replay_quota(Budget *budget) { return (Quota){budget, 0, REPLAY_NODES}; }

/* What would come of its attack with no blocks at all. ARB_ILLEGAL if some are required. */
arb_status choice_play_unblocked(const Choice *choice, const Position *position, Result *result,
                                 Refusal *error);

#endif
