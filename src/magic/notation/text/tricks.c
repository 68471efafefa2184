/* Activated abilities (602), and the lines of an instant. */
#include "core/numbers.h"
#include "magic/model/footprint.h"
#include "magic/notation/text/grammar.h"

static bool is_bonus(const Amount *amount) {
    return amount->kind == AMOUNT_KEYWORD_N ||
           (amount->kind == AMOUNT_NUMBER && amount->number >= 0);
}

static bool change_only_helps(const Change *change) {
    const Capabilities of_blocks = CAN_RESTRICT | CAN_REQUIRE_BLOCKING | CAN_REQUIRE_BLOCKERS |
                                   CAN_GROW | CAN_GROW_PER_BLOCKER | CAN_SHRINK_BLOCKERS |
                                   CAN_TAKE_LIFE;
    for (; change; change = change->next) {
        if (change->kind == CHANGE_SIZE && is_bonus(change->power) && is_bonus(change->toughness))
            continue;
        if (change->kind != CHANGE_GAIN || change->traits->abilities || change->traits->rules ||
            permanent_potential(change->traits).can & of_blocks)
            return false;
    }
    return true;
}

static Reach action_reach(const Action *action) {
    switch (action->kind) {
    case ACT_CHANGE:
        return !change_only_helps(action->changes)     ? DOES_ANYTHING
               : action->duration == UNTIL_END_OF_TURN ? ONLY_HELPS_TO_FIGHT
                                                       : ONLY_HELPS;
    case ACT_REGENERATE: return action->flags ? DOES_ANYTHING : ONLY_HELPS_TO_FIGHT;
    case ACT_REPLACE:
    case ACT_OFF_BOARD: return ONLY_HELPS_TO_FIGHT;
    case ACT_COUNTERS:
        return !strcmp(action->name, "+1/+1") && is_bonus(action->amount) ? ONLY_HELPS
                                                                          : DOES_ANYTHING;
    case ACT_GAIN_LIFE: return is_bonus(action->amount) ? ONLY_HELPS : DOES_ANYTHING;
    case ACT_DRAW: return ONLY_HELPS;
    default: return DOES_ANYTHING;
    }
}

static void note_looks(void *looks, const Test *test, const Amount *amount) {
    if (test) *(uint32_t *)looks |= test_reads(test);
    (void)amount;
}

/* One trick must not change what another can target, or whether it can be paid for. */
static Reach reach_of(const Ability *trick) {
    const Cost *cost = trick->cost;
    uint32_t looks = 0;
    ability_each_term(trick, note_looks, &looks);
    if (cost->actions || cost->life || cost->other || cost->untaps ||
        looks & (ASPECT_SIZE | ASPECT_KEYWORDS | ASPECT_COUNTERS | ASPECT_LIFE | ASPECT_TAPPED) ||
        trick->condition)
        return DOES_ANYTHING;
    Reach reach = ONLY_HELPS_TO_FIGHT;
    for (const Mode *mode = trick->modes; mode; mode = mode->next)
        for (const Action *action = mode->actions; action; action = action->next)
            reach = (Reach)least_of(reach, action_reach(action));
    /* A creature that taps before blocks can't block, and so might escape having to. */
    return cost->taps ? DOES_ANYTHING : reach;
}

static Ability *unread_trick(Parser *parser, AbilityKind kind, const CostReading *reading) {
    return NEW(parser, Ability, kind, .cost = cost_keep(parser, reading),
               .modes = NEW(parser, Mode, NULL, NEW(parser, Action, ACT_UNREAD)));
}

Ability *unread_from_hand(Parser *parser) {
    CostReading reading = {0};
    Parser ahead = *parser;
    while (!peek(&ahead, "{}") && skip_word(&ahead)) continue;
    read_mana_symbols(ahead.word->printed, &reading);
    return unread_trick(parser, ABILITY_OF_HAND, &reading);
}

/* The rules that read triggers would take these, and leave out something that a trick turns on. A
 * line must have both parts of a row. */
