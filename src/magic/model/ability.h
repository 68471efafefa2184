/* Abilities other than the keywords of the table (113). Like terms, they never change. */
#ifndef MAGIC_MODEL_ABILITY_H
#define MAGIC_MODEL_ABILITY_H

#include "core/text.h"
#include "magic/model/mana.h"
#include "magic/model/terms.h"

struct Permanent;
typedef struct Ability Ability;

/* What can set off an ability. Each has a subject, and some have an other and an amount. */
typedef enum {
    ON_COMBAT = 1 << 0, /* its beginning; the subject is the active player */
    ON_ATTACKS = 1 << 1,
    ON_BLOCKS = 1 << 2,  /* the other */
    ON_BLOCKED = 1 << 3, /* by the other */
    ON_UNBLOCKED = 1 << 4,
    ON_DAMAGES = 1 << 5, /* the other */
    ON_DAMAGED = 1 << 6, /* by the other */
    ON_DIES = 1 << 7,    /* of any permanent that is put into a graveyard */
    ON_LEAVES = 1 << 8,
    ON_TAPPED = 1 << 9,
    ON_GAINS_LIFE = 1 << 10,
    ON_LOSES_LIFE = 1 << 11,
    ON_END_OF_COMBAT = 1 << 12,
    ON_ENTERS = 1 << 13,
    ON_SACRIFICED = 1 << 14,
    ON_UNTAPPED = 1 << 15,
    ON_TARGETED = 1 << 16, /* by an ability of the other */
    ON_COUNTERS = 1 << 17,
    ON_DRAWS = 1 << 18,
    ON_CREWS = 1 << 19, /* the other */

    /* Of these only the fact that they may have happened is known. */
    ON_CARDS_MOVE = 1 << 20, /* among hands, libraries, graveyards and exile */
    ON_LANDS = 1 << 21,      /* a land enters from one of those */
    ON_OTHER_ACTION = 1 << 22,

    ON_OTHER_STEP = 1 << 23, /* one between this combat and the next */
    ON_PLAY = 1 << 24,       /* a play that is never made in a combat, such as cycling */

    ON_EARLY_DAMAGE = 1 << 25, /* any that comes before the regular combat damage */

    /* Only where tricks are played. */
    ON_CASTS = 1 << 26, /* the other */
    ON_ACTIVATES = 1 << 27,
    ON_SPELL_TARGETS = 1 << 28, /* the subject, and the other is the spell */
    ON_PRIORITY = 1 << 29,      /* a player could play one */
    ON_ANY_TRICK = ON_CASTS | ON_ACTIVATES | ON_SPELL_TARGETS,

    HAPPENINGS_WITH_AMOUNT = ON_ATTACKS | ON_DAMAGES | ON_DAMAGED | ON_GAINS_LIFE | ON_LOSES_LIFE |
                             ON_COUNTERS | ON_DIES | ON_ENTERS,
    ON_BLOCKING_STEP = ON_BLOCKS | ON_BLOCKED | ON_UNBLOCKED,
    ON_ANY_COMBAT = 2 * ON_END_OF_COMBAT - 1 /* what a combat brings about by itself */
} Happenings;

/* What an ability can look at or change. */
typedef enum {
    ASPECT_LIFE = 1 << 0, /* and poison */
    ASPECT_SIZE = 1 << 1,
    ASPECT_KEYWORDS = 1 << 2,  /* and the other rules of how a creature fights */
    ASPECT_TYPES = 1 << 3,     /* and colours */
    ASPECT_CREATURES = 1 << 4, /* which there are */
    ASPECT_COMBAT = 1 << 5,    /* which of them attack and block */
    ASPECT_TAPPED = 1 << 6,
    ASPECT_COUNTERS = 1 << 7,
    ASPECT_DAMAGE = 1 << 8,

    /* These change no combat unless an ability looks at them. */
    ASPECT_NONCREATURES = 1 << 9,
    ASPECT_MARKS = 1 << 10, /* counters of other kinds, and states such as renowned */
    ASPECT_TARGETING = 1 << 11,

    /* These are only looked at. */
    ASPECT_TURN = 1 << 12,
    ASPECT_LANDS = 1 << 13,
    ASPECT_SELF = 1 << 14, /* its own permanent */
    ASPECT_AFFECTED = 1 << 15,
    ASPECT_FACTS = 1 << 16,
    ASPECT_HIDDEN = 1 << 17,
    ASPECT_HAPPENING = 1 << 18, /* its subject or its other */

    ASPECTS_OF_COMBAT = 2 * ASPECT_DAMAGE - 1
} Aspects;

