#!/usr/bin/env bats
load common

open_lists() { astar "$@" --trace | sed -n 's/^open = \(.*\) closed.*/\1/p' | paste -sd' '; }
expansions() { astar "$@" --trace | sed -n 's/^open = \[\([^],]*\).*/\1/p' | paste -sd' '; }

@test "traces of a tree are the textbook's" {
    [ "$(open_lists "$MAZES/tree.txt" --algo bfs)" = '[a1] [a2, a4] [a4, a3] [a3, a5, a8] [a5, a8] [a8, a6, a7] [a6, a7]' ]
    [ "$(expansions "$MAZES/tree.txt" --algo dfs)" = 'a1 a2 a3 a4 a5 a6' ]
    [ "$(expansions "$MAZES/tree.txt" --algo dfs --backward)" = 'a6 a5 a4 a1' ]
    [ "$(expansions "$MAZES/loops.txt" --algo bfs)" = 'A B C D E' ]
}

@test "JSON has a step for each expansion" {
    [ "$(astar "$MAZES/roads.txt" --trace --json | grep -o '"closed"' | wc -l)" = 4 ]
}

@test "a tree search stops on a loop, unless it avoids loops" {
    run -2 astar "$MAZES/loops.txt" --algo dfs --tree --max-expanded 50
    [[ $output == *"--max-expanded 50"* ]]
    run -0 astar "$MAZES/loops.txt" --algo dfs --tree --avoid-loops
    [ "${lines[0]}" = 'path: A B D C E' ]
}

@test "routes come cheapest first" {
    printf 'S~G\n...\n...\n' >m.txt
    [ "$(astar routes m.txt | cut -d: -f1 | paste -sd' ')" = '4 4 6 6 6 6 6 8 8 10 10' ]
    [ "$(astar routes m.txt --limit 3 | wc -l)" = 3 ]
    [ "$(astar routes "$MAZES/wall.txt" | wc -l)" = 100 ]
}

@test "compare judges the estimate, before and after scaling" {
    [[ $(astar compare "$MAZES/rough.txt" --moves 8 --heuristic manhattan) == *"not admissible: it is 2 at (2,9)"* ]]
    [[ $(astar compare "$MAZES/rough.txt" --cost .=0.5) == *"is admissible and consistent"*"not admissible"* ]]
}

@test "the Berkeley preset breaks ties first in, first out, and doesn't count the goal" {
    [ "$(answer "$MAZES/ties.txt")" = '8 9 25' ]
    [ "$(answer "$MAZES/ties.txt" --preset berkeley)" = '8 24 24' ]
}

@test "nearest draws a route, but finds none" {
    run -1 --separate-stderr astar --nearest <<<'S..#G'
    [ "${lines[0]} ${lines[1]}" = 'S**#G cost: none' ]
}

@test "rules that can't be combined are refused by name" {
    run -2 astar "$MAZES/wall.txt" --backward --turn-cost 1
    [[ $output == *"--backward can't be combined with --turn-cost"* ]]
    run -2 astar "$MAZES/wall.txt" --nearest --visit-all
    [[ $output == *"--nearest can't be combined with --visit-all"* ]]
    run -2 astar "$MAZES/roads.txt" --clearance 1
    [[ $output == *"--clearance can't be combined with a graph"* ]]
}

@test "a misspelt vertex gets the nearest name" {
    run -2 astar "$MAZES/roads.txt" --goal Harbor
    [[ $output == *"did you mean Harbour?"* ]]
}
