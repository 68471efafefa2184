/* The tags of one game in a record, gathered as text and then applied all together. */
#ifndef BRISCOLA_NOTATION_RECORD_TAGS_H
#define BRISCOLA_NOTATION_RECORD_TAGS_H

#include "briscola/model/record.h"
#include "briscola/notation/spelling.h"
#include "core/out.h"

/* In the order that they are applied: the deck before any card, the hands before their players. */
typedef enum {
    TAG_EVENT,
    TAG_DATE,
    TAG_NOTE,
    TAG_LEVEL,
    TAG_SEED,
    TAG_DECK,
    TAG_RULES,
    TAG_MATCH,
    TAG_CARRIED,
    TAG_HANDS,
    TAG_PLAYERS,
    TAG_LEADER,
    TAG_PEOPLE,
    TAG_SIGNALS,
    TAG_STOCK,
    TAG_TURN_UP,
    TAG_TRUMP,
    TAG_LEFT_OUT, /* once the game has started */
    TAG_COUNT
} Tag;

/* In the same order, then NULL. */
extern const char *const briscola_tag_names[];

/* In any other tag, # starts a comment. */
static inline bool tag_is_free_text(Tag tag) { return tag <= TAG_SEED || tag == TAG_PLAYERS; }

enum { RECORD_LINE_LIMIT = 2048 };

typedef struct {
    uint64_t line; /* 0 when the tag is not given */
    char string[RECORD_LINE_LIMIT + 1];
} TagValue;

typedef struct {
    uint64_t heading_line;
    TagValue values[TAG_COUNT];
} TagLines;

/* Starts the last of the games from its tags. A refusal sets *line to the one at fault. */
arb_status briscola_apply_tags(const TagLines *tags, Spelling *spelling, Records *records,
                               uint64_t *line, Refusal *error);

/* The lines of the tags that say how `play` was set up, if there are any. */
void briscola_write_setup(const Tags *tags, Out *out);

#endif
