#include "magic/model/creature_types.h"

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
