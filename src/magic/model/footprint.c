#include "magic/model/footprint.h"

#include "magic/model/keywords.h"

/* One walk over an ability serves all three questions. */
typedef struct {
    Footprint print;
    unsigned slot_sorts[SLOT_COUNT], subject_sorts, other_sorts;
    TermFn *visit_term;
    TraitsFn *visit_traits;
    void *data;
} Walk;

static void walk_test(Walk *walk, const Test *test);
static void walk_actions(Walk *walk, const Action *action);

unsigned test_sorts(const Test *test) {
    if (!test) return SORT_ANY;
    switch (test->kind) {
    case TEST_AND: return test_sorts(test->first) & test_sorts(test->second);
    case TEST_OR: return test_sorts(test->first) | test_sorts(test->second);
    case TEST_PLAYER: return SORT_PLAYER;
    case TEST_IS:
        if (test->noun->kind >= NOUN_YOU && test->noun->kind <= NOUN_CONTROLLER) return SORT_PLAYER;
        return test->noun->kind == NOUN_ALL      ? test_sorts(test->noun->test)
               : test->noun->kind <= NOUN_BEARER ? test->noun->sorts
                                                 : SORT_ANY;
    case TEST_QUALITY:
        if (test->value == ARB_MAGIC_CREATURES) return SORT_CREATURE;
        if (test->value == ARB_MAGIC_LAND) return SORT_LAND | SORT_CREATURE;
        return test->value & (ARB_MAGIC_ARTIFACT | ARB_MAGIC_ENCHANTMENT)
                   ? SORT_CREATURE | SORT_OTHER
                   : SORT_ANY & ~SORT_PLAYER;
    case TEST_KIND: return test->value & KIND_BASIC ? SORT_LAND : SORT_ANY & ~SORT_PLAYER;
    case TEST_LAND: return SORT_LAND | SORT_CREATURE;
    case TEST_TYPE:
    case TEST_ATTACKING:
    case TEST_BLOCKING:
    case TEST_FIGHTS: return SORT_CREATURE;
    default: return test->kind >= TEST_PERMANENT ? SORT_ANY & ~SORT_PLAYER : SORT_ANY;
    }
}

static uint32_t presence_of(unsigned sorts) {
    return (sorts & SORT_CREATURE ? ASPECT_CREATURES : 0) |
           (sorts & (SORT_LAND | SORT_OTHER) ? ASPECT_NONCREATURES : 0);
}

static void walk_choice(Walk *walk, const Test *test) {
    unsigned sorts = test_sorts(test);
    walk->print.reads |= presence_of(sorts) | (sorts & SORT_LAND ? ASPECT_LANDS : 0);
    walk_test(walk, test);
}

/* Returns the sorts that it can hold. */
static unsigned walk_noun(Walk *walk, const Noun *noun) {
    if (!noun) return 0;
    switch (noun->kind) {
    case NOUN_SELF:
    case NOUN_BEARER: walk->print.reads |= ASPECT_SELF; return noun->sorts;
    case NOUN_AFFECTED: walk->print.reads |= ASPECT_AFFECTED; return SORT_ANY;
    case NOUN_CANDIDATE: return SORT_ANY;
    case NOUN_SUBJECT:
    case NOUN_OTHER:
        walk->print.reads |= ASPECT_HAPPENING;
        return noun->kind == NOUN_SUBJECT ? walk->subject_sorts : walk->other_sorts;
    case NOUN_CHOSEN: return walk->slot_sorts[noun->slot];
    case NOUN_ACTIVE_PLAYER:
    case NOUN_DEFENDING_PLAYER: walk->print.reads |= ASPECT_TURN; return SORT_PLAYER;
    case NOUN_CONTROLLER: walk_noun(walk, noun->of); return SORT_PLAYER;
    case NOUN_ALL: walk_choice(walk, noun->test); return test_sorts(noun->test);
    case NOUN_MADE: return SORT_CREATURE | SORT_OTHER;
    case NOUN_BOTH: return walk_noun(walk, noun->of) | walk_noun(walk, noun->also);
    default: return SORT_PLAYER;
    }
}

static uint32_t counter_aspects(const char *name) {
    if (!name) return ASPECT_COUNTERS | ASPECT_MARKS;
    return counter_is_modelled(name) ? ASPECT_COUNTERS : ASPECT_MARKS;
}

