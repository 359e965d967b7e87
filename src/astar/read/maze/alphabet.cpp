#include "astar/read/maze/alphabet.hpp"

#include <algorithm>

#include "astar/read/maze/splitting.hpp"
#include "astar/read/raster/cells.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {
namespace {

/// The symbols that `--wall` or `--floor` names: whole cells where the maze has cells, and otherwise characters.
std::vector<std::string> symbols_named(const std::optional<std::string>& values, const SymbolGrid& maze) {
    std::vector<std::string> named;
    const auto occurs = [&](const std::string& text) {
        return std::ranges::count(maze.symbols, text, &Symbol::text) > 0;
    };
    for (const std::string_view value : values ? split(*values, '\n') : Pieces{}) {
        if (value.find(',') < value.size() && occurs(",")) named.emplace_back(",");
        for (const std::string_view item : split(value, ',')) {
            const std::string cell = plain_spelling(trimmed(item));
            if (maze.has_cells && (occurs(cell) || number_in(cell) || has_word(cell))) {
                if (!item.empty() || value.empty()) named.push_back(cell);
                if (occurs(cell) || number_in(cell)) continue;
            }
            const Pieces characters = Splitting{}.split(item);
            const auto is_symbol = [&](std::string_view character) { return occurs(std::string(character)); };
            if (maze.has_cells && has_word(cell) && !std::ranges::all_of(characters, is_symbol)) continue;
            std::erase(named, cell);
            std::ranges::transform(characters, std::back_inserter(named), plain_spelling);
        }
    }
    return named;
}

/// Settles the symbols one kind after another, until none is left or the rest fit no legend.
class Interpreter {
public:
    Interpreter(const SymbolGrid& maze, const ReadOptions& options)
        : maze_(maze), options_(options), alphabet_{maze.symbols} {}

    Alphabet run() {
        apply_flags();
        const NamedLegend* const legend = maze_.legend != nullptr ? maze_.legend : named_legend();
        legend != nullptr ? use_markers(legend->markers) : find_markers();
        settle(Meaning::sign, [&](std::string_view text) { return is_named_as_end(text, options_); });
        // The floor stays the floor, whatever it costs.
        const std::string_view floor = count_among(plain_floors) == 1 ? plain_floors : "";
        settle(Meaning::priced,
               [&](std::string_view text) { return cost_given(text, options_) && !is_among(text, floor); });
        if (maze_.surroundings.cost_line) settle_earlier_result();

        if (legend != nullptr) {
            alphabet_.name = legend->name;
            if (!options_.wall) settle_among(Meaning::wall, legend->walls);
            settle_among(Meaning::floor, legend->floors);
        }
        if (options_.wall) {
            presume_floor();
        } else if (legend == nullptr && (fits_matrix() || fits_native() || fits_wall_and_floor())) {
            settle(Meaning::floor, [](std::string_view text) { return text != "*"; });
            settle_stars();
        }
        return alphabet_;
    }

private:
    template <typename Predicate>
    void settle(Meaning meaning, Predicate predicate) {
        for (Symbol& symbol : alphabet_.symbols) {
            if (symbol.meaning == Meaning::unknown && predicate(std::string_view(symbol.text)))
                symbol.meaning = meaning;
        }
    }
    void settle_among(Meaning meaning, std::string_view set) {
        settle(meaning, [&](std::string_view text) { return is_among(text, set); });
    }
    const Symbol* unknown(std::string_view text) const {
        const Symbol* const symbol = alphabet_.find(text);
        return symbol != nullptr && symbol->meaning == Meaning::unknown ? symbol : nullptr;
    }
    std::size_t count_unknown() const { return alphabet_.texts(Meaning::unknown).size(); }
    std::size_t count_among(std::string_view set) const {
        return std::ranges::count_if(alphabet_.texts(Meaning::unknown),
                                     [&](const std::string& text) { return is_among(text, set); });
    }
    bool has(std::string_view text) const { return alphabet_.find(text) != nullptr; }
    bool has(Meaning meaning) const { return alphabet_.first(meaning) != nullptr; }

    void apply_flags() {
        const std::vector<std::string> walls = symbols_named(options_.wall, maze_);
        const std::vector<std::string> floors = symbols_named(options_.floor, maze_);
        settle(Meaning::wall, [&](std::string_view text) { return std::ranges::count(walls, text) > 0; });
        std::ranges::copy_if(walls, std::back_inserter(alphabet_.absent_walls),
                             [&](const std::string& text) { return !has(text); });
        settle(Meaning::sign, [&](std::string_view text) {
            const bool is_height = is_number(text) || is_small_letter(text);
            return is_one_way(text, options_) || (options_.map.max_climb && is_height);
        });
        settle(Meaning::floor, [&](std::string_view text) { return std::ranges::count(floors, text) > 0; });
    }

