#!/usr/bin/env bats
# What a stranger gets from the last commit: a build of a clone, installed and packaged outside the checkout.
bats_require_minimum_version 1.5.0

ROUGH=$'cost: 13\nA* expanded: 24\nDijkstra expanded: 80'
CONSUMED=$'cost 5, expanded 7\n3 of 6 squares, no graph, rival 2.5\nline 1, with a fix'
WITHOUT_LIBRARIES=(-DASTAR_WITH_{PNG,JPEG,GIF,EXIF,YAML,UTF8PROC,FREETYPE,CURSES}"=OFF")

setup_file() {
    CMAKE_BUILD_PARALLEL_LEVEL=$(nproc)
    URL=file://$(realpath "$BATS_TEST_DIRNAME/../..")
    export CMAKE_BUILD_PARALLEL_LEVEL URL CLONE=$BATS_FILE_TMPDIR/clone PREFIX=$BATS_FILE_TMPDIR/prefix
    git clone --quiet "$URL" "$CLONE"
    # The other tests run optimised code, and it takes twice as long to compile.
    cmake -S "$CLONE" -B "$CLONE/build" -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_COMPILER=clang++
    cmake --build "$CLONE/build"
    cmake --install "$CLONE/build" --prefix "$PREFIX"
}

setup() { cd "$BATS_TEST_TMPDIR" || exit; }

@test "a build is Release unless it is told otherwise" {
    cmake -S "$CLONE" -B build
    grep -x CMAKE_BUILD_TYPE:STRING=Release build/CMakeCache.txt
}

@test "the built and the installed program run the main job" {
    [ "$("$CLONE/build/astar" -q "$CLONE/mazes/rough.txt")" = "$ROUGH" ]
    [ "$("$PREFIX/bin/astar" -q "$PREFIX/share/astar/mazes/rough.txt")" = "$ROUGH" ]
}

@test "the package holds the program, its manual and completions, and depends on the shared codecs" {
    cpack --config "$CLONE/build/CPackConfig.cmake"
    dpkg-deb --extract astar_*.deb unpacked
    [ "$(unpacked/usr/bin/astar -q unpacked/usr/share/astar/mazes/rough.txt)" = "$ROUGH" ]
    [ "$(unpacked/usr/bin/astar --version)" = "astar $(dpkg-deb --field astar_*.deb Version)" ]
    [[ $(dpkg-deb --field astar_*.deb Depends) == *libpng* ]]
    ls unpacked/usr/share/{man/man1/astar.1,bash-completion/completions/astar,zsh/vendor-completions/_astar} \
        unpacked/usr/share/fish/vendor_completions.d/astar.fish
}

@test "the man page is valid, and has every flag of every command" {
    run -0 --separate-stderr env MANWIDTH=200 LC_ALL=C.UTF-8 man --warnings -l "$PREFIX/share/man/man1/astar.1"
    # shellcheck disable=SC2154 # run sets it.
    [ -z "$stderr" ]
    for command in solve generate compare distances routes convert verify check batch play; do
        for flag in $("$PREFIX/bin/astar" "$command" --help | grep -oE '^  (-.,)?--[a-z-]+'); do
            [[ $output == *"$flag"* ]]
        done
    done
}

@test "bash completes commands, flags and choices" {
    shellcheck --shell=bash "$PREFIX/share/bash-completion/completions/astar"
    # shellcheck source=/dev/null
    source "$PREFIX/share/bash-completion/completions/astar"
    completed() {
        COMP_WORDS=(astar "$@") COMP_CWORD=$#
        _astar
        echo "${COMPREPLY[*]}"
    }
    [ "$(completed co)" = 'compare convert' ]
    [ "$(completed maze.txt --algo d)" = 'dijkstra dfs dls' ]
    [ "$(completed check --up)" = --update ]
    [ "$(completed --up)" = '' ]
}

@test "fish completes commands, flags and choices" {
    completed() {
        fish --no-config -c "source $PREFIX/share/fish/vendor_completions.d/astar.fish; complete -C 'astar $1'" |
            cut -f1 | paste -sd' '
    }
    [ "$(completed co)" = 'compare convert' ]
    [ "$(completed 'maze.txt --algo dij')" = dijkstra ]
    [ "$(completed 'check --upd')" = --update ]
}

@test "zsh completes commands, flags and choices" {
    # Types a line and Tab into an interactive zsh, and prints what the line has become.
    completed() {
        zsh -f -s "$PREFIX/share/zsh/vendor-completions" "$1" <<'END' | tr -d '\r' | sed -n 's/.*<\(astar.*\)>$/\1/p'
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell "fpath+=($1); autoload compinit; compinit -u -D; astar() { echo \"<\$0 \$*>\"; exit }"
zpty -w shell "astar $2"$'\t'
zpty -r shell
END
    }
    [ "$(completed compa)" = 'astar compare' ]
    [ "$(completed 'maze.txt --algo dij')" = 'astar maze.txt --algo dijkstra' ]
    [ "$(completed 'check --upd')" = 'astar check --update' ]
}

@test "a program for the first release, and each in the manual, builds against the installed library and runs" {
    mkdir examples
    awk '/^```cpp$/ { file = "examples/example" ++count ".cpp"; next }
         /^```text$/ { file = "examples/example" count ".txt"; next }
         /^```$/ { file = "" }
         file { print >file }' "$CLONE/docs/library.md"
    cmake -S "$BATS_TEST_DIRNAME/consumer" -B build -DCMAKE_PREFIX_PATH="$PREFIX" -DEXAMPLES="$PWD/examples"
    cmake --build build
    [ "$(build/consumer)" = "$CONSUMED" ]
    for source in examples/*.cpp; do
        "build/$(basename "$source" .cpp)" | diff "${source%.cpp}.txt" -
    done
}

@test "a program builds through FetchContent, file by file, and a build without the optional libraries names what it lacks" {
    cmake -S "$BATS_TEST_DIRNAME/consumer" -B build -DASTAR_URL="$URL" -DASTAR_COMMIT="$(git -C "$CLONE" rev-parse HEAD)" \
        -DCMAKE_CXX_COMPILER=clang++ -DASTAR_UNITY=OFF -DASTAR_PROGRAM=ON -DASTAR_WERROR=ON "${WITHOUT_LIBRARIES[@]}"
    cmake --build build
    [ "$(build/consumer)" = "$CONSUMED" ]

    bare=build/_deps/astar-build/astar
    [ "$($bare -q "$CLONE/mazes/rough.txt")" = "$ROUGH" ]
    run -2 $bare "$CLONE/mazes/formats/drawn.png"
    [[ $output == *libpng* ]]
    run -2 $bare "$CLONE/mazes/formats/office.yaml"
    [[ $output == *yaml-cpp* ]]
    run -2 $bare "$CLONE/mazes/rough.txt" -o search.gif
    [[ $output == *giflib* || $output == *FreeType* ]]
}
