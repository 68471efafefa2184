/* The games of an Arena log: what the player could see at each attack and block, and what came of
 * them. Objects go by Arena's instance ids, and the players by their seats, 1 and 2. */
#ifndef MAGIC_MODEL_LOG_H
#define MAGIC_MODEL_LOG_H

#include "arbitro/magic_log.h"
#include "core/list.h"
#include "core/out.h"
#include "magic/model/position.h"

enum { LOG_STEP_COUNT = ARB_MAGIC_BEFORE_DAMAGE + 1, LOGGED_TYPE_LIMIT = 4 };

enum {
    LOGGED_CREATURE = 1 << 0,
    LOGGED_PLANESWALKER = 1 << 1,
    LOGGED_INSTANT = 1 << 2,      /* or it has flash */
    LOGGED_UNAFFORDABLE = 1 << 3, /* of a card in hand, going by its mana cost */
    LOGGED_TOKEN = 1 << 4,
    LOGGED_TAPPED = 1 << 5,
    LOGGED_SICK = 1 << 6,
    LOGGED_FACE_DOWN = 1 << 7,
    LOGGED_IN_HAND = 1 << 8, /* the player's own */
    LOGGED_ATTACKING = 1 << 9,
    LOGGED_AT_OTHER = 1 << 10, /* it attacks a planeswalker or a battle */
    LOGGED_BLOCKED = 1 << 11,
    LOGGED_UNBLOCKED = 1 << 12,
    LOGGED_BLOCKING = 1 << 13,
    LOGGED_UNKNOWN_ABILITY = 1 << 14,
    LOGGED_UNKNOWN_EFFECT = 1 << 15, /* which its card's text would not tell */
    LOGGED_LOST_ABILITY = 1 << 16,
    LOGGED_MAY_REVERT = 1 << 17, /* a keyword, a type or its controller, as the turn ends */

    /* Only of a turn's fighters. */
    LOGGED_JOINED = 1 << 18, /* the attack, after it was declared */
    LOGGED_KILLED = 1 << 19, /* it was gone as soon as combat damage had been dealt */
    LOGGED_GONE = 1 << 20    /* by the end of combat */
};

typedef struct {
    uint64_t keywords;
    uint32_t id, bearer;
    uint32_t card, other_face; /* Arena's ids of printings */
    uint32_t flags;
    int32_t power, toughness; /* with every effect and counter */
    int32_t passing_power,
        passing_toughness; /* the part that spells and abilities gave this turn */
    int32_t damage, counters, stun_counters;
    uint16_t types[LOGGED_TYPE_LIMIT]; /* creature types, counted from 1 */
    uint16_t qualities, land_types;
    uint8_t protection, rules;
    uint8_t seat;
    uint8_t mana; /* the types that an untapped land surely gives */
} Logged;

static inline bool logged_is(const Logged *logged, uint32_t flags) {
    return (logged->flags & flags) != 0;
}

typedef struct {
    int32_t life, poison;
    uint32_t hand, graveyard, open_mana;
    bool has_trick;   /* a spell or an ability in sight that it could use in combat */
    bool has_spell;   /* any that it could pay for, with a land that it may yet play */
    bool has_ability; /* an activated one, at any cost */
} LoggedPlayer;

typedef struct {
    bool is_known;
    bool has_unknown_effect;            /* on no one permanent, such as an emblem's */
    LoggedPlayer players[PLAYER_COUNT]; /* by seat, less 1 */
    Logged *cards;
    size_t count;
} LoggedBoard;

typedef enum {
    LINK_MAY_ATTACK,
    LINK_MUST_ATTACK,
    LINK_MAY_BLOCK,
    LINK_BLOCKS,
    LINK_FIRST_DAMAGE, /* in the first step that had any */
    LINK_SECOND_DAMAGE
} LinkKind;

/* What one object may do, or did, to another or to a player. */
typedef struct {
    LinkKind kind;
    uint32_t from, to;
    int32_t amount;
} Link;

