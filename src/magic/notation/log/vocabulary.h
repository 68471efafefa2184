/* What Arena's words and numbers mean. */
#ifndef MAGIC_NOTATION_LOG_VOCABULARY_H
#define MAGIC_NOTATION_LOG_VOCABULARY_H

#include "magic/notation/log/message.h"

/* Arena's numbers for kinds of counter, damage and action. */
enum { PLUS_COUNTER = 1, MINUS_COUNTER = 2, POISON_COUNTER = 3, STUN_COUNTER = 172 };
enum { DAMAGE_OF_COMBAT = 1 };
enum { ACTION_OF_LAND = 3, ACTION_OF_MANA = 4 };

/* The keywords that a log shows, as ARB_MAGIC_BIT. */
uint64_t logged_keywords(void);

/* Gives it the ability with this id. False if that is not known. */
bool ability_apply(uint32_t id, Logged *logged);
bool ability_is_keyword(uint32_t id);

/* Whether the id is that of a basic land type's ability or a Treasure's. */
bool ability_gives_mana(uint32_t id);

/* Adds what one of an object's words says, such as "CardType_Creature" or "SubType_Elf". */
void object_word_apply(Text word, GameObject *object);

ZoneKind zone_kind_of(Text word);
AnnotationKind annotation_kind_of(Text word);
OfferKind offer_kind_of(Text word);

/* Of a phase or a step: the earliest that the turn can then be in. */
TurnStep turn_step_of(Text word);

/* DETAIL_COUNT for a key that is not wanted. */
Detail detail_of(Text key);

#endif
