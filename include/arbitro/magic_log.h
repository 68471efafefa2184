/* The games in Arena's Player.log, and the review of their attacks and blocks. Include
 * arbitro/magic.h for the whole game. "You" are the player whose log it is. */
#ifndef ARBITRO_MAGIC_LOG_H
#define ARBITRO_MAGIC_LOG_H

#include "magic_cards.h"
#include "magic_combat.h"

#ifdef __cplusplus
extern "C" {
#endif

/* New, feed it the unzipped file in chunks of any size, finish, ask, and free. It keeps no name or
 * id of an account or a match. Once it is finished, threads may share it. */
typedef struct arb_magic_log arb_magic_log;

/* NULL when out of memory. */
ARB_API arb_magic_log *arb_magic_log_new(void);
ARB_API arb_status arb_magic_log_feed(arb_magic_log *log, const void *bytes, size_t size,
                                      arb_error *error);

/* Refuses a log that was written without detailed logging. */
ARB_API arb_status arb_magic_log_finish(arb_magic_log *log, arb_error *error);
ARB_API void arb_magic_log_free(arb_magic_log *log);

typedef enum arb_magic_game_result {
    ARB_MAGIC_GAME_UNFINISHED,
    ARB_MAGIC_GAME_WON,
    ARB_MAGIC_GAME_LOST,
    ARB_MAGIC_GAME_DRAWN
} arb_magic_game_result;

typedef struct arb_magic_log_game {
    arb_magic_game_result result;
    size_t turn_count; /* of those that the log shows */
    uint64_t started;  /* in seconds since 1970, or 0 */
    uint64_t reserved[4];
} arb_magic_log_game;

typedef struct arb_magic_log_turn {
    uint32_t number; /* both players' turns count */
    bool is_yours;
    bool has_combat;                   /* a creature attacked */
    bool is_stale;                     /* Arena left out a message, so the turn has no boards */
    int32_t your_life, opponents_life; /* at its end */
    uint64_t reserved[4];
} arb_magic_log_turn;

/* Games and turns are counted from 0. Each is false after the last. */
ARB_API bool arb_magic_log_get_game(const arb_magic_log *log, size_t game,
                                    arb_magic_log_game *found);
ARB_API bool arb_magic_log_get_turn(const arb_magic_log *log, size_t game, size_t turn,
                                    arb_magic_log_turn *found);

typedef enum arb_magic_log_step {
    ARB_MAGIC_BEFORE_ATTACK, /* for finding the best attack */
    ARB_MAGIC_BEFORE_BLOCKS, /* for finding the best blocks; it also has those that were made */
    ARB_MAGIC_BEFORE_DAMAGE  /* for the referee: sizes, keywords, blocks and divisions */
} arb_magic_log_step;

/* A board file for arb_magic_position_read with the same cards, which may be NULL. It ends with a
 * zero. Refuses with ARB_UNKNOWN if the turn has no such board, and *text is then NULL. */
ARB_API arb_status arb_magic_log_board(const arb_magic_log *log, size_t game, size_t turn,
                                       arb_magic_log_step step, const arb_magic_cards *cards,
                                       char **text, arb_error *error);
ARB_API void arb_magic_log_board_free(char *text);

typedef enum arb_magic_finding {
    ARB_MAGIC_NO_FINDING,
    ARB_MAGIC_MISSED_LETHAL,
    ARB_MAGIC_LOSING_BLOCK,  /* it lost the game, and other blocks survive */
    ARB_MAGIC_LOSING_ATTACK, /* the swing back won the game, and another choice survives that */
    ARB_MAGIC_NEEDLESS_LOSS  /* a creature died, and another choice does as much without that */
} arb_magic_finding;

/* What could explain a play. */
enum arb_magic_excuse {
    ARB_MAGIC_UNKNOWN_ABILITY = 1 << 0,
    ARB_MAGIC_UNKNOWN_EFFECT = 1 << 1,
    ARB_MAGIC_UNREAD_TEXT = 1 << 2,
    ARB_MAGIC_OTHER_DEFENDER = 1 << 3, /* a planeswalker or a battle was attacked */
    ARB_MAGIC_OPEN_MANA = 1 << 4,      /* the opponent's */
    ARB_MAGIC_OWN_TRICK = 1 << 5,
    ARB_MAGIC_LOST_ANYWAY = 1 << 6, /* in a later turn, without a new card */
    ARB_MAGIC_OTHER_GAIN = 1 << 7   /* an ability may have made the loss worth while */
};

/* Your attack in your own turn, and your blocks in the opponent's. */
typedef struct arb_magic_log_review {
    /* False, with all else zero, if there was no choice, or the board is stale, too large to
     * search, or lacks what made the play legal. */
    bool is_judged;
    arb_magic_finding finding;
    bool is_mistake;  /* there is a finding, and no excuse */
    uint32_t excuses; /* arb_magic_excuse */
    /* After the play that was made and after the best: as in arb_magic_choice. */
    arb_magic_race_verdict verdict, best_verdict;
    int64_t chance, best_chance;
    uint64_t reserved[4];
} arb_magic_log_review;

ARB_API arb_status arb_magic_log_review_turn(const arb_magic_log *log, size_t game, size_t turn,
                                             const arb_magic_cards *cards, const arb_search *search,
                                             arb_magic_log_review *review, arb_error *error);

#ifdef __cplusplus
}
#endif
#endif
