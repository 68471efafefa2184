#include "magic/notation/text/grammar.h"

static const Mode *read_mode(Parser *parser) {
    uint32_t first_slot = parser->slot_count;
    const Action *actions = read_effect(parser);
    Footprint print = actions_footprint(actions);
    parser->is_vague |= parser->needs_a_card && (print.writes || print.causes & ON_DRAWS);
    return actions ? NEW(parser, Mode, selections_since(parser, first_slot, actions), actions)
                   : NULL;
}

const Mode *read_modes(Parser *parser) {
    if (!take(parser, "choose one —|choose up to one —")) return read_mode(parser);
    const Mode *modes = word_is_among(parser->word - 3, "to")
                            ? NEW(parser, Mode, NULL, NEW(parser, Action, ACT_OFF_BOARD))
                            : NULL;
    const Parser start = *parser;
    Mode *first = NULL, *last = NULL;
    while (take(parser, "•")) {
        Parser fresh = start;
        fresh.word = parser->word;
        fresh.is_vague = parser->is_vague;
        fresh.x = NEW(&fresh, Amount, AMOUNT_NUMBER);
        skip_ability_word(&fresh);
        Mode *mode = (Mode *)read_mode(&fresh);
        if (!mode) return NULL;
        *parser = fresh;
        if (last) last->next = mode;
        last = mode;
        first = first ? first : mode;
    }
    if (last) last->next = modes;
    return first;
}

/* An "if" that is not read does no harm before an effect that cannot matter. */
static bool read_intervening_if(Parser *parser, Ability *ability) {
    ability->condition = parser->state;
    if (!take(parser, "if")) return true;
    Parser ahead = *parser;
    if (read_self(&ahead)) parser->it = noun_of(parser, NOUN_SELF);
    bool names_self = ahead.word > parser->word;
    ahead = *parser;
    const Test *condition = read_condition(&ahead);
    if (condition && take(&ahead, ",")) {
        *parser = ahead;
        parser->it_is_unclear &= !names_self;
        ability->condition = test_and(parser, ability->condition, condition);
        return true;
    }
    skip_cue(parser);
    parser->is_vague = true;
    return take(parser, ",");
}

/* A land that an ability fetches is not put on the board, so it is not noticed as it enters. */
static bool waits_for_lands(const Cue *cue) {
    for (; cue; cue = cue->next)
        if (cue->on & ON_ENTERS && test_sorts(cue->subject) & SORT_LAND &&
            !(cue->subject && cue->subject->kind == TEST_IS))
            return true;
    return false;
}

/* What it did at an earlier time may still be in force. */
static Ability *earlier_effects(const Parser *cue, const Parser *effect) {
    bool is_before_combat = false, is_yours = false;
    for (const Word *word = cue->word; word < effect->word && *word->text != ','; word++) {
        is_before_combat |= word_is_among(word, "upkeep* draw first precombat");
        is_yours |= word_is_among(word, "your");
    }
    Parser maker = *effect;
    const Test *turn =
        is_yours && !line_has(effect, "until your next|for as long as")
            ? test_of(&maker, noun_of(&maker, NOUN_YOU), test_with(&maker, TEST_ACTIVE, 0))
            : NULL;
    bool lasts = effect->on & ON_OTHER_STEP &&
                 (is_before_combat || line_has(effect, "until your next turn"));
    return abilities_join(lasts ? lasting_effect(effect, turn) : NULL,
                          effect_until_it_leaves(effect));
}

/* It may trigger when it should not, which is safe only while nothing hangs on it. */
static bool allow_vagueness(Parser *parser, Ability *ability, const Word *first, const Word *end) {
    Footprint print = ability_footprint(ability);
    if (print.writes & (ASPECTS_OF_COMBAT | ASPECT_MARKS)) return false;
    const Test *unknown =
        test_in_doubt(parser, test_with(parser, TEST_HIDDEN, 0),
                      parser_phrase(parser, first + 1, end - 1, ""), ON_ANY_COMBAT);
    ability->condition = test_and(parser, ability->condition, unknown);
    return true;
}

static Ability *triggered(Parser *parser) {
    const Parser start = *parser;
    Ability *ability = NEW(parser, Ability, ABILITY_TRIGGERED, .cues = read_cues(parser));
    if (!ability->cues) return NULL;
    pronouns_follow_cues(parser, ability->cues);
    uint32_t also_on =
        parser->also_on | (waits_for_lands(ability->cues) && !parser->is_vague ? ON_LANDS : 0);
    bool has_effect = take(parser, ",") && read_intervening_if(parser, ability);
    const Parser effect = *parser;
    if (has_effect) ability->modes = read_modes(parser);
    ability->once_each_turn = parser->once_each_turn;
    bool is_read = ability->modes && at_line_end(parser) &&
                   (!parser->is_vague || allow_vagueness(parser, ability, start.word, effect.word));
    if (!is_read) ability->modes = unread_ability(parser, ON_PLAY, NULL)->modes;
    Footprint print = ability_footprint(ability);
    if (also_on && (!is_read || print.writes & (ASPECTS_OF_COMBAT | ASPECT_MARKS)))
        ability->next = unread_ability(parser, also_on, NULL);
    skip_line(parser);
    return abilities_join(ability, earlier_effects(&start, &effect));
}

/* To exert it or not is a choice of modes, since it stays tapped only later (701.43). */
static Ability *exerting(Parser *parser) {
    if (!take(parser, "you may exert") || !read_self(parser) || !take(parser, "as it attacks") ||
        !end_sentence(parser))
        return NULL;
    Cue *cue =
        NEW(parser, Cue, ON_ATTACKS, test_is(parser, NOUN_SELF), .tallying = FOR_EACH_SUBJECT);
    pronouns_follow_cues(parser, cue);
    Mode *exert = at_line_end(parser)             ? NEW(parser, Mode, NULL)
                  : take(parser, "when you do ,") ? (Mode *)read_mode(parser)
                                                  : NULL;
    if (!exert || parser->is_vague) {
        skip_line(parser);
        return unread_ability(parser, ON_ATTACKS, cue->subject);
    }
    exert->actions = NEW(parser, Action, ACT_AFTER_COMBAT, .next = exert->actions);
    exert->next = NEW(parser, Mode, NULL, NEW(parser, Action, ACT_OFF_BOARD));
    return NEW(parser, Ability, ABILITY_TRIGGERED, .cues = cue, .modes = exert);
}

FIRST_OF(Ability, read_triggered, triggered, exerting);