    const NamedLegend* named_legend() const {
        if (unknown("P") == nullptr) return nullptr;
        // Among dots and no blanks, a G is likelier a goal than a ghost.
        if (has("%") && (!has("G") || has(" "))) return &pacman_legend;
        const bool is_level = has("0") && unknown("E") != nullptr && maze_.is_framed_by('1');
        return is_level && !is_named("0", options_.wall) && !is_named("1", options_.floor) ? &game_level_legend
                                                                                           : nullptr;
    }

    void use_markers(MarkerPair pair) {
        settle(Meaning::start, [&](std::string_view text) { return text == pair.start; });
        settle(Meaning::goal, [&](std::string_view text) { return text == pair.goal; });
        if (pair.start.empty()) return;
        alphabet_.start_mark = pair.start;
        alphabet_.goal_mark = pair.goal;
    }

    /// `mark` as the maze spells it. Empty if it lacks it, or has it so often that it is rather Empty or Frozen.
    std::string_view marker(std::string_view mark) const {
        const Symbol* symbol = unknown(mark) != nullptr ? unknown(mark) : unknown(lower_case(mark));
        const std::string_view words = mark == native_markers.start  ? marker_words.start
                                       : mark == native_markers.goal ? marker_words.goal
                                                                     : "";
        for (const Symbol& other : alphabet_.symbols) {
            if (symbol == nullptr && is_one_of(other.text, words)) symbol = unknown(other.text);
        }
        if (symbol == nullptr) return {};
        if (symbol->text == native_markers.start || symbol->text == native_markers.goal) return symbol->text;
        const bool has_walls = maze_.is_ruled || has(Meaning::wall) || count_among(known_walls) > 0;
        const bool is_rare = symbol->count == 1 || (has_walls && symbol->count <= 4);
        return is_rare && !cost_given(symbol->text, options_) ? symbol->text : std::string_view();
    }

    void find_markers() {
        const MarkerPair best = std::ranges::max(marker_pairs, {}, [&](MarkerPair pair) {
            const MarkerPair found{marker(pair.start), marker(pair.goal)};
            const bool is_one_case = (found.start == pair.start) == (found.goal == pair.goal);
            return found.start.empty() && found.goal.empty()   ? 0
                   : found.start.empty() || found.goal.empty() ? 1
                   : is_one_case                               ? 3
                                                               : 2;
        });
        const MarkerPair found{marker(best.start), marker(best.goal)};
        use_markers(found);
        alphabet_.start_mark = found.start.empty() ? best.start : found.start;
        alphabet_.goal_mark = found.goal.empty() ? best.goal : found.goal;
        if (best.start == boxed_markers.start) alphabet_.name = "the boxed style";
    }

    void settle_earlier_result() {
        // Only plain floor is ever marked as expanded.
        if (alphabet_.find("o") != nullptr && (has("*") || *maze_.surroundings.cost_line == "cost: none"))
            settle_among(Meaning::erased, "o");
        // Where the stars are the maze's own, its route was drawn with +.
        if (!has("+")) settle_stars();
    }

    void settle_stars() {
        if (unknown("*") == nullptr || !do_stars_lie_on_floor(maze_, alphabet_, options_)) return;
        const bool is_native =
            alphabet_.start_mark == native_markers.start && alphabet_.goal_mark == native_markers.goal;
        const bool is_route = is_native || has(Meaning::floor) || maze_.surroundings.cost_line;
        settle_among(is_route ? Meaning::erased : Meaning::floor, "*");
    }

    void presume_floor() {
        // In a matrix whose wall is 0, 1 is the floor rather than a cost.
        if (count_unknown() == 1) settle_among(Meaning::floor, "1");
        settle(Meaning::priced, price_of);
        settle_among(Meaning::floor, plain_floors);
        // A mistyped wall would leave the real one open.
        if (!alphabet_.absent_walls.empty()) return;
        const bool hides_terrain = maze_.surroundings.cost_line && !has("+");
        // So would one that is typed in both cases.
        std::vector<std::string> walls = alphabet_.texts(Meaning::wall);
        for (std::string& wall : walls) wall = lower_case(wall);
        settle(Meaning::presumed_floor, [&](std::string_view text) {
            return (text != "*" || !hides_terrain) && std::ranges::count(walls, lower_case(text)) == 0;
        });
    }