static bool would_be_misread(const Parser *parser) {
    static const char *const rows[][2] = {
        /* Mana is neither made nor told apart once it is paid. */
        {"add {}|add one|add two|add three|add x|add an|add that|spend only", NULL},
        {"untap", "land*"},
        {"target spell|or spell|spell you control", NULL},
        /* The score would not see what happens at the end step. */
        {"at the beginning of", "destroy|return"},
        /* It would count a creature that is exiled and returns as one that has died. */
        {"exile", "return"},
        {"each player|each opponent", "they control|their graveyard"},
        {"you may", "instead"},
        {"was attacking|was blocking|is on the battlefield", NULL},
        {"or creature with|any other target|. other creatures|can't be the target*", NULL},
        {"ring tempts|food token*|incubate", NULL}};
    for (size_t at = 0; at < COUNT_OF(rows); at++)
        if (line_has(parser, rows[at][0]) && (!rows[at][1] || line_has(parser, rows[at][1])))
            return true;
    /* A target that only the kicked spell has (702.33g). */
    Parser ahead = *parser;
    while (!at_line_end(&ahead) && !take(&ahead, "was kicked")) ahead.word++;
    return line_has(&ahead, "target");
}

/* Up to the line's end, which the caller may have moved. */
static bool read_trick_effect(Parser *parser, Ability *trick, const CostReading *reading) {
    parser->on = ON_PRIORITY;
    parser->has_acted = true;
    if (!line_has(parser, "the sacrificed|the exiled")) parser->that = NULL;
    if (parser->it && parser->it->kind == NOUN_CHOSEN) parser->it = NULL;
    if (reading->cost.x_count > 0 && !line_has(parser, "where x")) {
        parser->x = NEW(parser, Amount, AMOUNT_KEYWORD_N);
        parser->defines_x = true;
    }
    trick->frees_attackers = line_has(parser, "haste|defender|untap");
    trick->binds_attackers = line_has(parser, "tap|can't attack|attack* this turn");
    /* A mana ability counts only for the creature that it sacrifices. */
    bool gives_mana = trick->kind == ABILITY_ACTIVATED && peek(parser, "add");
    trick->modes =
        reading->is_unread || (!gives_mana && would_be_misread(parser)) ? NULL : read_modes(parser);
    if (!trick->modes || !at_line_end(parser) || parser->is_vague) return false;
    if (reading->cost.discards)
        trick->condition = test_and(
            parser, trick->condition,
            test_at_least(parser, fact_of(parser, noun_of(parser, NOUN_YOU), HAND_FACT, ON_DRAWS),
                          number_of(parser, reading->cost.discards)));
    trick->cost = cost_keep(parser, reading);
    trick->reach = reach_of(trick);
    return true;
}

static bool read_restriction(Parser *parser, Ability *trick) {
    do {
        take(parser, "only");
        if (take(parser, "once each turn|once")) {
            trick->once_each_turn = true;
        } else if (!take(parser,
                         "during combat|as an instant|any time you could cast an instant")) {
            const Test *condition = take(parser, "if") ? read_condition(parser) : read_turn(parser);
            if (!condition) return false;
            trick->condition = test_and(parser, trick->condition, condition);
        }
    } while (take(parser, "and"));
    return end_sentence(parser) && at_line_end(parser);
}

/* "Activate only ..." ends the line, and is hidden from the effect while that is read. */
static bool read_restricted_effect(Parser *parser, Ability *trick, const CostReading *reading) {
    Parser last = *parser;
    while (!at_line_end(&last) && !peek(&last, "activate only|activate this ability only"))
        last.word++;
    if (at_line_end(&last)) return read_trick_effect(parser, trick, reading);
    Word *first = (Word *)last.word, kept = *first;
    first->text[0] = 0;
    bool is_read = read_trick_effect(parser, trick, reading);
    *first = kept;
    last.on = ON_PRIORITY;
    take(&last, "activate this? ability?");
    is_read = is_read && read_restriction(&last, trick);
    if (is_read) trick->reach = reach_of(trick);
    return is_read;
}

/* These look like ability words, but are keywords with rules of their own (702.142, 702.177). */
static void read_keyword_prefix(Parser *parser, Ability *trick, CostReading *reading) {
    if (peek(parser, "boast —"))
        trick->condition =
            test_of(parser, noun_of(parser, NOUN_SELF), test_with(parser, TEST_ATTACKING, 0));
    trick->once_each_turn = peek(parser, "boast —|exhaust —|power-up —");
    reading->is_elsewhere = peek(parser, "forecast —");
    skip_ability_word(parser);
}

static bool has_colon(Parser ahead) {
    skip_ability_word(&ahead);
    if (peek(&ahead, "when|whenever|at|if|as")) return false;
    while (!peek(&ahead, ":"))
        if (*ahead.word->text == '"' || !skip_word(&ahead)) return false;
    return true;
}

static bool is_free(const Cost *cost) {
    return !mana_total(&cost->mana) && !cost->taps && !cost->untaps && !cost->life &&
           !cost->discards && !cost->actions;
}

