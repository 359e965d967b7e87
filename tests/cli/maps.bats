#!/usr/bin/env bats
# shellcheck disable=SC2154 # run --separate-stderr sets stderr.
load common

LAND=$ROOT/docs/examples/land.asc
OFFICE=$MAZES/formats/office.yaml
SEEDS=$ROOT/tests/fuzz/seeds

cost() { astar solve --quiet "$@" 2>/dev/null | sed -n 's/^cost: //p'; }

@test "costs on random rasters of every format agree with scikit-image" {
    /usr/bin/python3 -c 'import importlib.util as u; assert u.find_spec("skimage")' || skip "needs python3-skimage"
    /usr/bin/python3 "$BATS_TEST_DIRNAME/rasters.py" >expected
    [ "$(wc -l <expected)" -eq 32 ]
    while read -r -a words; do
        found=$(cost "${words[@]:1}" --start 0,0 --goal=-1,-1)
        echo "${words[*]}: $found"
        awk -v a="$found" -v b="${words[0]}" 'BEGIN { exit !(a - b < 1e-6 && b - a < 1e-6) }'
    done <expected
}

@test "inf, nan, NA and an empty cell are walls, in the first row too" {
    for hole in inf -Inf NaN NA '' '#N/A'; do
        printf '1,%s,1,1\n2,%s,3,1\n1,2,1,1\n' "$hole" "$hole" >land.csv
        [ "$(cost land.csv --start 0,0 --goal 0,2)" = 10 ]
    done
    printf 'NA,NA,NA,NA\n1,1,1,1\n2,9,9,2\n' >land.csv
    [ "$(cost land.csv --start 1,0 --goal 2,3)" = 5 ]
}

@test "0 and negative values are asked about, and the answers work" {
    printf '1.5 0 1.5 1\n2.5 2.5 2.5 1\n' >land.txt
    run -2 astar land.txt --goal 0,2
    [[ $output == *"land.txt:1:5"*"--wall 0"*"--cost 0=0"* ]]
    [ "$(cost land.txt --goal 0,2 --wall 0)" = 9 ]
    [ "$(cost land.txt --goal 0,2 --cost 0=0)" = 1.5 ]
    sed -i 's/ 0 / -1.0 /' land.txt
    run -2 astar land.txt --goal 0,2
    [[ $output == *"--wall=-1 "*"--max-climb"* ]]
    [ "$(cost land.txt --goal 0,2 --wall=-1)" = 9 ]
    [ "$(cost land.txt --goal 0,2 --wall negative)" = 9 ]
}

@test "a comma that could mark thousands is asked about" {
    printf '1\t1,200\t3\t1\n1\t2,500\t3\t1\n' >land.tsv
    run -2 astar land.tsv
    [[ $output == *"--decimal-mark comma"*"--decimal-mark point"* ]]
    [ "$(cost land.tsv --decimal-mark comma)" = 6.2 ]
    [ "$(cost land.tsv --decimal-mark point)" = 1205 ]
    tr '\t' ';' <land.tsv >land.csv
    [ "$(cost land.csv)" = 6.2 ]
}

@test "a 0/1 raster follows the rules of a 0/1 matrix" {
    printf '0.0 1.0 0.0 0.0\n0.0 0.0 0.0 1.0\n' >room.txt
    run -2 astar room.txt --start 0,0 --goal 0,2
    [[ $output == *"--wall 0"*"--wall 1"* ]]
    [ "$(cost room.txt --start 0,0 --goal 0,2 --wall 1)" = 4 ]
    [ "$(cost room.txt --start 0,0 --goal 0,2 --floor 0)" = 4 ]
}

@test "tiny costs keep their order, and those that can't be added up are refused" {
    printf '1e-9 4e-9 4e-9 1e-9\n1e-9 1e-9 1e-9 1e-9\n' >tiny.txt
    [ "$(cost tiny.txt --start 0,0 --goal 0,3)" = 0.000000005 ]
    for huge in 1e+308 1e+16; do
        sed "s/4e-9/$huge/" tiny.txt >wide.txt
        run -2 astar wide.txt
        [[ $output == *"17 digits"*"--wall $huge"* ]]
        [ "$(cost wide.txt --start 0,0 --goal 0,3 --wall "$huge")" = 0.000000005 ]
    done
}

