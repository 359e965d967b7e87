#!/usr/bin/env bats
# The files that -o draws, read back by other people's programs: ImageMagick, libxml2, librsvg and Graphviz.

load common

ROUTE=D55E00 OPEN=F0E442 START=009E73 GOAL=0072B2 WALL=3B4252 FARTHEST=B569B0 LAST=8B84D7

# pixels_of COLOUR PICTURE [OPERATION...]
pixels_of() {
    convert "${@:2}" -alpha off -fill black +opaque "#$1" -fill white -opaque "#$1" -format '%[fx:round(mean*w*h)]' info:
}

svg_text() { xmllint --xpath '//*[local-name()="text"]/text()' --noent "$1" | sed 's/&lt;/</g; s/&gt;/>/g; s/&amp;/\&/g'; }

open_maze() {
    awk -v n="$1" 'BEGIN { while (length(row) < n) row = row "."
        print "S" substr(row, 2); for (r = 2; r < n; r++) print row; print substr(row, 2) "G" }'
}

@test "a PNG and an SVG show the same, and standard output is as without them" {
    astar solve "$MAZES/rough.txt" --moves 8 >plain
    astar solve "$MAZES/rough.txt" --moves 8 -o a.png -o a.SVG | diff plain -
    rsvg-convert a.SVG -o b.png
    for colour in $ROUTE $START $GOAL $WALL; do
        drawn=$(pixels_of "$colour" a.png) rendered=$(pixels_of "$colour" b.png)
        ((drawn > 1000 && rendered * 10 > drawn * 9 && rendered * 9 < drawn * 10))
    done
    svg_text a.SVG | grep -Fx '16 expanded, cost 10.656854'
}

@test "squares are shaded only with --show-expanded" {
    astar solve "$MAZES/wall.txt" -o plain.png
    astar solve "$MAZES/wall.txt" -o shaded.png --show-expanded
    (($(pixels_of $LAST plain.png) == 0 && $(pixels_of $LAST shaded.png) > 500))
}

@test "distances are a heat map with the costs in the squares" {
    echo 'S.~#G' >row.txt
    astar distances row.txt -o heat.png -o heat.svg -o heat.gif -o heat.html
    (($(pixels_of $FARTHEST heat.png) > 3000))
    [ "$(svg_text heat.svg | paste -sd,)" = '3,1,4,G,0,Cost from the start,start,goal,wall,rough,cost 0,4,out of reach' ]
    (($(pixels_of $FARTHEST 'heat.gif[0]') < 100))
}

@test "compare has a panel for each algorithm" {
    astar compare "$MAZES/rough.txt" -o all.svg
    [ "$(svg_text all.svg | grep -B1 'expanded, ' | grep -v -e expanded -e '^--' | paste -sd' ')" = 'A* Dijkstra BFS DFS Greedy' ]
}

@test "a GIF has a frame for each step, and the route in the last" {
    run --separate-stderr astar solve "$MAZES/rough.txt" -o search.gif
    [ -z "${stderr-}" ]
    convert search.gif -coalesce frame-%d.png
    [ -f frame-24.png ]
    [ ! -f frame-25.png ]
    (($(pixels_of $OPEN frame-1.png) > 3 * $(pixels_of $OPEN frame-0.png)))
    (($(pixels_of $ROUTE frame-23.png) < 200 && $(pixels_of $ROUTE frame-24.png) > 5000))
}

@test "the README's animation is what the program makes, thinned with a note" {
    run -0 astar compare "$MAZES/lake.txt" --algo astar --algo dijkstra -o made.gif
    [[ $output == *'the GIF shows one step in 2, of 380'* ]]
    [ "$(identify -format '%g %T\n' made.gif)" = "$(identify -format '%g %T\n' "$ROOT/docs/astar-vs-dijkstra.gif")" ]
}

@test "the route is drawn over the user's picture, whatever its format" {
    convert -size 900x700 xc:'#fffef0' +antialias -fill none -stroke black -strokewidth 6 \
        -draw 'polyline 100,50 850,50 850,650 800,650' -draw 'polyline 50,50 50,650 750,650' \
        -draw 'line 50,300 700,300' maze.png
    convert maze.png -interlace line maze.gif
    convert maze.png maze.jpg
    convert maze.png -colorspace CMYK print.jpg
    convert maze.png maze.ppm
    for picture in maze.png maze.gif maze.jpg print.jpg maze.ppm; do
        astar solve $picture -o solved.png
        [ "$(identify -format %wx%h solved.png)" = 900x700 ]
        (($(pixels_of $ROUTE solved.png) > 4 * 1200))
    done
    (($(pixels_of FFFEF0 solved.png) > 550000))
}

