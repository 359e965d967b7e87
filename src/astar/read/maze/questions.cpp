#include "astar/read/maze/questions.hpp"

#include <algorithm>

#include "astar/read/ends.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {
namespace {

template <typename Predicate>
void put_first(Texts& texts, Predicate predicate) {
    std::stable_partition(texts.begin(), texts.end(), predicate);
}

/// Those that look like a start come first.
Texts lone_symbols(const Alphabet& alphabet) {
    const auto has = [&](std::string_view text) { return alphabet.find(text) != nullptr; };
    const auto is_cost = [](const Symbol& symbol) {
        return symbol.count > 1 && symbol.text != "1" && has_price(symbol.text);
    };
    const bool has_costs = (!has("0") && !has(" ")) || std::ranges::any_of(alphabet.symbols, is_cost);
    Texts lone;
    for (const auto& [code, text, count, meaning] : alphabet.symbols) {
        const bool is_digit_marker = !has_costs && is_among(text, has("0") ? "23456789" : "123456789");
        const bool is_ground = is_among(text, plain_floors) || is_among(text, "*~") || is_number(text) ||
                               (is_among(text, known_walls) && (has(".") || has(" ")));
        const bool is_unexplained = meaning == Meaning::unknown || meaning == Meaning::presumed_floor;
        if (count == 1 &&
            (is_digit_marker ? is_unexplained || meaning == Meaning::priced : is_unexplained && !is_ground))
            lone.push_back(text);
    }
    // Numbers are markers as a pair, or as the only thing in a 0/1 matrix of some size.
    const bool is_in_matrix = has("0") && has("1") && alphabet.symbols.size() == 3 &&
                              alphabet.symbols[0].count + alphabet.symbols[1].count >= 15;
    if (lone.size() != 2 && !is_in_matrix) std::erase_if(lone, is_number);
    put_first(lone,
              [](const std::string& text) { return is_among(text, "SsPpAaMmRr@oO") || is_one_of(text, "start"); });
    return lone;
}

Unknowns sort_unknowns(const SymbolGrid& maze, const Alphabet& alphabet, const ReadOptions& options) {
    const Texts unknown = alphabet.texts(Meaning::unknown);
    const DoubtedEnds ends = doubted_ends(alphabet, options).value_or(DoubtedEnds{});
    const auto is_floor = [](const std::string& text) { return is_among(text, plain_floors); };
    const auto is_stroke = [](const std::string& text) { return stroke_of(text) > ' '; };
    Unknowns sorted{options.wall ? Texts{} : alphabet.texts(Meaning::wall)};
    sorted.has_floor = alphabet.first(Meaning::floor) != nullptr || std::ranges::any_of(unknown, is_floor);
    const bool is_drawn = sorted.has_floor && std::ranges::count_if(unknown, is_stroke) > 1;
    for (const std::string& text : unknown) {
        const bool is_negative = is_number(text) && text[0] == '-';
        const bool is_wall = is_among(text, known_walls) || (is_drawn && is_stroke(text)) || is_negative;
        if (text != ends.start && text != ends.goal && !is_floor(text))
            (is_wall ? sorted.walls : sorted.doubtful).push_back(text);
    }
    const auto frames = [&](const std::string& text) {
        return sorted.walls.empty() && maze.is_framed_by(alphabet.find(text)->code);
    };
    const std::ptrdiff_t prices = std::ranges::count_if(sorted.doubtful, has_price);
    const bool is_beside_symbols =
        !sorted.walls.empty() || (alphabet.find("0") == nullptr && sorted.doubtful.size() > 1);
    sorted.has_costs = prices > 2 || (prices > 0 && is_beside_symbols);
    std::erase_if(sorted.doubtful,
                  [&](const std::string& text) { return sorted.has_costs && has_price(text) && !frames(text); });
    put_first(sorted.doubtful, [](const std::string& text) { return is_among(text, doubtful_symbols); });
    put_first(sorted.doubtful, frames);

    // Two floors or two walls: the rarer is in doubt.
    if (sorted.doubtful.empty() && ends.flags().empty() && !is_drawn && alphabet.absent_walls.empty()) {
        const auto rarest_floor = std::find_if(unknown.rbegin(), unknown.rend(), is_floor);
        if (sorted.walls.size() > 1) {
            sorted.doubtful = {sorted.walls.back()};
            sorted.walls.pop_back();
        } else if (rarest_floor != unknown.rend() &&
                   (*rarest_floor == " " || std::ranges::count_if(unknown, is_floor) > 1)) {
            sorted.doubtful = {*rarest_floor};
        }
    }
    if (sorted.doubtful.size() == 1 && !is_drawn && ends.flags().empty()) {
        const Symbol& odd = *alphabet.find(sorted.doubtful[0]);
        const bool is_rare = odd.count <= (odd.text == " " ? 2U * maze.squares.rows() : 2U);
        const bool is_route =
            odd.text == "*" && (maze.surroundings.cost_line || alphabet.first(Meaning::priced) != nullptr);
        sorted.is_slip = is_route || (is_rare && sorted.has_floor && !is_number(odd.text));
    }
    return sorted;
}

Spot spot_of(const Source& source, const SymbolGrid& maze, const Symbol& symbol) {
    const std::vector<Vertex> places = squares_with(maze.squares, symbol.code, 64);
    const auto written = [&](Vertex place) { return maze.written_at(maze.squares.square(place)); };
    // A blank may be padding, which stands nowhere.
    const auto found = std::ranges::find_if(places, [&](Vertex place) { return !written(place).empty(); });
    return source.spot(written(found == places.end() ? places[0] : *found));
}

std::string census(const Alphabet& alphabet) {
    constexpr std::size_t most_shown = 6;
    Texts parts = alphabet.texts(Meaning::unknown);
    for (std::string& part : parts) {
        const std::size_t count = alphabet.find(part)->count;
        part = formatted("{}'{}'", count == Symbol::uncounted ? "" : formatted("{} of ", count), part);
    }
    if (parts.size() > most_shown) parts[most_shown] = formatted("{} more symbols", parts.size() - most_shown);
    parts.resize(std::min(parts.size(), most_shown + 1));
    return joined(parts, ", ");
}

Error about_symbols(const Source& source, const SymbolGrid& maze, const Alphabet& alphabet) {
    const Unknowns unknowns = sort_unknowns(maze, alphabet, source.options);
    const std::string odd = (unknowns.doubtful.empty() ? alphabet.texts(Meaning::unknown) : unknowns.doubtful).back();
    const Spot spot = spot_of(source, maze, *alphabet.find(odd));
    const Texts offers = offered_readings(maze, alphabet, source.options, unknowns);
    const std::string fix = offers.empty() ? " --wall and the symbols of the walls" : joined(offers, "\nor");
    if (!alphabet.absent_walls.empty()) {
        return Error::question(
            spot,
            formatted("--wall names '{}', which the maze lacks, so '{}' would be floor", alphabet.absent_walls[0], odd),
            "in place of that --wall, say" + fix);
    }
    if (!unknowns.is_slip)
        return Error::question(spot, "can't tell what the symbols mean: " + census(alphabet), "add" + fix);
    if (odd == "*") {
        return Error::question(spot, "* may be a route that hides other ground than floor",
                               "solve the maze as it was before, or add" + fix);
    }
    return Error::question(
        spot, odd == " " ? "a blank, in a maze that has another floor" : formatted("unknown symbol '{}'", odd),
        "correct it, or add" + fix);
}

Error about_ends(const Source& source, const SymbolGrid& maze, const Alphabet& alphabet, const DoubtedEnds& ends) {
    const std::string likeliest =
        ends.flags().empty() ? "add" : formatted("add{} if those are the ends\nor", ends.flags());
    return Error::question(spot_of(source, maze, *alphabet.find(ends.lone[0])),
                           "can't tell where the ends are, since these symbols stand alone: " + joined(ends.lone, " "),
                           formatted("{} the symbol or the row and column of each end, such as {}", likeliest,
                                     example_ends(grid_of(maze, alphabet, source.options), {true, true})));
}

}  // namespace

