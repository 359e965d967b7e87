#!/usr/bin/env bats
load common

# usage: limited ULIMIT_FLAG AMOUNT ARGUMENT...
limited() { (ulimit "$1" "$2" && astar "${@:3}"); }

needs_memory_limit() { [[ -z ${SANITIZED:-} ]] || skip "the sanitizers reserve more address space than the limit"; }

@test "a size past a limit is refused before any memory is taken" {
    needs_memory_limit
    printf 'type octile\nheight 1000000000\nwidth 1000\nmap\n...\n' >tall.map
    printf 'P5 99999 99999 255\n' >wide.pgm
    printf 'p sp 999999999 1\n' >many.gr
    truncate -s 2G huge.txt
    for file in tall.map wide.pgm many.gr huge.txt; do
        run -2 limited -v 100000 "$file"
        [[ $output == *limit* ]]
    done
    run -2 limited -v 100000 generate --rows 999999999
    [[ $output == *limit* ]]
}

@test "an endless pipe ends at the limit, or when memory does" {
    run -2 astar </dev/zero
    [[ $output == *"past the limit"* ]]
    needs_memory_limit
    run -2 limited -v 200000 < <(yes ....)
    [[ $output == *"out of memory"* ]]
}

@test "a search that runs out of memory says so" {
    needs_memory_limit
    astar generate --rows 3000 --cols 3000 --solvable --seed 1 >large.txt
    run -2 limited -v 60000 large.txt --engine plain
    [[ $output == *"out of memory"* ]]
}

@test "a binary file is named as one" {
    run -2 astar "$ASTAR"
    [[ $output == *"neither UTF-8 text nor a picture"* ]]
}

@test "costs that could overflow are refused" {
    run -2 astar "$MAZES/rough.txt" --cost '~=99999999999999999' --cost .=0.001
    [[ $output == *"could overflow"* ]]
}

@test "deep nesting and long routes need no deep stack" {
    head -c 200000 /dev/zero | tr '\0' '[' >deep.txt
    echo '"S.G"' >>deep.txt
    run -2 limited -s 512 deep.txt
    astar generate --kind backtracker --rows 601 --cols 601 --seed 1 >long.txt
    limited -s 512 long.txt --algo dfs --mark expanded >solved.txt
    run -0 limited -s 512 verify long.txt solved.txt
}

@test "a failed write is an error, and harms no file" {
    astar generate --rows 100 --cols 100 --solvable --seed 1 >m.txt
    mkdir out
    echo old >out/solved.txt
    run -2 limited -f 1 m.txt -o out/solved.txt
    [[ $output == *"can't write out/solved.txt"* ]]
    [ "$(ls -A out) $(cat out/solved.txt)" = 'solved.txt old' ]
    run -2 astar m.txt -o missing/solved.txt
    full() { astar m.txt >/dev/full; }
    run -2 full
    [[ $output == *"No space left"* ]]
}

@test "an interrupt leaves no partial file" {
    astar generate --rows 2500 --cols 2500 --solvable --seed 1 >m.txt
    mkdir out
    "$ASTAR" m.txt -q --show-expanded -o out/solved.png &
    until [[ -n $(ls -A out) ]] || ! kill -0 $!; do sleep 0.01; done
    kill -TERM $!
    wait $! || true
    [ -z "$(ls -A out)" ]
}

@test "the input is never overwritten, under any name" {
    cp "$MAZES/wall.txt" m.txt
    ln -s m.txt link.txt
    run -2 astar m.txt -o link.txt
    # shellcheck disable=SC2094 # That is the mistake under test.
    run -2 astar -o m.txt <m.txt
    cmp m.txt "$MAZES/wall.txt"
}

@test "a closed pipe ends the program quietly" {
    astar generate --rows 600 --cols 600 --solvable --seed 1 >m.txt
    first_line() { astar m.txt | head -n 1; }
    run -0 --separate-stderr first_line
    [ -z "$stderr" ]
}

@test "control characters from a file never reach the terminal" {
    printf 'S.\e[2J.G\n.....\n' >maze.txt
    printf 'A -> B\e[2J\nB -> C\n' >graph.txt
    printf 'start: A\ngoal: B\nA -> B\nh(\e[2J) = 1\n' >estimate.txt
    for file in maze.txt graph.txt estimate.txt; do
        run astar "$file"
        [[ $output == *'\x1b'* && $output != *$'\e'* ]]
    done
}
