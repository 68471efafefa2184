/* Magic's referee and solvers. Include arbitro/magic.h for the whole game.
 *
 * Each function fills in a result that you free, whether it succeeds or not. `options` and
 * `search` may be NULL. */
#ifndef ARBITRO_MAGIC_COMBAT_H
#define ARBITRO_MAGIC_COMBAT_H

#include "magic_board.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { ARB_MAGIC_CHOICE_LIMIT = 100 };

/* Turns count both players', from 1 for the one that is asked about. */
enum {
    ARB_MAGIC_USUAL_TURNS_AHEAD = 4,
    ARB_MAGIC_USUAL_RACE_TURNS = 20,
    ARB_MAGIC_TURN_LIMIT = 60
};

/* Seen from the attacker, and compared in this order. All lethal scores are equal. */
typedef struct arb_magic_score {
    bool lethal;
    int64_t material; /* the worth of the dead blockers, less that of the dead attackers */
    int64_t life;     /* net life lost by the defender + gained by the attacker + 2 * poison */
} arb_magic_score;

/* Below, at or above 0 as `one` is worse, as good or better for the attacker. */
ARB_API int arb_magic_score_compare(arb_magic_score one, arb_magic_score other);

typedef struct arb_magic_options {
    int32_t keep_life; /* falling below this is losing: for the defender or, in arb_magic_attack,
                          for the attacker on the swing back */
    uint32_t next;     /* how many next-best choices to find, up to ARB_MAGIC_CHOICE_LIMIT */
    bool safe;         /* only attacks after which the swing back is not lethal */
    /* Above 0, advice plays to win the game: it takes a forced win within so many turns, puts off
     * or avoids a forced loss, and otherwise goes by an estimate. Up to ARB_MAGIC_TURN_LIMIT. */
    uint64_t turns_ahead;
    uint64_t reserved[3];
} arb_magic_options;

/* Who can force a win on the board as it stands, with no new cards. */
typedef struct arb_magic_race_verdict {
    uint32_t winner; /* 1 for the player who attacks in turn 1, 2 for the other, or 0 for neither */
    uint32_t turns;  /* of the quickest forced win; or with no winner, those that were searched */
} arb_magic_race_verdict;

typedef enum arb_magic_phase {
    ARB_MAGIC_PHASE_ATTACKERS,
    ARB_MAGIC_PHASE_BLOCKERS,
    ARB_MAGIC_PHASE_FIRST_STRIKE,
    ARB_MAGIC_PHASE_DAMAGE,
    ARB_MAGIC_PHASE_END
} arb_magic_phase;

typedef enum arb_magic_event_kind {
    ARB_MAGIC_EVENT_ATTACKS,
    ARB_MAGIC_EVENT_BLOCKS, /* the target */

    /* The creature's size changes by `amount`. */
    ARB_MAGIC_EVENT_EXALTED,
    ARB_MAGIC_EVENT_BATTLE_CRY,
    ARB_MAGIC_EVENT_BUSHIDO,
    ARB_MAGIC_EVENT_RAMPAGE,
    ARB_MAGIC_EVENT_FLANKING,

    ARB_MAGIC_EVENT_AFFLICT,

    /* It deals `amount` to the target: as damage, -1/-1 counters or poison counters. */
    ARB_MAGIC_EVENT_DAMAGE,
    ARB_MAGIC_EVENT_WITHER,
    ARB_MAGIC_EVENT_TRAMPLE,
    ARB_MAGIC_EVENT_INFECT,

    /* `amount` of its damage to the target is prevented. */
    ARB_MAGIC_EVENT_PROTECTION,
    ARB_MAGIC_EVENT_ABSORB,
    ARB_MAGIC_EVENT_SHIELD,

    ARB_MAGIC_EVENT_NO_BLOCKER_LEFT, /* so it deals no damage */
    ARB_MAGIC_EVENT_SHIELD_SPENT,
    ARB_MAGIC_EVENT_LIFELINK,
    ARB_MAGIC_EVENT_TOXIC,
    ARB_MAGIC_EVENT_INDESTRUCTIBLE, /* saves it */

    /* It dies. */
    ARB_MAGIC_EVENT_LETHAL_DAMAGE,
    ARB_MAGIC_EVENT_DEATHTOUCH,
    ARB_MAGIC_EVENT_NO_TOUGHNESS,
    ARB_MAGIC_EVENT_SACRIFICED,

    ARB_MAGIC_EVENT_PERSIST,
    ARB_MAGIC_EVENT_PERSIST_FAILS, /* it comes back with no toughness, and dies again */
    ARB_MAGIC_EVENT_UNDYING,
    ARB_MAGIC_EVENT_POISONOUS,

    /* The defender loses. `amount` is the life, the poison, or the creature's commander damage. */
    ARB_MAGIC_EVENT_LOSES_BY_LIFE,
    ARB_MAGIC_EVENT_LOSES_BY_POISON,
    ARB_MAGIC_EVENT_LOSES_BY_COMMANDER
} arb_magic_event_kind;

