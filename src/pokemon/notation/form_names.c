/* A name is a species in any language, with words before and after it in any order. The words are
 * those of a form's label ("Galar-Zen"), or other spellings of them. */
#include "pokemon/notation/form_names.h"

#include "core/names.h"

enum { LABEL_WORDS = 8, WORD_SIZE = 16, SHORTEST_SPECIES = 3, LONGEST_FORM = 96 };

/* Other spellings of a label's words, as keys. Where one starts another, the longer comes first. */
static const struct {
    char word[WORD_SIZE], spellings[176];
} synonyms[] = {
    {"alola", "alolan アローラ 알로라 阿罗拉 阿羅拉 алола"},
    {"galar", "galarian ガラル 가라르 伽勒尔 伽勒爾 галар"},
    {"hisui", "hisuian ヒスイ 히스이 洗翠 хисуи"},
    {"paldea", "paldean パルデア 팔데아 帕底亚 帕底亞 палдея"},
    {"mega", "メガ 메가 超级 超級 мега เมก้า"},
    {"gmax", "gigantamax gigadynamax gigamax キョダイマックス 거다이맥스 超极巨化 超極巨化"},
    {"primal", "primigenio primo proto ゲンシ 원시 原始"},
    {"heat", "hitze chaleur calor ヒート 히트 加热 加熱"},
    {"wash", "wasch lavage lavado ウォッシュ 워시 清洗"},
    {"frost", "froid frio フロスト 프로스트 结冰 結冰"},
    {"fan", "wirbel helice ventilador スピン 스핀 旋转 旋轉"},
    {"mow", "schneid tonte corte カット 커트 切割"},
    {"f", "female ♀"},
    {"m", "male ♂"},
    {"sunny", "sun"},
    {"rainy", "rain"},
    {"snowy", "snow"},
};

/* Words that add nothing, as in "Blaze Breed" and "Goupix d'Alola". */
static const char fillers[] =
    "forme forma form mode style breed mask rider cloak size sea face "
    "plumage pattern flower trim core cap type drive percent family "
    "sword shield ofmanybattles of ing de d のすがた 의모습 的样子 的樣子";

typedef struct {
    char keys[LABEL_WORDS][WORD_SIZE];
    unsigned count;
} Words;

static void add_words(Words *words, Id form) {
    Text label = text_of(pokemon_strings + pokemon_forms[form].label);
    while (!text_empty(label) && words->count < LABEL_WORDS) {
        char key[NAME_KEY_SIZE];
        name_key(scan_field(&label, "- "), key);
        text_copy(text_of(key), words->keys[words->count++], WORD_SIZE);
    }
}

/* The length of the first of the spellings that the key starts with, or 0. */
static size_t spelling_at(Text key, const char *spellings) {
    for (size_t size; *spellings; spellings += size + (spellings[size] == ' ')) {
        size = strcspn(spellings, " ");
        if (size <= text_size(key) && memcmp(key.at, spellings, size) == 0) return size;
    }
    return 0;
}

static size_t word_at(Text key, const char *word) {
    size_t own = spelling_at(key, word), other = 0;
    for (size_t i = 0; i < COUNT_OF(synonyms) && !other; i++)
        if (strcmp(synonyms[i].word, word) == 0) other = spelling_at(key, synonyms[i].spellings);
    return other > own ? other : own;
}

/* Reads the key as words and fillers, taking the longest each time, and marks the words used. */
static bool take_words(Text key, const Words *words, unsigned *used) {
    while (!text_empty(key)) {
        size_t longest = 0, filler = spelling_at(key, fillers);
        unsigned taken = 0;
        for (unsigned i = 0; i < words->count; i++) {
            size_t size = *used >> i & 1 ? 0 : word_at(key, words->keys[i]);
            if (size > longest && size >= filler) {
                longest = size;
                taken = 1U << i;
            }
        }
        if (!longest && !filler) return false;
        key.at += longest ? longest : filler;
        *used |= taken;
    }
    return true;
}

typedef enum { FIT_NONE, FIT_PART, FIT_WHOLE } Fit;

static bool is_base_word(const Words *words, unsigned own_count, unsigned word) {
    for (unsigned i = own_count; i < words->count; i++)
        if (strcmp(words->keys[i], words->keys[word]) == 0) return true;
    return false;
}

/* The base form's words may be added to a form ("Urshifu Single Strike Gmax"), or left out of it
 * ("Mega Meowstic" for Meowstic-M-Mega). */
static Fit fit_of(Id form, Text before, Text after) {
    Words words = {0};
    add_words(&words, form);
    unsigned own_count = words.count, used = 0;
    if (form >= SPECIES_END) add_words(&words, pokemon_forms[form].number);
    if (!take_words(before, &words, &used) || !take_words(after, &words, &used)) return FIT_NONE;

    bool any = false, all = true;
    for (unsigned i = 0; i < own_count; i++) {
        if (is_base_word(&words, own_count, i)) continue;
        any |= used >> i & 1;
        all &= used >> i & 1;
    }
    if (!any) return FIT_NONE;
    return all ? FIT_WHOLE : FIT_PART;
}

/* As "Rapid-Strike-Gmax" does "Rapid-Strike". */
static bool extends(Id form, Id plainer) {
    const char *label = pokemon_strings + pokemon_forms[form].label;
    const char *start = pokemon_strings + pokemon_forms[plainer].label;
    size_t size = strlen(start);
    return pokemon_forms[form].number == pokemon_forms[plainer].number &&
           strncmp(label, start, size) == 0 && label[size] == '-';
}

/* A species' forms come in order of name, so the plainer of two is met first. */
static void add_match(Match *match, Id form) {
    if (!match->id)
        match->id = form;
    else if (!match->other && form != match->id && !extends(form, match->id))
        match->other = form;
}

/* "Landorus-T". The gap before the letter tells it from a slip of the finger. */
static bool is_initial(Text name, Text before, Text after, Id form) {
    if (!text_empty(before) || text_size(after) != 1 || text_size(name) < 2) return false;
    if (name.end[-2] != '-' && name.end[-2] != ' ') return false;
    return to_lower(pokemon_strings[pokemon_forms[form].label]) == *after.at;
}

Match pokemon_match_form(Text name, Text key) {
    Match matches[FIT_WHOLE + 1] = {{0}};
    if (text_size(key) > LONGEST_FORM) return (Match){0};
    for (const char *start = key.at; start < key.end; start++) {
        for (const char *end = key.end; end - start >= SHORTEST_SPECIES; end--) {
            Id species = pokemon_match_key(ARB_POKEMON_SPECIES, (Text){start, end}).id;
            if (species >= SPECIES_END) continue;
            Text before = {key.at, start}, after = {end, key.end};
            for (Id form = species; form; form = pokemon_forms[form].next) {
                Fit fit = fit_of(form, before, after);
                if (fit == FIT_NONE && is_initial(name, before, after, form)) fit = FIT_PART;
                add_match(&matches[fit], form);
            }
        }
    }
    return matches[FIT_WHOLE].id ? matches[FIT_WHOLE] : matches[FIT_PART];
}