std::string flag_with(std::string_view flag, std::string_view value) {
    return formatted(" {}{}{}", flag, value.starts_with('-') ? '=' : ' ', shell_word(value));
}

std::string DoubtedEnds::flags() const {
    return (start.empty() ? "" : flag_with("--start", start)) + (goal.empty() ? "" : flag_with("--goal", goal));
}

std::optional<DoubtedEnds> doubted_ends(const Alphabet& alphabet, const ReadOptions& options) {
    const MissingEnds unsaid{options.needs_start() && !options.start, options.needs_goal() && options.goals.empty()};
    const MissingEnds missing = alphabet.missing_ends(options);
    const Texts lone = lone_symbols(alphabet);
    if (!unsaid || lone.empty()) return std::nullopt;
    if (missing.goal && lone.size() == 1 && is_number(lone[0])) return DoubtedEnds{lone, "", lone[0]};
    if (missing) {
        const bool are_as_many = lone.size() == (missing.start && missing.goal ? 2 : 1);
        return DoubtedEnds{lone, are_as_many && missing.start ? lone.front() : "",
                           are_as_many && missing.goal ? lone.back() : ""};
    }
    // S and G are rarely anything but the ends, and a dialect with a name has its own.
    const bool is_native = alphabet.start_mark == native_markers.start && alphabet.goal_mark == native_markers.goal;
    const auto is_rival = [&](const std::string& text) {
        return is_native ? is_among(text, "ABEFP") : is_letter(text);
    };
    if (!alphabet.name.empty() || std::ranges::none_of(lone, is_rival)) return std::nullopt;
    return DoubtedEnds{lone, unsaid.start ? alphabet.start_mark : "", unsaid.goal ? alphabet.goal_mark : ""};
}

void ask_if_unclear(const Source& source, const SymbolGrid& maze, const Alphabet& alphabet) {
    if (alphabet.first(Meaning::unknown) != nullptr) throw about_symbols(source, maze, alphabet);
    ask_if_legend_differs(source, maze, alphabet);
    if (const auto ends = doubted_ends(alphabet, source.options)) throw about_ends(source, maze, alphabet, *ends);
}

}  // namespace astar::maze
