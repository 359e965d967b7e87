#!/usr/bin/env bats
# Users keep seeds in their scripts and lessons. If a pinned maze changes, mend the program and leave the pin.

load common

expect_maze() {
    astar generate --rows 7 --cols 21 --seed 1 "$@" >maze.txt
    diff - maze.txt
}

expect_digest() { [ "$(astar generate --seed 18446744073709551615 "${@:2}" | cksum)" = "$1" ]; }

@test "a seed pins a scatter maze" {
    expect_maze --kind scatter <<'MAZE'
S##.#...#..#.........
.....###..........#..
..#.....#....#.##.###
#....#...............
.....##....#........#
...#.....##..........
........#..#...#....G
MAZE
    expect_digest '1068368748 9120' --kind scatter --rows 120 --cols 75 --blocked 0.45 --rough 0.1 --solvable
    expect_digest '4222196043 3609' --kind scatter --rows 9 --cols 400 --blocked 0.88 --solvable --start 4,7
}

@test "a seed pins a backtracker maze" {
    expect_maze --kind backtracker <<'MAZE'
S..#...#...........#.
.###.#.#####.#####.#.
.#...#.....#.#.#...#.
.###.#####.#.#.#.###.
...#...#.#.#.#.#.#...
##.###.#.#.#.#.#.###.
.......#.....#......G
MAZE
    expect_digest '365655901 9120' --kind backtracker --rows 120 --cols 75 --braid 0.3 --rough 0.1
    expect_digest '2303752247 3609' --kind backtracker --rows 9 --cols 400 --start 4,7
}

@test "a seed pins a prim maze" {
    expect_maze --kind prim <<'MAZE'
S..........#.....#...
.###.#.###.#.#######.
...#.#...#.#.......#.
.#.#.#######.#.#.###.
.#.#.........#.#.....
.###.#.#.###.#.#####.
...#.#.#...#.#...#..G
MAZE
    expect_digest '2205831462 9120' --kind prim --rows 120 --cols 75 --braid 0.3 --rough 0.1
    expect_digest '2118440494 3609' --kind prim --rows 9 --cols 400 --start 4,7
}

@test "a seed pins a wilson maze" {
    expect_maze --kind wilson <<'MAZE'
S#.............#...#.
.#.#######.#####.###.
.#.#...#.....#...#...
.#.#.#####.#.#.###.##
.........#.#.#.......
.#.#.#####.#.#.###.#.
.#.#...#...#.....#.#G
MAZE
    expect_digest '4034685269 9120' --kind wilson --rows 120 --cols 75 --braid 0.3 --rough 0.1
    expect_digest '160062733 3609' --kind wilson --rows 9 --cols 400 --start 4,7
}

@test "a seed pins a rooms maze" {
    expect_maze --kind rooms <<'MAZE'
S..........#.....#...
.....#.....#.....#...
.....#.....#.....#...
.#########.#####.#.##
.....#.....#.........
.....#.....#.....#...
.....#...........#..G
MAZE
    expect_digest '1141262803 9120' --kind rooms --rows 120 --cols 75 --braid 0.3 --rough 0.1
    expect_digest '3506519878 3609' --kind rooms --rows 9 --cols 400 --start 4,7
}

@test "a seed pins a caves maze" {
    expect_maze --kind caves <<'MAZE'
S#####.......########
.####.........#######
................#####
..................###
.....................
........##...........
.......####.........G
MAZE
    expect_digest '2682985509 9120' --kind caves --rows 120 --cols 75 --rough 0.1
    expect_digest '1755100401 3609' --kind caves --rows 9 --cols 400 --start 4,7
}

@test "the seed that it names repeats the maze, for --random too" {
    astar generate --kind prim >first.txt 2>note
    read -r _ seed _ <note
    astar generate --kind prim --seed "$seed" | cmp - first.txt
    astar --random --kind prim --seed "$seed" | cmp - <(astar first.txt)
}

@test "-o writes the maze as text, JSON and pictures, and prints nothing" {
    maze=(generate --kind rooms --rows 9 --cols 15 --seed 2)
    run -0 astar "${maze[@]}" -o m.txt -o m.json -o m.png -o m.svg -o m.gif -o m.html
    [ -z "$output" ]
    astar "${maze[@]}" | cmp - m.txt
    astar "${maze[@]}" --json | cmp - m.json
    astar convert m.txt --json | cmp - m.json
    for format in png svg gif; do
        astar convert m.txt -o converted.$format
        cmp converted.$format m.$format
    done
    grep -F 'seed 2</title>' m.html
}

@test "a flag that has no effect on the kind is noted" {
    run -0 astar generate --kind caves --seed 1 --blocked 0.5 --braid 0.5
    [[ $output == *'--blocked has no effect on --kind caves'*'--braid has no effect on --kind caves'* ]]
}

@test "--count writes different mazes and a key whose seeds and costs are theirs" {
    astar generate --count 4 --seed 11 --rough 0.3 --unique --differ astar,greedy -o 'm{}.txt' -o 'm{}.svg' >key
    [[ $(head -1 key | tr '\t' ' ') == 'file seed cost expanded astar_cost greedy_cost path' ]]
    [[ $(cksum m?.txt | cut -d' ' -f1 | sort -u | wc -l) == 4 && -s m4.svg ]]
    while read -r file seed cost expanded _ greedy _; do
        astar generate --seed "$seed" --rough 0.3 | cmp - "$file"
        [[ $(answer "$file" --no-baseline) == "$cost $expanded" && $(answer "$file" --algo greedy) == "$greedy "* ]]
        [[ $cost != "$greedy" ]]
    done < <(tail -n +2 key)
}

@test "a wish that can't be met says so, and writes nothing" {
    run -2 astar generate --count 2 --seed 1 --rows 5 --cols 5 --blocked 0 --unique -o 'm{}.txt'
    [[ $output == *'exactly one cheapest route'* ]]
    run -2 astar generate --count 2 --seed 1 --blocked 0 -o 'm{}.txt'
    [[ $output == *'no more are different'* && ! -e m1.txt ]]
    run -2 astar generate --count 2 -o m.txt
    run -2 astar generate --algo bfs
}

@test "a graph's seed gives the same graph for ever, and --random solves it" {
    astar generate --kind graph --seed 5 --h admissible >g.txt
    [[ $(cksum <g.txt) == '281187655 313' ]]
    [[ $(answer g.txt) == $(astar --random --kind graph --seed 5 --h admissible | tail -3 | sed 's/.*: //' | paste -sd' ') ]]
    run -2 astar generate --kind graph --rows 5
    run -2 astar generate --h admissible
}

@test "--json gives the answer key of a set" {
    run -0 astar generate --count 2 --seed 3 --solvable --json -o 'm{}.txt'
    [[ $output == '{"problems":[{"file":"m1.txt","seed":3,'*"\"cost\":$(answer m1.txt | cut -d' ' -f1),"*'"file":"m2.txt"'* ]]
}
