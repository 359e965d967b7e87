#!/usr/bin/env bats
# The search chapter's flags and messages, and jobs whose work must stay in line with their size.
load common

@test "rounds are listed under their limits, as text and as JSON" {
    printf 'start: S\ngoal: G\nS -> A 1\nA -> G 1\nS -> G 5\nh(S) = 1\n' >g.txt
    run -0 astar g.txt --algo 'ida*' --expansions
    [ "$output" = $'limits: 1 2\nexpansions: S A | S A G\npath: S A G\ncost: 2\nIDA* expanded: 5\nDijkstra expanded: 3' ]
    run -0 astar g.txt --algo iddfs --expansions --json
    [[ $output == *'"expansions":["S","S","A","G"],"limits":[0,1]}' ]]
    run -0 astar g.txt --preset berkeley --expansions -q
    [ "${lines[0]}" = 'expansions: S A' ]
}

@test "line 3 is plain Dijkstra's whatever the goal test" {
    printf 'start: S\ngoal: G\nS -> A 1\nA -> G 1\nS -> G 5\n' >g.txt
    run -0 astar g.txt --goal-test generated -q
    [[ $output == *"leaving out --goal-test mends it"* && $output == *$'cost: 5\nA* expanded: 1\nDijkstra expanded: 3'* ]]
    run -0 astar g.txt --algo ucs --goal-test generated --json
    [[ $output == *'"cost":5,"moves":1,"expanded":1,"dijkstra_expanded":3,"optimal_cost":2,'* ]]
}

@test "a search that is not complete says whether a route exists, and what kept it away" {
    printf 'S.#G\n..#.\n....\n' >m.txt
    run -1 astar m.txt --algo dls --depth 3
    [[ $output == *"a route exists"*"--depth 7 finds it"* ]]
    run -0 astar m.txt --algo dls --depth 7
    run -1 astar m.txt --algo hill --no-baseline
    [[ $output == *"a route exists"*"stuck at (0,1)"* ]]
    printf 'start: S\ngoal: G\nS -> A\nS -> B\nB -> G\nh(B) = 1\n' >g.txt
    run -1 astar g.txt --algo beam --width 1
    [[ $output == *"a route exists"*"--width 1"* ]]
    printf 'S.#G\n' >shut.txt
    run -1 astar shut.txt --algo hill
    [[ $output == *"no route"* && $output != *"a route exists"* ]]
    run -2 astar m.txt --algo dls
    [[ $output == *"--depth N"* ]]
}

@test "deepening gives up with a message, and every algorithm can go nearest" {
    run -2 astar "$MAZES/lake.txt" --algo ids --max-expanded 5000
    [[ $output == *"IDS stopped at --max-expanded 5000"*"--algo bfs"* ]]
    for algo in ids idastar beam hill bidirectional; do
        run -1 --separate-stderr astar - --algo $algo --nearest <<<'S..#G'
        [ "${lines[0]}" = 'S**#G' ]
    done
}

@test "compare runs all that the rules allow, and lists every fault of h" {
    printf 'start: S\ngoal: G\nS -> A 1\nA -> G 1\nh(S) = 9\nh(A) = 4\n' >g.txt
    run -0 astar compare g.txt --algo all
    [[ $output == *"DLS is left out"* && $(grep -c ' yes$' <<<"$output") == 10 ]]
    [ "$(grep -c '^h ' <<<"$output")" = 2 ]
    run -0 astar compare g.txt --faults
    [ "$(grep -c '^h ' <<<"$output")" = 4 ]
    run -0 astar compare g.txt --faults --json
    [[ $output == *'"overestimates":[{"at":"A","h":4,"cheapest":1},{"at":"S","h":9,"cheapest":2}]'* ]]
    run -2 astar g.txt --algo all
    [[ $output == *"astar compare"* ]]
}

@test "compass words name an order, and a far-off name gets no guess" {
    [ "$(astar "$MAZES/lake.txt" --algo dfs --order North,East,South,West)" = "$(astar "$MAZES/lake.txt" --algo dfs --order urdl)" ]
    run -2 astar "$MAZES/lake.txt" --algo genetic
    [[ $output != *"did you mean"* ]]
    run -2 astar "$MAZES/lake.txt" --algo djikstra
    [[ $output == *"did you mean"*dijkstra* ]]
}

@test "routes counts past 64 bits, and refuses a loop that costs nothing" {
    run -0 astar routes - --count < <(astar generate --rows 40 --cols 40 --blocked 0 --seed 1)
    [ "$output" = $'cost: 78\ncheapest routes: 27217014869199032015600' ]
    run -2 astar routes - --count <<<$'start: S\ngoal: G\nS -> A 1\nA -- B 0\nB -> G 1'
    [[ $output == *"loop of cost 0"* ]]
    run -1 --separate-stderr astar routes "$MAZES/sealed.txt" --count --json
    [ "$output" = '{"cost":null,"count":0}' ]
}

@test "a tour of sixteen goals expands no more than seventeen searches would" {
    astar generate --kind backtracker --braid 0.5 --rows 41 --cols 41 --seed 1 >m.txt
    goals=()
    for n in {1..16}; do goals+=(--goal "$((n * n * 17 % 21 * 2)),$((n * 2))"); done
    run -0 astar m.txt --visit-all -q "${goals[@]}"
    ((${lines[2]##* } <= 17 * 41 * 41))
    # Breadth first finds the fewest moves by a table of its own, which here must agree.
    [ "$(astar m.txt --visit-all -q --algo bfs --no-baseline "${goals[@]}" | head -1)" = "${lines[0]}" ]
}
