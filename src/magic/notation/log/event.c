#include "magic/notation/log/event.h"

#include "core/checksum.h"
#include "magic/notation/log/vocabulary.h"

#include <stdlib.h>

enum { LOGGED_NUMBER_LIMIT = 1 << 30 };

/* Anything that is no number is 0. */
static int32_t number_of(Text text) {
    bool is_negative = scan_char(&text, '-');
    uint64_t size;
    scan_digits(&text, &size);
    int32_t number = size < LOGGED_NUMBER_LIMIT ? (int32_t)size : LOGGED_NUMBER_LIMIT;
    return is_negative ? -number : number;
}

static uint32_t id_of(Text text) { return (uint32_t)most_of(number_of(text), 0); }

static bool is_word(Text text, const char *word) { return text_equal(text, text_of(word)); }

static arb_status after_adding(EventReader *reader, bool is_added, Refusal *error) {
    return is_added ? ARB_OK : (reader->failure = REFUSE_MEMORY(error));
}

#define ADD(reader, list, item, error)                                                             \
    ((reader)->message.list.count < MESSAGE_LIST_LIMIT                                             \
         ? after_adding(reader, LIST_ADD(&(reader)->message.list, item), error)                    \
         : ARB_LIMIT)

/* Later clients count milliseconds since 1970, and earlier ones ticks, which are passed over. */
static uint64_t seconds_of(Text text) {
    const uint64_t year_3000 = UINT64_C(32503680000000);
    uint64_t milliseconds;
    scan_digits(&text, &milliseconds);
    return milliseconds < year_3000 ? milliseconds / 1000 : 0;
}

static void set_in_head(MessageHead *head, EventField field, Text text) {
    switch (field) {
    case HEAD_TIME: head->time = seconds_of(text); break;
    case HEAD_SEAT:
        head->seat = id_of(text);
        head->seat_count++;
        break;
    case HEAD_STATE_TYPE: head->is_full = is_word(text, "GameStateType_Full"); break;
    case HEAD_STATE_ID: head->state_id = id_of(text); break;
    case HEAD_PREVIOUS_ID: head->previous_state_id = id_of(text); break;
    case HEAD_MATCH: head->game.match = checksum(text, 0) | 1; break;
    case HEAD_GAME_NUMBER: head->game.number = id_of(text); break;
    case HEAD_STAGE:
        head->game.is_starting = is_word(text, "GameStage_Start");
        head->game.is_over = is_word(text, "GameStage_GameOver");
        break;
    case HEAD_TURN_NUMBER: head->turn.number = id_of(text); break;
    case HEAD_ACTIVE_SEAT: head->turn.active_seat = id_of(text); break;
    default: head->turn.step = (TurnStep)most_of(head->turn.step, turn_step_of(text));
    }
}

static void add_ability(GameObject *object, uint32_t id) {
    if (ability_apply(id, &object->logged)) return;
    if (object->ability_count == ABILITY_LIMIT) object->logged.flags |= LOGGED_UNKNOWN_ABILITY;
    if (object->ability_count < ABILITY_LIMIT) object->abilities[object->ability_count++] = id;
}

static void add_block(GameObject *object, uint32_t attacker) {
    if (object->block_count == BLOCK_LIMIT) object->logged.flags |= LOGGED_UNKNOWN_EFFECT;
    if (object->block_count < BLOCK_LIMIT) object->blocks[object->block_count++] = attacker;
}

static uint32_t flag_if_true(Text text, uint32_t flag) { return is_word(text, "true") ? flag : 0; }

