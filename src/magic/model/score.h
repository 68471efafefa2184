/* The score of a combat. */
#ifndef MAGIC_MODEL_SCORE_H
#define MAGIC_MODEL_SCORE_H

#include "arbitro/magic_combat.h"

typedef arb_magic_score Score;

/* More than any creature's power, and than any score. */
#define NEVER (INT64_MAX / 4)

/* Rules text can cost the attacker the game, or both players at once. Nothing else counts then. */
#define LOST_MATERIAL (-(INT64_C(1) << 56))
#define LOST_SCORE ((Score){false, LOST_MATERIAL})
#define DRAWN_SCORE ((Score){false, LOST_MATERIAL / 2})

static inline bool score_is_draw(Score score) { return score.material == LOST_MATERIAL / 2; }

static inline bool score_ends_attacker(Score score) {
    return score.material == LOST_MATERIAL || score_is_draw(score);
}

#define LETHAL_SCORE ((Score){.lethal = true})
#define LEAST_SCORE ((Score){false, -NEVER, -NEVER})
#define ANY_SURVIVAL ((Score){false, NEVER, NEVER})

/* Below, at or above 0 as `one` is worse, as good or better for the attacker. */
static inline int score_compare(Score one, Score other) {
    if (one.lethal || other.lethal) return one.lethal - other.lethal;
    if (one.material != other.material) return one.material > other.material ? 1 : -1;
    return (one.life > other.life) - (one.life < other.life);
}

static inline bool score_is_better_for(arb_magic_role player, Score one, Score other) {
    int order = score_compare(one, other);
    return player == ARB_MAGIC_ATTACKING ? order > 0 : order < 0;
}

/* As score_compare, but of two lethal scores the one that takes more life is the greater. */
static inline int score_compare_finely(Score one, Score other) {
    if (!one.lethal || !other.lethal) return score_compare(one, other);
    return (one.life > other.life) - (one.life < other.life);
}

#endif
