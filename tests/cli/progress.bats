#!/usr/bin/env bats
load common

# usage: on_terminal COMMAND. Prints all that the terminal was sent.
on_terminal() { TERM=xterm script -qec "$1" /dev/null; }

# A job that lasts as long as the test likes: the maze is a pipe, and it is written late.
SLOW="mkfifo m.txt; (sleep 1.5; echo S.G >m.txt) & '$ASTAR' m.txt -q"

@test "a job that takes seconds shows a line on the terminal, and erases it before the result" {
    run -0 on_terminal "$SLOW"
    [[ $output == $'\rworking: 1 s\e[K'*$'\r\e[Kcost: 2\r\n'* ]]
}

@test "nothing is shown for a quick job, into a file, or while the input is awaited" {
    run -0 on_terminal "'$ASTAR' '$MAZES/tiny.txt' -q; (sleep 1.5; echo S.G) | '$ASTAR' -q & $SLOW 2>errors.txt; wait"
    [[ $output == *'cost: 5'*'cost: 2'*'cost: 2'* && $output != *$'\e'* && ! -s errors.txt ]]
}
