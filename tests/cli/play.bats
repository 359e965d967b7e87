#!/usr/bin/env bats
load common
load tmux

play() {
    cp "$MAZES/rough.txt" maze.txt
    open_terminal
    enter "${1:-astar play maze.txt}"
    see "${2:-? help}"
}

@test "play needs a terminal" {
    run -2 astar play "$MAZES/rough.txt"
    [[ $output == *'needs a terminal'* ]]
}

@test "drags edit the maze, the counts follow, and the saved file solves alike" {
    play
    see 'cost: 13  A* expanded: 24  Dijkstra expanded: 80'
    drag 0 0,8 {1..7},8 7,9 7,10 7,11
    see 'cost: none'
    drag 2 0,8
    see 'cost: 15 '
    drag 0 3,1 3,5 6,0
    drag 0 3,10 0,11
    see '(0,11) goal, closed  g=17  h=0  f=17'
    keys C-s Enter
    see 'Saved maze.txt'
    see "$(astar solve maze.txt -q | sed -z 's/\n/  /;s/\n/  /')"
    diff maze.txt - <<'MAZE'
...........G
........#...
....~~~~#...
....~~~~#...
....~~~~#...
....#####...
S.......#...
........####
MAZE
    keys q
    expect_restored 0
}

@test "keys step, run, switch the rules and show help" {
    play
    keys n n
    see '(3,2) floor, closed  g=1  h=8  f=9'
    keys p
    see 'step 1/24 paused'
    keys - - - - - - - - Space
    see running
    keys + + + + + + + + + + + +
    see '(3,1) start, closed'
    see '* * * * * * * *'
    keys a d
    see 'cost: 10.656854  Dijkstra expanded: 73  A* expanded: 16'
    keys F1
    see 'undo, redo'
    keys Escape
    see 'Dijkstra, octile, 8 moves'
}

@test "quitting and Ctrl-C ask before dropping edits" {
    play
    keys Right w q
    see 'Save your edits'
    keys Escape
    see '? help'
    keys C-c
    see 'Save your edits'
    keys C-c
    expect_restored 130
    cmp maze.txt "$MAZES/rough.txt"
}

@test "Ctrl-C restores the terminal" {
    play
    keys C-c
    expect_restored 130
}

@test "a kill restores the terminal" {
    # shellcheck disable=SC2016
    play 'sh -c "echo \$\$ >pid; exec astar play maze.txt"'
    kill "$(cat pid)"
    expect_restored 143
}

@test "Ctrl-Z hands the terminal back, and fg resumes with the edits, the mouse and the new size" {
    play
    keys Right w
    see '(3,2) wall'
    keys C-z
    expect_restored 148
    terminal resize-window -x 50 -y 20
    enter fg
    see $'open\no  closed'
    drag 0 0,0
    see '(0,0) wall'
    keys u u q
    expect_restored 0
}

@test "a large maze scrolls and survives any resize" {
    play 'astar generate --rows 200 --cols 300 --blocked 0 --seed 1 | astar play'
    keys NPage End
    see '(19,40) floor'
    keys -l $'\e[<65;1;5M'
    see '(22,40) floor'
    keys Tab Tab
    see '(199,299) goal'
    terminal resize-window -x 4 -y 2
    see $'A*,\n? he'
    keys Up
    terminal resize-window -x 100 -y 35
    see '(198,299) floor'
    drag 0 0,0
    see '(170,250) wall'
    keys z
    see '▀▀▀▀▀▀▀▀'
}

@test "without a file it makes a maze, shuffles it and saves under a free name" {
    play 'LC_ALL=C astar play --seed 5'
    keys k
    see 'backtracker, seed 6'
    keys q y Enter
    expect_restored 0
    astar generate --rows 19 --cols 39 --kind backtracker --seed 6 | cmp - maze-2.txt
}

@test "a file with more than the maze in it is not replaced unasked" {
    { echo 'My maze' && cat "$MAZES/wall.txt"; } >titled.txt
    play 'astar play titled.txt'
    keys s
    enter titled.txt
    see 'Replace titled.txt?'
    keys n C-u
    enter 'größer.txt'
    see 'Saved größer.txt'
    cmp größer.txt "$MAZES/wall.txt"
}

@test "a maze that saving would change is searched as it is, and can't be edited or saved" {
    play 'astar play maze.txt --cost .=0.5' 'Not editable'
    see 'cost: 6.5  A* expanded: 20  Dijkstra expanded: 75'
    keys Right w s
    see 'Not editable: its costs would be rounded'
    keys q
    expect_restored 0
    cmp maze.txt "$MAZES/rough.txt"
}

@test "a raster without marked ends runs between its corners, as solve has it" {
    printf '1.5,2.5\n7.5,0.25\n' >costs.csv
    play 'astar play costs.csv' 'Not editable'
    see 'cost: 2.75 '
    see '(0,0) start, cost 1.5'
}

@test "a terminal that can't move its cursor is refused" {
    open_terminal
    enter "TERM=dumb astar play"
    see 'can move its cursor'
    expect_restored 2
}