/* All that an ability can do, worked out from its terms. The searches go by this. */
typedef struct {
    uint32_t listens, causes; /* Happenings */
    uint32_t reads, writes;   /* Aspects */
    uint32_t token_sorts;     /* of the tokens that it makes */
    uint32_t resolving_reads; /* those that it looks at after it has triggered */
    bool acts_later;          /* between this combat and the next */
    bool harms;               /* it can kill a creature that is not in the combat */
    bool returns;             /* it can bring a permanent back */
    bool takes_noncreatures;  /* off the battlefield, or off their bearers */
    bool removes_from_combat;
    bool counts_lands;
    bool silences;       /* it takes all of a permanent's abilities */
    bool defies_bounds;  /* it regenerates, or starts a replacement effect */
    bool offers_payment; /* of mana, which is never made */
} Footprint;

static inline void footprint_add(Footprint *sum, Footprint more) {
    sum->listens |= more.listens;
    sum->causes |= more.causes;
    sum->reads |= more.reads;
    sum->resolving_reads |= more.resolving_reads;
    sum->writes |= more.writes;
    sum->token_sorts |= more.token_sorts;
    sum->acts_later |= more.acts_later;
    sum->harms |= more.harms;
    sum->returns |= more.returns;
    sum->takes_noncreatures |= more.takes_noncreatures;
    sum->removes_from_combat |= more.removes_from_combat;
    sum->silences |= more.silences;
    sum->defies_bounds |= more.defies_bounds;
}

/* In the order of their layers (613.1). */
typedef enum {
    CHANGE_ADD_TYPES, /* those of `traits`, or else the chosen one */
    CHANGE_SET_TYPES, /* its creature types */
    CHANGE_NOT_CREATURE,
    CHANGE_ADD_COLOURS,
    CHANGE_SET_COLOURS,
    CHANGE_GAIN,    /* the abilities of `traits` */
    CHANGE_PROTECT, /* from the colours of `noun`, or else from the chosen one */
    CHANGE_LOSE,
    CHANGE_LOSE_ALL,
    CHANGE_FORBID,      /* it loses them, and can't gain them */
    CHANGE_DEFINE_SIZE, /* either part may be NULL */
    CHANGE_SET_SIZE,
    CHANGE_SIZE,

    /* These change the rules, and come after the layers (613.11). */
    CHANGE_RULES,          /* by the restrictions and requirements of `traits` */
    CHANGE_NOT_BLOCKED_BY, /* those that pass `test` */
    CHANGE_NOT_BLOCKING,
    CHANGE_MUST_BLOCK /* the source */
} ChangeKind;

/* Part of a continuous effect (611). */
typedef struct Change {
    ChangeKind kind;
    const struct Permanent *traits;
    const Amount *power, *toughness;
    const Noun *noun;
    const Test *test;
    bool is_relative; /* `test` looks at the source or the affected; or it loses "all other" */
    const struct Change *next;
} Change;

typedef enum { UNTIL_END_OF_TURN, UNTIL_YOUR_NEXT_TURN, FOR_GOOD } Duration;

enum { SLOT_COUNT = 4 }; /* the most targets and other choices of one ability */

/* One permanent or player to be chosen. */
typedef struct Selection {
    uint32_t slot;
    const Test *test;
    bool is_target, is_optional;
    bool follows;        /* the last one's wording, so it is another */
    bool is_helped;      /* by the ability; it decides only what is tried first */
    bool is_of_life;     /* as a player, it only gains or loses life or is dealt damage */
    const Noun *chooser; /* the player who makes it, or NULL for the usual one */
    const struct Selection *next;
} Selection;

typedef enum {
    ACT_CHANGE,        /* `noun`, by `changes` */
    ACT_COUNTERS,      /* `amount` of the kind `name` are put on `noun`, or below 0 removed */
    ACT_MOVE_COUNTERS, /* it gets those that `source` has or had */
    ACT_PROLIFERATE,
    ACT_STATE, /* it gets the states `flags` */
    ACT_DAMAGE,
    ACT_FIGHT,
    ACT_GAIN_LIFE,
    ACT_LOSE_LIFE,
    ACT_POISON,
    ACT_DESTROY, /* with any `flags`, it can't be regenerated */
    ACT_SACRIFICE,
    ACT_EXILE,
    ACT_BOUNCE,
    ACT_RETURN, /* with the states `flags` and `amount` counters of the kind `name`; from exile if
                   it has a `source`, and else from the graveyard */
    ACT_TAP,
    ACT_UNTAP,
    ACT_REMOVE_FROM_COMBAT,
    ACT_REGENERATE, /* or with any `flags`, it can't be this turn */
    ACT_REPLACE,    /* for this turn, by the ability of `token` */
    ACT_CREATE,     /* the players `noun` make `amount` of `token`, with the states `flags` */
    ACT_DRAW,
    ACT_OFF_BOARD, /* it changes nothing on the battlefield, but for the happenings `flags` */

    ACT_CHOOSE, /* the player `noun` makes the `selections` for `body`, `amount` times */
    ACT_MAY,    /* the player `noun` chooses between `body`, if `test` holds, and `otherwise` */
    ACT_IF,     /* with any `flags` it stands for a payment of mana, and `test` never holds */
    ACT_AT_END_OF_COMBAT,
    ACT_AFTER_COMBAT, /* `body` is never carried out here */
    ACT_UNREAD
} ActionKind;