static void set_in_object(GameObject *object, EventField field, Text text) {
    Logged *logged = &object->logged;
    switch (field) {
    case OBJECT_ID: logged->id = id_of(text); break;
    case OBJECT_CARD: logged->card = id_of(text); break;
    case OBJECT_OTHER_FACE: logged->other_face = id_of(text); break;
    case OBJECT_SEAT: logged->seat = (uint8_t)least_of(id_of(text), UINT8_MAX); break;
    case OBJECT_OWNER: object->owner = id_of(text); break;
    case OBJECT_WORD: object_word_apply(text, object); break;
    case OBJECT_POWER: logged->power = number_of(text); break;
    case OBJECT_TOUGHNESS: logged->toughness = number_of(text); break;
    case OBJECT_DAMAGE: logged->damage = (int32_t)id_of(text); break;
    case OBJECT_TAPPED: logged->flags |= flag_if_true(text, LOGGED_TAPPED); break;
    case OBJECT_SICK: logged->flags |= flag_if_true(text, LOGGED_SICK); break;
    case OBJECT_FACE_DOWN: logged->flags |= flag_if_true(text, LOGGED_FACE_DOWN); break;
    case OBJECT_ABILITY: add_ability(object, id_of(text)); break;
    case OBJECT_TARGET: object->target = id_of(text); break;
    default: add_block(object, id_of(text));
    }
}

static void set_in_annotation(EventParts *parts, EventField field, Text text) {
    Annotation *annotation = &parts->annotation;
    switch (field) {
    case ANNOTATION_ID: annotation->id = id_of(text); break;
    case ANNOTATION_SOURCE: annotation->source = id_of(text); break;
    case ANNOTATION_TYPE:
        annotation->kind = (AnnotationKind)most_of(annotation->kind, annotation_kind_of(text));
        break;
    case ANNOTATION_KEY:
        parts->detail.key = detail_of(text);
        parts->detail.is_of_colours = is_word(text, "colors");
        parts->detail.is_of_abilities = is_word(text, "grpid");
        break;
    default:
        parts->detail.value = number_of(text);
        if (!ability_is_keyword(id_of(text))) parts->detail.no_keyword = parts->detail.value;
        /* Colours count from 1 for white, and any past green are no colour. */
        parts->detail.bits |= 1 << (int)least_of((uint32_t)parts->detail.value - 1, 5);
    }
}

static GameEnding ending_of(Text reason) {
    return is_word(reason, "ResultReason_Concede")   ? ENDED_BY_CONCESSION
           : is_word(reason, "ResultReason_Timeout") ? ENDED_BY_TIME
                                                     : ENDED_BY_PLAY;
}

static void set_in_other(EventParts *parts, EventField field, Text text) {
    switch (field) {
    case ZONE_TYPE: parts->zone.kind = zone_kind_of(text); break;
    case ZONE_SEAT: parts->zone.seat = id_of(text); break;
    case PLAYER_SEAT: parts->player.seat = id_of(text); break;
    case PLAYER_TEAM: parts->player.team = id_of(text); break;
    case PLAYER_LIFE: parts->player.life = number_of(text); break;
    case RESULT_SCOPE: parts->result.is_of_match = is_word(text, "MatchScope_Match"); break;
    case RESULT_TEAM: parts->result.team = id_of(text); break;
    case RESULT_REASON: parts->result.ending = ending_of(text); break;
    case OFFER_SEAT: parts->offer.seat = id_of(text); break;
    case OFFER_TYPE: parts->offer.kind = offer_kind_of(text); break;
    case OFFER_OBJECT: parts->offer.object = id_of(text); break;
    case OFFER_ABILITY: parts->offer.ability = id_of(text); break;
    case OFFER_COST: parts->offer.cost = amount_clamp(parts->offer.cost + id_of(text)); break;
    case REQUEST_OBJECT: parts->request.object = id_of(text); break;
    default: parts->request.must_attack = is_word(text, "AttackWarningType_MustAttack");
    }
}

static arb_status take_value(EventReader *reader, EventField field, Text text, Refusal *error) {
    if (field == LISTED_OBJECT) return ADD(reader, numbers, &(uint32_t){id_of(text)}, error);
    if (field == DELETED_OBJECT)
        return ADD(reader, deleted_objects, &(uint32_t){id_of(text)}, error);
    if (field == DELETED_ANNOTATION)
        return ADD(reader, deleted_annotations, &(uint32_t){id_of(text)}, error);
    if (field >= FIRST_OTHER_FIELD) {
        set_in_other(&reader->parts, field, text);
    } else if (field >= FIRST_ANNOTATION_FIELD) {
        set_in_annotation(&reader->parts, field, text);
    } else if (field >= FIRST_OBJECT_FIELD) {
        set_in_object(&reader->parts.object, field, text);
    } else if (field >= FIRST_HEAD_FIELD) {
        set_in_head(&reader->message.head, field, text);
    }
    return ARB_OK;
}