    bool fits_matrix() {
        if (!has("0") || !has("1") || count_among("01") != count_unknown()) return false;
        const bool is_other_named = count_unknown() == 1 && has(Meaning::floor);
        if (!is_other_named && (count_unknown() != 2 || maze_.share_of_border('1') < 1)) return false;
        alphabet_.name = "a 0/1 matrix";
        settle_among(Meaning::wall, is_other_named ? "01" : "1");
        return true;
    }

    bool fits_native() {
        const std::string wall(maze_.is_ruled && !has("#") ? boxed_wall : "#");
        const std::string symbols = wall + (maze_.is_ruled ? ". *" : ".*");
        const auto fits = [&](const std::string& text) { return is_among(text, symbols) || price_of(text); };
        if (!std::ranges::all_of(alphabet_.texts(Meaning::unknown), fits)) return false;
        // Beside a floor that costs the same, a frame of 1 is likelier a wall than a cost.
        if (count_unknown() == 2 && count_among(".1") == 2 && maze_.is_framed_by('1')) return false;
        settle_among(Meaning::wall, wall);
        settle(Meaning::priced, price_of);
        return true;
    }

    bool fits_wall_and_floor() {
        const std::size_t walls = count_among(known_walls);
        const std::size_t floors = count_unknown() - walls - count_among("*");
        // Only a plain floor is surely one where there is no wall to tell it from, or where another floor is known.
        const bool is_any_floor = walls == 1 && !has(Meaning::floor) && !has(Meaning::priced);
        if (walls > 1 || floors > 1 || count_among(doubtful_symbols) > 0) return false;
        // Beside a floor that was named, empty cells may be the walls.
        if (walls == 0 && maze_.has_cells && !maze_.is_ruled && has(Meaning::floor) && unknown(" ") != nullptr)
            return false;
        if (!is_any_floor && floors > count_among(plain_floors)) return false;
        if (alphabet_.start_mark == "A" && count_among("# ") == 2) alphabet_.name = "CS50";
        settle_among(Meaning::wall, known_walls);
        settle(Meaning::priced, [](std::string_view text) { return text != "1" && price_of(text); });
        return true;
    }

    const SymbolGrid& maze_;
    const ReadOptions& options_;
    Alphabet alphabet_;
};

}  // namespace

const Symbol* Alphabet::find(std::string_view text) const {
    const auto found = std::ranges::find(symbols, text, &Symbol::text);
    return found == symbols.end() ? nullptr : &*found;
}

const Symbol* Alphabet::first(Meaning meaning) const {
    const auto found = std::ranges::find(symbols, meaning, &Symbol::meaning);
    return found == symbols.end() ? nullptr : &*found;
}

std::vector<std::string> Alphabet::texts(Meaning meaning) const {
    std::vector<std::string> found;
    for (const Symbol& symbol : symbols) {
        if (symbol.meaning == meaning) found.push_back(symbol.text);
    }
    return found;
}

std::string Alphabet::main_floor() const {
    const auto found = std::ranges::find_if(symbols, [](const Symbol& symbol) {
        return symbol.meaning == Meaning::floor || symbol.meaning == Meaning::presumed_floor;
    });
    return found == symbols.end() ? "" : found->text;
}

MissingEnds Alphabet::missing_ends(const ReadOptions& options) const {
    return {options.needs_start() && !options.start && first(Meaning::start) == nullptr,
            options.needs_goal() && options.goals.empty() && first(Meaning::goal) == nullptr};
}

Alphabet interpret(const SymbolGrid& maze, const ReadOptions& options) { return Interpreter(maze, options).run(); }

Grid grid_of(const SymbolGrid& maze, const Alphabet& alphabet, const ReadOptions& options) {
    const std::string main_floor = alphabet.main_floor();
    const bool are_dots_rough = main_floor == " " && alphabet.find(".") != nullptr && alphabet.goal_mark != ".";
    const Decimal usual = (are_dots_rough ? std::nullopt : cost_given(".", options)).value_or(Decimal::whole(1));
    const Decimal floor = is_among(main_floor, plain_floors) ? cost_given(main_floor, options).value_or(usual) : usual;
    Legend legend;
    for (const Symbol& symbol : alphabet.symbols) {
        const Decimal own = symbol.meaning == Meaning::priced ? price_of(symbol.text).value_or(floor) : floor;
        const Decimal cost = options.unit_costs ? Decimal::whole(1) : cost_given(symbol.text, options).value_or(own);
        legend[symbol.code] = {symbol.text, symbol.meaning == Meaning::wall ? std::nullopt : std::optional(cost)};
    }
    return maze.squares.with_legend(std::move(legend));
}

}  // namespace astar::maze
