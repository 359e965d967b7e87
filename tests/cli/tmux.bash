# A real terminal for a test: a shell in a tmux server of its own, in which `astar` is the program under test.

terminal() { tmux -u -S "$BATS_TEST_TMPDIR/socket" -f /dev/null "$@"; }

open_terminal() {
    mkdir bin
    ln -s "$ASTAR" bin/astar
    terminal new-session -d -x 80 -y 24 env -u NO_COLOR "PATH=$PWD/bin:$PATH" TERM=tmux-256color HISTFILE= 'PS1=$ ' \
        bash --norc --noprofile 3>&-
    enter 'stty -g >modes; echo "shell:$?"'
    see shell:0
}

teardown() { terminal kill-server || true; }

keys() { terminal send-keys "$@"; }
enter() { keys -l "$1" && keys Enter; }
# shellcheck disable=SC2120 # The tests pass flags.
screen() { terminal capture-pane -p "$@"; }

# Retries a command for up to a minute.
eventually() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        if ((SECONDS > deadline)); then
            echo "never true: $*"
            screen
            return 1
        fi
        sleep 0.02
    done
}

shows() { [[ $(screen) == *"$1"* ]]; }
see() { eventually shows "$1"; }

has_state() { [ "$(terminal display-message -p "$1")" = "$2" ]; }
expect_state() { eventually has_state "$@"; }

# The normal screen, a cursor, no mouse reports, and the modes that the shell had. $1 is the last command's status.
expect_restored() {
    expect_state '#{alternate_on} #{cursor_flag} #{mouse_any_flag} #{mouse_sgr_flag} #{keypad_cursor_flag}' '0 1 0 0 0'
    # shellcheck disable=SC2016
    enter 'status=$?; clear; stty -g | cmp - modes && echo "restored:$status."'
    see "restored:$1."
}

# Presses a button on the first ROW,COL of the editor's window, drags over the rest and lets go, all in one burst.
drag() {
    local button=$1 code=$1 square spot reports=''
    shift
    expect_state '#{mouse_button_flag} #{mouse_sgr_flag}' '1 1'
    for square; do
        spot="$((2 * ${square#*,} + 1));$((${square%,*} + 2))"
        reports+=$'\e'"[<$code;${spot}M"
        code=$((button + 32))
    done
    keys -l "$reports"$'\e'"[<$button;${spot}m"
}
