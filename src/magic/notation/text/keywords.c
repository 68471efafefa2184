/* Keywords are spelt out as the Comprehensive Rules define them, and that is read as any text. */
#include "magic/model/creature_types.h"
#include "magic/notation/text/grammar.h"
#include "magic/notation/words/keyword_scan.h"
#include "magic/notation/words/quality_scan.h"

#include <stdio.h>

enum { SPELLING_SIZE = 320, SPELLING_WORDS = 80 };

typedef struct {
    const char *name, *rule, *text;
} Spelling;

/* Those of the keyword table. N is the number, or that of the copies. */
static const Spelling table_keywords[] = {
    {"exalted", NULL,
     "Whenever a creature you control attacks alone, it gets +N/+N until end of turn."},
    {"battle cry", NULL,
     "Whenever ~ attacks, each other attacking creature gets +N/+0 until end of turn."},
    {"bushido", NULL, "Whenever ~ blocks or becomes blocked, it gets +N/+N until end of turn."},
    {"rampage", NULL,
     "Whenever ~ becomes blocked, it gets +N/+N until end of turn for each creature blocking it "
     "beyond the first."},
    {"flanking", NULL,
     "Whenever ~ becomes blocked by a creature without flanking, that creature gets -N/-N until "
     "end of turn."},
    {"afflict", NULL, "Whenever ~ becomes blocked, defending player loses N life."},
    {"poisonous", NULL,
     "Whenever ~ deals combat damage to a player, that player gets N poison counters."},
    {"persist", NULL,
     "When ~ dies, if it had no -1/-1 counters on it, return it to the battlefield with a -1/-1 "
     "counter on it."},
    {"undying", NULL,
     "When ~ dies, if it had no +1/+1 counters on it, return it to the battlefield with a +1/+1 "
     "counter on it."},
    {"decayed", NULL, "When ~ attacks, sacrifice it at end of combat."},
    {"prowess", NULL, "Whenever you cast a noncreature spell, ~ gets +1/+1 until end of turn."},
    {"melee", NULL, "Whenever ~ attacks, it gets +1/+1 until end of turn."},
    {"mentor", NULL,
     "Whenever ~ attacks, put a +1/+1 counter on target attacking creature with lesser power."},
    {"training", NULL,
     "Whenever ~ and at least one other creature with greater power attack, put a +1/+1 counter on "
     "~."},
    {"provoke", NULL,
     "Whenever ~ attacks, you may untap target creature defending player controls and it blocks ~ "
     "this combat if able."},
};

/* # is the number, and a "ready" creature is one that is not summoning sick. */
static const Spelling other_keywords[] = {
    {"afterlife", "702.135",
     "When ~ dies, create # 1/1 white and black Spirit creature tokens with flying."},
    {"annihilator", "702.86", "Whenever ~ attacks, defending player sacrifices # permanents."},
    {"dethrone", "702.105",
     "Whenever ~ attacks while defending player has the most life or is tied for most life, put a "
     "+1/+1 counter on it."},
    {"enlist", "702.154",
     "Whenever ~ attacks, you may tap an untapped nonattacking ready creature you control. If you "
     "do, ~ gets +X/+0 until end of turn, where X is that creature's power."},
    {"evolve", "702.100",
     "Whenever another creature you control enters, if its power is greater than ~'s power or its "
     "toughness is greater than ~'s toughness, put a +1/+1 counter on ~."},
    {"frenzy", "702.68", "Whenever ~ attacks and isn't blocked, it gets +#/+0 until end of turn."},
    {"graft", "702.58",
     "Whenever another creature enters, you may remove a +1/+1 counter from ~. If you do, put a "
     "+1/+1 counter on that creature."},
    {"ingest", "702.115",
     "Whenever ~ deals combat damage to a player, that player exiles the top card of their "
     "library."},
    {"mobilize", "702.181",
     "Whenever ~ attacks, create # tapped and attacking 1/1 red Warrior creature tokens. Sacrifice "
     "them at the beginning of the next end step."},
    {"modular", "702.43",
     "When ~ dies, you may put X +1/+1 counters on target artifact creature, where X is the number "
     "of +1/+1 counters on ~."},
    {"renown", "702.112",
     "When ~ deals combat damage to a player, if it isn't renowned, put # +1/+1 counters on it and "
     "it becomes renowned."},
    {"umbra armor|totem armor", "702.89", NULL},
    {"unleash", "702.98", "~ can't block as long as it has a +1/+1 counter on it."},
    {"impending", "702.176", "~ isn't a creature as long as it has a time counter on it."},
    {"living metal", "702.161", "During your turn, ~ is an artifact creature."},
    {"soulshift", "702.46",
     "When ~ dies, you may return target Spirit card from your graveyard to your hand."},
};

