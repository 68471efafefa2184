#include "magic/notation/card_file/card_fields.h"

#include "core/numbers.h"

_Static_assert(FIELD_COUNT < 128, "a kept face names each of its fields by one byte");

/* Each field's string, or NULL. */
typedef struct {
    const char *of[FIELD_COUNT];
} Strings;

void fields_clear(Fields *fields) { memset(fields->given, 0, sizeof fields->given); }

void card_fields_clear_faces(CardFields *card) {
    card->has_faces = false;
    card->faces.size = 0;
}

void card_fields_clear(CardFields *card) {
    fields_clear(&card->whole);
    card->is_novelty = false;
    card_fields_clear_faces(card);
}

/* A kept face is the id and the value of each field that it has, and then FIELD_COUNT. */
arb_status card_fields_keep_face(CardFields *card, Refusal *error) {
    const Fields *face = &card->face;
    for (int id = 0; id < FIELD_COUNT; id++) {
        if (!face->given[id]) continue;
        out_char(&card->faces, (char)id);
        out_bytes(&card->faces, face->values[id].bytes, face->values[id].size);
    }
    out_char(&card->faces, FIELD_COUNT);
    return card->faces.status == ARB_OK ? ARB_OK : REFUSE_MEMORY(error);
}

static Strings scan_kept_face(Text *faces) {
    Strings face = {0};
    for (unsigned char id; (id = (unsigned char)*faces->at++) != FIELD_COUNT;) {
        face.of[id] = faces->at;
        faces->at += strlen(faces->at) + 1;
    }
    return face;
}

static const char *either(const char *first, const char *second) { return first ? first : second; }

static arb_status import_face(const Strings *own, const Strings *whole, bool is_novelty,
                              arb_magic_import *import, Refusal *error) {
    Face face = {
        .name = either(own->of[FIELD_FACE_NAME], own->of[FIELD_NAME]),
        .layout = whole->of[FIELD_LAYOUT],
        .type_line = either(own->of[FIELD_TYPE_LINE], own->of[FIELD_TYPE]),
        .text = either(own->of[FIELD_ORACLE_TEXT], own->of[FIELD_TEXT]),
        .power = own->of[FIELD_POWER],
        .toughness = own->of[FIELD_TOUGHNESS],
        /* The halves of a flip or an adventure card have the colours of the whole. */
        .colours = either(own->of[FIELD_COLOURS], whole->of[FIELD_COLOURS]),
        /* MTGJSON leaves out the cost of a card that has none. */
        .cost = either(own->of[FIELD_MANA_COST], either(own->of[FIELD_MTGJSON_MANA_COST], "")),
    };
    if (!face.name || !face.type_line) return ARB_OK;
    int64_t arena_id = 0;
    text_to_integer(text_of(either(whole->of[FIELD_ARENA_ID], "")), "", 1, INT32_MAX, &arena_id,
                    NULL);
    Printing printing = {face, whole->of[FIELD_NAME], is_novelty, (uint32_t)arena_id};
    return card_import_add_printing(import, &printing, error);
}

arb_status card_fields_import(const CardFields *card, arb_magic_import *import, Refusal *error) {
    Strings whole;
    for (int id = 0; id < FIELD_COUNT; id++)
        whole.of[id] = card->whole.given[id] ? card->whole.values[id].bytes : NULL;
    if (!card->has_faces) return import_face(&whole, &whole, card->is_novelty, import, error);
    for (Text faces = out_contents(&card->faces); !text_empty(faces);) {
        Strings face = scan_kept_face(&faces);
        TRY(import_face(&face, &whole, card->is_novelty, import, error));
    }
    return ARB_OK;
}

void card_fields_free(CardFields *card) {
    for (int id = 0; id < FIELD_COUNT; id++) {
        out_free(&card->whole.values[id]);
        out_free(&card->face.values[id]);
    }
    out_free(&card->faces);
}
