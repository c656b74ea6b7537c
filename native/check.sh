#!/usr/bin/env bash
# Lints native/lanes.c, and runs its tests under the address and undefined-behaviour sanitizers. Needs a built package,
# clang-tidy and GCC.
set -euo pipefail
cd "$(dirname "$0")/.."
if [[ $(uname -m) != x86_64 ]]; then
  echo "The native kernel is for x86-64, so there is nothing to check here."
  exit
fi

scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
CC=gcc npx tsx scripts/build-native.ts "$scratch/native" -O1 -g -Wall -Wextra -Werror \
  -fsanitize=address,undefined -fno-sanitize-recover=all

for flavour in -UTERNARY_LOGIC -DTERNARY_LOGIC; do
  clang-tidy --quiet native/lanes.c -- -std=gnu11 "$flavour" -I"$scratch/native" -isystem node_modules/node-api-headers/include
done

# Node itself is not instrumented, so the runtime must be loaded first, and Node's own leaks are not ours to report.
LD_PRELOAD=$(gcc -print-file-name=libasan.so) ASAN_OPTIONS=detect_leaks=0 NATIVE_FOLDER="$scratch/native" \
  npx vitest run test/kernel/native.test.ts test/generate/dig.test.ts
