/* Magic's cards, and reading creatures and boards from text. Include arbitro/magic.h for the whole
 * game. */
#ifndef ARBITRO_MAGIC_CARDS_H
#define ARBITRO_MAGIC_CARDS_H

#include "magic_board.h"

#ifdef __cplusplus
extern "C" {
#endif

/* One face of a card, as Scryfall or MTGJSON gives it. NULL is the same as "". Hand over every
 * face: the library decides which are creatures that can be in a game. */
typedef struct arb_magic_face {
    const char *name;              /* of this face alone: "Insectile Aberration" */
    const char *layout;            /* of the whole card: "normal", "transform", "token" */
    const char *type_line;         /* "Creature — Human Insect" */
    const char *text;              /* its rules text, with a newline between abilities */
    const char *power, *toughness; /* as printed: "3", "1+*" */
    const char *colours;           /* letters out of WUBRG */
} arb_magic_face;

/* The bytes of a card index, which are yours and must outlive the creatures read with them: from
 * an import, or the file that `arbitro magic cards import` saved. Wherever cards are taken, NULL
 * means the built-in creatures alone; these also stand behind any index. */
typedef struct arb_magic_cards {
    const void *bytes;
    size_t size;
} arb_magic_cards;

/* Refuses an index that is damaged anywhere. Call it once on bytes that were stored: the functions
 * that take cards check only the header, to stay quick. Release 1.0.0's index has no checksum. */
ARB_API arb_status arb_magic_cards_check(const arb_magic_cards *cards, arb_error *error);

/* Builds an index: new, add each face, finish, and free once the cards are no longer used. */
typedef struct arb_magic_import arb_magic_import;

/* NULL when out of memory. */
ARB_API arb_magic_import *arb_magic_import_new(void);
ARB_API arb_status arb_magic_import_add(arb_magic_import *import, const arb_magic_face *face,
                                        arb_error *error);
ARB_API arb_status arb_magic_import_finish(arb_magic_import *import, arb_magic_cards *cards,
                                           arb_error *error);
ARB_API void arb_magic_import_free(arb_magic_import *import);

/* Adds the faces of a card file to an import, one card at a time: new, feed it the file in chunks
 * of any size, finish, and free. The file is Scryfall's cards (one, an array, JSON Lines or a list
 * object) or MTGJSON's (AtomicCards, AllPrintings or one set), already unzipped. A fault may be
 * refused some chunks after the one that holds it, or only by finishing. The reader then takes no
 * more, and the faces before the fault stay in the import. */
typedef struct arb_magic_card_reader arb_magic_card_reader;

/* NULL when out of memory, or without an import. The import must outlast the reader. */
ARB_API arb_magic_card_reader *arb_magic_card_reader_new(arb_magic_import *import);
ARB_API arb_status arb_magic_card_reader_feed(arb_magic_card_reader *reader, const void *bytes,
                                              size_t size, arb_error *error);
ARB_API arb_status arb_magic_card_reader_finish(arb_magic_card_reader *reader, arb_error *error);
ARB_API void arb_magic_card_reader_free(arb_magic_card_reader *reader);

/* Whether a finished file was some of the pages of a Scryfall search, and not all of them. */
ARB_API bool arb_magic_card_reader_lacks_pages(const arb_magic_card_reader *reader);

/* Reads one creature: "4/4 trample, deathtouch", "1/1 DF", "Tarmogoyf 4/5". Here a bonus until end
 * of turn is part of the size, and a Vehicle that is not "crewed" can't attack or block, even in
 * the swing back. Only arb_run lets the bonus wear off and the opponent crew. */
ARB_API arb_status arb_magic_creature_read(const char *text, const arb_magic_cards *cards,
                                           arb_magic_creature *creature, arb_error *error);

/* Adds creatures to one side: "3x Serra Angel", "2/2 blocks 1". */
ARB_API arb_status arb_magic_board_add_text(arb_magic_board *board, arb_magic_role role,
                                            const char *text, const arb_magic_cards *cards,
                                            arb_error *error);

/* Reads and checks a whole board file. The board is overwritten, and is empty after a refusal. */
ARB_API arb_status arb_magic_board_read(const char *bytes, size_t size,
                                        const arb_magic_cards *cards, arb_magic_board *board,
                                        arb_error *error);

#ifdef __cplusplus
}
#endif
#endif