static void walk_amount(Walk *walk, const Amount *amount) {
    static const uint32_t reads[] = {
        [AMOUNT_POWER] = ASPECT_SIZE,       [AMOUNT_TOUGHNESS] = ASPECT_SIZE,
        [AMOUNT_LIFE] = ASPECT_LIFE,        [AMOUNT_POISON] = ASPECT_LIFE,
        [AMOUNT_LIFE_GAINED] = ASPECT_LIFE, [AMOUNT_LIFE_LOST] = ASPECT_LIFE,
        [AMOUNT_FACT] = ASPECT_FACTS,       [AMOUNT_MANA_VALUE] = ASPECT_FACTS,
        [AMOUNT_DEVOTION] = ASPECT_FACTS,   [AMOUNT_COLOURS] = ASPECT_TYPES,
        [AMOUNT_DEAD] = ASPECT_CREATURES};
    if (!amount) return;
    if (walk->visit_term) walk->visit_term(walk->data, NULL, amount);
    walk->print.reads |=
        amount->kind == AMOUNT_COUNTERS ? counter_aspects(amount->name) : reads[amount->kind];
    walk_noun(walk, amount->noun);
    walk_amount(walk, amount->first);
    walk_amount(walk, amount->second);
}

static void walk_test(Walk *walk, const Test *test) {
    static const uint32_t reads[] = {[TEST_HIDDEN] = ASPECT_HIDDEN,
                                     [TEST_ACTIVE] = ASPECT_TURN,
                                     [TEST_QUALITY] = ASPECT_TYPES,
                                     [TEST_KIND] = ASPECT_TYPES,
                                     [TEST_TYPE] = ASPECT_TYPES,
                                     [TEST_KEYWORD] = ASPECT_KEYWORDS,
                                     [TEST_CHOSEN_COLOUR] =
                                         ASPECT_TYPES | ASPECT_SELF | ASPECT_FACTS,
                                     [TEST_CHOSEN_TYPE] = ASPECT_TYPES | ASPECT_SELF | ASPECT_FACTS,
                                     [TEST_SHARES_COLOUR] = ASPECT_TYPES,
                                     [TEST_SHARES_TYPE] = ASPECT_TYPES,
                                     [TEST_ATTACKING] = ASPECT_COMBAT,
                                     [TEST_BLOCKING] = ASPECT_COMBAT,
                                     [TEST_BLOCKED] = ASPECT_COMBAT,
                                     [TEST_UNBLOCKED] = ASPECT_COMBAT,
                                     [TEST_FIGHTS] = ASPECT_COMBAT,
                                     [TEST_BEARS] = ASPECT_NONCREATURES,
                                     [TEST_ATTACHED_TO] = ASPECT_CREATURES,
                                     [TEST_DAMAGED] = ASPECT_DAMAGE,
                                     [TEST_HAS_DAMAGED] = ASPECT_DAMAGE,
                                     [TEST_DAMAGED_BY] = ASPECT_DAMAGE};
    if (!test) return;
    if (walk->visit_term) walk->visit_term(walk->data, test, NULL);
    walk->print.reads |= reads[test->kind];
    walk->print.counts_lands |=
        test->kind == TEST_LAND || (test->kind == TEST_QUALITY && test->value == ARB_MAGIC_LAND);
    if (test->kind == TEST_STATE && test->value & ARB_MAGIC_TAPPED)
        walk->print.reads |= ASPECT_TAPPED;
    if (test->kind == TEST_STATE && test->value >= STATE_FACE_DOWN)
        walk->print.reads |= ASPECT_MARKS;
    walk_test(walk, test->first);
    walk_test(walk, test->second);
    walk_noun(walk, test->noun);
    walk_amount(walk, test->amount);
    walk_amount(walk, test->than);
}

static void walk_traits(Walk *walk, const Permanent *traits) {
    if (walk->visit_traits) walk->visit_traits(walk->data, traits);
    for (const Ability *ability = traits->abilities; ability; ability = ability->next)
        walk->print.acts_later |= ability->footprint.acts_later;
}

static uint32_t traits_writes(const Permanent *traits) {
    Permanent rest = *traits;
    rest.rules &= ~(uint32_t)RULES_OF_TARGETING;
    rest.abilities = NULL;
    return (traits->rules & RULES_OF_TARGETING ? ASPECT_TARGETING : 0) |
           (traits_compare(&rest, &(Permanent){0}) != 0 ? ASPECT_KEYWORDS : 0);
}

