load common

# Writes field.map, a Moving AI map whose bottom right square is walled in.
field() {
    printf '%s\n' 'type octile' 'height 4' 'width 6' 'map' '..T...' '..T.G.' '....@@' 'S.W.@.' >field.map
}

scenario_line() { printf '0\tmaps/my field.map\t6\t4\t%s\t%s\t%s\t%s\t%s\n' "$@"; }

column() { tail -n +2 <<<"$output" | cut -f "$1" | xargs -d '\n'; }

@test "batch prints a header and a row for each query" {
    printf '3,1 3,8\n3,1 3,1\n-1,-1 0,0\n' >queries
    run -0 --separate-stderr astar batch "$MAZES/wall.txt" queries
    [ "$output" = "$(printf 'line\tstart\tgoal\tcost\tstatus\n1\t(3,1)\t(3,8)\t13\tok\n2\t(3,1)\t(3,1)\t0\tok\n3\t(6,9)\t(0,0)\t15\tok')" ]
}

@test "batch gives the textbook's counts with --algo" {
    for expected in 'astar 13 24' 'dijkstra 13 80' 'bfs 17 67' 'dfs 17 10' 'greedy 17 10'; do
        run -0 astar batch "$MAZES/rough.txt" - --algo "${expected%% *}" <<<'3,1 3,10'
        [ "$(column 4) $(column 5)" = "${expected#* }" ]
    done
}

@test "batch follows the rules of movement as solve does" {
    for flags in '' '--moves 8' '--moves 8 --corners cut --unit-costs' '--cost .=0.5' '--turn-cost 2' \
        '--moves 8 --cost ~=999999.000001'; do
        read -ra words <<<"$flags"
        run -0 astar batch "$MAZES/rough.txt" - "${words[@]}" <<<'3,1 3,10'
        [ "cost: $(column 4)" = "$(astar solve "$MAZES/rough.txt" -q "${words[@]}" | head -1)" ]
    done
}

@test "batch checks a scenario, x before y, to the precision that it was printed with" {
    field
    { echo 'version 1' && for length in 6.41421 6.4 6.5 6.41421356; do scenario_line 0 0 4 1 "$length"; done; } >close.scen
    scenario_line 0 0 5 3 0 >>close.scen
    run -0 --separate-stderr astar batch field.map close.scen
    [ "$(column 3)" = '(1,4) (1,4) (1,4) (1,4) (3,5)' ]
    [ "$(column 5)" = 'ok ok ok ok no route' ]

    for length in 6 6.3 6.4141; do
        run -1 --separate-stderr astar batch field.map - < <(scenario_line 0 0 4 1 "$length")
        [ "$(column 5)" = "differs: the scenario has $length" ]
    done
    run -1 astar batch field.map - < <(scenario_line 0 0 5 3 7)
}

@test "batch reads queries as people and spreadsheets write them" {
    field
    for text in '0,0 1,4' '(0, 0) -> (1, 4)' '0 0 1 4' '0.0,0.0,1.0,4.0' '0;0;1;4\r\n;;;' '"0,0","1,4"' '\xef\xbb\xbf0,0 1,4  \r\n\r\n' \
        'Trips of 2024\n\nfrom,to\n# first\n0,0\t1,4' 'VERSION 1.0\n0 a.map 6 4 0 0 4 1 6.41' \
        '0;a.map;6;4;0;0;4;1;6,41' '0,a.map,6,4,0,0,4,1,6.41' '0 level 2 b.map 6 4 0 0 4 1 6.41 17'; do
        run -0 --separate-stderr astar batch field.map - < <(printf '%b' "$text")
        [ "$(column 2-)" = "$(printf '(0,0)\t(1,4)\t6.414214\tok')" ]
    done
}

@test "batch reports a bad query in its row and runs the rest" {
    field
    printf '0,0 0,1\n\nnonsense \e[2J\n0,2 0,0\n0,0 4,1\n0,0 1,x\n0,0 1,0\n' >queries
    run -2 --separate-stderr astar batch field.map queries
    [ "$(column 1)" = '1 3 4 5 6 7' ]
    [ "$(column 4)" = '1 error error error error 1' ]
    [[ ${lines[2]} == *"line 3: 'nonsense \\x1b[2J' is not a query"* ]]
    [[ ${lines[3]} == *'in a wall'* && ${lines[4]} == *'would fit: 1,4'* ]]
}

@test "batch names what is wrong with a whole file" {
    field
    run -2 astar batch field.map field.map
    run -2 astar batch field.map - < <(printf '\xff\xfe0')
    [[ $output == *UTF-16* ]]
    run -2 astar batch - - <field.map
    [[ $output == *"can't both"* ]]
    run -0 astar batch field.map - <<<'0 other.map 60 40 0 0 1 0 1'
    [[ $output == *'for a map 60 wide and 40 high'* ]]
}

@test "batch answers each line of standard input as it arrives" {
    coproc HELPER { astar batch "$MAZES/wall.txt" - 3>&-; }
    local helper=$HELPER_PID input=${HELPER[1]}
    read -rt 10 -u "${HELPER[0]}" header
    [[ $header == line* ]]
    for query in '3,1 3,8 13' '0,0 0,2 2'; do
        echo "${query% *}" >&"$input"
        read -rt 10 -u "${HELPER[0]}" _ _ _ cost _
        [ "$cost" = "${query##* }" ]
    done
    exec {input}>&-
    wait "$helper"
}