@test "an ESRI grid takes and gives map coordinates" {
    run -0 --separate-stderr astar "$LAND" --start 400001m,5200099m --goal 400150m,5200000m --json
    [[ $output == *'"cost":22,'*'"length":300,"map_path":[[400012.5,5200087.5],'* ]]
    run -0 --separate-stderr astar batch "$LAND" - <<<'400001m,5200099m 3,5'
    [[ $output == *$'(0,0)\t(3,5)\t22\tok'* ]]
    run -2 astar "$LAND" --start 5200099m,400001m
    [[ $output == *"off the map"* ]]
}

@test "a damaged grid or array is refused with the place and the cause" {
    sed '8s/ 1.2$//' "$LAND" >short.asc
    run -2 astar short.asc
    [[ $output == "short.asc:8:"*"5 values, but ncols is 6"* ]]
    head -9 "$LAND" >cut.asc
    run -2 astar cut.asc
    [[ $output == *"cut short"* ]]
    sed '1s/6/2000000000/' "$LAND" >vast.asc
    run -2 astar vast.asc
    [[ $output == *"limit"* ]]
    head -c 150 "$SEEDS/raster.npy" >cut.npy
    run -2 astar cut.npy
    [[ $output == *"cut short, with 22 of its 48 bytes"* ]]
    LC_ALL=C sed "s/'<f8'/'|O' /" "$SEEDS/raster.npy" >objects.npy
    run -2 astar objects.npy
    [[ $output == *"pickled objects"* ]]
}

@test "an array of two values is offered the right wall, and is never taken for a graph" {
    /usr/bin/python3 -c 'import numpy' || skip "needs python3-numpy"
    /usr/bin/python3 -c 'import numpy as n; a = n.array([[0, 100, 0], [0, 0, 0]]); n.save("a", a); n.save("b", a > 0)'
    run -2 astar a.npy
    [[ $output == *"--wall 100 if 0 is the floor"* ]]
    [ "$(cost a.npy --wall 100 --start 0,0 --goal 0,2)" = 4 ]
    [ "$(cost b.npy --wall True --start 0,0 --goal 0,2)" = 4 ]
    run -2 astar a.npy --undirected
    [[ $output == *numpy.savetxt* ]]
}

@test "a picture's samples are read as stored, and the way up that it says" {
    # The pixel at r,c is 701 × (9r + c) + 3.
    run -0 --separate-stderr astar distances "$SEEDS/interlaced-16-gamma.png" --grey-costs 0,65535 --start 0,0
    [[ ${lines[0]} =~ ^\ *0\ +704\ +2109\ +4215\  ]]
    [[ ${lines[1]} =~ ^\ *6312\ +7717\  ]]
    [ "$(cost "$SEEDS/turned.jpg" --grey-costs 1,1 --start 0,0 --goal 23,7)" = 30 ]
}

@test "heights limit climbing, as letters and as numbers, forwards and backwards" {
    printf 'abcd\nazze\nahgf\n' >hill.txt
    [ "$(cost hill.txt --max-climb 1 --start 0,0 --goal 2,1)" = 7 ]
    [ "$(cost hill.txt --max-climb 1 --start 2,1 --goal 0,0)" = 3 ]
    printf -- '-0.1,9,0.7,0\n0.1,0.3,0.5,9\n' >dem.csv
    [ "$(cost dem.csv --max-climb 0.2 --start 0,0 --goal 0,2 --backward)" = 4 ]
    [ "$(cost dem.csv --max-climb 0.199 --start 0,0 --goal 0,2)" = none ]
}

@test "one-way squares hold in every direction of search" {
    printf 'S.<.G\n.###.\n..>..\n' >ring.txt
    [ "$(cost ring.txt --one-way '<=l' --one-way '>=r')" = 8 ]
    [ "$(cost ring.txt --one-way '<=l' --one-way '>=r' --backward)" = 8 ]
    [ "$(cost ring.txt --one-way '<=l' --one-way '>=l' --moves 8 --corners squeeze)" = none ]
}

@test "a bare fraction as a distance is asked about where the map has a scale" {
    for flag in --clearance --inflate; do
        run -2 astar "$OFFICE" --start=-1.3m,1m --goal 1.3m,-0.3m "$flag" 0.25
        [[ $output == *"$flag 0.25m"*"$flag 0.25px"* ]]
        [ "$(cost "$OFFICE" --start=-1.3m,1m --goal 1.3m,-0.3m "$flag" 0.25m)" = "$(cost "$OFFICE" --start=-1.3m,1m --goal 1.3m,-0.3m "$flag" 1)" ]
    done
}

