#include "magic/notation/text/words.h"

#include "magic/notation/words/quality_scan.h"

static const struct {
    const char *old, *now;
} wordings[] = {
    {"his or her", "their"},
    {"he or she", "they"},
    {"him or her", "them"},
    {"he", "it"},
    {"she", "it"},
    {"him", "it"},
    {"his", "its"},
    {"her power", NULL},
    {"her toughness", NULL},
    {"her owner", NULL},
    {"her other", NULL},
    {"her controller", NULL},
    {"her", "it"},
    {"himself", "itself"},
    {"herself", "itself"},
    {"enters the battlefield", "enters"},
    {"enter the battlefield", "enter"},
    {"entered the battlefield", "entered"},
    {"entering the battlefield", "entering"},
    {"comes into play", "enters"},
    {"converted mana cost", "mv"},
    {"mana value", "mv"},
    {"cannot", "can't"},
    {"—", "—"},
    {"•", "•"},
    {"“", "\""},
    {"”", "\""},
};

static bool is_word_byte(char c) {
    return is_letter(c) || is_digit(c) || (c & 0x80) || (c && strchr("+-/*", c));
}

static bool take_bytes(Text *text, Text wanted) {
    size_t size = text_size(wanted);
    if (size == 0 || text_size(*text) < size || memcmp(text->at, wanted.at, size) != 0)
        return false;
    text->at += size;
    return true;
}

static bool take_apostrophe(Text *text) {
    return take_bytes(text, text_of("'")) || take_bytes(text, text_of("’"));
}

static bool take_whole(Text *text, Text name) {
    Text rest = *text;
    if (!take_bytes(&rest, name) || is_letter(scan_peek(&rest)) || scan_peek(&rest) == '-')
        return false;
    *text = rest;
    return true;
}

/* A legend goes by any first words of its name, unless those are a creature type. */
static bool take_name(Text *text, const char *name, bool is_legendary) {
    Text part = text_of(name);
    if (*text->at != *name) return false;
    if (take_whole(text, part)) return true;
    while (!text_empty(part)) {
        char cut = *--part.end;
        Text type = part;
        if (cut != ',' && !(is_legendary && cut == ' ')) continue;
        if (text_is(part, "the") ||
            (creature_type_scan(&type) >= 0 && text_empty(type) && cut == ' '))
            return false;
        if (take_whole(text, part)) return true;
    }
    return false;
}

static bool take_wording(Text *text, Word *word) {
    for (size_t row = 0; row < COUNT_OF(wordings); row++) {
        Text rest = *text;
        const char *old = wordings[row].old;
        if (to_lower(*text->at) != *old ||
            !(*old & 0x80 ? take_bytes(&rest, text_of(old)) : scan_phrase(&rest, old)))
            continue;
        text_copy(text_of(wordings[row].now ? wordings[row].now : "its"), word->text, WORD_SIZE);
        text->at = wordings[row].now ? rest.at : text->at + strlen("her");
        return true;
    }
    return false;
}

static bool starts_mark(Text text) {
    return take_bytes(&text, text_of("—")) || take_bytes(&text, text_of("”")) ||
           take_apostrophe(&text);
}

/* "can't" and "you're" are one word each, and "it's" is two. */
static void take_word(Text *text, Word *word) {
    size_t size = 0;
    for (;;) {
        Text rest = *text;
        bool joins = take_apostrophe(&rest) && is_letter(scan_peek(&rest)) &&
                     (*rest.at != 's' || (text_size(rest) > 1 && is_letter(rest.at[1])));
        if (!joins && (starts_mark(*text) || !is_word_byte(scan_peek(text)))) break;
        if (size < WORD_SIZE - 1) word->text[size] = (char)(joins ? '\'' : to_lower(*text->at));
        size++;
        text->at = joins ? rest.at : text->at + 1;
    }
    if (size >= WORD_SIZE) strcpy(word->text, "?");
}

static void take_token(Text *text, Word *word, bool follows_word) {
    if (*text->at == '{') {
        while (scan_peek(text) == '{') scan_field(text, "}");
        strcpy(word->text, "{}");
    } else if (take_apostrophe(text)) {
        if (follows_word && scan_peek(text) == 's') text->at++;
        text_copy(text_of(follows_word ? "'s" : "'"), word->text, WORD_SIZE);
    } else if (is_word_byte(*text->at)) {
        take_word(text, word);
    } else {
        word->text[0] = (char)(*text->at ? *text->at : '?');
        text->at++;
    }
}

bool words_split(Text line, const char *name, bool is_legendary, Word *words, size_t capacity) {
    for (size_t count = 0; count < capacity; count++) {
        const char *before = line.at;
        while (is_space(scan_peek(&line)) || scan_peek(&line) == '\n') line.at++;
        Word *word = &words[count];
        *word = (Word){.printed = {line.at, line.at}};
        if (text_empty(line)) return true;
        word->is_capitalised = *line.at >= 'A' && *line.at <= 'Z';
        if (take_name(&line, name, is_legendary)) {
            word->text[0] = '~';
        } else if (!take_wording(&line, word)) {
            take_token(&line, word,
                       count > 0 && before == line.at &&
                           (is_word_byte(word[-1].text[0]) || word[-1].text[0] == '~'));
        }
        word->printed.end = line.at;
    }
    return false;
}
