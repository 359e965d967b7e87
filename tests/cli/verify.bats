#!/usr/bin/env bats
load common

# S B G costs 5, and S A G 10.
write_graph() { printf '%s\n' 'start: S' 'goal: G' 'S -> A 1' 'S -> B 2' 'A -> G 9' 'B -> G 3' 'A -> B 4' >g.txt; }

write_class() {
    write_graph
    mkdir class
    echo 'path: S B G' >class/s1.txt
    echo 'path: S A G' >class/s2.txt
    echo 'path: S G' >class/s3.txt
    echo 'S B G (cost 4)' >class/s10.txt
}

verdicts() { cut -f1-3 <<<"$output" | tr '\t' ' ' | paste -sd,; }

@test "verify grades astar's own output in every form" {
    for flags in --color=never --color=always --style=boxed --show-expanded --json '-q --path' '-q --directions' \
        '--path --directions --expansions' --trace; do
        read -ra words <<<"$flags"
        astar "$MAZES/rough.txt" "${words[@]}" >route
        run -0 astar verify "$MAZES/rough.txt" route
        astar "$MAZES/rough.txt" --algo bfs "${words[@]}" >route
        run -1 astar verify "$MAZES/rough.txt" - --json <route
        [[ $output == '{"verdict":"dearer","legal":true,"cheapest":false,"cost":17,"optimal_cost":13,"excess":4,'* ]]
    done
}

@test "verify accepts the order of each of astar's own algorithms" {
    for algo in astar dijkstra bfs dfs greedy 'dls --depth 3' 'dls --depth 9' ids idastar beam hill bidirectional; do
        read -ra words <<<"--algo $algo"
        for form in -q --json; do
            astar "$MAZES/tiny.txt" "${words[@]}" --expansions --path "$form" >answer || true
            run -0 astar verify "$MAZES/tiny.txt" answer --expansions "${words[@]}"
        done
    done
}

@test "the flags that verify names do give the order" {
    for flags in '--ties lifo --order rdlu' '--ties name' '--algo bfs --order ldru' '--algo dfs --mark expanded --order urld'; do
        read -ra words <<<"$flags"
        algo=astar
        if [[ ${words[0]} == --algo ]]; then algo=${words[1]}; fi
        astar "$MAZES/wall.txt" -q --expansions "${words[@]}" | head -1 >order
        run -0 astar verify "$MAZES/wall.txt" order --expansions --algo "$algo"
        read -ra named <<<"${output##* takes with }"
        astar "$MAZES/wall.txt" -q --expansions --algo "$algo" "${named[@]}" | head -1 | cmp - order
    done
}

@test "--ties and --order hold an answer to one rule" {
    astar "$MAZES/wall.txt" -q --expansions --ties lifo >order
    run -1 astar verify "$MAZES/wall.txt" order --expansions --ties fifo
    astar "$MAZES/wall.txt" -q --expansions --algo bfs --order lurd >order
    run -1 astar verify "$MAZES/wall.txt" order --expansions --algo bfs --order udlr
    [[ $output == 'misordered: step 2 '* ]]
}

@test "verify tells an unreadable route from a wrong one" {
    echo 'what route?' >route
    run -2 astar verify "$MAZES/rough.txt" route
    run -2 astar verify - - <route
}

@test "an answer may be UTF-16" {
    write_graph
    echo 'S B G' | iconv -t UTF-16 >route
    run -0 astar verify g.txt route
}

@test "a class gets a row for each file, and status 0 only if all are right" {
    write_class
    run -1 --separate-stderr astar verify g.txt class
    [[ $(verdicts) == 'file verdict cost,class/s1.txt ok 5,class/s2.txt dearer 10,class/s3.txt illegal ,class/s10.txt miscounted 5' ]]
    run -0 astar verify g.txt class/s1.txt class/s1.txt
    mkdir nobody
    run -2 astar verify g.txt nobody
}

