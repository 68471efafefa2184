#!/usr/bin/env bash
# The catalogues in po/tool hold every message of the source and no other, and the tables hold them.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

cp -r "$project"/{po,scripts,src} .
mkdir data
cp -r "$project/data/languages" data
expect 0 '' scripts/translations --check

# catches PATTERN FILE EDIT   shows that the check fails after one edit by sed.
catches() {
    sed -i.kept "$3" "$2"
    expect 1 "*$1*" scripts/translations --check
    mv "$2.kept" "$2"
}

catches 'used but not defined' src/core/names.c 's/; use {choices}/; try {choices}/'
catches 'used but not defined' po/tool/es.po "\$a \\\\nmsgid \"long gone\"\nmsgstr \"ya no\""
catches 'untranslated' po/tool/es.po 's/^msgstr "baza"/msgstr ""/'
catches 'needs to be reviewed' po/tool/es.po 's/^msgid "trick"/#, fuzzy\n&/'
catches "'card'" po/tool/es.po 's/^msgstr "Robas {card}."/msgstr "Robas."/'
catches "'carta'" po/tool/es.po 's/^msgstr "Robas {card}."/msgstr "Robas {card} {carta}."/'
catches 'out of date' po/tool/es.po 's/^msgstr "baza"/msgstr "mano"/'