static bool may_be_negative(const Amount *amount) {
    if (!amount) return false;
    return amount->kind == AMOUNT_NUMBER
               ? amount->number < 0
               : may_be_negative(amount->first) || may_be_negative(amount->second);
}

/* Whether it kills depends on the size and keywords at the time. */
static void note_harm(Walk *walk, unsigned sorts) {
    if (!(sorts & ~(unsigned)SORT_PLAYER)) return;
    walk->print.writes |= presence_of(sorts) | ASPECT_NONCREATURES | ASPECT_COMBAT;
    walk->print.reads |= ASPECT_SIZE | ASPECT_KEYWORDS | presence_of(sorts);
    walk->print.causes |= ON_DIES | ON_LEAVES;
    walk->print.harms = true;
}

static void walk_changes(Walk *walk, const Change *change, bool once) {
    for (; change; change = change->next) {
        if (change->kind <= CHANGE_SET_COLOURS) {
            walk->print.writes |= ASPECT_TYPES;
        } else if (change->kind >= CHANGE_DEFINE_SIZE && change->kind <= CHANGE_SIZE) {
            walk->print.writes |= ASPECT_SIZE;
        } else {
            walk->print.writes |= change->traits ? traits_writes(change->traits) : ASPECT_KEYWORDS;
        }
        if (change->traits) walk_traits(walk, change->traits);
        bool commutes = change->kind == CHANGE_GAIN || change->kind >= CHANGE_SIZE;
        if (once && (!commutes || may_be_negative(change->toughness)))
            note_harm(walk, SORT_CREATURE);
        walk->print.harms |= change->kind == CHANGE_SET_SIZE || may_be_negative(change->toughness);
        if (once && change->traits && change->traits->abilities) walk->print.writes |= ASPECT_MARKS;
        walk->print.silences |= once && change->kind == CHANGE_LOSE_ALL;
        walk->print.removes_from_combat |= change->kind == CHANGE_NOT_CREATURE;
        if (change->kind == CHANGE_PROTECT) walk->print.reads |= ASPECT_TYPES | ASPECT_SELF;
        walk_amount(walk, change->power);
        walk_amount(walk, change->toughness);
        walk_noun(walk, change->noun);
        walk_test(walk, change->test);
    }
}

static void walk_selections(Walk *walk, const Selection *selection) {
    for (; selection; selection = selection->next) {
        unsigned sorts = walk->slot_sorts[selection->slot] = test_sorts(selection->test);
        walk_choice(walk, selection->test);
        walk_noun(walk, selection->chooser);
        if (!selection->is_target) continue;
        walk->print.reads |= ASPECT_TARGETING | (sorts == SORT_PLAYER ? 0 : ASPECT_KEYWORDS);
        walk->print.causes |= ON_TARGETED;
    }
}

/* The order of gains and losses counts only where one player has both. */
static void walk_life(Walk *walk, const Noun *noun, bool gains) {
    walk->print.writes |= ASPECT_LIFE;
    walk->print.causes |= gains ? ON_GAINS_LIFE : ON_LOSES_LIFE;
    bool usual = gains ? noun->kind == NOUN_YOU
                       : noun->kind == NOUN_OPPONENT || noun->kind == NOUN_CHOSEN ||
                             noun->kind == NOUN_DEFENDING_PLAYER;
    if (!usual) walk->print.reads |= ASPECT_LIFE;
}

static void walk_damage(Walk *walk, const Action *action, unsigned sorts) {
    walk->print.reads |= ASPECT_KEYWORDS;
    walk->print.writes |= ASPECT_DAMAGE | ASPECT_LIFE;
    walk->print.causes |= ON_DAMAGES | ON_DAMAGED | ON_GAINS_LIFE;
    if (sorts & SORT_PLAYER) walk_life(walk, action->noun, false);
    if (sorts != SORT_PLAYER) walk->print.writes |= ASPECT_COUNTERS | ASPECT_SIZE;
    note_harm(walk, sorts);
}

