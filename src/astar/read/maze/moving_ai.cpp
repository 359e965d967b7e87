// The maps of the Moving AI benchmarks: movingai.com/benchmarks/formats.html.

#include <algorithm>

#include "astar/read/ends.hpp"
#include "astar/read/format.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

// Ground and swamp; out of bounds, trees, and water, which can't be entered from the ground.
constexpr std::string_view octile_floor = ".GSgs";
constexpr std::string_view octile_walls = "@OTWotw";
constexpr std::string_view octile_header_fix = "a map begins with four lines: type octile, height N, width N, map";

/// Removes the next line that is not blank from `text` and returns it trimmed; empty at the end.
std::string_view take_filled_line(std::string_view& text) {
    std::string_view line = text.substr(0, 0);
    while (line.empty() && !text.empty()) line = trimmed(take_line(text));
    return line.empty() ? text : line;
}

/// The text from the line `type octile` on, or from the size where that line is missing. Empty if there is neither.
std::string_view from_octile_header(std::string_view text) {
    constexpr std::size_t longest_title = 4096;
    for (std::string_view rest = text.substr(0, longest_title); !rest.empty();) {
        const std::string_view here = text.substr(rest.data() - text.data());
        std::string_view line = take_line(rest);
        const std::string key = lower_case(take_word(line));
        if (key == "type" && lower_case(trimmed(line)) == "octile") return here;
        if ((key == "height" || key == "width") && parse_whole(trimmed(line))) {
            std::string_view ahead = rest;
            take_filled_line(ahead);
            if (lower_case(take_filled_line(ahead)) == "map") return here;
        }
    }
    return {};
}

/// Removes the header from `text`, and returns the height and the width.
Square take_octile_header(std::string_view& text, const Source& source) {
    std::int64_t height = 0;
    std::int64_t width = 0;
    for (;;) {
        const std::string_view line = take_filled_line(text);
        std::string_view value = line;
        const std::string key = lower_case(take_word(value));
        if (key == "map" && height > 0 && width > 0) break;
        if (key == "type") continue;
        if (key != "height" && key != "width") {
            const std::string_view missing = height == 0 ? "height" : width == 0 ? "width" : "line 'map'";
            throw Error(source.spot(line), formatted("the header has no {}", missing), std::string(octile_header_fix));
        }
        const std::int64_t number = parse_whole(trimmed(value)).value_or(0);
        if (number <= 0) {
            throw Error(source.spot(line), formatted("the {} must be a whole number above 0", key),
                        std::string(octile_header_fix));
        }
        (key == "height" ? height : width) = number;
    }
    check_grid_size(height, width);
    return {static_cast<int>(height), static_cast<int>(width)};
}

std::string_view take_octile_row(std::string_view& text, int row, Square size, const Source& source) {
    const std::string_view line = take_filled_line(text);
    if (line.empty()) {
        throw Error(source.spot(line), formatted("the map ends after {} rows, but its height is {}", row, size.row),
                    "add the missing rows, or correct the height");
    }
    const auto* const odd = std::ranges::find_if(line, [](char symbol) { return symbol <= ' ' || symbol > '~'; });
    if (odd != line.end()) {
        throw Error(
            source.spot({odd, line.end()}),
            formatted("'{}' can't be a square of a Moving AI map", printable(first_character({odd, line.end()}))),
            "use . for ground and @ for a wall");
    }
    if (std::ssize(line) != size.col) {
        throw Error(source.spot(line.substr(std::min<std::size_t>(line.size(), size.col))),
                    formatted("this row has {} squares, but the width is {}", line.size(), size.col),
                    "correct the row, or the width");
    }
    return line;
}

/// Removes the rows from `text`. The grid is a view of the file if they are evenly spaced. It has no legend yet.
Grid take_octile_rows(std::string_view& text, Square size, const Source& source) {
    std::string_view again = text;
    const char* const first = take_octile_row(text, 0, size, source).data();
    std::size_t stride = size.col;
    bool is_even = true;
    for (int row = 1; row < size.row; ++row) {
        const std::size_t offset = take_octile_row(text, row, size, source).data() - first;
        if (row == 1) stride = offset;
        is_even = is_even && offset == row * stride;
    }
    if (is_even) {
        const std::size_t length = (size.row - 1) * stride + size.col;
        return {size.row, size.col, source.bytes.slice(first - source.text().data(), length), stride, {}};
    }
    std::string codes;
    for (int row = 0; row < size.row; ++row) codes += take_filled_line(again);
    return {size.row, size.col, Bytes(std::move(codes)), static_cast<std::size_t>(size.col), {}};
}

/// Zero for a wall. Empty if neither the format nor the options know the symbol.
std::optional<Decimal> octile_cost(char symbol, const ReadOptions& options) {
    const auto is_in = [&](std::string_view symbols) { return symbols.find(symbol) != std::string_view::npos; };
    const auto is_named = [&](const std::string& name) { return name == std::string_view(&symbol, 1); };
    const auto price_of = [&](char priced) {
        std::optional<Decimal> price;
        for (const SymbolCost& given : options.costs) {
            if (given.symbol == std::string_view(&priced, 1))
                price = options.unit_costs ? Decimal::whole(1) : given.cost;
        }
        return price;
    };
    if (is_in(options.wall.value_or(""))) return Decimal{};
    if (price_of(symbol)) return price_of(symbol);
    if (options.wall || is_in(options.floor.value_or("")) || is_in(octile_floor) ||
        is_named(options.start.value_or("")) || std::ranges::any_of(options.goals, is_named)) {
        return price_of('.').value_or(Decimal::whole(1));
    }
    return is_in(octile_walls) ? std::optional(Decimal{}) : std::nullopt;
}

