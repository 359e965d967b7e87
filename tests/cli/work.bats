#!/usr/bin/env bats
# Showing the work: the trace as a table, the search tree, and numbers in the squares.

load common

svg_text() { xmllint --xpath '//*[local-name()="text"]/text()' --noent "$1" | sed 's/&lt;/</g; s/&gt;/>/g; s/&amp;/\&/g'; }

odd_names() {
    cat >g.txt <<'END'
start: "R&D_1"
goal: "50% | off"
"R&D_1" -> "=2+2" 1
"=2+2" -> "50% | off" 2
END
}

@test "names stay text in LaTeX, Markdown and CSV" {
    odd_names
    run -0 astar solve g.txt --trace-style latex
    [[ $output == *'\begin{tabular}'*'R\&D\_1'*'50\% \textbar{} off'*'\end{tabular}'* ]]
    run -0 astar solve g.txt --trace-style markdown
    [ "${lines[4]}" = '| 3 | 50% \| off | R\&D\_1 → =2+2 → 50% \| off | 3 | 0 | 3 |  |' ]
    run -0 astar solve g.txt --trace-style csv
    [ "${lines[2]}" = "2,'=2+2,R&D_1 > =2+2,1,0,1,50% | off:3" ]
}

@test "a file of .md, .tex or .csv is the table alone" {
    astar solve "$MAZES/romania.txt" -o t.md -o t.tex -o t.csv | diff - <(astar solve "$MAZES/romania.txt")
    for style in md tex csv; do astar solve "$MAZES/romania.txt" --trace-style $style | sed '/^$/,$d' | diff t.$style -; done
    [ "$(wc -l <t.csv)" = 7 ]
}

@test "a long LaTeX table is cut into pages" {
    astar solve "$MAZES/rough.txt" -o t.tex
    (($(grep -c 'begin{tabular}' t.tex) > 1))
    [ "$(grep -c '^[0-9]* &' t.tex)" = 24 ]
}

@test "the tree's picture has every node with its numbers, and grows in a GIF" {
    astar solve "$MAZES/romania.txt" --draw tree -o t.svg -o t.png -o t.gif
    [ "$(svg_text t.svg | grep -c '^[0-9]*+[0-9]*=[0-9]*$')" = 16 ]
    svg_text t.svg | grep -Fx '450+0=450'
    [ "$(identify t.gif | wc -l)" = 7 ]
    [ "$(identify -format %w t.png)" = "$((2 * $(xmllint --xpath 'string(/*/@width)' t.svg)))" ]
}

@test "each round and each side has its own tree" {
    astar solve "$MAZES/romania.txt" --algo idastar --draw tree -o rounds.svg
    [ "$(svg_text rounds.svg | sed -n 's/^limit //p' | paste -sd' ')" = '366 393 413 415 417 418' ]
    run -0 astar solve "$MAZES/romania.txt" --algo bidirectional --draw tree
    [[ ${lines[0]} == forward*backward && ${lines[1]} == '[1] Arad'*'[2] Bucharest'* ]]
}

@test "a tree that is too large is refused, with the step that fits" {
    run -2 astar solve "$MAZES/lake.txt" --algo ids --draw tree
    [[ $output =~ --at-step\ ([0-9]+) ]]
    run -2 astar solve "$MAZES/lake.txt" --algo ids --draw tree --at-step "${BASH_REMATCH[1]}" --max-expanded 5000
    [[ $output == 'limit 0'* ]]
}

@test "a search that never ends is still drawn as far as it was asked" {
    run -2 astar solve "$MAZES/loops.txt" --algo dfs --tree --max-expanded 6 --draw tree -o loop.svg
    [[ $output == *'[6] '*'--max-expanded 6'* ]]
    svg_text loop.svg | grep -Fx '6 expanded, gave up'
}

@test "numbers stand in the squares that were reached by that step, within numbered edges" {
    printf 'S~.\n..G\n' >m.txt
    astar solve m.txt --label f --at-step 2 -o m.svg
    [ "$(svg_text m.svg | head -12 | paste -sd' ')" = '0 1 2 0 1 3 5 3 3 G S 3' ]
    svg_text m.svg | grep -Fx '2 expanded'
}

@test "numbers make a large maze's squares large enough for them" {
    astar --random --rows 60 --cols 60 --seed 1 --solvable --label order -q -o m.svg
    svg_text m.svg | grep -Fx 100
}

@test "the last step of a round still shows that round" {
    run -0 astar solve "$MAZES/romania.txt" --algo idastar --label order --at-step 3
    [[ $output == $'Arad   2  *\nSibiu  3  *\nafter step 3, limit 393'* ]]
}

@test "a comparison can be stopped at a step" {
    astar compare "$MAZES/rough.txt" --at-step 12 --label g -o c.svg
    [ "$(svg_text c.svg | grep -c '^12 expanded$')" = 3 ]
    [ "$(svg_text c.svg | grep -c '^10 expanded, cost 17$')" = 2 ]
}

@test "a flag that would show nothing is refused" {
    run -2 astar solve "$MAZES/tiny.txt" --draw tree --json
    run -2 astar solve "$MAZES/tiny.txt" --trace-style csv --json
    run -2 astar solve "$MAZES/tiny.txt" --draw tree --label g
    run -2 astar solve "$MAZES/tiny.txt" --draw tree -o t.dot
    run -2 astar compare "$MAZES/tiny.txt" --label g
    [[ $output == *'-o FILE.svg'* ]]
}
