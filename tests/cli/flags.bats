#!/usr/bin/env bats
load common

COMMANDS=(solve generate compare distances routes convert verify check batch play)

@test "a mistyped flag, choice or command gets the nearest real one" {
    run -2 astar "$MAZES/wall.txt" --heurstic zero
    [[ $output == *"did you mean --heuristic?"* ]]
    run -2 astar "$MAZES/wall.txt" --algo djikstra
    [[ $output == *"did you mean dijkstra?"* ]]
    run -2 astar compair
    [[ $output == *"did you mean compare?"* ]]
    run -2 astar --algo bfs compare "$MAZES/wall.txt"
    [[ $output == *"write astar compare first"* ]]
}

@test "numbers are read as decimal, and only within their range" {
    [ "$(astar generate --rows 010 --seed 1 | wc -l)" = 10 ]
    for flag in --weight=nan --weight=-1 --max-expanded=-1 --diagonal-cost=0.5 --cost=.=-1; do
        run -2 astar "$MAZES/wall.txt" "$flag"
        [[ $output == *"${flag%%=*} can't be"* ]]
    done
}

@test "a word that is near nothing gets no guess" {
    for words in '--zebra' '--algo quantum' 'frobnicate'; do
        # shellcheck disable=SC2086 # They are several words.
        run -2 astar $words
        [[ $output != *"did you mean"* ]]
    done
}

@test "a flag that lacks its value, or has one too many, is named" {
    run -2 astar "$MAZES/wall.txt" --weight
    [[ $output == *"--weight needs a value"*"--weight N"* ]]
    run -2 astar "$MAZES/wall.txt" --quiet=yes
    [[ $output == *"--quiet takes no value"* ]]
}

@test "a flag that would be dropped is refused" {
    cp "$MAZES/wall.txt" maze.txt
    cp "$MAZES/roads.txt" graph.txt
    echo '0,0 1,1' >trips.txt
    while read -r named words; do
        # shellcheck disable=SC2086 # They are several words.
        run -2 astar $words </dev/null
        [[ $output == *error:*"$named"* ]]
    done <<'END'
--start solve maze.txt --start 0,0 --start 1,1
--start generate --start 0,0 --start 1,1
--start batch maze.txt trips.txt --start 0,0
--estimates solve graph.txt --estimates a --estimates b
--corners solve maze.txt --corners cut
--diagonal-cost distances maze.txt --diagonal-cost 2
--facing routes maze.txt --facing u
--speed compare maze.txt --speed 3
compare solve maze.txt --algo all
--moves solve graph.txt --moves 8
--heuristic compare graph.txt --heuristic euclidean
--order solve graph.txt --order udlr
--directions solve graph.txt --directions
--show-expanded solve graph.txt --show-expanded
--smooth solve graph.txt --smooth
--json convert maze.txt --json -o out.txt
--report check . --json --report tap
END
}

@test "a setting may be given again, and one that the algorithm has no use for is accepted" {
    [ "$(answer "$MAZES/rough.txt" --algo dfs --algo bfs --start 3,1 --start 3,1)" = '17 67 80' ]
    [ "$(answer "$MAZES/rough.txt" --algo bfs --weight 3 --heuristic zero --width 5)" = '17 67 80' ]
}

@test "the first help is one screen that names every command" {
    run -0 astar --help
    (($(wc -l <<<"$output") < 24))
    for command in "${COMMANDS[@]}"; do [[ $output == *$'\n'"  $command "* ]]; done
    [ "$(astar help)" = "$output" ]
    [[ $(astar --version) =~ ^astar\ [0-9]+\.[0-9]+\.[0-9]+$ ]]
}

@test "a command's help fits the screen's width, with no heading or flag twice" {
    for command in "${COMMANDS[@]}"; do
        astar "$command" --help >help.txt
        astar help "$command" | cmp - help.txt
        (($(grep -v '^  astar' help.txt | wc -L) <= 80))
        [ -z "$(grep -Eo '^[A-Z].*:$|^  -[^ ]+' help.txt | sort | uniq -d)" ]
    done
}
