#!/bin/sh
# Remakes data/pokemon. Needs `npm ci` to have been run.
set -eu
cd "$(dirname "$0")/.."

node tools/pokemon-data.mjs

# The index is made in C, so that it folds names with the very function that looks them up.
cmake --preset gcc >/dev/null
cmake --build build/gcc --target tools-pokemon-index >/dev/null
build/gcc/tools-pokemon-index >build/pokemon-index.c
mv build/pokemon-index.c data/pokemon/index.c
