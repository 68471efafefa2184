/* What the review of one turn has found. */
#ifndef MAGIC_SEARCH_REVIEW_FINDINGS_H
#define MAGIC_SEARCH_REVIEW_FINDINGS_H

#include "magic/model/log.h"
#include "magic/rules/text/doubts.h"
#include "magic/search/advice.h"

typedef enum {
    NO_CHOICE, /* nothing could attack or block, or the game ended first */
    JUDGED,
    PLAY_NOT_LEGAL, /* on this board, which must therefore lack something */
    BOARD_TOO_LARGE
} ReviewState;

/* Starts as all zeros. Its choices number the creatures as the logged position does. */
typedef struct {
    const LoggedPosition *logged;
    arb_magic_role player;
    ReviewState state;
    Position position; /* with tricks allowed */
    Choice made;       /* the attack and the blocks of the log */
    Advice best, played;
    bool is_best;        /* no other choice is known to do better */
    bool was_won;        /* the game, in this turn */
    bool went_otherwise; /* than the end in this turn that the board promises for the play */
    bool held_trick;     /* that the play needed in order to win or to survive */
    Doubts doubts;
    size_t
        doubt_count; /* of those that bear on the finding, or on the best play if there is none */

    arb_magic_finding finding;
    Advice saving;    /* for a needless loss: the choice that avoids it, */
    Result lost;      /* and what the referee makes of the log's attack and blocks */
    uint32_t excuses; /* arb_magic_excuse */
} LogReview;

static inline bool review_is_mistake(const LogReview *review) {
    return review->finding != ARB_MAGIC_NO_FINDING && !review->excuses;
}

/* What a finding says should have been played. */
static inline const Choice *review_remedy(const LogReview *review) {
    if (review->finding == ARB_MAGIC_NEEDLESS_LOSS) return review->saving.choices;
    return review->held_trick ? review->played.choices : review->best.choices;
}

/* As result_next_play, for the player's own spells and abilities. False after the last. */
static inline bool review_next_own_play(const LogReview *review, const Result *result, size_t *at,
                                        Play *play) {
    while (result_next_play(&review->position, result, at, play))
        if (play->source.role == review->player) return true;
    return false;
}

/* For a needless loss: whether the other choice saves the player's creature of that number. */
static inline bool review_saves(const LogReview *review, size_t number) {
    return review->lost.creatures[review->player][number - 1].fate != ARB_MAGIC_SURVIVES &&
           review->saving.choices->result.creatures[review->player][number - 1].fate ==
               ARB_MAGIC_SURVIVES;
}

/* Those that are gaps in the board, and not things that a player could have done. */
enum {
    EXCUSES_OF_BOARD = ARB_MAGIC_UNKNOWN_ABILITY | ARB_MAGIC_UNKNOWN_EFFECT |
                       ARB_MAGIC_UNREAD_TEXT | ARB_MAGIC_OTHER_DEFENDER
};

#endif
