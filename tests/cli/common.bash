# Loaded by every bats file. Each test runs in an empty folder of its own, with `astar` as the program under test.
bats_require_minimum_version 1.5.0

ROOT=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
export ROOT MAZES=$ROOT/mazes
export ASTAR=${ASTAR:-$ROOT/build/astar}

astar() { "$ASTAR" "$@"; }

setup() { cd "$BATS_TEST_TMPDIR" || exit; }

# The three result lines of a search, as "13 24 80".
answer() { astar solve --quiet "$@" | sed 's/.*: //' | paste -sd" "; }