@test "batch gives the same row for the same query, whatever the threads and the source" {
    awk 'BEGIN { for (r = 0; r < 60; r++) { for (c = 0; c < 60; c++) printf (r % 2 && (r * c + r) % 7 < 4 ? "@" : "."); print "" } }' |
        cat <(printf 'type octile\nheight 60\nwidth 60\nmap\n') - >big.map
    awk 'BEGIN { for (i = 0; i < 600; i++) { k = i % 300; print k % 30 * 2 "," k * 7 % 60, k * 11 % 29 * 2 "," k * 13 % 59 } }' >queries
    astar batch big.map queries --path --threads 1 >one
    astar batch big.map queries --path --threads 5 | cmp - one
    astar batch big.map - --path <queries | cmp - one
    [ "$(sed -n 2,301p one | cut -f 2-)" = "$(sed -n '302,$p' one | cut -f 2-)" ]
}

@test "batch writes JSON: an array for a file, a line each for a stream" {
    field
    printf '0,0 1,1\n0,0 3,5\n' >queries
    first='{"line":1,"start":[0,0],"goal":[1,1],"cost":1.414214,"status":"ok","path":[[0,0],[1,1]]}'
    second='{"line":2,"start":[0,0],"goal":[3,5],"cost":null,"status":"no route","path":[]}'
    run -0 --separate-stderr astar batch field.map queries --json --path
    [ "$output" = "$(printf '[\n%s,\n%s\n]' "$first" "$second")" ]
    run -0 --separate-stderr astar batch field.map - --json --path <queries
    [ "$output" = "$(printf '%s\n' "$first" "$second")" ]
}

@test "batch takes a graph, and ignores estimates that would mislead it" {
    printf 'S -> A 1\nA -> G 1\nS -> G 5\nh(A) = 100\n' >graph.txt
    run -2 --separate-stderr astar batch graph.txt - --path < <(printf 'from,to\nS G\nG,S\nS\tX\n')
    [ "$(column 4)" = '2 none error' ]
    [ "$(column 6)" = 'S A G none none' ]
}

@test "a Moving AI map moves eight ways, over ground and swamp" {
    field
    run -0 --separate-stderr astar solve field.map --start 3,0 --goal 1,5 --no-baseline
    [ "${lines[4]}" = 'cost: 6.414214' ]
    for case in '--moves 4:7' '--floor T:5.828427' '--cost G=9:7.242641' '--cost G=9 --unit-costs:6.414214'; do
        read -ra words <<<"${case%:*}"
        run -0 --separate-stderr astar solve field.map -q --start S --goal 1,-1 "${words[@]}"
        [ "${lines[0]}" = "cost: ${case#*:}" ]
    done
    run -0 --separate-stderr astar solve field.map -q --start S --goal 3,5 --wall T
    [ "${lines[0]}" = 'cost: 5' ]
}

@test "a Moving AI map reads the same however it was saved" {
    field
    expected=$(astar solve field.map --start 3,0 --goal 0,5)
    for edit in 's/$/\r/' G '6s/$/  /' 's/^/  /' '1i My level' '1d' '1,4s/.*/\U&/' '2{h;d};3G' '8a the end'; do
        [ "$(sed "$edit" field.map | astar solve - --start 3,0 --goal 0,5)" = "$expected" ]
    done
}

@test "a faulty Moving AI map is refused with the place and the cause" {
    field
    for case in '8d:ends after 3 rows' '8p:9:1: error: the map goes on' '6s/$/./:6:7: error: this row has 7' \
        "7s/@/x/:7:5: error: unknown symbol 'x'" '3d:has no width' '2s/4/-4/:above 0' \
        '2s/4/1000000000/:past the limit' '2s/4/100000000/:ends after 4 rows' '8r field.map:a second maze' \
        '8s/.$/@/:such as --start 0,0 --goal 3,3'; do
        run -2 astar solve - < <(sed "${case%%:*}" field.map)
        [[ $output == *"${case#*:}"* ]]
    done
}

@test "batch keeps its map when the file is saved again" {
    astar generate --rows 800 --cols 800 --blocked 0 --seed 1 >level.txt
    coproc astar batch level.txt -
    read -r _ <&"${COPROC[0]}"
    truncate -s 0 level.txt
    echo 700,0 700,9 >&"${COPROC[1]}"
    read -r _ _ _ cost _ <&"${COPROC[0]}"
    [ "$cost" = 9 ]
}

@test "a name stays text in a spreadsheet" {
    printf '"=1+1" -> "@A"\n"@A" -> "-5"\n' >graph.txt
    run -0 --separate-stderr astar batch graph.txt - --path <<<$'=1+1\t-5'
    [ "${lines[1]}" = $'1\t\'=1+1\t-5\t2\tok\t\'=1+1 @A -5' ]
}

@test "batch --algo uses a graph's h only for the goal that it aims at" {
    printf '%s\n' 'goal: G' 'S -> A 1' 'A -> X 1' 'S -> X 5' 'S -> G 1' 'h(A) = 9' 'h(X) = 1' >graph.txt
    run -0 --separate-stderr astar batch graph.txt - --algo astar <<<$'S X\nS G'
    [ "$(column 4), $(column 5)" = '2 1, 4 2' ]
}

@test "batch gives waypoints, and reads UTF-16 and old Mac line ends from a pipe" {
    printf '.....\n.....\n' >open.txt
    run -0 --separate-stderr astar batch open.txt - --smooth < <(echo 0,0 1,4 | iconv -t UTF-16)
    [ "${lines[1]}" = $'1\t(0,0)\t(1,4)\t5\tok\t(0,0) (1,4)' ]
    run -0 --separate-stderr astar batch open.txt - < <(printf '0,0 1,4\r0,0 0,1\r')
    [ "$(column 4)" = '5 1' ]
}