typedef struct {
    uint32_t number;
    uint8_t active_seat;
    bool is_stale;
    bool is_past_beginning;                       /* of combat, on the board before the attack */
    bool attack_is_declared, blocks_are_declared; /* though there may be none */
    bool lists_attackers, lists_blockers;         /* Arena said which were allowed */
    bool has_second_combat;
    bool acted[PLAYER_COUNT];   /* it cast or activated something from the attack on */
    bool resolved_after_blocks; /* a spell or an ability, before damage */
    bool damage_is_plain;       /* it was all dealt, with nothing in between or in its place */
    int32_t life_at_attack[PLAYER_COUNT], life_after_damage[PLAYER_COUNT],
        life_after_combat[PLAYER_COUNT], life[PLAYER_COUNT];
    LoggedBoard boards[LOG_STEP_COUNT];
    LIST_OF(Logged) fighters; /* each attacker and blocker, as last seen before damage */
    LIST_OF(Link) links;      /* in order, once the turn is over */
} LogTurn;

typedef enum { ENDED_BY_PLAY, ENDED_BY_CONCESSION, ENDED_BY_TIME } GameEnding;

typedef struct {
    uint32_t match, number_in_match;
    uint64_t started;
    uint8_t seat; /* the player's */
    arb_magic_game_result result;
    GameEnding ending;
    int32_t first_life[PLAYER_COUNT];
    LIST_OF(LogTurn) turns;
} LogGame;

typedef LIST_OF(LogGame) LogGames;

void log_games_free(LogGames *games);
void log_turn_free(LogTurn *turn);

static inline uint8_t other_seat(uint8_t seat) { return seat == 1 ? 2 : 1; }

static inline uint8_t turn_seat(const LogTurn *turn, arb_magic_role role) {
    return role == ARB_MAGIC_ATTACKING ? turn->active_seat : other_seat(turn->active_seat);
}

static inline arb_magic_role turn_role(const LogTurn *turn, uint8_t seat) {
    return seat == turn->active_seat ? ARB_MAGIC_ATTACKING : ARB_MAGIC_DEFENDING;
}

static inline bool turn_has_combat(const LogTurn *turn) { return turn->fighters.count > 0; }

/* The board on which the player chose. */
static inline arb_magic_log_step turn_step_of_choice(const LogGame *game, const LogTurn *turn) {
    return turn->active_seat == game->seat ? ARB_MAGIC_BEFORE_ATTACK : ARB_MAGIC_BEFORE_BLOCKS;
}

/* Or NULL. */
const Logged *turn_fighter(const LogTurn *turn, uint32_t id);

/* Whether it was declared as an attacker. */
bool turn_declared(const LogTurn *turn, uint32_t id);

/* Whether a planeswalker or a battle was attacked. */
bool turn_has_other_defender(const LogTurn *turn);

void turn_sort_links(LogTurn *turn);

/* Steps through an object's links of one kind, from NULL to NULL. */
const Link *turn_next_link(const LogTurn *turn, LinkKind kind, uint32_t from, const Link *previous);
bool turn_has_link(const LogTurn *turn, LinkKind kind, uint32_t from, uint32_t to);

/* A logged card as it stands in a position. */
typedef struct {
    const Logged *logged;
    const char *name; /* NULL if its card is not known */
    uint32_t number;  /* among its side's creatures, or 0 */
    bool has_unknown_ability, has_unknown_effect;
    const Permanent *printed; /* NULL if its text is not on the board */
} LoggedPlace;

/* A logged board, and the same as a board file and as a position. Starts as all zeros. */
typedef struct {
    const LogTurn *turn;
    const LoggedBoard *board;
    bool is_read;             /* or else the log lacks the board, or no position can hold it */
    bool allows_other_blocks; /* than Arena did */
    Out text;
    Position position;
    LoggedPlace *places; /* one for each of the board's cards */
} LoggedPosition;

void logged_position_free(LoggedPosition *logged);

/* The place of an object, or of a creature; or NULL. */
const LoggedPlace *logged_place(const LoggedPosition *logged, uint32_t id);
const LoggedPlace *logged_creature(const LoggedPosition *logged, arb_magic_role role,
                                   size_t number);

#endif
