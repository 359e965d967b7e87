#!/usr/bin/env bats
# shellcheck disable=SC2154 # run --separate-stderr sets stderr.
load common

@test "the known answers come out on both engines" {
    while read -r cost chosen dijkstra maze flags; do
        for engine in auto plain; do
            # shellcheck disable=SC2086 # The flags are several words.
            [ "$(answer "$MAZES/$maze" $flags --engine $engine)" = "$cost $chosen $dijkstra" ]
        done
    done <<'END'
13 33 61 wall.txt
13 24 80 rough.txt
13 24 80 rough.txt --algo dijkstra
9 10 64 rough.txt --unit-costs
17 67 80 rough.txt --algo bfs
17 10 80 rough.txt --algo dfs
17 10 80 rough.txt --algo greedy
17 10 80 rough.txt --weight 3
6.5 20 75 rough.txt --cost .=0.5
10.6 16 73 rough.txt --moves 8 --diagonal-cost 1.4
10.656854 16 73 rough.txt --moves 8
13 41 80 rough.txt --heuristic euclidean
END
}

@test "solve is the default command, and standard input the default file" {
    expected=$'S*G\ncost: 2\nA* expanded: 3\nDijkstra expanded: 3'
    [ "$(echo S.G | astar)" = "$expected" ]
    [ "$(echo S.G | astar solve -)" = "$expected" ]
}

@test "a large maze gives the same bytes from a file, from a pipe and on the plain engine" {
    astar generate --rows 700 --cols 900 --blocked 0.2 --rough 0.2 --solvable --seed 3 >large.txt
    astar large.txt --engine plain >expected.txt
    astar large.txt | cmp - expected.txt
    astar < <(cat large.txt) | cmp - expected.txt
    astar --random --rows 700 --cols 900 --blocked 0.2 --rough 0.2 --solvable --seed 3 | cmp - expected.txt
}

@test "with no route the maze is unchanged, the status is 1, and a flag is named" {
    run -1 --separate-stderr astar "$MAZES/corners.txt"
    [ "$output" = "$(cat "$MAZES/corners.txt")"$'\ncost: none\nA* expanded: 6\nDijkstra expanded: 6' ]
    [[ $stderr == *"--moves 8 --corners squeeze"* ]]
    run -0 astar "$MAZES/corners.txt" --moves 8 --corners squeeze
}

@test "a start that is a goal costs 0 and expands 1" {
    [ "$(answer "$MAZES/wall.txt" --start 0,0 --goal 0,0)" = '0 1 1' ]
}

@test "an end off the maze is an error that suggests the swap" {
    run -2 astar "$MAZES/wall.txt" --goal 9,2
    [[ $output == *2,9* ]]
}

@test "the path, the directions and JSON describe the same route" {
    printf 'S#\n.G\n' >m.txt
    run -0 astar m.txt --path --directions --no-baseline
    [ "$output" = $'S#\n*G\npath: (0,0) (1,0) (1,1)\ndirections: D R\ncost: 2\nA* expanded: 3' ]
    run -0 astar m.txt --json --no-baseline
    [ "$output" = '{"algorithm":"astar","found":true,"cost":2,"moves":2,"expanded":3,"dijkstra_expanded":null,"optimal_cost":null,"path":[[0,0],[1,0],[1,1]]}' ]
}

@test "the boxed style and the expanded squares" {
    [ "$(printf 'S.G\n.#.\n' | astar --style boxed | head -n 2)" = $'|⦿|*|◆|\n| |░| |' ]
    [ "$(echo '..S.G' | astar --algo dijkstra --show-expanded | head -n 1)" = 'ooS*G' ]
}

@test "colour is off in a pipe unless it is asked for" {
    [[ $(astar "$MAZES/wall.txt") != *$'\e'* ]]
    [[ $(astar "$MAZES/wall.txt" --color always) == *$'\e['* ]]
}

@test "a dearer route from A* is explained on standard error" {
    run -0 --separate-stderr astar "$MAZES/rough.txt" -q --weight 3
    [[ $stderr == *"costs 17 and Dijkstra's 13"*"--weight 1 mends it" ]]
}

@test "JSON has the directions if they are asked for" {
    [[ $(printf 'S#\n.G\n' | astar --json --directions) == *',"directions":["D","R"]}' ]]
}

@test "a name with a blank is quoted only where the path could be read two ways" {
    printf '%s\n' 'start: Home' 'Home -> "New York"' '"New York" -> Port' >towns.txt
    [ "$(astar towns.txt --goal Port | head -n 1)" = 'path: Home New York Port' ]
    echo 'New -> York' >>towns.txt
    [ "$(astar towns.txt --goal Port | head -n 1)" = 'path: Home "New York" Port' ]
}