static void clear_message(Message *message) {
    message->head = (MessageHead){message->head.time};
    message->numbers.count = message->deleted_objects.count = 0;
    message->deleted_annotations.count = message->objects.count = message->zones.count = 0;
    message->players.count = message->annotations.count = 0;
    message->offers.count = message->allowed.count = 0;
}

static void open_object(EventReader *reader, EventField field) {
    MessageHead *head = &reader->message.head;
    EventParts *parts = &reader->parts;
    if (field == AT_ZONE || field == AT_ANNOTATION || field == AT_BLOCKER)
        parts->first_number = reader->message.numbers.count;
    switch (field) {
    case AT_MESSAGE: clear_message(&reader->message); break;
    case AT_STATE: head->has_state = true; break;
    case AT_GAME: head->has_game = true; break;
    case AT_TURN: head->has_turn = true; break;
    case AT_ATTACK_REQUEST: head->asks_for_attackers = true; break;
    case AT_BLOCK_REQUEST: head->asks_for_blockers = true; break;
    case AT_RESULT: memset(&parts->result, 0, sizeof parts->result); break;
    case AT_PLAYER: parts->player = (GamePlayer){0}; break;
    case AT_ZONE: parts->zone = (GameZone){0}; break;
    case AT_OBJECT: parts->object = (GameObject){0}; break;
    case AT_ANNOTATION:
        parts->annotation = (Annotation){0};
        parts->unknown_ability = 0;
        break;
    case AT_OFFER: parts->offer = (Offer){0}; break;
    case AT_DETAIL:
        memset(&parts->detail, 0, sizeof parts->detail);
        parts->detail.key = DETAIL_COUNT;
        break;
    case AT_ATTACKER:
    case AT_WARNING:
    case AT_BLOCKER: memset(&parts->request, 0, sizeof parts->request); break;
    default: break;
    }
}

static Span numbers_listed(const EventReader *reader) {
    size_t first = reader->parts.first_number;
    return (Span){first, reader->message.numbers.count - first};
}

static arb_status allow(EventReader *reader, LinkKind kind, uint32_t to, Refusal *error) {
    Link link = {kind, reader->parts.request.object, to};
    return ADD(reader, allowed, &link, error);
}

static arb_status close_blocker(EventReader *reader, Refusal *error) {
    Span attackers = numbers_listed(reader);
    for (size_t at = 0; at < attackers.count; at++)
        TRY(allow(reader, LINK_MAY_BLOCK, reader->message.numbers.items[attackers.first + at],
                  error));
    return ARB_OK;
}

static void close_detail(EventParts *parts) {
    int32_t *details = parts->annotation.details;
    if (parts->detail.is_of_colours) details[DETAIL_AMOUNT] = parts->detail.bits;
    if (parts->detail.key < DETAIL_COUNT) details[parts->detail.key] = parts->detail.value;
    /* Of several abilities that are given at once, an unknown one is what counts. */
    if (parts->detail.is_of_abilities && parts->detail.no_keyword)
        parts->unknown_ability = parts->detail.no_keyword;
    if (parts->unknown_ability) details[DETAIL_TYPE] = parts->unknown_ability;
}

/* The results are those of the match's games so far, and so the last is this game's. */
static void close_result(const EventParts *parts, GameInfo *game) {
    if (parts->result.is_of_match) return;
    game->winning_team = parts->result.team;
    game->ending = parts->result.ending;
}

/* After an undo, the full state tells again what had last happened. */
static void drop_repeated_news(Message *message) {
    size_t kept = 0;
    for (size_t at = 0; at < message->annotations.count; at++)
        if (!message->head.is_full || message->annotations.items[at].kind >= ATTACHED)
            message->annotations.items[kept++] = message->annotations.items[at];
    message->annotations.count = kept;
}

