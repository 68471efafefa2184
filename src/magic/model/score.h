/* The score of a combat. */
#ifndef MAGIC_MODEL_SCORE_H
#define MAGIC_MODEL_SCORE_H

#include "arbitro/magic_combat.h"

typedef arb_magic_score Score;

/* More than any creature's power, and than any score. */
#define NEVER (INT64_MAX / 4)

/* Rules text can cost the attacker the game. That counts as so much material, and a draw as half.
 */
#define ATTACKER_LOSES (-(INT64_C(1) << 56))

static inline bool score_ends_attacker(Score score) {
    return !score.lethal && score.material < ATTACKER_LOSES / 4 &&
           score.material > 2 * ATTACKER_LOSES;
}

static inline bool score_is_draw(Score score) {
    return score_ends_attacker(score) && score.material > ATTACKER_LOSES / 4 * 3;
}

/* The material itself. */
static inline int64_t score_material(Score score) {
    if (!score_ends_attacker(score)) return score.material;
    return score.material - (score_is_draw(score) ? ATTACKER_LOSES / 2 : ATTACKER_LOSES);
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

/* The same, but of two lethal scores the one that takes more life is the greater. */
static inline int score_compare_finely(Score one, Score other) {
    if (!one.lethal || !other.lethal) return score_compare(one, other);
    return (one.life > other.life) - (one.life < other.life);
}

#endif
