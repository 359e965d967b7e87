#include <algorithm>

#include "astar/read/ends.hpp"
#include "astar/read/maze/questions.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {
namespace {

/// Puts a maze's symbols, their meanings and the user's flags together.
class SymbolReader {
public:
    SymbolReader(const Source& source, const SymbolGrid& maze, const Alphabet& alphabet)
        : source_(source),
          options_(source.options),
          maze_(maze),
          alphabet_(alphabet),
          starts_(squares_meaning(Meaning::start)),
          goals_(squares_meaning(Meaning::goal)) {}

    Reading read() const {
        Reading reading{{grid_of(maze_, alphabet_, options_), marked_start(), goals_}, maze_.layout};
        place_named_ends(reading, options_);
        const std::string supplied = supply_ends(reading.problem);
        choose_marks(reading.layout);
        for (const std::vector<Vertex>* markers : {&starts_, &goals_}) {
            std::ranges::copy_if(*markers, std::back_inserter(reading.layout.replaced_markers), [&](Vertex vertex) {
                return vertex != reading.problem.start && !reading.problem.is_goal(vertex);
            });
        }
        if (!maze_.surroundings.note.empty()) reading.notes.push_back(maze_.surroundings.note);
        if (!supplied.empty() || !is_native()) reading.notes.push_back(announcement(supplied));
        if (!reading.layout.erased_symbols.empty()) {
            reading.notes.push_back(
                formatted("{} is the mark of an earlier search, and is read as floor", listed({Meaning::erased})));
        }
        return reading;
    }

private:
    std::vector<Vertex> squares_meaning(Meaning meaning) const {
        const Symbol* const symbol = alphabet_.first(meaning);
        if (symbol == nullptr) return {};
        return maze_.places.contains(symbol->code) ? maze_.places.at(symbol->code)
                                                   : squares_with(maze_.squares, symbol->code);
    }

    Vertex marked_start() const {
        if (starts_.size() < 2 || options_.start) return starts_.empty() ? no_vertex : starts_[0];
        const Square first = maze_.squares.square(starts_[0]);
        throw Error::question(
            source_.spot(maze_.written_at(maze_.squares.square(starts_[1]))),
            formatted("a second start; the first is on line {}", source_.spot(maze_.written_at(first)).line),
            formatted("keep one, or choose it with --start {},{}", first.row, first.col));
    }

    /// The fix for ends that stand in words, where nothing tells which number is the row.
    std::string ends_given_at(std::string_view mention, const Grid& grid) const {
        const std::vector<int> at =
            numbers_in(std::string_view(mention.begin(), source_.text().end()).substr(0, 100), 5);
        std::vector<std::string> offers;
        for (std::size_t row = 0; row < 2 && at.size() == 4; ++row) {
            const Square start{at[row], at[1 - row]};
            const Square goal{at[2 + row], at[3 - row]};
            if (!grid.is_open(start) || !grid.is_open(goal)) continue;
            offers.push_back(formatted("--start {},{} --goal {},{} if those are its ends as {} from zero", start.row,
                                       start.col, goal.row, goal.col, row == 0 ? "ROW,COL" : "X,Y"));
        }
        return "add " + (offers.empty() ? "them as --start ROW,COL --goal ROW,COL, from zero at the top left"
                                        : joined(offers, "\nor "));
    }

    /// Only a maze without any marker or word of its ends goes from corner to corner, or from gap to gap.
    std::string supply_ends(Problem& problem) const {
        const MissingEnds missing = missing_ends(problem, options_);
        if (!missing) return "";
        const bool has_usual = missing.start && missing.goal && !maze_.usual_ends.empty();
        const std::string flags = has_usual ? maze_.usual_ends : example_ends(*problem.grid(), missing);
        if (!starts_.empty() || !goals_.empty()) {
            throw Error::question(formatted("{} has no {}", options_.file_name, missing.words()),
                                  formatted("mark it with {}, or add its row and column, such as {}",
                                            missing.start ? alphabet_.start_mark : alphabet_.goal_mark, flags));
        }
        const std::string fix = "add the row and column of each end, from zero at the top left, such as " + flags;
        if (const auto mention = maze_.surroundings.mention_of_ends) {
            throw Error::question(source_.spot(*mention),
                                  formatted("the maze marks no {}, and text outside it is not read", missing.words()),
                                  ends_given_at(*mention, *problem.grid()));
        }
        const std::optional<OpenEnds> open = maze_.open_ends(*problem.grid());
        if (!open && has_usual)
            throw Error::question(formatted("{} marks no {}", options_.file_name, missing.words()), fix);
        return supply_missing_ends(problem, options_, open);
    }

