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
    [[ $output == *"not UTF-8 text"* ]]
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

@test "several files are all written, or none" {
    astar generate --rows 40 --cols 40 --seed 1 --solvable >m.txt
    mkdir out out/folder.txt
    echo old >out/kept.txt
    ln -s /dev/full full.txt
    ln -s out/kept.txt same.json
    for refused in out/m.mmd out/folder.txt missing/m.txt m.txt full.txt same.json; do
        run -2 astar m.txt -o out/kept.txt -o out/new.json -o "$refused"
        [ "$(ls -A out) $(cat out/kept.txt)" = $'folder.txt\nkept.txt old' ]
    done
    astar m.txt -o out/kept.txt -o out/new.json -o out/kept.txt >expected.txt
    cmp expected.txt out/kept.txt
    [ "$(ls -A out)" = $'folder.txt\nkept.txt\nnew.json' ]
}

@test "a link is written through, even if it leads to nothing yet" {
    mkdir out
    ln -s ../second.txt out/first.txt
    ln -s out/real.txt second.txt
    astar "$MAZES/wall.txt" -o out/first.txt >expected.txt
    [[ -L out/first.txt && -L second.txt ]]
    cmp expected.txt out/real.txt
    ln -s loop.txt loop.txt
    run -2 astar "$MAZES/wall.txt" -o loop.txt
}

@test "an output that can't be written is refused before the search" {
    astar generate --rows 40 --cols 40 --seed 1 --solvable >m.txt
    run -2 astar m.txt --max-expanded 1 -o m.mmd
    [[ $output == *"too many for Mermaid"* ]]
    run -2 astar m.txt --max-expanded 1 -o missing/m.txt
    [[ $output == *"can't write"* ]]
    for name in m.html m.dot; do
        run -2 astar --random --rows 12001 --cols 12001 -o $name
        [[ $output == *'12001 × 12001'* && $output != *seed* ]]
    done
}

@test "a loaded maze stays the maze when its file is saved again" {
    astar generate --rows 1000 --cols 1000 --solvable --seed 1 >original.txt
    astar original.txt >expected.txt
    tr . '~' <original.txt >same-size.txt
    echo S.G >shorter.txt
    # The reader holds the program up in the middle of printing.
    meddle() { dd bs=1 count=1 status=none && cat "$1" >m.txt && cat; }
    for saved in same-size.txt shorter.txt; do
        cp original.txt m.txt
        astar m.txt | meddle $saved | cmp - expected.txt
        cp original.txt m.txt
        astar <m.txt | meddle $saved | cmp - expected.txt
    done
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
