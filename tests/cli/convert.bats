#!/usr/bin/env bats
load common

@test "whatever could change the answer needs --lossy" {
    printf 'type octile\nheight 2\nwidth 2\nmap\n..\n..\n' >eight.map
    printf '1.5,2\n3,0.0000004\n4,1\n' >fine.csv
    printf 'S>G\n...\n' >arrows.txt
    while read -r named words; do
        for output in '' '-o out.txt' '-o out.png -o out.json'; do
            # shellcheck disable=SC2086 # They are several words.
            run -2 astar convert $words $output
            [[ $output == *"$named"*--lossy* ]]
        done
        [ -z "$(find . -name 'out.*')" ]
        # shellcheck disable=SC2086 # They are several words.
        run -0 astar convert $words --lossy
    done <<'END'
--moves eight.map
rounded fine.csv --start 0,0 --goal 2,1
one-way arrows.txt --one-way >=r
--turn-cost arrows.txt --floor > --turn-cost 1
END
    run -0 astar convert eight.map --moves 4
}

@test "a raster of digits converts without loss" {
    printf 'ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\nNODATA_value -9\n1 -9 2\n4.0 3 1\n' >m.asc
    [ "$(astar convert m.asc --start 0,0 --goal 1,2)" = $'S#2\n43G' ]
}

@test "a graph keeps its tiny weights, its h and its positions, as text and as JSON" {
    printf '%s\n' 'start: S' 'goal: G' 'S -> A 0.0000004' 'A -- G 0.00000000001' 'h(A) = 0.00000000001' \
        'at(A) = 1.5, -2' 'at(G) = 0, 0' 'at(S) = 3, 4' >graph.txt
    astar convert graph.txt -o out.txt -o out.json
    run -1 grep -vFxf out.txt graph.txt
    astar convert out.json | cmp - out.txt
}

@test "every example solves as before once it is converted" {
    for maze in "$MAZES"/*.txt; do
        astar convert "$maze" -o out.txt -o out.json
        expected=$(answer "$maze")
        [ "$(answer out.txt) $(answer out.json)" = "$expected $expected" ]
    done
}

@test "a graph that is converted to Mermaid keeps its names and weights" {
    astar convert "$MAZES/roads.txt" -o roads.mmd
    run -0 --separate-stderr astar roads.mmd --start Home --goal Harbour
    [ "${lines[0]}, ${lines[1]}" = 'path: Home Bridge Market Harbour, cost: 11' ]
}

@test "a goal that the clearance closes is not dropped" {
    run -2 astar convert --clearance 1 <<<$'S...\n..G#\n....\n....'
    [[ $output == *"the goal (1,2) is within --clearance"* ]]
}

@test "a name and its weight don't read back as another name" {
    printf 'from,to,km\nA,Gate,2\nA,Gate 2,1\n' | astar convert --directed -o out.txt
    [ "$(answer out.txt --start A --goal Gate)" = '2 3 3' ]
}
