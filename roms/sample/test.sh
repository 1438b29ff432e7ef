#!/bin/sh
# Builds the cartridge and runs its scenes. Options go to `witch test`, such as --bless or --junit FILE.
set -eu
cd "$(dirname "$0")"
mkdir -p build
nasm -f bin -o build/game.wsc game.asm
"${WITCH:-witch}" test "$@" tests
