#include "magic/notation/log/fields.h"

typedef struct {
    const char *key;
    size_t size;
    EventField field;
} Member;

#define KEY(key, field)                                                                            \
    { key, sizeof(key) - 1, field }
#define MEMBERS(...)                                                                               \
    (const Member[]) {                                                                             \
        __VA_ARGS__, { NULL }                                                                      \
    }

/* clang-format off */
static const Member *const members[FIRST_HEAD_FIELD] = {
    [AT_LINE] = MEMBERS(KEY("timestamp", HEAD_TIME), KEY("greToClientEvent", AT_EVENT)),
    [AT_EVENT] = MEMBERS(KEY("greToClientMessages", AT_MESSAGE)),
    [AT_MESSAGE] = MEMBERS(KEY("systemSeatIds", HEAD_SEAT), KEY("gameStateMessage", AT_STATE),
        KEY("declareAttackersReq", AT_ATTACK_REQUEST), KEY("declareBlockersReq", AT_BLOCK_REQUEST)),
    [AT_STATE] = MEMBERS(KEY("type", HEAD_STATE_TYPE), KEY("gameStateId", HEAD_STATE_ID),
        KEY("prevGameStateId", HEAD_PREVIOUS_ID), KEY("gameInfo", AT_GAME), KEY("turnInfo", AT_TURN),
        KEY("players", AT_PLAYER), KEY("zones", AT_ZONE), KEY("gameObjects", AT_OBJECT),
        KEY("annotations", AT_ANNOTATION), KEY("persistentAnnotations", AT_ANNOTATION),
        KEY("actions", AT_OFFER), KEY("diffDeletedInstanceIds", DELETED_OBJECT),
        KEY("diffDeletedPersistentAnnotationIds", DELETED_ANNOTATION)),
    [AT_GAME] = MEMBERS(KEY("matchID", HEAD_MATCH), KEY("gameNumber", HEAD_GAME_NUMBER),
        KEY("stage", HEAD_STAGE), KEY("results", AT_RESULT)),
    [AT_RESULT] = MEMBERS(KEY("scope", RESULT_SCOPE), KEY("winningTeamId", RESULT_TEAM),
        KEY("reason", RESULT_REASON)),
    [AT_TURN] = MEMBERS(KEY("turnNumber", HEAD_TURN_NUMBER), KEY("activePlayer", HEAD_ACTIVE_SEAT),
        KEY("phase", HEAD_STEP), KEY("step", HEAD_STEP)),
    [AT_PLAYER] = MEMBERS(KEY("systemSeatNumber", PLAYER_SEAT), KEY("teamId", PLAYER_TEAM),
        KEY("lifeTotal", PLAYER_LIFE)),
    [AT_ZONE] = MEMBERS(KEY("type", ZONE_TYPE), KEY("ownerSeatId", ZONE_SEAT),
        KEY("objectInstanceIds", LISTED_OBJECT)),
    [AT_OBJECT] = MEMBERS(KEY("instanceId", OBJECT_ID), KEY("grpId", OBJECT_CARD),
        KEY("othersideGrpId", OBJECT_OTHER_FACE), KEY("controllerSeatId", OBJECT_SEAT),
        KEY("ownerSeatId", OBJECT_OWNER),
        KEY("type", OBJECT_WORD), KEY("superTypes", OBJECT_WORD), KEY("cardTypes", OBJECT_WORD),
        KEY("subtypes", OBJECT_WORD), KEY("color", OBJECT_WORD), KEY("attackState", OBJECT_WORD),
        KEY("blockState", OBJECT_WORD), KEY("power", AT_POWER), KEY("toughness", AT_TOUGHNESS),
        KEY("damage", OBJECT_DAMAGE), KEY("isTapped", OBJECT_TAPPED),
        KEY("hasSummoningSickness", OBJECT_SICK), KEY("isFacedown", OBJECT_FACE_DOWN),
        KEY("uniqueAbilities", AT_ABILITY), KEY("abilities", OBJECT_ABILITY),
        KEY("attackInfo", AT_COMBAT_INFO), KEY("blockInfo", AT_COMBAT_INFO)),
    [AT_POWER] = MEMBERS(KEY("value", OBJECT_POWER)),
    [AT_TOUGHNESS] = MEMBERS(KEY("value", OBJECT_TOUGHNESS)),
    [AT_ABILITY] = MEMBERS(KEY("grpId", OBJECT_ABILITY)),
    [AT_COMBAT_INFO] = MEMBERS(KEY("targetId", OBJECT_TARGET), KEY("attackerIds", OBJECT_BLOCKS)),
    [AT_ANNOTATION] = MEMBERS(KEY("id", ANNOTATION_ID), KEY("affectorId", ANNOTATION_SOURCE),
        KEY("affectedIds", LISTED_OBJECT), KEY("type", ANNOTATION_TYPE), KEY("details", AT_DETAIL)),
    [AT_DETAIL] = MEMBERS(KEY("key", ANNOTATION_KEY), KEY("valueInt32", ANNOTATION_VALUE)),
    [AT_OFFER] = MEMBERS(KEY("seatId", OFFER_SEAT), KEY("action", AT_ACTION)),
    [AT_ACTION] = MEMBERS(KEY("actionType", OFFER_TYPE), KEY("instanceId", OFFER_OBJECT),
        KEY("abilityGrpId", OFFER_ABILITY), KEY("manaCost", AT_COST)),
    [AT_COST] = MEMBERS(KEY("count", OFFER_COST)),
    [AT_ATTACK_REQUEST] = MEMBERS(KEY("attackers", AT_ATTACKER),
        KEY("qualifiedAttackers", AT_ATTACKER), KEY("AttackWarnings", AT_WARNING)),
    [AT_ATTACKER] = MEMBERS(KEY("attackerInstanceId", REQUEST_OBJECT)),
    [AT_WARNING] = MEMBERS(KEY("instanceId", REQUEST_OBJECT), KEY("type", REQUEST_WARNING)),
    [AT_BLOCK_REQUEST] = MEMBERS(KEY("blockers", AT_BLOCKER)),
    [AT_BLOCKER] = MEMBERS(KEY("blockerInstanceId", REQUEST_OBJECT),
        KEY("attackerInstanceIds", LISTED_OBJECT), KEY("selectedAttackerInstanceIds", LISTED_OBJECT)),
};
/* clang-format on */

EventField field_of_key(EventField object, Text key) {
    for (const Member *member = members[object]; member->key; member++)
        if (member->size == text_size(key) && *member->key == *key.at &&
            !memcmp(member->key, key.at, member->size))
            return member->field;
    return NO_FIELD;
}
