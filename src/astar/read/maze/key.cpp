#include "astar/read/maze/key.hpp"

#include "astar/text/words.hpp"

namespace astar::maze {
namespace {

std::optional<Decimal> cost_given(std::string_view symbol, const ReadOptions& options) {
    const auto given = std::find_if(options.costs.rbegin(), options.costs.rend(),
                                    [&](const SymbolCost& cost) { return cost.symbol == symbol; });
    return given == options.costs.rend() ? std::nullopt : std::optional(given->cost);
}

bool is_border_all(const Sheet& sheet, char code) {
    for (int r = 0; r < sheet.rows; ++r) {
        const std::string_view row = sheet.row(r);
        const bool is_edge = r == 0 || r == sheet.rows - 1;
        if (is_edge ? row.find_first_not_of(code) < row.size() : row.front() != code || row.back() != code)
            return false;
    }
    return true;
}

/// Whether the stars could be a drawn route: they neither branch nor lie apart, and they touch the start.
bool stars_make_route(const Sheet& sheet, std::optional<Code> start) {
    const auto code_at = [&](Square at) {
        const bool is_inside = at.row >= 0 && at.row < sheet.rows && at.col >= 0 && at.col < sheet.cols;
        return is_inside ? static_cast<Code>(sheet.row(at.row)[at.col]) : Code{};
    };
    std::size_t loose_ends = 0;
    bool touches_start = !start;
    for (const Square star : sheet.squares_of('*')) {
        int sides = 0;
        int neighbours = 0;
        for (int direction = 0; direction < 8; ++direction) {
            const Code code = code_at(star + step_of(static_cast<Direction>(direction)));
            touches_start |= code == start;
            neighbours += code == '*' ? 1 : 0;
            sides += code == '*' && direction < 4 ? 1 : 0;
        }
        if (sides > 2) return false;
        loose_ends += std::max(2 - neighbours, 0);
    }
    return touches_start && loose_ends <= 2 && !is_border_all(sheet, '*');
}

/// Settles the symbols one kind after another, until none is left or the rest fit no legend.
class KeyFinder {
public:
    KeyFinder(const Source& source, const Sheet& sheet, const Surroundings& surroundings)
        : source_(source), options_(source.options), sheet_(sheet), surroundings_(surroundings) {
        for (std::size_t code = 0; code < sheet.counts.size(); ++code) {
            if (sheet.counts[code] > 0) rest_.push_back(static_cast<Code>(code));
        }
        std::stable_sort(rest_.begin(), rest_.end(), [&](Code a, Code b) { return sheet.counts[a] > sheet.counts[b]; });
    }

    Key find() {
        settle(key_.walls, [&](std::string_view symbol) { return is_named(symbol, options_.wall); });
        settle(key_.floors, [&](std::string_view symbol) { return is_named(symbol, options_.floor); });
        if (!find_pacman()) find_markers();
        settle(key_.named_ends, [&](std::string_view symbol) { return is_named_as_end(symbol, options_); });
        // The floor stays the floor, whatever it costs.
        const std::string_view floor = count_among(plain_floors) == 1 ? plain_floors : "";
        settle(key_.priced,
               [&](std::string_view symbol) { return cost_given(symbol, options_) && !is_among(symbol, floor); });
        if (surroundings_.has_result) settle_among(key_.erased, "*o");

        if (options_.wall) {
            // In a matrix whose wall is 0, 1 is the floor rather than a cost.
            if (rest_ != Codes{'1'}) settle(key_.priced, price_of);
        } else if (!fits_matrix() && !fits_native() && !fits_wall_and_floor()) {
            throw ask_for_key(source_, sheet_, key_, rest_);
        }
        key_.floors.insert(key_.floors.begin(), rest_.begin(), rest_.end());
        return key_;
    }

private:
    template <typename Predicate>
    void settle(Codes& role, Predicate predicate) {
        append(role, take(rest_, sheet_, predicate));
    }
    void settle_among(Codes& role, std::string_view symbols) {
        settle(role, [&](std::string_view symbol) { return is_among(symbol, symbols); });
    }
    std::optional<Code> unsettled(std::string_view symbol) const {
        const auto found =
            std::find_if(rest_.begin(), rest_.end(), [&](Code c) { return sheet_.symbols[c] == symbol; });
        return found == rest_.end() ? std::nullopt : std::optional(*found);
    }
    std::size_t count_among(std::string_view symbols) const {
        return std::count_if(rest_.begin(), rest_.end(), [&](Code c) { return is_among(sheet_.symbols[c], symbols); });
    }

    void use_markers(MarkerPair pair, std::optional<Code> start, std::optional<Code> goal) {
        key_.start = start;
        key_.goal = goal;
        key_.start_mark = start ? sheet_.symbols[*start] : pair.start;
        key_.goal_mark = goal ? sheet_.symbols[*goal] : pair.goal;
        std::erase_if(rest_, [&](Code code) { return code == start || code == goal; });
    }

    bool find_pacman() {
        // Among dots and no blanks, a G is likelier a goal than a ghost.
        if (!sheet_.has('%') || !unsettled("P") || (sheet_.has('G') && !sheet_.has(' '))) return false;
        key_.name = "Pacman";
        use_markers(pacman_markers, unsettled("P"), unsettled("."));
        // Ghosts and capsules stand on floor.
        settle_among(key_.floors, " Go");
        return true;
    }

