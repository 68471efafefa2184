/* Boards of real cards, whose rules text is at work. Include arbitro/magic.h for the whole game.
 *
 * An arb_magic_board holds only creatures and their keywords. A position also holds every other
 * permanent, what is attached to what, their abilities, facts, hands, mana and plays. Neither a
 * position nor an answer changes once it is made, so threads may share them. */
#ifndef ARBITRO_MAGIC_POSITION_H
#define ARBITRO_MAGIC_POSITION_H

#include "magic_cards.h"
#include "magic_combat.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct arb_magic_position arb_magic_position;

/* Reads a board file. `cards` may be NULL, and must otherwise outlast the position. After a refusal
 * *position is NULL. */
ARB_API arb_status arb_magic_position_read(const char *bytes, size_t size,
                                           const arb_magic_cards *cards,
                                           arb_magic_position **position, arb_error *error);
ARB_API void arb_magic_position_free(arb_magic_position *position);

/* What was read but looks like a slip, such as an unknown name before a size. Counted from 0; NULL
 * after the last. */
ARB_API const char *arb_magic_position_warning(const arb_magic_position *position, size_t at);

/* Of one side's creatures, which are numbered from 1. */
ARB_API size_t arb_magic_position_count(const arb_magic_position *position, arb_magic_role role);

/* A creature with every static ability applied. Its strings last as long as the position. */
ARB_API arb_status arb_magic_position_creature(const arb_magic_position *position,
                                               arb_magic_role role, size_t number,
                                               arb_magic_creature *creature, arb_error *error);

typedef struct arb_magic_answer arb_magic_answer;

/* As arb_magic_combat, arb_magic_block and arb_magic_attack. After a refusal *answer is NULL. */
ARB_API arb_status arb_magic_position_combat(const arb_magic_position *position,
                                             const arb_magic_options *options,
                                             const arb_search *search, arb_magic_answer **answer,
                                             arb_error *error);
ARB_API arb_status arb_magic_position_block(const arb_magic_position *position,
                                            const arb_magic_options *options,
                                            const arb_search *search, arb_magic_answer **answer,
                                            arb_error *error);
ARB_API arb_status arb_magic_position_attack(const arb_magic_position *position,
                                             const arb_magic_options *options,
                                             const arb_search *search, arb_magic_answer **answer,
                                             arb_error *error);

/* The players take turns to attack, for up to `turns` of both players, or with 0 for
 * ARB_MAGIC_USUAL_RACE_TURNS. The choices of its advice are the turns of best play, as far as they
 * were found, so there may be none. The players change roles in each, and the creatures that are
 * left are numbered anew. */
ARB_API arb_status arb_magic_position_race(const arb_magic_position *position, uint32_t turns,
                                           const arb_search *search, arb_magic_answer **answer,
                                           arb_error *error);

ARB_API void arb_magic_answer_free(arb_magic_answer *answer);

/* It lasts as long as the answer. That of a combat has the one choice that was declared.
 *
 * A result lists no token that was made, and no events: arb_run tells those under --explain, with
 * the targets that were chosen. A creature that is exiled or returned to a hand has the fate
 * ARB_MAGIC_DIES. */
ARB_API const arb_magic_advice *arb_magic_answer_advice(const arb_magic_answer *answer);

/* Of a race, or after the best choice with `turns_ahead`. */
ARB_API arb_magic_race_verdict arb_magic_answer_verdict(const arb_magic_answer *answer);

/* The creatures that one side has in a choice, counted from 0. */
ARB_API size_t arb_magic_answer_count(const arb_magic_answer *answer, size_t choice,
                                      arb_magic_role role);

/* Whether the blocker blocks the attacker in a choice, counted from 0. The advice itself shows only
 * the first block of a creature that makes several. */
ARB_API bool arb_magic_answer_blocks(const arb_magic_answer *answer, size_t choice, size_t blocker,
                                     size_t attacker);

/* A player, with `number` 0 and no `name`; a creature, by its number; or another permanent or a
 * card, with `number` 0. */
typedef struct arb_magic_party {
    arb_magic_role role;
    uint32_t number;
    const char *name; /* or NULL */
} arb_magic_party;

/* A spell that is cast, or an ability that is activated. It lasts as long as the answer. */
typedef struct arb_magic_play {
    arb_magic_phase step; /* it comes after this step's declaration or damage */
    bool is_spell;
    bool responds; /* to the play before it, or to a trigger */
    arb_magic_party source;
    const arb_magic_party *targets;
    size_t target_count;
    const arb_magic_party *payment; /* what a cost sacrifices, taps or the like; or NULL */
    uint32_t ability, mode;         /* each counted from 1 where there was a choice, and else 0 */
    int32_t x;                      /* or below 0 */
    uint64_t reserved[4];
} arb_magic_play;

/* The plays of a choice in their order. Both are counted from 0; NULL after the last. */
ARB_API const arb_magic_play *arb_magic_answer_play(const arb_magic_answer *answer, size_t choice,
                                                    size_t at);

/* Rules text can cost the attacker the game. Such a score is below every other. */
ARB_API bool arb_magic_score_loses(arb_magic_score score);

/* False if text that was not read, a fact that was not given or a limit could change the answer. */
ARB_API bool arb_magic_answer_is_reliable(const arb_magic_answer *answer);

/* One cause of that. The strings last as long as the answer. */
typedef struct arb_magic_doubt {
    const char *card, *text;
    const char *fact;    /* whose giving would remove the doubt, or NULL */
    arb_magic_role role; /* the player of that fact */
    bool of_swing;       /* it bears only on later turns */
    uint64_t reserved[4];
} arb_magic_doubt;

/* Counted from 0; NULL after the last. */
ARB_API const arb_magic_doubt *arb_magic_answer_doubt(const arb_magic_answer *answer, size_t at);

#ifdef __cplusplus
}
#endif
#endif