static void walk_counters(Walk *walk, const Action *action) {
    const char *name = action->kind == ACT_COUNTERS ? action->name : NULL;
    uint32_t aspects = counter_aspects(name);
    walk->print.writes |= aspects | (aspects & ASPECT_COUNTERS ? ASPECT_SIZE : 0);
    walk->print.causes |= ON_COUNTERS;
    walk->print.acts_later |= !name || !strcmp(name, "stun");
    bool removes = may_be_negative(action->amount);
    if (!name || removes) walk->print.reads |= aspects;
    if (!name || (aspects & ASPECT_COUNTERS && removes != (*name == '-')))
        note_harm(walk, SORT_CREATURE);
    if (action->kind == ACT_PROLIFERATE) walk->print.writes |= ASPECT_LIFE;
}

static void walk_create(Walk *walk, const Action *action) {
    bool creature = !(action->token->kinds & KIND_NONCREATURE);
    walk->print.writes |= creature ? ASPECT_CREATURES | ASPECT_COMBAT : ASPECT_NONCREATURES;
    walk->print.causes |= ON_ENTERS;
    walk->print.token_sorts |= creature ? SORT_CREATURE : SORT_OTHER;
    walk_traits(walk, action->token);
}

/* What forbids it counts only beside what does it, and so stands as a mark which that looks at. */
static void walk_regeneration(Footprint *print, bool forbids) {
    *(forbids ? &print->writes : &print->reads) |= ASPECT_MARKS;
    if (forbids) return;
    print->writes |= ASPECT_DAMAGE | ASPECT_TAPPED | ASPECT_COMBAT;
    print->causes |= ON_TAPPED;
    print->defies_bounds = print->removes_from_combat = true;
}

static void walk_effect(Walk *walk, const Action *action, unsigned sorts) {
    Footprint *print = &walk->print;
    switch (action->kind) {
    case ACT_CHANGE: walk_changes(walk, action->changes, true); break;
    case ACT_COUNTERS:
    case ACT_MOVE_COUNTERS:
    case ACT_PROLIFERATE: walk_counters(walk, action); break;
    case ACT_STATE:
        print->writes |= action->flags & STATE_FLEETING && action->noun->kind != NOUN_MADE
                             ? ASPECT_CREATURES
                             : ASPECT_MARKS;
        break;
    case ACT_DAMAGE:
    case ACT_FIGHT: walk_damage(walk, action, sorts); break;
    case ACT_GAIN_LIFE:
    case ACT_LOSE_LIFE:
    case ACT_POISON: walk_life(walk, action->noun, action->kind == ACT_GAIN_LIFE); break;
    case ACT_SACRIFICE:
    case ACT_DESTROY:
    case ACT_EXILE:
    case ACT_BOUNCE:
        print->causes |= action->kind == ACT_SACRIFICE ? ON_SACRIFICED
                         : action->kind == ACT_DESTROY ? 0
                                                       : ON_CARDS_MOVE;
        print->counts_lands |=
            action->kind == ACT_SACRIFICE && action->noun->kind == NOUN_CHOSEN && sorts & SORT_LAND;
        print->takes_noncreatures |= (sorts & (SORT_LAND | SORT_OTHER)) != 0;
        note_harm(walk, sorts);
        break;
    case ACT_RETURN:
        print->writes |= ASPECT_CREATURES | ASPECT_NONCREATURES;
        print->reads |= ASPECT_CREATURES;
        print->returns = true;
        print->causes |= ON_ENTERS | ON_CARDS_MOVE | ON_COUNTERS;
        break;
    case ACT_TAP:
    case ACT_UNTAP:
        print->writes |= ASPECT_TAPPED;
        print->reads |= ASPECT_TAPPED;
        print->causes |= action->kind == ACT_TAP ? ON_TAPPED : ON_UNTAPPED;
        break;
    case ACT_REMOVE_FROM_COMBAT:
        print->writes |= ASPECT_COMBAT;
        print->removes_from_combat = true;
        break;
    case ACT_REGENERATE: walk_regeneration(print, action->flags); break;
    case ACT_REPLACE:
        print->writes |= ASPECT_DAMAGE | ASPECT_LIFE;
        print->defies_bounds = true;
        walk_traits(walk, action->token);
        break;
    case ACT_CREATE: walk_create(walk, action); break;
    case ACT_DRAW: print->causes |= ON_DRAWS; break;
    case ACT_OFF_BOARD: print->causes |= action->flags; break;
    default: break;
    }
}

