#include "magic/model/creature_types.h"

#include "magic/notation/words/phrases.h"

/* How the end of a name changes in the plural. The first that fits is used. */
static const struct {
    char singular[12], plural[12];
} endings[] = {
    {"Cyclops", "Cyclopes"},
    {"Mouse", "Mice"},
    {"Ox", "Oxen"},
    {"Hero", "Heroes"},
    {"Child", "Children"},
    {"folk", "folk"},
    {"ish", "ish"},
    {"Fish", "Fish"},
    {"Kavu", "Kavu"},
    {"Kor", "Kor"},
    {"Myr", "Myr"},
    {"Sheep", "Sheep"},
    {"Elk", "Elk"},
    {"azi", "azi"},
    {"rai", "rai"},
    {"Fungus", "Fungi"},
    {"culus", "culi"},
    {"Pegasus", "Pegasi"},
    {"lf", "lves"},
    {"arf", "arves"},
    {"ey", "eys"},
    {"oy", "oys"},
    {"y", "ies"},
    {"s", "ses"},
    {"x", "xes"},
    {"ch", "ches"},
    {"", "s"},
};

Plural type_plural(size_t type) {
    const char *name = magic_types[type];
    size_t size = strlen(name);
    for (size_t row = 0;; row++) {
        size_t cut = strlen(endings[row].singular);
        if (cut > size || strcmp(name + size - cut, endings[row].singular) != 0) continue;
        Plural plural = {{0}};
        memcpy(plural.string, name, size - cut);
        memcpy(plural.string + size - cut, endings[row].plural, strlen(endings[row].plural));
        return plural;
    }
}

static int scan_type(Text *text) {
    char initial = phrase_initial(*text);
    for (size_t type = 0; type < magic_type_count; type++) {
        if (to_lower(magic_types[type][0]) != initial) continue;
        if (phrase_scan_one(text, text_of(magic_types[type])) ||
            phrase_scan_one(text, text_of(type_plural(type).string)))
            return (int)type;
    }
    return -1;
}

bool type_scan(Text *text, uint64_t types[ARB_MAGIC_TYPE_WORDS]) {
    int type = scan_type(text);
    if (type >= 0) types[type / 64] |= UINT64_C(1) << type % 64;
    return type >= 0;
}

int arb_magic_creature_type(const char *name) {
    Text text = text_of(name ? name : "");
    int type = scan_type(&text);
    return phrase_at_end(text) ? type : -1;
}
