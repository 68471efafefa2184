/* The rules of the grammar. Each gives NULL or false, and takes no words, unless it can read what
 * comes next. The files are named for what they read. */
#ifndef MAGIC_NOTATION_TEXT_GRAMMAR_H
#define MAGIC_NOTATION_TEXT_GRAMMAR_H

#include "magic/notation/text/parser.h"

/* descriptions.c: "attacking Elf creatures you control with power 2 or less" */
typedef struct {
    const Test *test;
    bool is_plural;
    bool is_card; /* off the battlefield: the test is of the permanent that it would be */
} Description;

bool read_description(Parser *parser, Description *description);
const Test *read_adjective(Parser *parser); /* "red", "an Elf or a Goblin", "attacking alone" */
bool word_describes(const Word *word);
const Test *word_test(Parser *parser, const Word *word); /* what it says by itself; or NULL */
const Test *read_keyword_test(Parser *parser);

/* pronouns.c. read_pronoun may take words though it fails. */
void mention(Parser *parser, const Noun *noun);
void pronouns_follow_cues(Parser *parser, const Cue *cues);
const Noun *read_pronoun(Parser *parser); /* "it", "that Goblin", "those tokens" */
bool noun_is_gone(const Parser *parser, const Noun *noun);
unsigned noun_sorts(const Parser *parser, const Noun *noun);

/* nouns.c */
const Noun *read_permanent(Parser *parser); /* "it", "target creature", "each other Elf" */
const Noun *read_self(Parser *parser);
const Noun *read_player(Parser *parser);
const Noun *read_subject(Parser *parser);      /* permanents, perhaps with "and" */
const Noun *read_object(Parser *parser);       /* permanents or players, likewise */
const Noun *read_owner(Parser *parser);        /* "its", "that creature's" */
const Noun *read_player_owner(Parser *parser); /* amounts.c: "your", "that player's" */
const Noun *select_one(Parser *parser, const Test *test, bool is_target, bool is_optional);

/* amounts.c */
const Amount *read_quantity(Parser *parser); /* "three", "X", "that much" */
const Amount *read_amount(Parser *parser);   /* "2 plus the number of Swamps you control" */
const Amount *read_count(Parser *parser);    /* what follows "for each" or "the number of" */
const Amount *read_for_each(Parser *parser, const Amount *each); /* `each` if none follows */
bool read_where_x(Parser *parser);
const Test *read_comparison(Parser *parser, const Amount *amount); /* "4 or greater" */
const char *read_counter_kind(Parser *parser);                     /* "+1/+1 counters" */
bool read_size(Parser *parser, const Amount **power, const Amount **toughness); /* "+2/-X" */

/* conditions.c */
const Test *read_condition(Parser *parser);
const Test *read_turn(Parser *parser); /* "during your turn" */

/* facts.c: what the board does not give */
const Amount *read_hidden_count(Parser *parser); /* "cards in your graveyard" */
const Test *read_history(Parser *parser);        /* "you gained life this turn" */
const Amount *fact_of(Parser *parser, const Noun *player, const char *name, uint32_t outdated_by);

const Amount *life_changed(Parser *parser, const Noun *player, bool gained); /* in this turn */
const Test *has_max_speed(Parser *parser);

/* The test, made to cast doubt on any answer that its ability bears on. */
const Test *test_in_doubt(Parser *parser, const Test *test, const char *name, uint32_t happenings);

/* The Happenings that the verbs among some words speak of. */
uint32_t happenings_among(const Word *first, const Word *end);

/* predicates.c: "gets +1/+1, has flying, and can't block as long as ..." */
enum { PART_LIMIT = 12 };

typedef struct {
    struct Part {
        const Noun *noun;
        Change *change;
        const Test *condition;
    } items[PART_LIMIT];
    size_t count;
} Parts;

bool read_predicates(Parser *parser, const Noun *subject, Parts *parts);
Change *changes_join(Change *first, Change *second);
bool read_duration(Parser *parser);                                    /* into the parser */
bool read_types(Parser *parser, Permanent *traits, bool *is_creature); /* "white Cat creature" */
Change *
read_creature_form(Parser *parser); /* "2/1 blue Faerie creature with flying", less its size */
bool read_combat_rule(Parser *parser, Parts *parts); /* statics.c: one with another subject */

