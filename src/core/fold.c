/* name_key: the part of Unicode's folding and composing that names need. */
#include "core/names.h"

#include "core/unicode.h"

enum { DROPPED = 0, VOICING = 0x3099, HALF_VOICING = 0x309A };

/* The letter under each accent: a space for no letter, and a dot where there is none in ASCII. */
static const char latin_from_00c0[] =
    "aaaaaa.ceeeeiiiidnooooo ouuuuy..aaaaaa.ceeeeiiiidnooooo ouuuuy.y"
    "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii..jjkkklllllll"
    "lllnnnnnnnnnoooooo..rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs"
    "................................oo.............uu..............."
    ".............aaiioouuuuuuuuuu.aaaa....ggkkoooo..j...gg..nnaa...."
    "aaaaeeeeiiiioooorrrruuuusstt..hh";
static const char latin_from_1e00[] =
    "aabbbbbbccddddddddddeeeeeeeeeeffgghhhhhhhhhhiiiikkkkkkllllllllmm"
    "mmmmnnnnnnnnoooooooopppprrrrrrrrssssssssssttttttttuuuuuuuuuuvvvv"
    "wwwwwwwwwwxxxxyyzzzzzzhtwy......aaaaaaaaaaaaaaaaaaaaaaaaeeeeeeee"
    "eeeeeeeeiiiioooooooooooooooooooooooouuuuuuuuuuuuuuyyyyyyyy......";

static const char kana_from_ff66[] = "ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチ"
                                     "ツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン";

static const char *ligature(uint32_t c) {
    if (c == 0xC6 || c == 0xE6) return "ae";
    if (c == 0x152 || c == 0x153) return "oe";
    return c == 0xDF ? "ss" : NULL;
}

static uint32_t fold_latin(uint32_t c) {
    char letter = '.';
    if (c - 0xC0 < sizeof latin_from_00c0 - 1) letter = latin_from_00c0[c - 0xC0];
    if (c - 0x1E00 < sizeof latin_from_1e00 - 1) letter = latin_from_1e00[c - 0x1E00];
    return letter == '.' ? c : letter == ' ' ? DROPPED : (uint32_t)letter;
}

static uint32_t widen_kana(uint32_t c) {
    Text kana = text_of(kana_from_ff66 + 3 * (c - 0xFF66));
    return scan_character(&kana);
}

static bool is_punctuation(uint32_t c) {
    return (c >= 0x80 && c <= 0xBF) || c == 0x2BC || (c >= 0x2000 && c <= 0x206F) || c == 0x2122 ||
           c == 0x2212 || (c >= 0x3000 && c <= 0x3003) || (c >= 0x3008 && c <= 0x3011) ||
           c == 0x30FB || (c >= 0xFE00 && c <= 0xFE0F) || c == 0xFEFF || c == 0xFF65;
}

static uint32_t fold_ascii(char c) {
    return is_letter(c) || is_digit(c) ? (uint32_t)to_lower(c) : DROPPED;
}

static uint32_t fold(uint32_t c, uint32_t previous) {
    if (c >= 0xFF01 && c <= 0xFF5E) c = c - 0xFF01 + '!';
    if (c < 0x80) return fold_ascii((char)c);
    if (c == NOT_A_CHARACTER) return 0xFFFD;
    if (is_punctuation(c)) return DROPPED;
    if (c >= 0x300 && c <= 0x36F) return previous < 0x80 ? DROPPED : c; /* a combining accent */
    if ((c >= 0x391 && c <= 0x3A9) || (c >= 0x410 && c <= 0x42F)) return c + 0x20; /* capitals */
    if (c >= 0x400 && c <= 0x40F) return c + 0x50;
    if (c >= 0x3041 && c <= 0x3096) return c + 0x60; /* hiragana, as katakana */
    if (c >= 0xFF66 && c <= 0xFF9D) return widen_kana(c);
    if (c == 0x309B || c == 0xFF9E) return VOICING;
    if (c == 0x309C || c == 0xFF9F) return HALF_VOICING;
    return fold_latin(c);
}

/* In katakana a voiced sound follows its plain one, and a half-voiced one comes after both. */
static uint32_t compose_kana(uint32_t base, uint32_t mark) {
    bool ha_row = base >= 0x30CF && base <= 0x30DB && (base - 0x30CF) % 3 == 0;
    if (mark == HALF_VOICING) return ha_row ? base + 2 : 0;
    if (base == 0x30A6) return 0x30F4;
    bool ka_to_chi = base >= 0x30AB && base <= 0x30C1 && base % 2 == 1;
    bool tsu_to_to = base >= 0x30C4 && base <= 0x30C8 && base % 2 == 0;
    return ha_row || ka_to_chi || tsu_to_to ? base + 1 : 0;
}

/* A Hangul syllable is numbered by its first consonant, its vowel and its last consonant. */
static uint32_t compose_hangul(uint32_t base, uint32_t part) {
    enum { FIRSTS = 19, VOWELS = 21, LASTS = 28, SYLLABLES = FIRSTS * VOWELS * LASTS };
    uint32_t first = base - 0x1100, syllable = base - 0xAC00;
    uint32_t vowel = part - 0x1161, last = part - 0x11A7;
    if (first < FIRSTS && vowel < VOWELS) return 0xAC00 + (first * VOWELS + vowel) * LASTS;
    bool open = syllable < SYLLABLES && syllable % LASTS == 0;
    return open && last > 0 && last < LASTS ? base + last : 0;
}

static uint32_t compose(uint32_t base, uint32_t c) {
    return c == VOICING || c == HALF_VOICING ? compose_kana(base, c) : compose_hangul(base, c);
}

size_t name_key(Text name, char key[NAME_KEY_SIZE]) {
    enum { COMPOSABLE_BYTES = 3 }; /* of every kana and Hangul character */
    size_t size = 0;
    uint32_t previous = 0;
    while (!text_empty(name) && size + UTF8_MAX < NAME_KEY_SIZE) {
        if ((unsigned char)*name.at < 0x80) { /* the quick way, for most names */
            uint32_t plain = fold_ascii(*name.at++);
            if (plain != DROPPED) key[size++] = (char)(previous = plain);
            continue;
        }
        uint32_t c = scan_character(&name);
        const char *letters = ligature(c);
        if (letters) {
            key[size++] = letters[0];
            c = (uint32_t)letters[1];
        }
        c = fold(c, previous);
        if (c == DROPPED) continue;
        uint32_t composed = c < 0x1100 ? 0 : compose(previous, c);
        if (composed) size -= COMPOSABLE_BYTES;
        previous = composed ? composed : c;
        size += utf8_encode(previous, key + size);
    }
    if (!text_empty(name)) size = 0;
    key[size] = 0;
    return size;
}