    /// The first of `choices` that means nothing else in this maze.
    std::string free_mark(std::initializer_list<std::string_view> choices) const {
        const auto* const free = std::ranges::find_if(choices, [&](std::string_view choice) {
            return alphabet_.find(choice) == nullptr || alphabet_.find(choice)->meaning == Meaning::erased;
        });
        return std::string(free == choices.end() ? *choices.begin() : *free);
    }

    void choose_marks(Layout& layout) const {
        layout.start_mark = starts_.empty() ? free_mark({alphabet_.start_mark, "S", "A", "@"}) : alphabet_.start_mark;
        layout.goal_mark = goals_.empty() ? free_mark({alphabet_.goal_mark, "G", "B", "$"}) : alphabet_.goal_mark;
        for (const std::string& text : alphabet_.texts(Meaning::sign)) {
            if (!is_named_as_end(text, options_) || is_among(text, plain_floors) || options_.map.max_climb) continue;
            if (starts_.empty() && options_.start == text) layout.start_mark = text;
            if (goals_.empty() && options_.start != text) layout.goal_mark = text;
        }
        layout.route_mark = free_mark({"*", "+", "=", "•"});
        layout.expanded_mark = free_mark({"o", ":", "°"});
        layout.floor_mark = alphabet_.main_floor().empty() ? free_mark({".", " "}) : alphabet_.main_floor();
        layout.erased_symbols = alphabet_.texts(Meaning::erased);
    }

    std::string listed(std::initializer_list<Meaning> meanings) const {
        std::vector<std::string> names;
        for (const Symbol& symbol : alphabet_.symbols) {
            if (std::ranges::count(meanings, symbol.meaning) > 0)
                names.push_back(symbol.text == " " ? "blank" : symbol.text);
        }
        return joined(names, " ");
    }

    bool is_native() const {
        const auto is_only = [&](std::initializer_list<Meaning> meanings, std::string_view text) {
            return listed(meanings).empty() || listed(meanings) == text;
        };
        return maze_.kind.empty() && maze_.remarks.empty() && is_only({Meaning::wall}, "#") &&
               is_only({Meaning::floor, Meaning::presumed_floor}, ".") && is_only({Meaning::start}, "S") &&
               is_only({Meaning::goal}, "G");
    }

    std::string announcement(const std::string& supplied_ends) const {
        std::vector<std::string> parts;
        const std::string walls = listed({Meaning::wall});
        const std::string floors = listed({Meaning::floor, Meaning::presumed_floor});
        if (!maze_.squares.has_thin_walls() || !walls.empty()) {
            parts.push_back(walls.empty() ? "no walls" : walls + " wall");
            if (!floors.empty()) parts.push_back(floors + " floor");
        }
        if (std::ranges::any_of(alphabet_.texts(Meaning::priced), is_number)) parts.emplace_back("numbers as costs");
        if (options_.map.max_climb) parts.emplace_back("letters or numbers as heights");
        if (!starts_.empty() && !options_.start) parts.push_back(alphabet_.start_mark + " start");
        if (!goals_.empty() && options_.goals.empty()) {
            parts.push_back(alphabet_.goal_mark +
                            (goals_.size() > 1 ? formatted(" goal ({} of them)", goals_.size()) : " goal"));
        }
        if (!supplied_ends.empty()) parts.push_back(supplied_ends);

        std::vector<std::string> clauses = maze_.remarks;
        if (!parts.empty()) clauses.insert(clauses.begin(), joined(parts, ", "));
        const std::string_view name = !maze_.kind.empty()      ? maze_.kind
                                      : alphabet_.name.empty() ? "a grid"
                                                               : alphabet_.name;
        return formatted("read as {}: {}", name, joined(clauses, "; "));
    }

    const Source& source_;
    const ReadOptions& options_;
    const SymbolGrid& maze_;
    const Alphabet& alphabet_;
    /// The squares of the file's own markers.
    std::vector<Vertex> starts_;
    std::vector<Vertex> goals_;
};

}  // namespace

Reading read_symbols(const Source& source, const SymbolGrid& maze) {
    const Alphabet alphabet = interpret(maze, source.options);
    ask_if_unclear(source, maze, alphabet);
    return SymbolReader(source, maze, alphabet).read();
}

}  // namespace astar::maze
