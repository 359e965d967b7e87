#!/usr/bin/env bats
load common

# The flags of each line that a question offers.
offers() { sed -nE 's/^(fix: add| +or) (--.*)/\2/p' | sed 's/ if .*//'; }

@test "each answer to a question about a table can be pasted" {
    printf 'from;to;toll;"climb, m"\nS;A;1;40\nA;G;2;35\nS;G;9;10\n' >in.csv
    run -2 astar in.csv --directed --start S --goal G
    costs=$(offers <<<"$output" | while read -r flags; do eval "answer in.csv --directed --start S --goal G $flags"; done)
    [ "$(cut -d' ' -f1 <<<"$costs" | paste -sd' ')" = "3 10 1" ]
}

@test "three columns of numbers are read as the answer says" {
    printf '0,2,20\n2,0,3\n20,3,0\n' >in.csv
    run -2 astar in.csv --start 0 --goal 2
    [[ $output == *"--from adjacency-matrix"*"--from edges --undirected"*"--from grid"* ]]
    [ "$(answer in.csv --start 0 --goal 2 --from adjacency-matrix)" = "5 3 3" ]
    [ "$(answer in.csv --start 0 --goal 2 --from edges --directed)" = "20 2 2" ]
}

@test "the ends and the decimal mark can be named" {
    printf 'p;q;r;km\n7;1;2;1.200\n8;2;3;900\n' >in.csv
    run -2 astar in.csv --directed --start 1 --goal 3
    [[ $output == *"--end-columns q,r"* ]]
    [ "$(answer in.csv --directed --start 1 --goal 3 --end-columns q,r --weight-column km --decimal-mark comma)" = "2100 3 3" ]
}

@test "a moved goal gets the cheapest route, whatever h aimed at" {
    printf 'start: S\ngoal: G\nS -> A 1\nA -> X 1\nS -> X 5\nS -> G 1\nh(A) = 9\nh(X) = 1\n' >in.txt
    printf 'A 9\nX 1\nG 0\n' >h.txt
    [[ $(answer in.txt --goal X) == "2 "* ]]
    [[ $(answer in.txt --goal X --estimates h.txt) == "2 "* ]]
}

@test "a flag for the other kind of map is refused" {
    printf 'S 1\n' >h.txt
    run -2 astar "$MAZES/wall.txt" --estimates h.txt
    [[ $output == *"--estimates is for graphs"* ]]
    run -2 astar "$MAZES/roads.txt" --wall X
    [[ $output == *"--wall is for mazes"* ]]
}

@test "a column of neighbours, numbered lines and 9999 for infinity are read as they are meant" {
    printf 'node,neighbors\nS,"A,B"\nA,\nB,"G,A"\nG,\n' >list.csv
    [ "$(answer list.csv --start S --goal G --directed)" = '2 4 4' ]
    printf 'start: S\ngoal: G\n1. S -> A 2\n2. A -> G 3\n- S -> G 9\n' >numbered.txt
    [ "$(answer numbered.txt)" = '5 3 3' ]
    printf ',S,A,G\nS,0,4,9999\nA,4,0,9999\nG,9999,9999,0\n' >matrix.csv
    run -1 astar matrix.csv --start S --goal G
    [[ $output == *"9999 is no edge"* ]]
    printf ',S,A,G\nS,0,700,999\nA,700,0,800\nG,999,800,0\n' >far.csv
    [ "$(answer far.csv --start S --goal G)" = '999 3 3' ]
    run -2 astar - --start 0 --goal 2 <<<'{0: [(40, 1), (75, 2)], 1: [(10, 2)], 2: []}'
    [[ $output == *"a weight or a vertex"* ]]
}

@test "lists of neighbours by number, a first line of counts and a Trivial Graph" {
    [ "$(answer - --directed --start 0 --goal 3 <<<'[[1,2],[3],[3],[]]')" = '2 4 4' ]
    [ "$(answer - --from adjacency --start 0 --goal 3 <<<'[[1,2],[0,3],[0,3],[1,2]]')" = '2 4 4' ]
    [ "$(answer - --start 0 --goal 2 <<<'graph = [[(1, 4), (2, 9)], [(2, 1)], []]')" = '5 3 3' ]
    printf '5 4\n1 2\n2 3\n3 4\n1 5\n' >counted.txt
    run -2 astar counted.txt --undirected --start 1 --goal 4
    [[ $output == *"--labels columns"* ]]
    [ "$(answer counted.txt --undirected --start 1 --goal 4 --labels columns)" = '3 5 5' ]
    run -2 astar - --undirected <<<$'1 S\n2 A\n3 G\n#\n1 2\n2 3'
    [[ $output == *"Trivial Graph Format"* ]]
}

@test "a line of neighbours without a vertex is an error" {
    run -2 astar - --from adjacency --start S --goal G <<<$'S: G\n: S\nG:'
    [[ $output == *error:* ]]
}