/* They act off the battlefield, as it enters, on casting, or for a cost. Myriad needs a third
 * player, and firebending gives mana. */
static const char idle_keywords[] =
    "enchant|equip|reconfigure|fortify|level up|outlast|saddle|station|craft "
    "with|bestow|ninjutsu|commander ninjutsu|sneak|mutate|"
    "megamorph|dash|blitz|backup|offspring|squad|fabricate|bloodthirst|devour|exploit|amplify|"
    "tribute|sunburst|ravenous|riot|"
    "living weapon|job select|for "
    "mirrodin|hideaway|prototype|scavenge|reinforce|transfigure|web-slinging|compleated|"
    "read ahead|extort|myriad|firebending|start your engines|ascend|storied|increment|partner "
    "with|partner|companion|gift|buyback|"
    "replicate|ripple|entwine|flashback|harmonize|retrace|jump-start|aura "
    "swap|champion|haunt|soulbond|conspire|casualty|demonstrate|"
    "more than meets the eye|undaunted|affinity|recover|forecast|channel|hidden "
    "agenda|gravestorm|kinfall|specialize|double team";

/* These act in other steps. */
static const char between_keywords[] = "fading|vanishing|phasing|daybound|nightbound";

/* @ is a creature type. */
static const struct KeywordAction {
    const char *name, *text;
    uint32_t causes; /* Happenings that the text leaves out */
} keyword_actions[] = {
    {"investigate* twice", "create two Clue tokens.", ON_OTHER_ACTION},
    {"investigate*", "create a Clue token.", ON_OTHER_ACTION},
    {"manifest* dread|manifest* the top card of your library|cloak* the top card of your library",
     "create a 2/2 creature token.", ON_OTHER_ACTION | ON_CARDS_MOVE},
    {"amass|amasses",
     "if you control no Army, create a 0/0 black @ Army creature token. Put # +1/+1 counters on an "
     "Army you control. Each Army you control becomes a @ in addition to its other types.",
     ON_OTHER_ACTION},
    {"bolster",
     "put # +1/+1 counters on a creature you control with the least toughness among creatures you "
     "control."},
    {"support", "put a +1/+1 counter on each of up to # other target creatures."},
    {"blight*", "put # -1/-1 counters on a creature you control."},
    {"endure*",
     "you may put # +1/+1 counters on it. If you don't, create a #/# white Spirit creature token."},
    {"incubate*", "create an Incubator token."},
    {"adapt", "if ~ has no +1/+1 counters on it, put # +1/+1 counters on ~."},
};

typedef struct {
    int64_t number;
    const char *type;
    char text[SPELLING_SIZE];
    Word words[SPELLING_WORDS]; /* the first is empty */
} Spelt;

/* `spelt` must outlast the parser that is returned. */
static Parser spelt_out(const Parser *parser, const char *text, Spelt *spelt) {
    for (char *end = spelt->text; *text; text++) {
        size_t room = (size_t)(spelt->text + SPELLING_SIZE - end);
        end += *text == '#'   ? snprintf(end, room, "%d", (int)spelt->number)
               : *text == '@' ? snprintf(end, room, "%s", spelt->type)
                              : snprintf(end, room, "%c", *text);
    }
    words_split(text_of(spelt->text), "~", false, spelt->words + 1, SPELLING_WORDS - 1);
    Parser inner = *parser;
    inner.word = spelt->words + 1;
    inner.is_quoted = false;
    inner.depth++;
    return inner;
}

static Ability *ability_spelt_out(Parser *parser, const Spelling *row, int64_t number, Text name) {
    Spelt spelt = {number};
    Line line = *parser->line;
    line.own_sorts = SORT_CREATURE;
    line.is_keyword = true;
    Parser inner = spelt_out(&(Parser){&line, .depth = parser->depth}, row->text, &spelt);
    inner.x = NEW(&inner, Amount, AMOUNT_NUMBER);
    Ability *ability = read_triggered(&inner);
    if (!ability) ability = read_static(&inner);
    parser->line->used = line.used;
    parser->line->steps = line.steps;
    if (!ability) return NULL;
    ability->rule = row->rule;
    ability->text = name;
    ability->footprint = ability_footprint(ability);
    return ability;
}

