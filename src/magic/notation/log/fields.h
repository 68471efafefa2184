/* The members of an event's JSON that are read. An array stands for each of its items. */
#ifndef MAGIC_NOTATION_LOG_FIELDS_H
#define MAGIC_NOTATION_LOG_FIELDS_H

#include "core/text.h"

typedef enum {
    NO_FIELD,

    /* Objects. */
    AT_LINE,
    AT_EVENT,
    AT_MESSAGE,
    AT_STATE,
    AT_GAME,
    AT_RESULT,
    AT_TURN,
    AT_PLAYER,
    AT_ZONE,
    AT_OBJECT,
    AT_POWER,
    AT_TOUGHNESS,
    AT_ABILITY,
    AT_COMBAT_INFO,
    AT_ANNOTATION,
    AT_DETAIL,
    AT_OFFER,
    AT_ACTION,
    AT_COST,
    AT_ATTACK_REQUEST,
    AT_ATTACKER,
    AT_WARNING,
    AT_BLOCK_REQUEST,
    AT_BLOCKER,

    /* Strings and literals, in groups by what they are put in. */
    HEAD_TIME,
    HEAD_SEAT,
    HEAD_STATE_TYPE,
    HEAD_STATE_ID,
    HEAD_PREVIOUS_ID,
    HEAD_MATCH,
    HEAD_GAME_NUMBER,
    HEAD_STAGE,
    HEAD_TURN_NUMBER,
    HEAD_ACTIVE_SEAT,
    HEAD_STEP,

    OBJECT_ID,
    OBJECT_CARD,
    OBJECT_OTHER_FACE,
    OBJECT_SEAT,
    OBJECT_OWNER,
    OBJECT_WORD,
    OBJECT_POWER,
    OBJECT_TOUGHNESS,
    OBJECT_DAMAGE,
    OBJECT_TAPPED,
    OBJECT_SICK,
    OBJECT_FACE_DOWN,
    OBJECT_ABILITY,
    OBJECT_TARGET,
    OBJECT_BLOCKS,

    ANNOTATION_ID,
    ANNOTATION_SOURCE,
    ANNOTATION_TYPE,
    ANNOTATION_KEY,
    ANNOTATION_VALUE,

    LISTED_OBJECT,
    DELETED_OBJECT,
    DELETED_ANNOTATION,
    ZONE_TYPE,
    ZONE_SEAT,
    PLAYER_SEAT,
    PLAYER_TEAM,
    PLAYER_LIFE,
    RESULT_SCOPE,
    RESULT_TEAM,
    RESULT_REASON,
    OFFER_SEAT,
    OFFER_TYPE,
    OFFER_OBJECT,
    OFFER_ABILITY,
    OFFER_COST,
    REQUEST_OBJECT,
    REQUEST_WARNING,

    FIRST_HEAD_FIELD = HEAD_TIME,
    FIRST_OBJECT_FIELD = OBJECT_ID,
    FIRST_ANNOTATION_FIELD = ANNOTATION_ID,
    FIRST_OTHER_FIELD = LISTED_OBJECT
} EventField;

enum { EVENT_DEPTH = 16 }; /* with an array around each object */

static inline bool field_is_object(EventField field) {
    return field != NO_FIELD && field < FIRST_HEAD_FIELD;
}

/* NO_FIELD for a key that is passed over. */
EventField field_of_key(EventField object, Text key);

#endif
