#include "astar/read/maze/key.hpp"
#include "astar/read/maze/open_ends.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {
namespace {

/// The value of `--wall` or `--floor` that names these symbols.
std::string naming(const Sheet& sheet, const Codes& codes) {
    std::vector<std::string> symbols;
    for (const Code code : codes) symbols.push_back(sheet.symbols[code]);
    const auto is_long = [](const std::string& symbol) { return character_count(symbol) > 1; };
    return joined(symbols, std::any_of(symbols.begin(), symbols.end(), is_long) ? "," : "");
}

std::string census(const Sheet& sheet, const Codes& codes) {
    constexpr std::size_t most_shown = 6;
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < std::min(codes.size(), most_shown); ++i) {
        parts.push_back(formatted("{} of '{}'", sheet.counts[codes[i]], sheet.symbols[codes[i]]));
    }
    if (codes.size() > most_shown) parts.push_back(formatted("{} more symbols", codes.size() - most_shown));
    return joined(parts, ", ");
}

/// Works out the few readings that are likely, each with all the flags that it needs.
class Question {
public:
    Question(const Source& source, const Sheet& sheet, const Key& key, Codes unsettled)
        : source_(source), sheet_(sheet), key_(key), seen_(unsettled), unknown_(std::move(unsettled)) {
        const ReadOptions& options = source.options;
        wants_start_ = !key.start && !options.start && options.ends_needed != EndsNeeded::none;
        wants_goal_ = !key.goal && options.goals.empty() && options.ends_needed == EndsNeeded::both;
        floors_ = take(unknown_, sheet, [](std::string_view symbol) { return is_among(symbol, plain_floors); });
        append(floors_, key.floors);
        take_lone_symbols_as_ends();
        walls_ = take(unknown_, sheet, [](std::string_view symbol) { return is_among(symbol, known_walls); });
        const auto is_doubtful = [&](Code code) { return is_among(sheet.symbols[code], doubtful_symbols); };
        if (floors_.empty()) std::stable_partition(unknown_.begin(), unknown_.end(), is_doubtful);
        const auto is_frame = [&](Code code) { return walls_.empty() && sheet.is_framed_by(code); };
        has_frame_ = std::stable_partition(unknown_.begin(), unknown_.end(), is_frame) != unknown_.begin();
        if (!sheet.has('0') && !has_frame_ && (unknown_.size() > 1 || !walls_.empty()))
            append(floors_, take(unknown_, sheet, price_of));
    }

    Error error() const {
        const Code culprit = (!unknown_.empty() ? unknown_ : walls_.size() > 1 ? walls_ : seen_).back();
        const Square at = culprit == ' ' && sheet_.first_blank ? *sheet_.first_blank : sheet_.squares_of(culprit, 1)[0];
        const Spot spot = source_.spot(sheet_.written_at(at));
        const std::string& symbol = sheet_.symbols[culprit];
        const bool is_rare = sheet_.counts[culprit] <= (culprit == ' ' ? 2U * sheet_.rows : 2U);
        const bool is_slip = is_rare && unknown_.size() <= 1 && walls_.size() <= 1 && ends_.empty() && !floors_.empty();
        const Codes doubtful = unknown_.empty() && ends_.empty() ? Codes{culprit} : unknown_;
        const std::string choices = joined(answers(doubtful, is_slip), "\nor ");
        if (!is_slip) return {spot, "can't tell what the symbols mean: " + census(sheet_, seen_), "add " + choices};
        return {spot,
                culprit == ' ' ? "a blank, in a maze that has another floor" : formatted("unknown symbol '{}'", symbol),
                formatted("correct it, or add {}\nor {} if it is rough ground", choices,
                          flag_with("--cost", symbol + "=3"))};
    }

private:
    /// Where as many symbols occur once as there are markers missing, they are probably the markers.
    void take_lone_symbols_as_ends() {
        const auto is_bit = [&](Code code) { return sheet_.has('0') && (code == '0' || code == '1'); };
        Codes lone;
        std::copy_if(unknown_.begin(), unknown_.end(), std::back_inserter(lone),
                     [&](Code code) { return sheet_.counts[code] == 1 && !is_bit(code); });
        if (lone.empty() || lone.size() != (wants_start_ ? 1U : 0U) + (wants_goal_ ? 1U : 0U)) return;
        const auto looks_like_start = [&](Code code) { return is_among(sheet_.symbols[code], "SsPpMmRr@oO"); };
        if (looks_like_start(lone.back()) && !looks_like_start(lone.front())) std::swap(lone.front(), lone.back());
        if (wants_start_) ends_ += " " + flag_with("--start", sheet_.symbols[lone.front()]);
        if (wants_goal_) ends_ += " " + flag_with("--goal", sheet_.symbols[lone.back()]);
        std::erase_if(unknown_, [&](Code code) { return code == lone.front() || code == lone.back(); });
    }

    /// The likelier first.
    std::vector<std::string> answers(const Codes& doubtful, bool is_slip) const {
        if (doubtful.empty()) return {walls_.empty() ? as_floor(floors_, {}) : as_walls(walls_)};
        if (walls_.empty() && floors_.empty() && doubtful.size() > 1) {
            return {as_walls({doubtful[0]}), as_walls({doubtful[1]})};
        }
        if (has_frame_ && doubtful.size() > 1) return {as_walls({doubtful[0]}), as_walls(doubtful)};
        Codes fewer = walls_;
        std::erase(fewer, doubtful[0]);
        Codes more = fewer;
        append(more, doubtful);
        if (is_slip) return {as_floor(doubtful, fewer), as_walls(more)};
        if (fewer.empty()) return {as_walls(more), as_floor(doubtful, fewer)};
        if (floors_.empty() && doubtful.size() == 1) return {as_walls(fewer), as_walls(doubtful)};
        return {as_walls(fewer), as_walls(more)};
    }

    std::string as_walls(const Codes& walls) const {
        const std::string wall = symbol_name(sheet_.symbols[walls[0]]);
        return answer(flag_with("--wall", naming(sheet_, walls)), walls,
                      walls.size() > 1 ? "those are all walls" : wall + " is the wall");
    }

    std::string as_floor(const Codes& floors, const Codes& walls) const {
        return answer(flag_with("--floor", naming(sheet_, floors)), walls,
                      floors.size() > 1 ? "those are all floor" : "it is floor");
    }

    std::string answer(const std::string& flag, const Codes& walls, std::string_view condition) const {
        if (ends_.empty() && (wants_start_ || wants_goal_)) {
            Key key = key_;
            key.walls = walls;
            const Grid grid = keyed_grid(sheet_, key, source_.options);
            if (key.start || key.goal || !find_open_ends(sheet_, grid)) {
                return formatted("{} {} if {} (with your own ROW,COL)", flag,
                                 example_ends(sheet_, grid, wants_start_, wants_goal_), condition);
            }
        }
        return formatted("{}{} if {}", flag, ends_, condition);
    }

    const Source& source_;
    const Sheet& sheet_;
    const Key& key_;
    Codes seen_;
    Codes unknown_;
    Codes walls_;
    Codes floors_;
    /// The first of the unknown symbols runs round the maze.
    bool has_frame_ = false;
    bool wants_start_ = false;
    bool wants_goal_ = false;
    /// Flags, each after a blank.
    std::string ends_;
};

}  // namespace

Error ask_for_key(const Source& source, const Sheet& sheet, const Key& key, Codes unsettled) {
    return Question(source, sheet, key, std::move(unsettled)).error();
}

}  // namespace astar::maze