typedef struct Action {
    ActionKind kind;
    const Noun *noun, *source;
    const Amount *amount;
    const char *name;
    uint32_t flags;
    const Change *changes;
    Duration duration;
    const struct Permanent *token;
    const Test *test;
    const Selection *selections;
    const struct Action *body, *otherwise, *next;
} Action;

/* An ability that is not modal has one (700.2). */
typedef struct Mode {
    const Selection *targets;
    const Action *actions;
    const struct Mode *next;
} Mode;

/* How often happenings that come together set an ability off (603.2c). Their amounts add up. */
typedef enum { FOR_EACH_PAIR, FOR_EACH_SUBJECT, ONCE_FOR_ALL } Tallying;

typedef enum { ANY_DAMAGE, COMBAT_DAMAGE, NONCOMBAT_DAMAGE } DamageKind;

/* The happenings that an ability waits for. */
typedef struct Cue {
    uint32_t on;
    const Test *subject, *other, *condition;
    const char *counter;
    DamageKind damage;
    Tallying tallying;
    const struct Cue *next; /* another that will do as well */
} Cue;

/* In the order in which the affected player applies them (616.1), to damage and then to life. */
typedef enum {
    REPLACE_WITH_NOTHING, /* and for a death, with exile */
    REPLACE_PREVENT_ALL,
    REPLACE_PREVENT, /* `amount` */
    REPLACE_MULTIPLY,
    REPLACE_ADD,
    REPLACE_AT_LEAST,
    REPLACEMENT_COUNT
} Replacement;

typedef enum {
    ABILITY_STATIC,      /* `changes` apply to `noun` while `condition` holds */
    ABILITY_TRIGGERED,   /* `condition` is its "if" (603.4) */
    ABILITY_REPLACEMENT, /* of what fits `cues`; the actions of `modes` follow */
    ABILITY_ACTIVATED,   /* for its `cost`, while `condition` holds */
    ABILITY_OF_HAND,     /* likewise, but of a card in a hand, which it uses up */
    ABILITY_CREW,        /* `amount` */
    ABILITY_BETWEEN,     /* it acts only between combats */
    ABILITY_UNREAD       /* and it applies while `condition` holds */
} AbilityKind;

/* What is paid for a trick (118). */
typedef struct Cost {
    Mana mana;
    uint8_t x_count;  /* of the symbol {X} */
    uint8_t discards; /* of cards that the board does not show */
    bool taps, untaps;
    int32_t life;
    const Action *actions;    /* each on its own permanent, or on one that is chosen */
    const struct Cost *other; /* another way to pay its mana and life */
} Cost;

/* What a trick's effect is known to do at most, by which many plays need not be tried. */
typedef enum {
    DOES_ANYTHING,
    ONLY_HELPS, /* it changes no block's legality, and its order among such does not count */
    ONLY_HELPS_TO_FIGHT /* and it does nothing for a creature that has no damage left to deal or
                           take */
} Reach;

struct Ability {
    AbilityKind kind;
    Text text;        /* the line that it was read from, or its keyword */
    const char *rule; /* of a keyword; or NULL */
    const Test *condition;
    const Noun *noun;
    const Change *changes;
    const Cue *cues;
    const Mode *modes;
    Replacement replacement;
    const Amount *amount;
    const Cost *cost;
    Reach reach;
    bool is_spell;                         /* it is cast */
    bool frees_attackers, binds_attackers; /* it may change which can attack, or must */
    bool once_each_turn;
    bool defines_size; /* 604.3; a size that is typed stands in its place */
    Footprint footprint;
    const Ability *next;
};

static inline bool ability_is_trick(const Ability *ability) { return ability->cost != NULL; }

static inline bool ability_effect_is_unread(const Ability *ability) {
    return ability->kind == ABILITY_UNREAD || (ability->modes && ability->modes->actions &&
                                               ability->modes->actions->kind == ACT_UNREAD);
}

#endif
