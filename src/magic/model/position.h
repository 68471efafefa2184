/* A position: the players, their permanents, and the continuous effects on those. Before a combat
 * it also holds what has been declared. */
#ifndef MAGIC_MODEL_POSITION_H
#define MAGIC_MODEL_POSITION_H

#include "core/numbers.h"
#include "magic/model/qualities.h"
#include "magic/model/trick.h"
#include "magic/model/trigger.h"

typedef arb_magic_share Share;

/* Something that the user says of a player, such as the cards in its graveyard. */
typedef struct Fact {
    const char *name;
    int64_t value;
    const struct Fact *next;
} Fact;

typedef struct {
    Permanent *creatures, *others; /* its other permanents, of any type */
    size_t creature_count, creature_capacity, other_count, other_capacity;
    int64_t life, poison;
    int64_t first_life, first_poison, life_gained, life_lost; /* in this combat */
    uint32_t lands;                                           /* arb_magic_land */
    uint16_t land_counts[LAND_KIND_COUNT]; /* by the bit of the kind that was typed */
    uint32_t rules;
    const Fact *facts;
    const GivenMana *given_mana; /* or NULL */
    Mana mana;                   /* that is left of it */
    uint32_t cards_played;       /* from its hand */
    uint32_t discards;           /* that costs have taken */
    bool pays_no_mana;           /* for cards in its hand, or for plays that are given */
    bool has_attacked; /* in this turn, and the triggers of that are among the modifiers */
} Player;

/* A continuous effect from an ability that has resolved (611.2). */
typedef struct {
    Reference source; /* none when it adds up the effects of several, or the source is not known */
    Reference target;
    Duration duration;
    uint32_t timestamp; /* 613.7 */
    int64_t power, toughness;
    const Change *change; /* NULL for a plain change of size (613.4c) */
} Modifier;

/* A block besides those in the creatures' `blocks`, by the numbers of the two. */
typedef struct {
    uint32_t blocker, attacker;
} MoreBlock;

/* Who has declared what. The cost of a declaration that was made is taken to be paid. */
typedef enum { NOTHING_DECLARED, ATTACKERS_DECLARED, ALL_DECLARED } Declared;

enum { OPENING_LIMIT = 48 };

/* The options that are taken at the choices before blocks. */
typedef struct {
    bool is_blind; /* no blocks are declared in advance */
    bool is_fixed; /* as a blind one was played */
    bool has_defenders_choice;
    uint8_t count;
    uint16_t options[OPENING_LIMIT];
} Opening;

/* What some ability takes notice of, so that more of it may be worse. */
enum {
    MINDS_LIFE_GAIN = 1 << 0,
    MINDS_LIFE_LOSS = 1 << 1,
    MINDS_PLAYER_DAMAGE = 1 << 2,
    MINDS_EXCESS_DAMAGE = 1 << 3 /* how much a creature is dealt */
};

/* More about the abilities that can matter, by their sorts. */
typedef struct {
    Footprint statics;
    uint32_t keyword_cues, replaced_cues; /* the Happenings that those wait for */
    uint32_t triggered_writes;            /* the Aspects that change but by static abilities */
    uint32_t possible;                    /* the Happenings that are */
    uint64_t keywords;                    /* all that any permanent has or may get, */
    uint32_t rules;                       /* and likewise */
    uint32_t minds;
    uint32_t watched;               /* the Aspects that are looked at by those that are no tricks */
    uint32_t late_reads, late_cues; /* of those that can change the score after the last damage */
    bool returns_others;            /* a permanent may come back by another's ability */
} Relevance;

/* It owns its arrays. A plain position is one in which only the keywords of the table are at work,
 * so that each fight can be played on its own. */
typedef struct {
    Player
        players[PLAYER_COUNT]; /* in turn order from the active player, and so by arb_magic_role */
    Modifier *modifiers;
    Share *shares;
    MoreBlock *more_blocks;
    size_t modifier_count, modifier_capacity, share_count, share_capacity;
    size_t more_block_count, more_block_capacity;
    uint32_t clock; /* the latest timestamp */

    /* The rest is all zeros in a plain position. */
    const KeywordAbility *keyword_abilities;
    Holding *holdings; /* those that can matter in this combat: the own, and then the granted */
    Memory *memories;
    size_t holding_count, own_holding_count, holding_capacity, memory_count, memory_capacity;
    Footprint footprint; /* of all that can matter */
    Relevance relevance;
    Opening opening;
    TrickUse tricks;
    const Play *plays;        /* that the user has given */
    uint32_t play_count;      /* in this combat so far */
    bool attacker_has_passed; /* and so plays nothing before blocks but in response */
    bool blocks_are_given;    /* so that only a play that is given comes before them */
    bool has_blocked;         /* blockers have been declared */
    bool skips_opening;       /* the board already shows what triggered on attacking */
    bool skips_beginning;     /* or at least what triggered at the beginning of combat */
    bool is_past_a_limit;     /* of those that docs/limits.md lists */
} Position;

static inline bool position_is_plain(const Position *position) {
    return !position->keyword_abilities;
}

/* No permanents, and 20 life each. */
Position position_empty(void);
void position_free(Position *position);

