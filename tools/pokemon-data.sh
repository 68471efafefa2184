#!/bin/sh
# Remakes data/pokemon. Needs `npm ci` to have been run.
set -eu
cd "$(dirname "$0")/.."

# Only its data files are read, so this large package is unpacked here and not installed.
showdown=build/pokemon-showdown-0.11.11
if [ ! -d $showdown ]; then
    mkdir -p build
    npm pack --silent --pack-destination build pokemon-showdown@0.11.11 >/dev/null
    mkdir $showdown
    tar -xzf $showdown.tgz -C $showdown --strip-components 1 package/data/random-battles
fi
node tools/pokemon-data/main.mjs $showdown

# The index is made in C, so that it folds names with the very function that looks them up.
cmake --preset gcc >/dev/null
cmake --build build/gcc --target tools-pokemon-index >/dev/null
build/gcc/tools-pokemon-index >build/pokemon-index.c
mv build/pokemon-index.c data/pokemon/index.c
