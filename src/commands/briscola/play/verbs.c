#include "commands/briscola/play/verbs.h"

#include "commands/briscola/play/advice.h"
#include "commands/briscola/play/help.h"
#include "commands/briscola/play/moves.h"
#include "commands/grid.h"
#include "core/names.h"

/* Finds a name in English or in the language, and suggests one in the language. */
static arb_status find_choice(const Sitting *play, Text name, const char *const *names,
                              const char *what, int *index, Refusal *error) {
    enum { MOST_CHOICES = 16 };
    const char *own[MOST_CHOICES + 1] = {0};
    if (name_find(name, names, what, index, NULL) == ARB_OK) return ARB_OK;
    for (int i = 0; i < MOST_CHOICES && names[i]; i++)
        own[i] = translated(screen_of(play)->language, names[i]);
    return name_find(name, own, what, index, error);
}

static arb_status show_level(Sitting *play, Refusal *error) {
    Out *out = screen_of(play);
    (void)error;
    SAY_LINE(out, "Level: {level}.", translated(out->language, briscola_player_names[play->level]));
    return ARB_OK;
}

static arb_status change_level(Sitting *play, Text name, Refusal *error) {
    int level;
    TRY(find_choice(play, name, briscola_player_names, "player", &level, error));
    play_set_level(play, (arb_briscola_player)level);
    play_save(play);
    return show_level(play, error);
}

static arb_status show_deck(Sitting *play, Refusal *error) {
    Out *out = screen_of(play);
    (void)error;
    SAY_LINE(out, "Deck: {deck}.",
             translated(out->language, briscola_deck_names[record_of(play)->game.deck]));
    return ARB_OK;
}

static arb_status change_deck(Sitting *play, Text name, Refusal *error) {
    int deck;
    TRY(find_choice(play, name, briscola_deck_names, "deck", &deck, error));
    play_set_deck(play, (arb_deck)deck);
    return show_deck(play, error);
}

static arb_status leave(Sitting *play, Refusal *error) {
    (void)error;
    play->left = true;
    return ARB_OK;
}

static bool has_swaps(const Record *record) { return record->game.rules & ARB_RULE_SWAP; }
static bool has_signals(const Record *record) { return in_pairs(record) && record->tags.signals; }

static arb_status show_help(Sitting *play, Refusal *error);

enum { MOST_OTHER_NAMES = 3 };

typedef struct {
    const char *name, *letter, *help;
    arb_status (*handle)(Sitting *play, Refusal *error);
    arb_status (*handle_value)(Sitting *play, Text value, Refusal *error); /* may be NULL */
    const char *other_names[MOST_OTHER_NAMES + 1]; /* than the catalogues' */
    bool (*is_listed)(const Record *record);       /* NULL for always */
} Verb;

static const Verb verbs[] = {
    /* Translators: this and the next names are typed, so each is one word. */
    {TRANSLATABLE("hint"), "h",
     TRANSLATABLE("the card that the expert would play, and its chances"), play_hint,
     .other_names = {"suggerimento", "consejo"}},
    {TRANSLATABLE("swap"), "x", TRANSLATABLE("give your trump for the turn-up"), play_swap,
     .other_names = {"cambia", "cambio", "troca"}, .is_listed = has_swaps},
    {TRANSLATABLE("ask"), "p", TRANSLATABLE("whether your partner holds trumps or a big card"),
     play_ask_partner, .other_names = {"partner", "segni", "señas"}, .is_listed = has_signals},
    {TRANSLATABLE("undo"), "u", TRANSLATABLE("take back your last card"), play_take_back,
     .other_names = {"indietro"}},
    {TRANSLATABLE("tricks"), "t", TRANSLATABLE("the tricks so far"), play_list_tricks},
    {TRANSLATABLE("review"), "r", TRANSLATABLE("where the round was won and lost, once it is over"),
     play_review, play_review_player, .other_names = {"analisi"}},
    {TRANSLATABLE("level"), "l",
     TRANSLATABLE("follow it with beginner, easy, medium, hard or expert"), show_level,
     change_level},
    {TRANSLATABLE("deck"), "d", TRANSLATABLE("follow it with french, italian or spanish"),
     show_deck, change_deck},
    {TRANSLATABLE("help"), "?", TRANSLATABLE("this list"), show_help},
    {TRANSLATABLE("quit"), "q", TRANSLATABLE("leave; the game is kept"), leave,
     .other_names = {"exit"}},
    {NULL},
};

static size_t name_columns(const Sitting *play, const Verb *verb) {
    return text_columns(play->request->host,
                        text_of(translated(screen_of(play)->language, verb->name)));
}

static arb_status show_help(Sitting *play, Refusal *error) {
    enum { GAP = 2 };
    Out *out = screen_of(play);
    size_t widest = 0;
    (void)error;
    play_print_rules(play->request->host, record_of(play), out);
    for (const Verb *verb = verbs; verb->name; verb++)
        if (name_columns(play, verb) > widest) widest = name_columns(play, verb);
    for (const Verb *verb = verbs; verb->name; verb++) {
        if (verb->is_listed && !verb->is_listed(record_of(play))) continue;
        out_format(out, "  %s, %s", verb->letter, translated(out->language, verb->name));
        out_repeat(out, " ", widest + GAP - name_columns(play, verb));
        out_format(out, "%s\n", translated(out->language, verb->help));
    }
    return ARB_OK;
}

/* A verb is understood in every language, as the cards are. NULL past the last name. */
static const char *name_of(const Verb *verb, size_t index) {
    size_t languages = 0;
    while (language_codes[languages]) languages++;
    return index < languages ? translated((Language)index, verb->name)
                             : verb->other_names[index - languages];
}

/* Takes a first word that names the verb. */
static bool scan_verb(Text *text, const Verb *verb) {
    Text word = scan_field(text, " \t");
    const char *name;
    for (size_t i = 0; (name = name_of(verb, i)); i++)
        if (names_match(word, text_of(name))) return true;
    return text_is(word, verb->letter);
}

/* Words that play no card may be a misspelt verb. If not, the refusal in `error` stands. */
static arb_status refuse_words(const Sitting *play, Text typed, Refusal *error) {
    Nearest nearest;
    const char *name;
    nearest_start(&nearest, typed);
    for (const Verb *verb = verbs; verb->name; verb++)
        nearest_offer(&nearest, text_of(translated(screen_of(play)->language, verb->name)));
    for (const Verb *verb = verbs; verb->name; verb++)
        for (size_t i = 0; (name = name_of(verb, i)); i++) nearest_offer(&nearest, text_of(name));
    if (nearest.best[0]) return REFUSE_UNKNOWN(error, "word", &nearest);
    return error->status;
}

arb_status play_obey(Sitting *play, Text typed, Refusal *error) {
    for (const Verb *verb = verbs; verb->name; verb++) {
        Text rest = typed;
        if (!scan_verb(&rest, verb)) continue;
        if (text_empty(rest)) return verb->handle(play, error);
        if (verb->handle_value) return verb->handle_value(play, text_trim(rest), error);
    }
    bool understood;
    arb_status status = play_typed_card(play, typed, &understood, error);
    return understood ? status : refuse_words(play, typed, error);
}
