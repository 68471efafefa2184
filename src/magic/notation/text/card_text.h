/* Reading a card's rules text, line by line. */
#ifndef MAGIC_NOTATION_TEXT_CARD_TEXT_H
#define MAGIC_NOTATION_TEXT_CARD_TEXT_H

#include "core/arena.h"
#include "magic/model/trigger.h"

typedef struct Reading {
    Text line;          /* with the modes that follow it */
    const char *idle;   /* why it changes no combat, if that is known from its form; or NULL */
    Text unread;        /* the rest of the line, from as far as any rule of the grammar got */
    bool is_bare;       /* a creature's keywords hold all of it that can matter */
    Ability *animation; /* the creature that it can make of its card, or NULL */
    const struct Reading *next;
} Reading;

typedef enum { CARD_PERMANENT, CARD_INSTANT, CARD_SORCERY } CardSort;

/* Adds its keywords and abilities to a permanent that has its name and types. All that is made
 * lies in the arena, and borrows the text. False when out of memory. */
bool card_text_read(Arena *arena, const char *text, CardSort sort, Permanent *permanent,
                    const Reading **readings);

/* The trick of casting a permanent that has flash, which must stay where it is. It is unread unless
 * `is_read`. NULL when out of memory. */
Ability *flash_ability_make(Arena *arena, const Permanent *permanent, Text text, bool is_read);

/* The triggered abilities that the keywords of the table stand for. NULL when out of memory. */
const KeywordAbility *keyword_abilities_read(Arena *arena);

/* Whether the ability was read from this line. */
static inline bool reading_gave(const Reading *reading, const Ability *ability) {
    return ability->text.at >= reading->line.at && ability->text.at < reading->line.end;
}

#endif