/* `to` is a position, whose memory is used again, or all zeros. Free it even after a refusal. */
arb_status position_copy(const Position *from, Position *to, Refusal *error);

arb_status position_add(Position *position, arb_magic_role role, const Permanent *creature,
                        size_t copies, Refusal *error);
arb_status position_add_noncreature(Position *position, arb_magic_role role,
                                    const Permanent *permanent, Refusal *error);
arb_status position_add_block(Position *position, MoreBlock block, Refusal *error);
arb_status position_add_share(Position *position, Share share, Refusal *error);

/* Adds a block, as the blocker's first if it has none. */
arb_status position_declare_block(Position *position, MoreBlock block, Refusal *error);

/* Refuses a side of more than ARB_MAGIC_SIDE_LIMIT creatures. */
arb_status creature_count_check(size_t count, size_t added, Refusal *error);

static inline Permanent *position_permanent(const Position *position, Reference reference) {
    const Player *player = &position->players[reference.role];
    return reference.number < FIRST_NONCREATURE
               ? &player->creatures[reference.number - 1]
               : &player->others[reference.number - FIRST_NONCREATURE];
}

/* For going through all of a player's permanents: `at` is below player_permanent_count. */
static inline size_t player_permanent_count(const Player *player) {
    return player->creature_count + player->other_count;
}

static inline uint32_t player_number_at(const Player *player, size_t at) {
    return (uint32_t)(at < player->creature_count
                          ? at + 1
                          : at - player->creature_count + FIRST_NONCREATURE);
}

static inline Permanent *player_permanent_at(const Player *player, size_t at) {
    return at < player->creature_count ? &player->creatures[at]
                                       : &player->others[at - player->creature_count];
}

/* Steps through every permanent, from a reference that is all zeros. False after the last. */
static inline bool position_next(const Position *position, Reference *reference) {
    for (;; *reference = (Reference){ARB_MAGIC_DEFENDING}) {
        const Player *player = &position->players[reference->role];
        if (reference->number++ == player->creature_count) reference->number = FIRST_NONCREATURE;
        if (reference->number < FIRST_NONCREATURE + player->other_count) return true;
        if (reference->role == ARB_MAGIC_DEFENDING) return false;
    }
}

static inline bool stands_for(const Permanent *attackers, uint32_t target, uint32_t attacker) {
    uint32_t band = attackers[attacker - 1].band;
    return target == attacker || (band && target && attackers[target - 1].band == band &&
                                  !creature_is(&attackers[attacker - 1], ARB_MAGIC_HOME));
}

/* Whether the blocker was declared against the attacker or its band (702.22h), by their numbers. */
static inline bool creatures_meet(const Position *position, uint32_t attacker, uint32_t blocker) {
    const Permanent *attackers = position->players[ARB_MAGIC_ATTACKING].creatures;
    for (size_t at = 0; at < position->more_block_count; at++) {
        MoreBlock block = position->more_blocks[at];
        if (block.blocker == blocker && stands_for(attackers, block.attacker, attacker))
            return true;
    }
    return stands_for(
        attackers, position->players[ARB_MAGIC_DEFENDING].creatures[blocker - 1].blocks, attacker);
}

/* Whether the permanent's controller has the mana for some way of paying for its trick: now, or
 * after untapping. */
bool trick_is_affordable(const Position *position, Reference holder, const Ability *trick,
                         bool in_any_turn);

/* Whether one of the plays that were given is of this card or permanent. */
bool position_gives_play(const Position *position, Reference source);

/* Counted from 1 among the permanent's own tricks. One that it is granted comes after them all. */
uint32_t trick_number(const Permanent *permanent, const Ability *trick);

/* Whether a trick of the player's can matter. */
bool position_has_tricks(const Position *position, arb_magic_role role);

/* Whether an ability that can matter triggers at the beginning of combat. */
bool position_has_beginning_triggers(const Position *position);

/* A land brings every kind that it is: a Desert is nonbasic. The count stops at UINT16_MAX. */
void player_add_lands(Player *player, size_t kind, uint64_t count);

/* Its `lands`, and its permanents that are lands too. */
uint32_t player_lands(const Player *player);

/* Or NULL. */
const Ability *vehicle_crew(const Permanent *permanent);

/* A Vehicle that was typed by its size, so that an answer says what it has assumed of its crew. */
bool player_has_vehicle(const Player *player);

static inline bool position_has_vehicle(const Position *position) {
    return player_has_vehicle(&position->players[ARB_MAGIC_ATTACKING]) ||
           player_has_vehicle(&position->players[ARB_MAGIC_DEFENDING]);
}

bool player_has_supposed_card(const Player *player);

/* A hash of the mana and the cards that it has left to pay with. */
uint64_t mana_key(const Player *player);

/* Of all the permanents together. */
Capabilities player_capabilities(const Player *player);

/* The value that the user has given, if any. Small words and plural endings do not count. */
bool player_fact(const Player *player, const char *name, int64_t *value);
bool fact_names_match(const char *one, const char *other);

/* Falling below this counts as losing. A player who is already below `keep_life` must lose no more.
 */
static inline int64_t player_life_to_keep(const Player *player, int32_t keep_life) {
    return most_of(least_of(keep_life, player->life), 1);
}

#endif