@test "names stay text in SVG and Graphviz, and are entities in Mermaid" {
    name='<b>&amp;\N é'
    printf '%s,G,2\n' "$name" >edges.csv
    astar solve edges.csv --directed --start "$name" --goal G -o g.svg -o g.dot -o g.mmd
    dot -Tsvg g.dot -o dot.svg
    for drawing in g.svg dot.svg; do svg_text $drawing | grep -Fx "$name"; done
    grep -F '(["#60;b#62;#38;amp#59;#92;N é"])' g.mmd
    grep -F 'linkStyle 0 stroke:#d55e00' g.mmd
    run -0 astar solve edges.csv --directed --start "$name" --goal G -o g.png
}

@test "a PNG letters any name that the font has, and refuses the rest before the search" {
    printf 'start: Timișoara\ngoal: Москва\nTimișoara -- Москва 2\n' >g.txt
    astar solve g.txt -o g.png -o g.gif
    sed s/ș/s/g g.txt | astar solve - -o plain.png
    run -1 cmp -s g.png plain.png
    echo 'Москва -- 東京' >>g.txt
    run -2 astar solve g.txt --trace -o east.png
    [[ $output == *'東 (U+6771)'*'.svg'* && $output != *'open = '* && ! -e east.png ]]
}

@test "a graph shows h only where the algorithm uses it" {
    astar compare "$MAZES/roads.txt" --algo astar --algo dijkstra -o both.svg
    [ "$(svg_text both.svg | grep -c '^h=')" = 7 ]
}

@test "every algorithm has a panel, which says if it gave up" {
    astar compare "$MAZES/tiny.txt" --algo all --depth 2 -o all.svg
    [ "$(svg_text all.svg | grep -c ' expanded, ')" = 11 ]
    astar compare "$MAZES/rough.txt" --algo astar --algo ids --max-expanded 100 -o cut.svg
    svg_text cut.svg | grep -Fx '100 expanded, gave up'
}

@test "a robot's picture has its clearance, its inflation and its waypoints" {
    astar solve "$MAZES/formats/office.yaml" --start 2,2 --goal 8,13 --inflate 2 --smooth -o robot.svg
    [ "$(svg_text robot.svg | grep -cx -e waypoints -e 'ground cost 1')" = 2 ]
    astar solve "$MAZES/doors.txt" --clearance 1 -o doors.svg
    svg_text doors.svg | grep -Fx 'too near a wall'
}

@test "distances draw every start, and a flow field as arrows" {
    printf '.....\n' >row.txt
    astar distances row.txt --start 0,0 --start 0,4 -o two.svg
    [ "$(grep -c "fill=\"#${START,,}\"" two.svg)" = 3 ]
    astar distances row.txt --goal 0,4 --backward --flow -o flow.svg
    # Four arrows and the legend's, each a shaft and a head.
    [ "$(grep -c 'stroke="#1b1f27"' flow.svg)" = 10 ]
}

@test "the manual's pictures are what the program draws" {
    mkdir -p docs/pictures
    ln -s "$MAZES" mazes
    grep -h '^astar .* -o docs/pictures/' "$ROOT"/docs/{pictures,work}.md >commands
    [ "$(wc -l <commands)" = 4 ]
    while read -ra words; do astar "${words[@]:1}"; done <commands
    for made in docs/pictures/*.svg; do diff <(svg_text "$made") <(svg_text "$ROOT/$made"); done
    [ "$(identify -format %wx%h docs/pictures/robot.png)" = "$(identify -format %wx%h "$ROOT/docs/pictures/robot.png")" ]
}

@test "a grid goes to Graphviz as the graph of its open squares" {
    printf 'S#\n.G\n' >corner.txt
    astar solve corner.txt --moves 8 --corners cut -o g.dot
    dot -Tplain g.dot >laid
    [ "$(grep -c '^edge' laid)" = 3 ]
    [ "$(grep -c '^edge.*#d55e00' laid)" = 1 ]
}

@test "what a format can't hold is refused, with a way out and no file" {
    open_maze 800 >open.txt
    for refusal in 'html:a page can replay' 'mmd:too many for Mermaid' 'dot:too many for Graphviz'; do
        run -2 astar solve open.txt -q --algo bfs -o "out.${refusal%%:*}"
        [[ $output == *"${refusal#*:}"*'write .png'* ]]
    done
    printf 'S%070000dG\n' 0 | tr 0 . >long.txt
    for format in png svg gif html; do run -2 astar solve long.txt -q -o out.$format; done
    [ "$(echo *.txt)" = "$(echo *)" ]
}

@test "an unknown extension is refused before the maze is read" {
    run -2 astar solve missing.txt -o out.bmp
    [[ $output == *out.bmp*'.png .svg .gif .html .dot .mmd'* ]]
}