typedef struct arb_magic_event {
    arb_magic_phase phase;
    arb_magic_event_kind kind;
    arb_magic_role role; /* the creature's side */
    uint32_t creature;   /* its number; 0 when the event is the player's */
    uint32_t target;     /* a number on the other side; 0 for the defending player, or for none */
    int64_t amount;
} arb_magic_event;

typedef enum arb_magic_fate {
    ARB_MAGIC_SURVIVES,
    ARB_MAGIC_DIES,
    ARB_MAGIC_RETURNS /* dies and comes back, which costs half its worth, rounded up */
} arb_magic_fate;

/* One creature after the combat. */
typedef struct arb_magic_aftermath {
    arb_magic_fate fate;
    int32_t shields;
    int64_t counters, damage;
    int64_t player_damage; /* that it dealt to the defending player */
} arb_magic_aftermath;

typedef enum arb_magic_loss {
    ARB_MAGIC_NO_LOSS,
    ARB_MAGIC_LOSS_BY_LIFE,
    ARB_MAGIC_LOSS_BY_POISON,
    ARB_MAGIC_LOSS_BY_COMMANDER,
    ARB_MAGIC_LOSS_BY_KEEP_LIFE /* the game goes on, but the score is lethal */
} arb_magic_loss;

typedef struct arb_magic_result {
    arb_magic_score score;
    arb_magic_loss loss;               /* the defender's */
    bool proven;                       /* that the damage is divided as is best */
    int64_t life[2];                   /* by arb_magic_role */
    int64_t poison;                    /* the defender's */
    arb_magic_aftermath *creatures[2]; /* by arb_magic_role, in the board's order */
    arb_magic_event *events;           /* in order */
    size_t event_count;
    uint64_t reserved[4];
} arb_magic_result;

/* Referees the combat as declared. Refuses an illegal attack, block or share with ARB_ILLEGAL. */
ARB_API arb_status arb_magic_combat(const arb_magic_board *board, const arb_magic_options *options,
                                    const arb_search *search, arb_magic_result *result,
                                    arb_error *error);

ARB_API void arb_magic_result_free(arb_magic_result *result);

/* Whether the opponent could win with the next turn's attack, if nothing more is cast. */
typedef enum arb_magic_swing {
    ARB_MAGIC_SWING_NONE, /* not asked, or the game is over */
    ARB_MAGIC_SWING_SAFE,
    ARB_MAGIC_SWING_LETHAL,           /* after the best blocks, or after some others */
    ARB_MAGIC_SWING_LETHAL_UNBLOCKED, /* not after the best, but if the opponent does not block */
    ARB_MAGIC_SWING_UNKNOWN           /* not every block could be tried */
} arb_magic_swing;

typedef struct arb_magic_choice {
    bool *attacks;    /* for each of the attacking player's creatures */
    uint32_t *blocks; /* for each blocker, its attacker's number or 0 */
    arb_magic_result result;
    arb_magic_swing swing;
    /* With `turns_ahead`: the attacking player's estimated chance to win, in thousandths, or below
     * 0 if there is none; and what is proven after this choice. */
    int64_t chance;
    arb_magic_race_verdict verdict;
    uint64_t reserved[2];
} arb_magic_choice;

typedef struct arb_magic_advice {
    arb_magic_choice *choices; /* the best first; there is always one */
    size_t count;
    bool proven;
    arb_magic_score bound; /* no choice is better than this for the player who chooses */

    /* For blocks: the way in which every block loses, if there is one, and the least net life lost
     * or poison given. */
    arb_magic_loss certain_loss;
    int64_t certain_amount;

    uint64_t nodes;
    uint64_t reserved[4];
} arb_magic_advice;

/* The blocks with the least score. The board's own `blocks` and shares are ignored. */
ARB_API arb_status arb_magic_block(const arb_magic_board *board, const arb_magic_options *options,
                                   const arb_search *search, arb_magic_advice *advice,
                                   arb_error *error);

/* The attack with the greatest score against the best blocks. A creature marked `home` stays back,
 * and a band goes whole or not at all. With `safe` and no safe attack, it gives the best of all. */
ARB_API arb_status arb_magic_attack(const arb_magic_board *board, const arb_magic_options *options,
                                    const arb_search *search, arb_magic_advice *advice,
                                    arb_error *error);

ARB_API void arb_magic_advice_free(arb_magic_advice *advice);

#ifdef __cplusplus
}
#endif
#endif