static arb_status close_object(EventReader *reader, EventField field, Refusal *error) {
    EventParts *parts = &reader->parts;
    switch (field) {
    case AT_STATE: drop_repeated_news(&reader->message); return ARB_OK;
    case AT_MESSAGE: return reader->failure = reader->take(reader->data, &reader->message, error);
    case AT_RESULT: close_result(parts, &reader->message.head.game); return ARB_OK;
    case AT_DETAIL: close_detail(parts); return ARB_OK;
    case AT_PLAYER: return ADD(reader, players, &parts->player, error);
    case AT_OBJECT: return ADD(reader, objects, &parts->object, error);
    case AT_OFFER: return parts->offer.kind ? ADD(reader, offers, &parts->offer, error) : ARB_OK;
    case AT_ZONE:
        parts->zone.objects = numbers_listed(reader);
        return ADD(reader, zones, &parts->zone, error);
    case AT_ANNOTATION:
        parts->annotation.affected = numbers_listed(reader);
        return parts->annotation.kind ? ADD(reader, annotations, &parts->annotation, error)
                                      : ARB_OK;
    case AT_ATTACKER: return allow(reader, LINK_MAY_ATTACK, 0, error);
    case AT_WARNING:
        return parts->request.must_attack ? allow(reader, LINK_MUST_ATTACK, 0, error) : ARB_OK;
    case AT_BLOCKER: return close_blocker(reader, error);
    default: return ARB_OK;
    }
}

static void enter(EventReader *reader, EventField field, bool is_array) {
    json_enter(&reader->stream.scanner);
    reader->levels[reader->depth].field = field;
    reader->levels[reader->depth++].is_array = is_array;
    if (!is_array) open_object(reader, field);
}

static arb_status hear(void *data, JsonKind kind, Text text, Refusal *error) {
    EventReader *reader = data;
    if (reader->depth == 0) {
        if (kind == JSON_OBJECT) enter(reader, AT_LINE, false);
        return ARB_OK;
    }
    EventField outer = reader->levels[reader->depth - 1].field;
    bool is_item = reader->levels[reader->depth - 1].is_array;
    EventField field = is_item ? outer : reader->next;
    switch (kind) {
    case JSON_KEY: reader->next = field_of_key(outer, text); break;
    case JSON_END: reader->depth--; return is_item ? ARB_OK : close_object(reader, outer, error);
    case JSON_OBJECT:
        if (field_is_object(field)) enter(reader, field, false);
        break;
    case JSON_ARRAY:
        if (field != NO_FIELD && !is_item) enter(reader, field, true);
        break;
    case JSON_STRING:
    case JSON_LITERAL: return field ? take_value(reader, field, text, error) : ARB_OK;
    default: break;
    }
    return ARB_OK;
}

void event_reader_start(EventReader *reader, MessageFn *take, void *data) {
    reader->take = take;
    reader->data = data;
    reader->stream.scanner = (JsonScanner){hear, reader};
    reader->stream.chunks.decoder.encoding = ENCODING_UTF8;
}

void event_reader_free(EventReader *reader) {
    Message *message = &reader->message;
    free(message->numbers.items);
    free(message->deleted_objects.items);
    free(message->deleted_annotations.items);
    free(message->objects.items);
    free(message->zones.items);
    free(message->players.items);
    free(message->annotations.items);
    free(message->offers.items);
    free(message->allowed.items);
    json_stream_free(&reader->stream);
}

void event_begin(EventReader *reader) {
    json_stream_restart(&reader->stream);
    reader->depth = 0;
    reader->is_broken = false;
}

/* The scanner's own refusals are dropped, since they quote the log, which has the account's name.
 */
static arb_status sort_out(EventReader *reader, arb_status status, Refusal *error) {
    const JsonStream *stream = &reader->stream;
    reader->is_broken = status != ARB_OK;
    if (stream->held.status != ARB_OK || stream->scanner.closers.status != ARB_OK)
        return REFUSE_MEMORY(error);
    return reader->failure;
}

arb_status event_feed(EventReader *reader, Text chunk, Refusal *error) {
    if (reader->is_broken) return ARB_OK;
    return sort_out(reader, json_stream_feed(&reader->stream, chunk, error), error);
}

arb_status event_end(EventReader *reader, Refusal *error) {
    if (reader->is_broken) return ARB_OK;
    return sort_out(reader, json_stream_end(&reader->stream, error), error);
}