/* restrictions.c: "can't be blocked by Walls". It may give a condition of its own. */
Change *read_rule_change(Parser *parser, const Test **condition);

/* keywords.c: "flying, mobilize 2, and 'When this dies, ...'", added to the traits */
bool read_abilities(Parser *parser, Permanent *traits);
typedef enum { KEYWORD_UNKNOWN, KEYWORD_OF_TABLE, KEYWORD_INERT, KEYWORD_OTHER } KeywordSort;
KeywordSort read_keyword(Parser *parser, Permanent *traits);
Ability *keyword_ability(Parser *parser, const Keyword *keyword); /* NULL unless it triggers */
const Action *read_keyword_action(Parser *parser);

/* actions.c, effects.c and off_board.c */
Action *read_action(Parser *parser);     /* "destroy that creature" */
Action *read_clause(Parser *parser);     /* the same with "may", "unless" and the like */
Action *read_effect(Parser *parser);     /* the sentences up to the end of the line */
Action *read_creation(Parser *parser);   /* tokens.c: what follows "create" */
Action *read_prevention(Parser *parser); /* replacements.c */
Action *read_off_board(Parser *parser);
void note_card_sort(Parser *parser, const Word *word);
Action *actions_join(Action *first, Action *second);
const Selection *selections_since(Parser *parser, uint32_t first_slot, const Action *actions);

/* cues.c */
Cue *read_cues(Parser *parser); /* "when this creature enters and whenever it attacks" */
void skip_cue(Parser *parser);
DamageKind read_damage_kind(Parser *parser);

/* triggers.c, replacements.c and statics.c. Each reads a whole line, and may give a list. */
Ability *read_triggered(Parser *parser);
Ability *read_replacement(Parser *parser);
Ability *read_static(Parser *parser);
const Test *read_party(Parser *parser, Tallying *tallying); /* "a creature you control", "you" */

const Mode *read_modes(Parser *parser); /* an effect, or "choose one" and its modes */

/* costs.c: "{1}{R}, {T}, Sacrifice a creature". What it can't read or pay in a combat is passed
 * over, and sets `is_unread`. */
typedef struct {
    Cost cost;
    uint32_t phyrexian[4], phyrexian_count; /* the types of the symbols that 2 life may pay */
    bool is_unread, is_of_hand;
    bool is_elsewhere; /* it is a loyalty cost, or is paid in a graveyard */
} CostReading;
void read_mana_symbols(Text symbols, CostReading *reading);
void read_trick_cost(Parser *parser, CostReading *reading);
const Cost *cost_keep(Parser *parser, const CostReading *reading);

/* tricks.c. The first is false unless the line is an activated ability. It then sets the ability,
 * or why that is never used in a combat. */
bool read_activated(Parser *parser, Ability **ability, const char **idle);
Ability *read_spell_line(Parser *parser, const char *mana_cost, const char **idle);
bool spell_line_stands_apart(Text line);   /* from its effect, as a keyword does */
Ability *unread_from_hand(Parser *parser); /* for the first mana cost that follows */

/* idle.c: why the line can change no combat, or NULL. *ability is set if it can still act on what
 * an ability brings about, or between combats. */
const char *read_idle(Parser *parser, Ability **ability);

/* lasting.c: text that has acted before this combat, and is not done with. Each gives an unread
 * ability, or NULL. */
Ability *lasting_effect(const Parser *effect, const Test *condition);
Ability *effect_until_it_leaves(const Parser *effect);

/* animation.c: if the line can make its card a creature, a static or an unread ability that stands
 * for its having done so; or NULL. */
Ability *read_animation(Parser parser);

/* lines.c: adds what a line or a quoted ability says to the traits. */
typedef struct {
    const char *idle; /* as from read_idle */
    bool is_bare;     /* the traits hold all of it, or it is inert as in release 1.0.0 */
} LineReading;

LineReading read_line(Parser *parser, const Test *tier, Permanent *traits);
bool skip_ability_word(Parser *parser);
void abilities_add(Permanent *traits, Ability *abilities, Text text);
Ability *unread_ability(Parser *parser, uint32_t on, const Test *subject);
Ability *abilities_join(Ability *first, Ability *second);

#endif