Ability *keyword_ability(Parser *parser, const Keyword *keyword) {
    for (const Spelling *row = table_keywords; row < table_keywords + COUNT_OF(table_keywords);
         row++)
        if (!strcmp(row->name, keyword->name))
            return ability_spelt_out(parser, &(Spelling){row->name, keyword->rule, row->text}, 0,
                                     text_of(keyword->name));
    return NULL;
}

static const Action *keyword_action(Parser *parser) {
    const struct KeywordAction *row = keyword_actions;
    if (take(parser, "proliferate"))
        return NEW(parser, Action, ACT_PROLIFERATE, noun_all(parser, NULL),
                   .next = NEW(parser, Action, ACT_OFF_BOARD, .flags = ON_OTHER_ACTION));
    while (row < keyword_actions + COUNT_OF(keyword_actions) && !take(parser, row->name)) row++;
    if (row == keyword_actions + COUNT_OF(keyword_actions) ||
        (parser->actor && parser->actor->kind != NOUN_YOU))
        return NULL;
    Spelt spelt = {.type = "Zombie"};
    Text word = text_of(parser->word->text);
    int type = strchr(row->text, '@') ? creature_type_scan(&word) : -1;
    if (type >= 0 && skip_word(parser)) spelt.type = magic_types[type];
    if (!take_number(parser, &spelt.number) && strchr(row->text, '#')) return NULL;
    Parser inner = spelt_out(parser, row->text, &spelt);
    inner.uses_x = false;
    const Action *actions = read_effect(&inner);
    if (!actions) return NULL;
    parser->slot_count = inner.slot_count;
    parser->listed_slots = inner.listed_slots;
    memcpy(parser->selections, inner.selections, sizeof inner.selections);
    /* The text that follows speaks of the keyword's own objects in other ways than this does. */
    if (inner.it != parser->it) parser->it = parser->that = NULL;
    if (row->causes & ON_CARDS_MOVE) ((Permanent *)actions->token)->states = STATE_FACE_DOWN;
    return row->causes ? NEW(parser, Action, ACT_OFF_BOARD, .flags = row->causes, .next = actions)
                       : actions;
}

FIRST_OF(const Action, read_keyword_action, keyword_action);

/* A cost after a dash runs to the end of the line. */
static void skip_parameter(Parser *parser) {
    while (!peek(parser, ",|;|and \"") && !take(parser, "—") && skip_word(parser)) continue;
    if (word_is_among(parser->word - 1, "—")) skip_line(parser);
}

/* The keyword that starts here counts only once tricks are played, and is then left out. */
static void doubt_tricks(Parser *parser, Permanent *traits, uint32_t on) {
    abilities_add(traits, unread_ability(parser, on, NULL), parser->line->text);
}

static bool read_targeting(Parser *parser, Permanent *traits) {
    if (peek(parser, "hexproof from")) {
        /* Against abilities it is taken as a ward that may or may not apply. */
        if (peek(parser, "hexproof from instants")) doubt_tricks(parser, traits, ON_SPELL_TARGETS);
        if (!peek(parser, "hexproof from instants|hexproof from planeswalkers"))
            traits->rules |= RULE_WARD_OTHER;
        skip_parameter(parser);
        return true;
    }
    uint32_t rule = take(parser, "hexproof")  ? RULE_HEXPROOF
                    : take(parser, "shroud")  ? RULE_SHROUD
                    : take(parser, "ward {}") ? RULE_WARD
                    : take(parser, "ward —")  ? RULE_WARD_OTHER
                                              : 0;
    if (rule == RULE_WARD_OTHER) skip_line(parser);
    traits->rules |= rule;
    return rule != 0;
}

static bool read_other_keyword(Parser *parser, Permanent *traits) {
    const Word *first = parser->word;
    const Spelling *row = other_keywords;
    int64_t number = 0;
    if (take(parser, "crew") && take_number(parser, &number)) {
        abilities_add(traits,
                      NEW(parser, Ability, ABILITY_CREW, .rule = "702.122",
                          .amount = number_of(parser, number)),
                      (Text){first->printed.at, parser->word[-1].printed.end});
        return true;
    }
    parser->word = first;
    while (row < other_keywords + COUNT_OF(other_keywords) && !take(parser, row->name)) row++;
    if (row == other_keywords + COUNT_OF(other_keywords)) return false;
    if (!take_number(parser, &number) && row->text && strchr(row->text, '#')) return false;
    Text name = {first->printed.at, parser->word[-1].printed.end};
    Ability *ability = row->text
                           ? ability_spelt_out(parser, row, number, name)
                           : NEW(parser, Ability, ABILITY_STATIC, .rule = row->rule,
                                 .noun = noun_of(parser, NOUN_SELF),
                                 .changes = NEW(parser, Change, CHANGE_RULES,
                                                NEW(parser, Permanent, .rules = RULE_UMBRA_ARMOR)));
    if (ability) abilities_add(traits, ability, name);
    if (take(parser, "—")) skip_line(parser);
    return ability != NULL;
}

