#!/usr/bin/env bats
# shellcheck disable=SC2154 # run --separate-stderr sets stderr.
load common

@test "an error shows the place, the line with a caret, and a fix" {
    printf 'S....\n..o..\n....G\n' >typo.txt
    run -2 astar solve typo.txt
    [ "${lines[0]}" = "typo.txt:2:3: error: unknown symbol 'o'" ]
    [ "${lines[1]}" = "  ..o.." ]
    [ "${lines[2]}" = "    ^" ]
    [[ ${lines[3]} == "fix: "* ]]
}

@test "a dialect is announced on standard error alone" {
    astar solve "$MAZES/formats/cs50.txt" -q >out 2>err
    [ "$(cat err)" = "read as CS50: # wall, blank floor, A start, B goal" ]
    [ "$(wc -l <out)" -eq 3 ]
}

@test "the flags that a question offers settle it" {
    for file in matrix.csv letters.txt; do
        run -2 astar solve "$MAZES/formats/$file"
        sed -n 's/^\(fix: add\| *or\) \(--.*\) if .*/\2/p' <<<"$output" >answers
        [ -s answers ]
        while read -r flags; do
            run xargs "$ASTAR" solve "$MAZES/formats/$file" -q <<<"$flags"
            [[ $output == *"cost: "* ]]
        done <answers
    done
}

@test "the program's own output reads back" {
    astar solve "$MAZES/wall.txt" -q >expected
    for flag in --style=plain --style=boxed --show-expanded --path; do
        astar solve "$MAZES/wall.txt" "$flag" | astar solve -q | diff expected -
    done
}

@test "a converted maze solves as the original does, and without a note" {
    for file in cs50.txt pacman.lay emoji.txt literal.txt digits.txt; do
        astar solve "$MAZES/formats/$file" -q >expected
        astar convert "$MAZES/formats/$file" | astar solve -q 2>&1 | diff expected -
        astar convert "$MAZES/formats/$file" --json | astar solve -q | diff expected -
    done
}

@test "convert says what would be lost, and writes nothing without --lossy" {
    run -2 astar convert "$MAZES/formats/drawing.txt" -o out.txt
    [[ $output == *"each step would be two"* ]]
    [ ! -e out.txt ]
    run -2 astar convert "$MAZES/rough.txt" --cost '~=2.5'
    [[ $output == *"rounded"*"2.5"* ]]
    astar convert "$MAZES/formats/drawing.txt" --lossy -o out.txt
    run -0 astar solve out.txt -q
    [ "${lines[0]}" = "cost: 8" ]
}

@test "convert leaves the corners unmarked where a marker would hide a cost" {
    run -0 --separate-stderr astar convert <<<$'129\n345'
    [ "$output" = $'.29\n345' ]
}

@test "convert needs no ends" {
    run -0 --separate-stderr astar convert <<<$'%%%%\n%  %\n%%%%'
    [ "$output" = $'####\n#..#\n####' ]
}

@test "hex wall codes may give the four bits to other sides" {
    printf 'BCD\nB26\n\n0,0\n2,0\n' >reversed.txt
    run -0 --separate-stderr astar reversed.txt
    [[ $stderr == *"west 1, south 2, east 4, north 8"* ]]
    [ "$output" = "$(astar "$MAZES/formats/hex.txt")" ]
}

@test "a solved maze reads back only where its route hides nothing" {
    printf 'S~~~G\n#####\n' | astar solve -o solved.txt
    run -2 astar solve solved.txt
    [[ $output == *"--floor '*'"* ]]
    run -0 astar solve solved.txt --cost '*=3' -q
    [[ $output == *"cost: 10"* ]]
    astar solve "$MAZES/wall.txt" --moves 8 -q >expected
    astar solve "$MAZES/wall.txt" --moves 8 | astar solve --moves 8 -q | diff expected -
}

@test "a first or last row that holds inf or NA is a row" {
    for text in '1 inf 1\n1 2 1\n1 1 inf\n' 'NA,NA,NA\n1,2,1\nnull,None,nan\n'; do
        run -0 --separate-stderr astar solve --start 1,0 --goal 1,2 -q < <(printf '%b' "$text")
        [ "${lines[0]}" = "cost: 3" ]
        [[ $stderr != *skipped* ]]
    done
}

@test "a symbol that costs 0 is a free road" {
    run -0 --separate-stderr astar solve --cost 0=0 -q <<<$'S...G\n.###.\n00000'
    [ "${lines[0]}" = "cost: 3" ]
}

@test "each sample solves" {
    for case in pacman.lay:12 digits.txt:6 emoji.txt:8 literal.txt:8 hex.txt:4; do
        run -0 --separate-stderr astar solve "$MAZES/formats/${case%:*}" -q
        [ "${lines[0]}" = "cost: ${case#*:}" ]
    done
    run -0 --separate-stderr astar solve "$MAZES/formats/pyamaze.csv" --start=-1,-1 --goal 0,0 -q
    [ "${lines[0]}" = "cost: 3" ]
}
