/* One message from Arena's game server, cut down to what a review needs. */
#ifndef MAGIC_NOTATION_LOG_MESSAGE_H
#define MAGIC_NOTATION_LOG_MESSAGE_H

#include "magic/model/log.h"

enum { ABILITY_LIMIT = 12, BLOCK_LIMIT = 4 }; /* that are kept of one object */

typedef struct {
    Logged logged; /* with its keywords, but nothing that annotations tell */
    bool is_emblem, is_outdated;
    uint8_t ability_count, block_count;
    uint32_t abilities[ABILITY_LIMIT]; /* the ids of those that are not known */
    uint32_t blocks[BLOCK_LIMIT];
    uint32_t owner, target;
} GameObject;

typedef enum { OTHER_ZONE, BATTLEFIELD_ZONE, HAND_ZONE, GRAVEYARD_ZONE, COMMAND_ZONE } ZoneKind;

/* Some of a message's `numbers`. */
typedef struct {
    size_t first, count;
} Span;

typedef struct {
    ZoneKind kind;
    uint32_t seat;
    Span objects;
} GameZone;

typedef struct {
    uint32_t seat, team;
    int32_t life;
} GamePlayer;

typedef enum {
    OTHER_ANNOTATION,
    /* These tell of something that has just happened. */
    DAMAGE_DEALT,
    SIZE_CHANGED,
    RESOLVED,
    REPLACED,
    ACTION_TAKEN,
    /* These last until they are deleted. */
    ATTACHED,
    COUNTERS,
    TYPE_CHANGED,
    ABILITY_ADDED,
    ABILITY_REMOVED,
    MANA_COLOURS,
    RULE_CHANGED,
    REPLACEMENT_WAITS,
    DESIGNATED
} AnnotationKind;

typedef enum {
    DETAIL_TYPE,   /* of the damage, the counters or the action; or an ability's id */
    DETAIL_AMOUNT, /* or power, or a bit for each colour */
    DETAIL_TOUGHNESS,
    DETAIL_COUNT
} Detail;

typedef struct {
    AnnotationKind kind;
    uint32_t id, source;
    Span affected;
    int32_t details[DETAIL_COUNT];
} Annotation;

typedef enum { OTHER_OFFER, OFFER_OF_MANA, OFFER_OF_SPELL, OFFER_OF_TRICK } OfferKind;

/* Something that a player could do, if it can pay. */
typedef struct {
    OfferKind kind;
    uint32_t seat, object, ability;
    int64_t cost;
} Offer;

/* In their order. */
typedef enum {
    BEFORE_COMBAT,
    BEGINNING_OF_COMBAT,
    DECLARE_ATTACKERS,
    DECLARE_BLOCKERS,
    COMBAT_DAMAGE_STEP,
    END_OF_COMBAT,
    AFTER_COMBAT
} TurnStep;

typedef struct {
    uint32_t number, active_seat;
    TurnStep step;
} TurnInfo;

typedef struct {
    uint64_t match; /* a hash of its id, or 0 */
    uint32_t number;
    bool is_starting, is_over;
    uint32_t winning_team; /* or 0 */
    GameEnding ending;
} GameInfo;

typedef struct {
    uint64_t time; /* in seconds */
    uint32_t seat, seat_count;
    bool has_state, is_full, has_game, has_turn, asks_for_attackers, asks_for_blockers;
    uint32_t state_id, previous_state_id;
    GameInfo game;
    TurnInfo turn;
} MessageHead;

typedef LIST_OF(uint32_t) Numbers;
typedef LIST_OF(Offer) Offers;

typedef struct {
    MessageHead head;
    Numbers numbers, deleted_objects, deleted_annotations;
    LIST_OF(GameObject) objects;
    LIST_OF(GameZone) zones;
    LIST_OF(GamePlayer) players;
    LIST_OF(Annotation) annotations;
    Offers offers;
    LIST_OF(Link) allowed; /* attacks or blocks */
} Message;

#endif