static void walk_actions(Walk *walk, const Action *action) {
    for (; action; action = action->next) {
        walk->print.acts_later |= action->kind == ACT_AFTER_COMBAT;
        if (action->kind == ACT_AFTER_COMBAT) continue;
        walk->print.offers_payment |= action->kind == ACT_IF && action->flags;
        walk_selections(walk, action->selections);
        walk_noun(walk, action->source);
        walk_amount(walk, action->amount);
        walk_test(walk, action->test);
        walk_effect(walk, action, walk_noun(walk, action->noun));
        walk_actions(walk, action->body);
        walk_actions(walk, action->otherwise);
    }
}

static void walk_cues(Walk *walk, const Ability *ability) {
    for (const Cue *cue = ability->cues; cue; cue = cue->next) {
        walk->subject_sorts |= test_sorts(cue->subject);
        walk->other_sorts |= test_sorts(cue->other);
        walk->print.listens |= cue->on;
        walk_test(walk, cue->subject);
        walk_test(walk, cue->other);
        walk_test(walk, cue->condition);
    }
}

static void walk_cost(Walk *walk, const Ability *trick) {
    Footprint *print = &walk->print;
    print->listens |= ON_PRIORITY;
    print->causes |= trick->is_spell ? ON_CASTS | ON_SPELL_TARGETS : ON_ACTIVATES;
    if (trick->kind == ABILITY_OF_HAND || trick->cost->discards) print->causes |= ON_CARDS_MOVE;
    if (trick->cost->taps || trick->cost->untaps) {
        print->causes |= trick->cost->taps ? ON_TAPPED : ON_UNTAPPED;
        print->reads |= ASPECT_TAPPED | ASPECT_KEYWORDS;
    }
    if (trick->cost->life || trick->cost->other) {
        print->causes |= ON_LOSES_LIFE;
        print->reads |= ASPECT_LIFE;
    }
    walk_actions(walk, trick->cost->actions);
}

static void walk_ability(Walk *walk, const Ability *ability) {
    walk_cues(walk, ability);
    uint32_t cue_reads = walk->print.reads;
    walk->print.reads = 0;
    if (ability_is_trick(ability)) walk_cost(walk, ability);
    walk_test(walk, ability->condition);
    walk_noun(walk, ability->noun);
    walk_changes(walk, ability->changes, false);
    walk_amount(walk, ability->amount);
    for (const Mode *mode = ability->modes; mode; mode = mode->next) {
        walk_selections(walk, mode->targets);
        walk_actions(walk, mode->actions);
    }
    Footprint *print = &walk->print;
    print->resolving_reads = print->reads;
    print->reads |= cue_reads;
    if (ability->kind == ABILITY_REPLACEMENT) print->writes |= ASPECT_DAMAGE | ASPECT_LIFE;
    if (ability->kind == ABILITY_CREW) {
        print->listens |= ON_COMBAT;
        print->reads |= ASPECT_SIZE;
        print->causes |= ON_CREWS | ON_TAPPED;
        print->writes |= ASPECT_TYPES | ASPECT_TAPPED | ASPECT_CREATURES;
    }
    print->acts_later |= ability->kind == ABILITY_BETWEEN ||
                         (print->listens & (ON_OTHER_STEP | ON_DRAWS) &&
                          (print->writes & ASPECTS_OF_COMBAT || ability_effect_is_unread(ability)));
}

Footprint ability_footprint(const Ability *ability) {
    Walk walk = {0};
    walk_ability(&walk, ability);
    return walk.print;
}

static Walk open_walk(void) {
    Walk walk = {.subject_sorts = SORT_ANY, .other_sorts = SORT_ANY};
    for (size_t slot = 0; slot < SLOT_COUNT; slot++) walk.slot_sorts[slot] = SORT_ANY;
    return walk;
}

Footprint actions_footprint(const Action *actions) {
    Walk walk = open_walk();
    walk_actions(&walk, actions);
    return walk.print;
}

uint32_t test_reads(const Test *test) {
    Walk walk = open_walk();
    walk_test(&walk, test);
    return walk.print.reads;
}

void ability_each_term(const Ability *ability, TermFn *visit, void *data) {
    walk_ability(&(Walk){.visit_term = visit, .data = data}, ability);
}

void ability_each_traits(const Ability *ability, TraitsFn *visit, void *data) {
    walk_ability(&(Walk){.visit_traits = visit, .data = data}, ability);
}
