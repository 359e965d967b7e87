#!/usr/bin/env bats
load common
load tmux

watch() {
    cp "$MAZES/rough.txt" maze.txt
    open_terminal
    enter "$1"
    see 'space pause'
}

# At the slowest speed, a slow machine may still let a few steps go by before the first key.
rewind() { keys p p p p p p p p; }

@test "off a terminal --animate just prints the result" {
    astar solve "$MAZES/rough.txt" --animate --speed 0.1 >animated 2>notes
    astar solve "$MAZES/rough.txt" | cmp - animated
    [ ! -s notes ]
    run -2 astar solve "$MAZES/rough.txt" --animate --speed 0
}

@test "the search plays, then leaves the normal output" {
    watch 'astar solve maze.txt --animate --speed 0.1'
    keys + + + + + + + + + +
    see "$(astar solve maze.txt)"
    expect_restored 0
}

@test "keys step it and skip it, even when the maze is piped in" {
    watch 'astar --animate --speed 0.1 <maze.txt'
    rewind
    keys n n Right p
    see $'A*\nexpanded 2\n'
    see '+ S @ + ~~~~~~~~. . G .'
    keys q
    see 'Dijkstra expanded: 80'
    expect_restored 0
}

@test "compare plays the algorithms side by side" {
    watch 'astar compare maze.txt --animate --speed 0.1'
    rewind
    keys n n n n n n n n n n
    eventually shows 'Greedy: cost 17'
    screen | grep -E '^A\* +Dijkstra +BFS'
    screen | grep -E '^expanded 10 +expanded 10 +expanded 10'
}

@test "a graph shows g, h and f" {
    watch "astar $(printf %q "$MAZES/roads.txt") --animate --speed 0.1"
    rewind
    keys n n
    see '@ Bridge  g=4  h=6  f=10'
}

@test "a maze larger than the screen is shrunk to fit, in any locale" {
    watch 'LC_ALL=C astar --random --rows 200 --cols 300 --seed 1 --animate --speed 0.1'
    see 'scale 1:6'
    see '▀▀▀▀▀▀▀▀'
    terminal resize-window -x 160 -y 60
    see 'scale 1:2'
}

@test "it is in colour unless NO_COLOR is set" {
    watch 'astar maze.txt --animate --speed 0.1'
    [[ $(screen -e) == *'[48;5;'* ]]
    keys q
    expect_restored 0
    enter 'NO_COLOR=1 astar maze.txt --animate --speed 0.1'
    see 'space pause'
    [[ $(screen -e) != *'[48;5;'* ]]
}

@test "Ctrl-Z and Ctrl-C restore the terminal" {
    watch 'astar maze.txt --animate --speed 0.1'
    keys C-z
    expect_restored 148
    enter fg
    see 'space pause'
    keys C-c
    expect_restored 130
}

@test "where it can't be played, a note says so and the result follows" {
    open_terminal
    enter "TERM=dumb astar $(printf %q "$MAZES/rough.txt") --animate -q"
    see 'not animated: TERM'
    see 'cost: 13'
    expect_restored 0
}
