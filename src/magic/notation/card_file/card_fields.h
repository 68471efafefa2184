/* The fields of one card, gathered in whatever order its file has them, and made into faces. */
#ifndef MAGIC_CARD_FILE_CARD_FIELDS_H
#define MAGIC_CARD_FILE_CARD_FIELDS_H

#include "core/out.h"
#include "core/refusal.h"
#include "magic/notation/cards/import.h"

typedef enum {
    FIELD_NAME,
    FIELD_FACE_NAME,
    FIELD_LAYOUT,
    FIELD_TYPE_LINE,
    FIELD_TYPE,
    FIELD_ORACLE_TEXT,
    FIELD_TEXT,
    FIELD_MANA_COST,
    FIELD_MTGJSON_MANA_COST,
    FIELD_POWER,
    FIELD_TOUGHNESS,
    FIELD_ARENA_ID,
    FIELD_COLOURS, /* a letter for each */
    FIELD_COUNT
} FieldId;

/* All zeros is none. Each value that is given ends with a zero. */
typedef struct {
    bool given[FIELD_COUNT];
    Out values[FIELD_COUNT];
} Fields;

/* All zeros is an empty card. */
typedef struct {
    Fields whole;
    bool is_novelty; /* as in a Printing */
    bool has_faces;  /* which then stand in for the whole */
    Fields face;     /* the one being read */
    Out faces;       /* those before it, which wait for the layout and colours of the whole */
} CardFields;

/* These keep their memory for the next. */
void fields_clear(Fields *fields);
void card_fields_clear(CardFields *card);
void card_fields_clear_faces(CardFields *card);

/* Adds card->face to card->faces. */
arb_status card_fields_keep_face(CardFields *card, Refusal *error);

/* Adds each face that has a name and a type line. */
arb_status card_fields_import(const CardFields *card, arb_magic_import *import, Refusal *error);

void card_fields_free(CardFields *card);

#endif