    std::optional<Code> marker(std::string_view mark) const {
        const std::optional<Code> code = unsettled(mark) ? unsettled(mark) : unsettled(lower_case(mark));
        if (!code || sheet_.symbols[*code] == native_markers.start || sheet_.symbols[*code] == native_markers.goal) {
            return code;
        }
        // A letter that is all over the maze is more likely Empty, Frozen or Blocked.
        const std::size_t count = sheet_.counts[*code];
        const bool has_walls = sheet_.is_ruled || !key_.walls.empty() || count_among(known_walls) > 0;
        const bool is_rare = count == 1 || (has_walls && count <= 4);
        return is_rare && !cost_given(sheet_.symbols[*code], options_) ? code : std::nullopt;
    }

    void find_markers() {
        MarkerPair best = native_markers;
        const auto present = [&](MarkerPair pair) {
            return (marker(pair.start) ? 1 : 0) + (marker(pair.goal) ? 1 : 0);
        };
        for (const MarkerPair& pair : marker_pairs) {
            if (present(pair) > present(best)) best = pair;
        }
        use_markers(best, marker(best.start), marker(best.goal));
        if (best.start == boxed_markers.start) key_.name = "the boxed style";
    }

    bool fits_matrix() {
        if (!sheet_.has('0') || !sheet_.has('1') || count_among("01") != rest_.size()) return false;
        const bool is_other_named = rest_.size() == 1 && !key_.floors.empty();
        if (!is_other_named && !(rest_.size() == 2 && is_border_all(sheet_, '1'))) return false;
        key_.name = "a 0/1 matrix";
        settle_among(key_.walls, is_other_named ? "01" : "1");
        return true;
    }

    bool fits_native() {
        const bool is_boxed = sheet_.is_ruled && !unsettled("#");
        const std::string wall(is_boxed ? boxed_wall : "#");
        const std::string alphabet = wall + (sheet_.is_ruled ? ". *" : ".*");
        const auto fits = [&](Code c) { return is_among(sheet_.symbols[c], alphabet) || price_of(sheet_.symbols[c]); };
        if (!std::all_of(rest_.begin(), rest_.end(), fits) || could_stars_be_walls(wall)) return false;
        // Beside a floor that costs the same, a frame of 1 is likelier a wall than a cost.
        if (rest_.size() == 2 && unsettled(".") && unsettled("1") && sheet_.is_framed_by('1')) return false;
        settle_among(key_.walls, wall);
        const bool is_native = key_.start_mark == native_markers.start && key_.goal_mark == native_markers.goal;
        if (is_native || rest_.size() > 1) settle_among(key_.erased, "*");
        settle(key_.priced, price_of);
        return true;
    }

    bool fits_wall_and_floor() {
        const std::size_t walls = count_among(known_walls);
        const std::size_t floors = rest_.size() - walls - count_among("*");
        // Only a plain floor is surely one where there is no wall to tell it from, or where another floor is known.
        const bool is_floor_open = walls == 1 && key_.floors.empty();
        if (walls > 1 || floors > 1 || count_among(doubtful_symbols) > 0) return false;
        if ((!is_floor_open && floors > count_among(plain_floors)) || could_stars_be_walls(known_walls)) return false;
        if (key_.name == "Pacman" && floors > 0) return false;
        if (key_.start_mark == "A" && unsettled("#") && unsettled(" ")) key_.name = "CS50";
        settle_among(key_.walls, known_walls);
        if (floors > 0 || !key_.floors.empty()) settle_among(key_.erased, "*");
        settle(key_.priced, [](std::string_view symbol) { return symbol != "1" && price_of(symbol); });
        return true;
    }

    bool could_stars_be_walls(std::string_view walls) const {
        return unsettled("*") && count_among(walls) == 0 && !sheet_.is_ruled && !stars_make_route(sheet_, key_.start);
    }

    const Source& source_;
    const ReadOptions& options_;
    const Sheet& sheet_;
    const Surroundings& surroundings_;
    Codes rest_;
    Key key_;
};

}  // namespace

Key find_key(const Source& source, const Sheet& sheet, const Surroundings& surroundings) {
    return KeyFinder(source, sheet, surroundings).find();
}

Grid keyed_grid(const Sheet& sheet, const Key& key, const ReadOptions& options) {
    const std::string_view main_floor = key.floors.empty() ? "." : std::string_view(sheet.symbols[key.floors[0]]);
    const bool are_dots_rough = main_floor == " " && sheet.has('.') && key.goal != '.';
    const Decimal usual = (are_dots_rough ? std::nullopt : cost_given(".", options)).value_or(Decimal::whole(1));
    const Decimal floor = is_among(main_floor, plain_floors) ? cost_given(main_floor, options).value_or(usual) : usual;
    Legend legend;
    for (std::size_t code = 0; code < legend.size(); ++code) {
        if (sheet.counts[code] > 0) legend[code] = {sheet.symbols[code], floor};
    }
    for (const Code code : key.priced) legend[code].cost = price_of(sheet.symbols[code]).value_or(floor);
    for (Terrain& terrain : legend) {
        if (!terrain.is_used()) continue;
        terrain.cost =
            options.unit_costs ? Decimal::whole(1) : cost_given(terrain.symbol, options).value_or(*terrain.cost);
    }
    for (const Code code : key.walls) legend[code].cost.reset();
    return {sheet.rows, sheet.cols, sheet.codes, sheet.stride, std::move(legend), sheet.thin_walls};
}

}  // namespace astar::maze