Legend octile_legend(const Grid& grid, std::string_view rows, const Source& source) {
    std::array<bool, 256> occurs{};
    for (int row = 0; row < grid.rows(); ++row) {
        for (const unsigned char code : grid.row(row)) occurs[code] = true;
    }
    Legend legend;
    for (char symbol = '!'; symbol <= '~'; ++symbol) {
        if (!occurs[symbol]) continue;
        const std::string name(1, symbol);
        const std::optional<Decimal> cost = octile_cost(symbol, source.options);
        if (!cost) {
            throw Error(source.spot(rows.substr(rows.find(symbol))),
                        formatted("'{}' is not a terrain of a Moving AI map", name),
                        formatted("say what it is: --floor {}, --cost {} or --wall {}", shell_word(name),
                                  shell_word(name + "=2"), shell_word(name + "@OTW")));
        }
        legend[symbol] = {name, *cost == Decimal{} ? std::nullopt : cost};
    }
    return legend;
}

/// The squares that `--start` or `--goal` names: by coordinates, or by their symbol.
std::vector<Vertex> octile_ends(const Grid& grid, const std::string& name, std::string_view role) {
    if (const std::optional<Square> at = parse_square(name)) return {place_end(grid, *at, role)};
    std::vector<Vertex> ends;
    for (Vertex vertex = 0; vertex < grid.size(); ++vertex) {
        if (grid.terrain(grid.square(vertex)).symbol == name)
            ends.push_back(place_end(grid, grid.square(vertex), role));
    }
    if (ends.empty() || (ends.size() > 1 && role == "start")) {
        throw Error(formatted("--{} {} names {} squares of the map", role, shell_word(name), ends.size()),
                    formatted("give a place instead: --{} ROW,COL", role));
    }
    return ends;
}

void place_octile_ends(Reading& reading, const ReadOptions& options) {
    Problem& problem = reading.problem;
    const Grid& grid = *problem.grid();
    if (options.start) problem.start = octile_ends(grid, *options.start, "start").front();
    for (const std::string& name : options.goals) {
        for (const Vertex goal : octile_ends(grid, name, "goal")) problem.goals.push_back(goal);
    }
    std::ranges::sort(problem.goals);
    problem.goals.erase(std::unique(problem.goals.begin(), problem.goals.end()), problem.goals.end());

    const bool lacks_start = !options.start && options.ends_needed != EndsNeeded::none;
    const bool lacks_goal = options.goals.empty() && options.ends_needed == EndsNeeded::both;
    if (!lacks_start && !lacks_goal) return;

    Vertex first = 0;
    Vertex last = grid.size() - 1;
    while (first < last && !grid.is_open(grid.square(first))) ++first;
    while (first < last && !grid.is_open(grid.square(last))) --last;
    if (!grid.is_open(grid.square(first))) throw Error("the map has no open square", "name its floor with --floor");
    const auto flag = [&](bool is_wanted, std::string_view role, Vertex end) {
        return is_wanted ? formatted(" --{} {},{}", role, grid.square(end).row, grid.square(end).col) : "";
    };
    const std::string flags = flag(lacks_start, "start", first) + flag(lacks_goal, "goal", last);
    if (first != 0 || last != grid.size() - 1) {
        throw Error(formatted("a Moving AI map marks no {}", lacks_start ? "start" : "goal"),
                    "give ROW,COL (a scenario's y,x), such as" + flags);
    }
    reading.notes.push_back("the map marks no ends, so its corners stand in:" + flags);
    if (lacks_start) problem.start = first;
    if (lacks_goal) problem.goals = {last};
}

std::string octile_announcement(const Legend& legend) {
    std::string walls;
    std::string floor;
    for (const Terrain& terrain : legend) (terrain.is_open() ? floor : walls) += terrain.symbol;
    return formatted("read as a Moving AI map: {} wall, {} floor, eight moves by default", walls.empty() ? "no" : walls,
                     floor.empty() ? "no" : floor);
}

Reading read_moving_ai(const Source& source) {
    std::string_view text = from_octile_header(source.text());
    if (text.empty()) text = source.text();
    const std::string_view title = source.text().substr(0, text.data() - source.text().data());
    const Square size = take_octile_header(text, source);
    const std::string_view rows = text;
    const Grid bare = take_octile_rows(text, size, source);
    const Legend legend = octile_legend(bare, rows, source);

    Reading reading{{bare.with_legend(legend)}};
    reading.problem.rules.diagonals = true;
    reading.notes.push_back(octile_announcement(legend));
    for (std::string_view around : {title, text}) {
        const std::string_view line = take_filled_line(around);
        if (line.empty()) continue;
        if (line.data() > rows.data() &&
            std::ranges::all_of(line, [&](unsigned char code) { return legend[code].is_used(); })) {
            throw Error(source.spot(line), formatted("the map goes on after {} rows, which is its height", size.row),
                        "remove the extra rows, or correct the height");
        }
        reading.notes.push_back(formatted("skipped the text from line {}", source.spot(line).line));
    }
    if (!from_octile_header(text).empty()) {
        throw Error(source.spot(from_octile_header(text)), "a second map begins here", "keep one map in a file");
    }
    if (legend['S'].is_used() || legend['G'].is_used()) {
        reading.layout.start_mark = "A";
        reading.layout.goal_mark = "B";
    }
    if (legend['*'].is_used()) reading.layout.route_mark = "+";
    place_octile_ends(reading, source.options);
    return reading;
}

Verdict recognise_moving_ai(const Source& source) {
    return from_octile_header(source.text()).empty() ? Verdict::no : Verdict::yes;
}

}  // namespace

const Format moving_ai_format{"movingai", "a Moving AI map", recognise_moving_ai, read_moving_ai};

}  // namespace astar
