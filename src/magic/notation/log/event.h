/* From the JSON of one event to its messages. */
#ifndef MAGIC_NOTATION_LOG_EVENT_H
#define MAGIC_NOTATION_LOG_EVENT_H

#include "core/json_input/json_stream.h"
#include "magic/notation/log/fields.h"
#include "magic/notation/log/message.h"

enum { MESSAGE_LIST_LIMIT = 1 << 14 };

typedef arb_status MessageFn(void *data, const Message *message, Refusal *error);

/* The parts of a message that are being read. Each is zeroed as its object opens. */
typedef struct {
    GameObject object;
    GameZone zone;
    GamePlayer player;
    Annotation annotation;
    Offer offer;
    struct {
        Detail key;
        bool is_of_colours, is_of_abilities;
        int32_t value, bits, no_keyword;
    } detail;
    int32_t unknown_ability; /* one of those that the annotation gives, or 0 */
    struct {
        bool is_of_match;
        uint32_t team;
        GameEnding ending;
    } result;
    struct {
        uint32_t object;
        bool must_attack;
    } request;
    size_t first_number;
} EventParts;

/* It must stay where it is. */
typedef struct {
    MessageFn *take;
    void *data;
    Message message;
    EventParts parts;
    struct {
        EventField field;
        bool is_array;
    } levels[EVENT_DEPTH];
    size_t depth;
    EventField next;    /* of the latest key */
    arb_status failure; /* of memory or of `take`, which are no faults of the log */
    bool is_broken;     /* the event is no JSON, or is past a limit */
    JsonStream stream;
} EventReader;

/* Of one that is all zeros. */
void event_reader_start(EventReader *reader, MessageFn *take, void *data);
void event_reader_free(EventReader *reader);

/* An event is begun, fed and ended. One that is broken is not refused: its messages before the
 * fault are taken, and `is_broken` is set. */
void event_begin(EventReader *reader);
arb_status event_feed(EventReader *reader, Text chunk, Refusal *error);
arb_status event_end(EventReader *reader, Refusal *error);

#endif