@test "a bad submission is a row, and stops nothing" {
    write_graph
    mkdir class
    : >class/a
    printf '\0\1\2\377' >class/b
    truncate -s 2G class/c
    mkfifo class/d
    ln -s nowhere class/e
    printf 'S B G\nS A G\n' >class/f
    echo 'S B G' >class/g
    echo 'hidden' >class/.DS_Store
    run -1 --separate-stderr astar verify g.txt class
    [[ $(grep -c unreadable <<<"$output") == 6 && ${lines[7]} == class/g$'\tok\t'* && ${#lines[@]} == 8 ]]
}

@test "the reports keep text as text" {
    write_class
    echo 'S B G' >'=2+3, "v2".txt'
    echo "path: S '<b>' G" >'<a>.txt'
    run -0 --separate-stderr astar verify g.txt '=2+3, "v2".txt' --report csv
    [[ ${lines[1]} == "\"'=2+3, \"\"v2\"\".txt\",ok,5,"* ]]
    run -1 --separate-stderr astar verify g.txt class '<a>.txt' --report junit
    [[ $output == *'tests="5" failures="4"'* && $output != *'<a>'* ]]
    run -1 --separate-stderr astar verify g.txt class --json
    [[ $output == '{"answers":[{"file":"class/s1.txt","map":"g.txt","verdict":"ok",'* ]]
}

@test "each answer is paired with its own maze, and one that is missing is a row" {
    mkdir -p hw class/ann class/bob
    astar generate --count 3 --seed 1 --solvable -o 'hw/maze-{}.txt' >key
    for number in 1 2 3; do astar "hw/maze-$number.txt" --path >"class/ann/answer-$number.txt"; done
    run -0 astar verify 'hw/maze-{}.txt' 'class/ann/answer-{}.txt'
    cp class/ann/answer-1.txt class/bob/answer-1.txt
    cp class/ann/answer-1.txt class/bob/answer-2.txt
    cp class/ann/answer-1.txt class/bob/answer-4.txt
    run -1 --separate-stderr astar verify 'hw/maze-{}.txt' 'class/*/answer-{}.txt'
    [[ $(grep bob <<<"$output" | cut -f2 | paste -sd' ') == 'ok illegal unreadable unreadable' ]]
    run -2 astar verify 'hw/maze-{}.txt' class
}

@test "a second figure, a bare number under a drawing and an unfinished result are no ok" {
    printf 'start: S\ngoal: G\nS -> A 2\nA -> G 3\n' >g.txt
    for claim in 'Cost: 5 + 94' 'Cost: 5 99'; do
        run -1 astar verify g.txt - <<<$'path: S A G\n'"$claim"
        [[ $output == miscounted* ]]
    done
    run -0 astar verify g.txt - <<<$'path: S A G\nCost: 2 + 3 = 5'
    run -1 astar verify g.txt - --expansions <<<$'expanded: S A G\nResult: S A'
    echo 'S.~G' >m.txt
    run -1 astar verify m.txt - <<<$'S**G\n99'
    run -0 astar verify m.txt - <<<$'S**G\n5'
}

@test "a cost is checked however its label is dressed" {
    printf 'start: S\ngoal: G\nS -> A 1\nS -> B 2\nA -> G 9\nB -> G 3\n' >g.txt
    for line in $'\nCost (km): @' $'\nCost (A*): @' $'\nCost(G) = @' $'\ncost(S,B,G) = @' $'\nFinal g: @' ' (g=@)' \
        $'\nCost: S-B (2) + B-G (3) = @' $'\n# Cost: @'; do
        run -0 astar verify g.txt - <<<"Path: S B G${line/@/5}"
        run -1 astar verify g.txt - <<<"Path: S B G${line/@/99}"
    done
    run -0 astar verify g.txt - <<<$'weight = 1.0\nCost(A) = 1\nPath: S B G'
    run -2 astar verify g.txt - <<<$'Path: S B G\n# No path found'
}

@test "traces and tables of steps give their order, our own included" {
    printf 'start: S\ngoal: G\nS -> A 1\nS -> B 2\nA -> G 9\nB -> G 3\n' >g.txt
    for steps in $'Expand S: A, B\nExpand A: G\nExpand B: G' $'Expand S -> A, B\nExpand A -> G\nExpand B -> G' \
        $'Popped (0, \'S\', [\'S\'])\nPopped (1, \'A\', [\'S\', \'A\'])\nPopped (2, \'B\', [\'S\', \'B\'])' \
        $'Step  Expanded  Frontier\n1  S  A B\n2  A  B G\n3  B  G\n4  G' \
        $'| step | node | path |\n|---|---|---|\n| 1 | S | S |\n| 2 | A | S A |\n| 3 | B | S B |'; do
        run -0 astar verify g.txt - --expansions <<<"$steps"$'\nPath: S B G'
        run -1 astar verify g.txt - --expansions --algo dfs <<<"$steps"$'\nPath: S B G'
    done
    for map in roads tiny; do
        for style in lists table markdown; do
            astar "$MAZES/$map.txt" --trace-style $style | astar verify "$MAZES/$map.txt" - --expansions
        done
    done
}

@test "IDA*'s own route is right where h misleads it, and an empty folder is a row" {
    printf 'start: S\ngoal: G\nS -> A 1\nA -> G 3\nS -> G 3\nh(S) = 5\n' >g.txt
    astar g.txt --algo idastar | astar verify g.txt - --algo idastar
    mkdir -p class/{ann,cy}
    echo 'S G' >class/ann/a.txt
    for given in class 'class/*'; do
        # shellcheck disable=SC2086 # The shell is to expand it.
        run -1 astar verify g.txt $given
        [[ $output == *$'a.txt\tok'* && $output == *$'class/cy\tunreadable'* ]]
    done
}