static bool is_cycling(const Word *word) {
    size_t size = strlen(word->text);
    return size >= strlen("cycling") && !strcmp(word->text + size - strlen("cycling"), "cycling");
}

static KeywordSort keyword(Parser *parser, Permanent *traits) {
    const Word *first = parser->word;
    if (read_targeting(parser, traits)) return KEYWORD_INERT;
    if (peek(parser, "extort|increment|protection from colored spells|protection from spells"))
        doubt_tricks(parser, traits, ON_CASTS);
    if (peek(parser, "ninjutsu|commander ninjutsu|sneak"))
        abilities_add(traits, unread_from_hand(parser), parser->line->text);
    if (take(parser,
             "protection from colored spells|protection from spells that are one or more colors"))
        return KEYWORD_OTHER;
    Text rest = printed_rest(parser);
    Permanent granted = *traits;
    bool found = false;
    if (keyword_scan(&rest, &granted, &found, NULL) == ARB_OK && found &&
        !word_is_among(first, "can't must attacks blocks all can") && skip_to(parser, rest.at)) {
        *traits = granted;
        return KEYWORD_OF_TABLE;
    }
    rest = printed_rest(parser);
    if (keyword_scan_inert(&rest) && !peek(parser, "partner with") && skip_to(parser, rest.at)) {
        if (peek(parser, "—")) skip_line(parser);
        return KEYWORD_INERT;
    }
    if (read_other_keyword(parser, traits)) return KEYWORD_OTHER;
    parser->word = first;
    bool is_between = take(parser, between_keywords);
    if (!is_between && !take(parser, idle_keywords) && !is_cycling(first) &&
        !(*first->text && word_is_among(first + 1, "offering")))
        return KEYWORD_UNKNOWN;
    if (word_is_among(first, "enchant partner")) {
        skip_sentence(parser);
    } else if (parser->is_granting) {
        take(parser, "{}|x|1|2|3|4|5|6");
    } else {
        skip_parameter(parser);
        if (peek(parser, ", where x")) skip_sentence(parser);
    }
    /* The card that was championed comes back as this one leaves (702.72a). */
    Ability *ability = is_between ? NEW(parser, Ability, ABILITY_BETWEEN)
                       : word_is_among(first, "champion")
                           ? unread_ability(parser, ON_LEAVES, test_is(parser, NOUN_SELF))
                           : NULL;
    abilities_add(traits, ability, (Text){first->printed.at, parser->word[-1].printed.end});
    return KEYWORD_OTHER;
}

KeywordSort read_keyword(Parser *parser, Permanent *traits) {
    Parser ahead = *parser;
    Permanent granted = *traits;
    KeywordSort sort = keyword(&ahead, &granted);
    if (sort == KEYWORD_UNKNOWN) return sort;
    *parser = ahead;
    *traits = granted;
    return sort;
}

static bool read_quoted(Parser *parser, Permanent *traits) {
    Parser inner = {parser->line, parser->word + 1, parser->depth + 1, .is_quoted = true};
    if (parser->is_quoted || *parser->word->text != '"' || parser->depth >= DEPTH_LIMIT)
        return false;
    read_line(&inner, NULL, traits);
    return skip_word(parser);
}

bool read_abilities(Parser *parser, Permanent *traits) {
    const Word *first = parser->word;
    for (Parser ahead = *parser;;) {
        ahead.is_granting = true;
        if (!read_quoted(&ahead, traits) && read_keyword(&ahead, traits) == KEYWORD_UNKNOWN) break;
        *parser = ahead;
        bool follows_comma = *ahead.word[-1].text == '"' && *ahead.word[-2].text == ',';
        if (at_sentence_end(&ahead) || (!take(&ahead, ", and|and|,") && !follows_comma)) break;
    }
    return parser->word > first;
}
