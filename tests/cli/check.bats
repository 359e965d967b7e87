#!/usr/bin/env bats
load common

# A folder with a maze, a transcript that passes and one that fails.
make_suite() {
    mkdir -p suite/deep suite/.hidden
    printf 'S.G\n' >suite/m.txt
    printf '$ astar m.txt -q --no-baseline\ncost: 2\nA* expanded: 3\n$ astar m.txt | head\n' >suite/good.t
    printf '$ astar -q --no-baseline < ../m.txt\ncost: 5\nA* expanded: 3\n' >suite/deep/bad.t
    cp suite/deep/bad.t suite/.hidden
}

@test "check shows a diff for each case that differs" {
    make_suite
    run -1 astar check suite
    [ "$output" = "failed suite/deep/bad.t:1: astar -q --no-baseline < ../m.txt
@@ -2,2 +2,2 @@
-cost: 5
+cost: 2
 A* expanded: 3

1 passed, 1 failed, 1 skipped" ]
}

@test "check --update mends a transcript, status included" {
    make_suite
    printf '$ astar missing.txt\nold\n' >suite/gone.t
    run -0 astar check suite --update
    [[ $output == *"stderr: astar: error: can't open"*"1 passed, 0 failed, 1 skipped, 2 updated" ]]
    [ "$(cat suite/gone.t)" = $'$ astar missing.txt\n[2]' ]
    run -0 astar check suite
}

@test "check takes paths from --root" {
    printf '$ astar wall.txt -q --no-baseline\ncost: 13\nA* expanded: 33\n' >a.t
    run -1 astar check a.t
    run -0 astar check a.t --root "$MAZES"
    run -2 astar check a.t --root nowhere
}

@test "check reports as TAP, JUnit XML and JSON" {
    make_suite
    run -1 astar check suite --report tap
    [ "${lines[1]}" = 1..3 ]
    [[ $output == *"not ok 1 - suite/deep/bad.t:1"*"# +cost: 2"*"ok 3 "*"# SKIP it needs a shell" ]]
    run -1 astar check suite --report junit
    [[ $output == *'<testsuites tests="3" failures="1"'*'&#60; ../m.txt'*'<failure '*'<skipped '* ]]
    run -1 astar check suite --json
    [[ $output == '{"passed":1,"failed":1,"skipped":1,"updated":0,"cases":[{"file":"suite/deep/bad.t","line":1,'* ]]
}

@test "checking nothing is an error" {
    echo prose >a.md
    run -2 astar check .
    [[ $output == *"found no case"* ]]
    echo '$ ls' >a.t
    run -2 astar check .
    [[ $output == *"every case was skipped"* ]]
}

@test "a transcript writes no file and runs no other program, play or check" {
    printf 'S.G\n' >m.txt
    printf '$ %s\n' 'astar m.txt -o out.txt' 'astar m.txt >out.txt' 'touch out.txt' 'astar play m.txt' \
        'astar check a.t --update' 'astar m.txt -qo out.txt' >a.t
    run -1 astar check a.t
    [ "${lines[-1]}" = "0 passed, 1 failed, 5 skipped" ]
    [ ! -e out.txt ]
}

@test "a diff shows control characters harmlessly" {
    printf '$ astar --version\n\033[2J\n' >a.t
    run -1 astar check a.t
    [[ $output == *'-\x1b[2J'* ]]
}

@test "verify grades astar's own output in every form" {
    for flags in --color=never --color=always --style=boxed --show-expanded --json '-q --path' '-q --directions'; do
        read -ra words <<<"$flags"
        astar "$MAZES/rough.txt" "${words[@]}" >route
        run -0 astar verify "$MAZES/rough.txt" route
        astar "$MAZES/rough.txt" --algo bfs "${words[@]}" >route
        run -1 astar verify "$MAZES/rough.txt" - --json <route
        [[ $output == '{"verdict":"dearer","legal":true,"cheapest":false,"cost":17,"optimal_cost":13,"excess":4,'* ]]
    done
}

@test "verify tells an unreadable route from a wrong one" {
    echo 'what route?' >route
    run -2 astar verify "$MAZES/rough.txt" route
    run -2 astar verify - - <route
}
