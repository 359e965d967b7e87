#include "astar/read/ends.hpp"
#include "astar/read/maze/key.hpp"
#include "astar/read/maze/open_ends.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {
namespace {

/// Puts a sheet, its key and the user's flags together.
class SheetReader {
public:
    SheetReader(const Source& source, const Sheet& sheet, const Surroundings& surroundings)
        : source_(source),
          options_(source.options),
          sheet_(sheet),
          surroundings_(surroundings),
          key_(find_key(source, sheet, surroundings)),
          grid_(keyed_grid(sheet, key_, options_)) {}

    Reading read() {
        find_marked_ends();
        find_missing_ends();
        std::sort(goals_.begin(), goals_.end());
        goals_.erase(std::unique(goals_.begin(), goals_.end()), goals_.end());

        Reading reading{{grid_, start_, goals_}, layout()};
        if (!surroundings_.note.empty()) reading.notes.push_back(surroundings_.note);
        if (!is_native()) reading.notes.push_back(announcement());
        if (!key_.erased.empty()) {
            reading.notes.push_back(
                formatted("warning: {} was drawn by an earlier search and is read as floor; what "
                          "lay under it is unknown",
                          listed(key_.erased)));
        }
        return reading;
    }

private:
    std::vector<Vertex> vertices_of(std::optional<Code> code) const {
        std::vector<Vertex> vertices;
        if (!code) return vertices;
        if (sheet_.places.contains(*code)) return sheet_.places.at(*code);
        for (const Square square : sheet_.squares_of(*code)) vertices.push_back(grid_.vertex(square));
        return vertices;
    }

    std::optional<Code> code_of(std::string_view symbol) const {
        for (std::size_t code = 0; code < sheet_.symbols.size(); ++code) {
            if (sheet_.counts[code] > 0 && sheet_.symbols[code] == symbol) return static_cast<Code>(code);
        }
        return std::nullopt;
    }

    std::vector<Vertex> named_end(const std::string& name, std::string_view role) const {
        if (const std::optional<Square> square = parse_square(name)) return {place_end(grid_, *square, role)};
        const std::optional<Code> code = code_of(name);
        if (!code) {
            throw Error(formatted("the {} '{}' is neither a square nor a symbol of this maze", role, name),
                        formatted("write it as ROW,COL from zero at the top left, such as {}",
                                  example_ends(sheet_, grid_, role == "start", role != "start")));
        }
        if (!grid_.legend()[*code].is_open()) {
            throw Error(formatted("the {} '{}' is a wall", role, name),
                        "leave it out of --wall, or name another symbol");
        }
        return vertices_of(code);
    }

    void find_marked_ends() {
        const std::vector<Vertex> starts =
            options_.start ? named_end(*options_.start, "start") : vertices_of(key_.start);
        if (starts.size() > 1) {
            const Square first = grid_.square(starts[0]);
            throw Error(
                source_.spot(sheet_.written_at(grid_.square(starts[1]))),
                formatted("a second start; the first is on line {}", source_.spot(sheet_.written_at(first)).line),
                formatted("keep one, or choose it with --start {},{}", first.row, first.col));
        }
        if (!starts.empty()) start_ = starts[0];
        if (options_.goals.empty()) goals_ = vertices_of(key_.goal);
        for (const std::string& name : options_.goals) {
            const std::vector<Vertex> named = named_end(name, "goal");
            goals_.insert(goals_.end(), named.begin(), named.end());
        }
    }

    void find_missing_ends() {
        const bool wants_start = start_ == no_vertex && options_.ends_needed != EndsNeeded::none;
        const bool wants_goal = goals_.empty() && options_.ends_needed == EndsNeeded::both;
        if (!wants_start && !wants_goal) return;
        const std::string_view missing = !wants_goal ? "start" : wants_start ? "start or goal" : "goal";
        const std::string flags = example_ends(sheet_, grid_, wants_start, wants_goal);
        if (key_.start || key_.goal) {
            throw Error(formatted("{} has no {}", options_.file_name, missing),
                        formatted("mark it with {}, or add its row and column, such as {}",
                                  wants_start ? key_.start_mark : key_.goal_mark, flags));
        }
        const std::string fix = "add the row and column of each end, from zero at the top left, such as " + flags;
        if (surroundings_.mention_of_ends) {
            throw Error(source_.spot(*surroundings_.mention_of_ends),
                        formatted("the maze marks no {}, and text outside it is not read", missing), fix);
        }
        std::optional<OpenEnds> open = find_open_ends(sheet_, grid_);
        if (open && (start_ == grid_.vertex(open->goal) || goals_ == std::vector{grid_.vertex(open->start)})) {
            std::swap(open->start, open->goal);
        }
        if (!open) throw Error(formatted("{} marks no {}", options_.file_name, missing), fix);
        if (wants_start) start_ = grid_.vertex(open->start);
        if (wants_goal) goals_ = {grid_.vertex(open->goal)};
        const auto spelt = [](std::string_view role, Square at) { return formatted("{} {},{}", role, at.row, at.col); };
        if (wants_start) guessed_.push_back(spelt("start", open->start));
        if (wants_goal) guessed_.push_back(spelt("goal", open->goal));
        guessed_.back() += formatted(" ({})", open->kind);
    }

