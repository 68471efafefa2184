/* Any bytes as a name give a refusal, or something that the generation has. */
#include "pokemon/notation/lookup.h"
#include "pokemon/notation/paste/paste.h"
#include "pokemon/rules/forms.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text name = {(const char *)data, (const char *)data + size};
    Dex dex;
    pokemon_open((Rules){.generation = (int)(size % 10)}, &dex, NULL);

    Set target;
    if (pokemon_find_target(&dex, name, &target, NULL) == ARB_OK &&
        (!set_ok(&dex, &target) || !battler_of(&dex, &target, 0).typing.types[0]))
        abort();
    Attack attack;
    if (pokemon_find_attack(&dex, name, &attack, NULL) == ARB_OK && !attack.move && !attack.type)
        abort();
    Paste paste;
    if (pokemon_read_names(dex.rules, name, EVERY_TEAM, &paste, NULL) == ARB_OK) paste_free(&paste);
    return 0;
}