@test "a flag that the map has no use for is refused" {
    for flag in --grey-costs=9,1 --unknown=open --max-climb=1 --clearance=1m; do
        run -2 astar "$MAZES/wall.txt" "$flag"
        [[ $output == *"${flag%%=*}"* ]]
    done
    for flag in --one-way=x=l --inflate=2 --clearance=1 --smooth; do
        run -2 astar "$MAZES/roads.txt" "$flag"
        [[ $output == *"${flag%%=*}"* ]]
    done
}

@test "nearest takes a goal in a wall or within the clearance" {
    printf 'S...##\n....##\n' >dock.txt
    run -1 --separate-stderr astar dock.txt --goal 1,5 --nearest --path -q
    [[ ${lines[0]} == *"(1,3)" ]]
    run -1 --separate-stderr astar dock.txt --goal 1,3 --clearance 1 --nearest --path -q
    [[ ${lines[0]} == *"(1,2)" ]]
    run -2 astar dock.txt --goal 1,3 --clearance 1
}

@test "distances spread from several starts, up to a cost" {
    printf 'T..~...T\n' >row.txt
    [ "$(astar distances row.txt --start T --max-cost 3 2>/dev/null)" = "0 1 2 - 3 2 1 0" ]
    [ "$(astar distances row.txt --floor T --start 0,1 --start 0,5 2>/dev/null)" = "1 0 1 4 1 0 1 2" ]
}

@test "a flow field needs no start, and gives the next step on a grid or a graph" {
    printf '.9.\n.#.\n..G\n' >field.txt
    [ "$(astar distances field.txt --backward --flow --json -o flow.asc)" = '{"flow":[["D","R","D"],["D",null,"D"],["R","R","G"]]}' ]
    [ "$(tail -n 2 flow.asc | paste -sd/)" = "4 -9999 4/1 1 0" ]
    printf 'goal: G\nA -> B 0.5\nB -> G 1\nA -> G 2\nG -> C\n' >graph.txt
    [ "$(astar distances graph.txt --backward --flow | paste -sd/)" = "A: B/B: G/C: none/G: G" ]
}

@test "distances are saved as rasters that stay in place and read back" {
    astar distances "$LAND" --start 0,0 -q -o d.csv -o d.asc -o d.npy
    [ "$(head -n 1 d.csv)" = "0,1.4,,14.3,15.8,16.9" ]
    [ "$(head -n 6 d.asc)" = "$(head -n 6 "$LAND")" ]
    for file in d.csv d.asc d.npy; do
        [ "$(cost "$file" --cost 0=0 --start 0,3 --goal 0,5)" = 32.7 ]
    done
}

@test "a raster's empty edge, its thousands and its coordinates are asked about" {
    printf ',,\n1.5,2,1.5\n2,3,2\n' >edge.csv
    run -2 astar edge.csv --start 1,0 --goal 1,2
    [[ $output == *"--wall ' '"* ]]
    [ "$(answer edge.csv --start 1,0 --goal 1,2 --wall ' ')" = '3.5 3 4' ]
    run -1 astar - <<<$'1.5,2,1.5\n,,\n1,--,#DIV/0!' --start 0,0 --goal 2,0
    run -2 astar - <<<$'1.200;2.500\n3.100;1.000'
    [[ $output == *--decimal-mark* ]]
    for corner in '' y; do
        printf '%s,100,110,120\n220,1.5,9.5,1\n210,2,9.5,2\n200,1,1.25,1\n' "$corner" >axes.csv
        run -2 astar axes.csv
        [[ $output == *"--labels both"* ]]
        [[ $(answer axes.csv --labels both) == '5.25 '* ]]
    done
    run -2 astar - --from grid <<<$'10 25 1.5\n20 25 9\n30 25 2\n10 15 2\n20 15 4\n30 15 1'
    [[ $output == *gdal_translate* ]]
}

@test "tiny costs leave room for the root of 2" {
    run -0 --separate-stderr astar - -q --moves 8 --from grid <<<$'1.2345678901234e-9 9e-8\n9e-8 2e-9'
    [ "${lines[0]}" = 'cost: 0.00000000282843' ]
}

@test "a plot in false colours has its bright frame as the wall" {
    astar generate --kind backtracker --rows 9 --cols 9 --seed 1 | tr SG .. | sed 's/.*/#&#/' >inner.txt
    { echo 'P1 11 11' && echo '#.#########' && cat inner.txt && echo '#########.#'; } | tr '#.' 10 >walls.pbm
    convert walls.pbm -scale 500% -bordercolor white -border 9 plain.png
    convert walls.pbm -scale 500% +level-colors '#fde725,#440154' -bordercolor white -border 9 plot.png
    [ "$(answer plot.png)" = "$(answer plain.png)" ]
    [[ $(answer plot.png) != none* ]]
}