static const char *why_never_used(const Parser *effect, const CostReading *reading) {
    if (reading->is_elsewhere ||
        line_has(effect, "this card from your graveyard|~ from your graveyard") ||
        line_has(effect, "only as a sorcery|only any time you could cast a sorcery|only during "
                         "your upkeep|only during any "
                         "upkeep|before attackers are declared|before combat|only during your "
                         "main|only during an opponent 's upkeep"))
        return "it is an activated ability that is not used in combat";
    bool takes_creature = reading->cost.actions &&
                          !word_is_among(effect->word - 2, "artifact land enchantment token") &&
                          actions_footprint(reading->cost.actions).writes & ASPECT_CREATURES;
    bool gives_mana = peek(effect, "add") && !takes_creature;
    return gives_mana ? "it gives mana, which counts only among the mana that is given" : NULL;
}

bool read_activated(Parser *parser, Ability **ability, const char **idle) {
    if (!has_colon(*parser)) return false;
    Ability *trick = NEW(parser, Ability, ABILITY_ACTIVATED);
    CostReading reading = {0};
    bool is_used_once =
        peek(parser, "exhaust —|power-up —") || line_has(parser, "only once .|only once and");
    read_keyword_prefix(parser, trick, &reading);
    read_trick_cost(parser, &reading);
    reading.is_unread |= !take(parser, ":");
    if (reading.is_of_hand) trick->kind = ABILITY_OF_HAND;
    *idle = why_never_used(parser, &reading);
    bool is_read = !*idle && read_restricted_effect(parser, trick, &reading);
    /* What costs nothing could be done for ever. */
    is_read = is_read && (!is_free(trick->cost) || reading.is_of_hand || reading.phyrexian_count ||
                          trick->once_each_turn);
    skip_line(parser);
    if (*idle) return true;
    *ability = is_read ? trick : unread_trick(parser, trick->kind, &reading);
    if (is_used_once) (*ability)->next = NEW(parser, Ability, ABILITY_BETWEEN);
    return true;
}

/* A second way of playing it, which counts only for a player who has the mana. */
static Ability *other_way(Parser *parser, CostReading reading) {
    bool adds = take(parser, "kicker|multikicker|entwine|buyback|replicate|flashback|escalate");
    if (!adds) reading = (CostReading){0};
    if (adds || take(parser, "overload|cleave")) read_mana_symbols(parser->word->printed, &reading);
    return unread_trick(parser, ABILITY_OF_HAND, &reading);
}

Ability *read_spell_line(Parser *parser, const char *mana_cost, const char **idle) {
    CostReading reading = {.is_unread = !mana_cost || !*mana_cost};
    read_mana_symbols(text_of(mana_cost ? mana_cost : ""), &reading);
    parser->x = NEW(parser, Amount, AMOUNT_NUMBER);
    bool is_one_line = !memchr(parser->line->text.at, '\n', text_size(parser->line->text));
    if (is_one_line &&
        peek(parser, "this spell can't be countered|~ can't be "
                     "countered|devoid|changeling|rebound|madness|miracle|foretell|plot|"
                     "suspend|transmute|dredge|cipher|splice|recover|cycling|basic landcycling")) {
        *idle = "it is about casting spells, or cards elsewhere";
        return NULL;
    }
    if (spell_line_stands_apart(parser->line->text)) return other_way(parser, reading);
    if (take(parser,
             "as an additional cost to cast this spell ,|as an additional cost to cast ~ ,")) {
        read_trick_cost(parser, &reading);
        reading.is_unread |= !end_sentence(parser);
    }
    Ability *spell = NEW(parser, Ability, ABILITY_OF_HAND);
    skip_ability_word(parser);
    if (!read_trick_effect(parser, spell, &reading))
        spell = unread_trick(parser, ABILITY_OF_HAND, &reading);
    spell->is_spell = true;
    return spell;
}

bool spell_line_stands_apart(Text line) {
    static const char *const openings[] = {
        "this spell costs", "this spell can't", "cast",   "you may cast this",
        "when you cycle",   "flashback",        "kicker", "buyback"};
    for (size_t at = 0; at < COUNT_OF(openings); at++)
        if (scan_phrase(&line, openings[at])) return true;
    static const char ending[] = "can't be countered.";
    line = text_trim(line);
    if (text_size(line) > strlen(ending) &&
        text_is((Text){line.end - strlen(ending), line.end}, ending) &&
        !memchr(line.at, '.', text_size(line) - 1))
        return true;
    return !text_empty(line) &&
           (is_letter(line.end[-1]) || is_digit(line.end[-1]) || line.end[-1] == '}');
}