    /// The first of `choices` that means nothing else in this maze.
    std::string free_mark(std::initializer_list<std::string_view> choices) const {
        for (const std::string_view choice : choices) {
            const std::optional<Code> code = code_of(choice);
            if (!code || std::count(key_.erased.begin(), key_.erased.end(), *code) > 0) return std::string(choice);
        }
        return std::string(*choices.begin());
    }

    Layout layout() const {
        Layout layout = sheet_.layout;
        layout.start_mark = key_.start ? key_.start_mark : free_mark({key_.start_mark, "S", "A", "@"});
        layout.goal_mark = key_.goal ? key_.goal_mark : free_mark({key_.goal_mark, "G", "B", "$"});
        for (const Code code : key_.named_ends) {
            const std::string& symbol = sheet_.symbols[code];
            if (is_among(symbol, plain_floors)) continue;
            if (!key_.start && options_.start == symbol) layout.start_mark = symbol;
            if (!key_.goal && options_.start != symbol) layout.goal_mark = symbol;
        }
        layout.route_mark = free_mark({"*", "+", "=", "•"});
        layout.expanded_mark = free_mark({"o", ":", "°"});
        layout.floor_mark = key_.floors.empty() ? free_mark({".", " "}) : sheet_.symbols[key_.floors[0]];
        for (const Code code : key_.erased) layout.erased_symbols.push_back(sheet_.symbols[code]);

        for (const std::optional<Code> marker : {key_.start, key_.goal}) {
            for (const Vertex vertex : vertices_of(marker)) {
                const bool is_end = vertex == start_ || std::binary_search(goals_.begin(), goals_.end(), vertex);
                if (!is_end) layout.replaced_markers.push_back(vertex);
            }
        }
        return layout;
    }

    std::string listed(const Codes& codes) const {
        std::vector<std::string> names;
        for (const Code code : codes) names.push_back(symbol_name(sheet_.symbols[code]));
        return joined(names, " ");
    }

    bool is_native() const {
        const auto is_only = [](const Codes& codes, Code code) { return codes.empty() || codes == Codes{code}; };
        return sheet_.kind.empty() && sheet_.remarks.empty() && guessed_.empty() && is_only(key_.walls, '#') &&
               is_only(key_.floors, '.') && key_.start.value_or('S') == 'S' && key_.goal.value_or('G') == 'G';
    }

    std::string announcement() const {
        std::vector<std::string> parts;
        if (!grid_.has_thin_walls() || !key_.walls.empty()) {
            parts.push_back(key_.walls.empty() ? "no walls" : listed(key_.walls) + " wall");
            if (!key_.floors.empty()) parts.push_back(listed(key_.floors) + " floor");
        }
        const auto is_number = [&](Code code) { return number_in(sheet_.symbols[code]).has_value(); };
        if (std::any_of(key_.priced.begin(), key_.priced.end(), is_number)) parts.emplace_back("numbers as costs");
        if (key_.start && !options_.start) parts.push_back(key_.start_mark + " start");
        if (key_.goal && options_.goals.empty()) {
            parts.push_back(key_.goal_mark +
                            (goals_.size() > 1 ? formatted(" goal ({} of them)", goals_.size()) : " goal"));
        }
        parts.insert(parts.end(), guessed_.begin(), guessed_.end());

        std::vector<std::string> clauses = sheet_.remarks;
        if (!parts.empty()) clauses.insert(clauses.begin(), joined(parts, ", "));
        const std::string_view name = !sheet_.kind.empty() ? sheet_.kind : key_.name.empty() ? "a grid" : key_.name;
        return formatted("read as {}: {}", name, joined(clauses, "; "));
    }

    const Source& source_;
    const ReadOptions& options_;
    const Sheet& sheet_;
    const Surroundings& surroundings_;
    Key key_;
    Grid grid_;
    Vertex start_ = no_vertex;
    std::vector<Vertex> goals_;
    /// For the announcement.
    std::vector<std::string> guessed_;
};

}  // namespace

Reading read_sheet(const Source& source, const Sheet& sheet, const Surroundings& surroundings) {
    return SheetReader(source, sheet, surroundings).read();
}

}  // namespace astar::maze
