#!/usr/bin/env bats
# What a page says before its script runs. tests/page has the rest.
load common

# The heading and the verdict of page.html, a statement to a line.
headline() { sed -n '/<header>/,/<noscript>/p' page.html | sed -e '$d' -e 's|</p>|\n|g;s|</h1> |\n|' -e 's/<[^>]*>//g' | sed 's/^ *//;/^$/d'; }

@test "a comparison says which routes are cheapest and who expanded least" {
    astar compare "$MAZES/lake.txt" -o page.html
    diff <(headline) - <<'TEXT'
A*, Dijkstra, BFS, DFS, Greedy · lake.txt
4 moves · h: manhattan
Cheapest, at 24: A*, Dijkstra
Expanded least: Greedy (27); of the cheapest, A* (92)
TEXT
}

@test "a long search among others is cut short, and judged by its whole result" {
    astar compare "$MAZES/lake.txt" --algo hill --algo ids --algo idastar --max-expanded 15000 -o page.html
    diff <(headline) - <<'TEXT'
Hill, IDS, IDA* · lake.txt
4 moves · h: manhattan · only the first steps of IDS, IDA*
Cheapest, at 24: IDA*
Expanded least: IDA* (13574)
No route found: Hill
Gave up: IDS
TEXT
}

@test "a dearer route, a missed one and a lack of any are told apart" {
    astar "$MAZES/rough.txt" --algo bfs --no-baseline -o page.html
    headline | grep -Fx 'A route of 9 moves that costs 17, but the cheapest costs 13'
    run -1 astar "$MAZES/lake.txt" --algo hill -o page.html
    headline | grep -Fx 'Hill found no route, but there is one that costs 24.'
    echo 'S..#G' >shut.txt
    run -1 astar shut.txt --nearest -o page.html
    headline | grep -Fx 'No route leads from the start to the goal. The dashed line goes to the nearest square that can be reached, (0,2).'
}

@test "distances have no route to find" {
    echo 'S.~#G' >shut.txt
    astar distances shut.txt -o page.html
    diff <(headline) - <<'TEXT'
Distances · shut.txt
4 moves
The cheapest costs from (0,0): 3 squares within reach, the farthest at 4
Out of reach: 1 square
TEXT
}

@test "a page past its limit is refused before the maze is made" {
    run -2 astar generate --kind wilson --rows 30001 --cols 30001 --seed 1 -o page.html
    [[ $output == *'a page can hold'* ]]
    [ ! -e page.html ]
}
