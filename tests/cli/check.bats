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

@test "check --update mends a transcript, and fills in new cases with their status" {
    make_suite
    printf '$ astar m.txt --goal 9,9\n$ astar m.txt -q --wall . --no-baseline\n' >suite/new.t
    run -0 astar check suite suite/new.t --update
    [ "$(cat suite/new.t)" = '$ astar m.txt --goal 9,9
[2]
$ astar m.txt -q --wall . --no-baseline
cost: none
A* expanded: 1
[1]' ]
    run -0 astar check suite
}

@test "check --update records no missing file, turns no result into an error, and then changes nothing" {
    make_suite
    cp -r suite before
    for faulty in '$ astar gone.txt' '$ astar gone' '$ astar < gone.txt\nold\n[2]' '$ astar batch m.txt gone.txt' \
        '$ astar m.txt --goal 9,9\ncost: 2' '$ astar m.txt --gaol 0,1\ncost: none\n[1]' "$ astar 'm.txt"; do
        printf '%b\n' "$faulty" | tee before/last.t >suite/last.t
        run -2 astar check suite --update
        [[ $output == suite/last.t:1:1:* ]]
        diff -r before suite
    done
}

@test "check passes over the remarks between cases, and --update keeps them" {
    printf 'S.G\n###\n' >m.txt
    transcript() {
        printf '%s\r\n' 'A title' '$ astar m.txt -q --no-baseline' "cost: $1" 'A* expanded: 3' '' 'A paragraph.  ' '' \
            'Another.' '$ astar convert m.txt' 'S.G' "$2" '# a comment' '$ astar m.txt -q --no-baseline' "cost: $1" \
            'A* expanded: 3' "${@:3}" 'Words right below.'
    }
    transcript 7 '#.#' >a.t
    run -1 astar check a.t
    run -0 astar check a.t --update
    transcript 2 '###' '' | cmp - a.t
    run -0 astar check a.t
}

@test "a result after a blank line is no remark" {
    printf 'S.G\n' >m.txt
    printf '$ astar convert m.txt\nS.G\n\n[1]\n' >a.t
    run -1 astar check a.t
}

@test "check reads a transcript however it was saved, and --update keeps a byte-order mark" {
    printf 'S.G\n' >m.txt
    printf '$ astar convert m.txt\r\nS.G\r\n' | iconv -t UTF-16 >wide.t
    run -0 astar check wide.t
    printf '\xEF\xBB\xBF$ astar convert m.txt\n' >marked.t
    run -0 astar check marked.t --update
    printf '\xEF\xBB\xBF$ astar convert m.txt\nS.G\n' | cmp - marked.t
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
