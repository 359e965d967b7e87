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
        if (!sheet.has('0') && (unknown_.size() > 1 || !walls_.empty()))
            append(floors_, take(unknown_, sheet, price_of));
    }

    Error error() const {
        const Code culprit = (unknown_.empty() ? seen_ : unknown_).back();
        const Square at = culprit == ' ' && sheet_.first_blank ? *sheet_.first_blank : sheet_.squares_of(culprit, 1)[0];
        const Spot spot = source_.spot(sheet_.written_at(at));
        const std::string& symbol = sheet_.symbols[culprit];
        const std::string choices =
            joined(answers(unknown_.empty() && ends_.empty() ? Codes{culprit} : unknown_), "\nor ");
        const bool is_typo = unknown_.size() <= 1 && ends_.empty() && !floors_.empty() &&
                             sheet_.counts[culprit] <= (culprit == ' ' ? 2U * sheet_.rows : 2U);
        if (!is_typo) return {spot, "can't tell what the symbols mean: " + census(sheet_, seen_), "add " + choices};
        return {spot,
                culprit == ' ' ? "a blank, in a maze that has another floor" : formatted("unknown symbol '{}'", symbol),
                formatted("correct it, or add {}\nor {} if it is rough ground", choices,
                          flag_with("--cost", symbol + "=3"))};
    }

private:
    /// Where as many symbols occur once as there are markers missing, they are probably the markers.
    void take_lone_symbols_as_ends() {
        Codes lone;
        std::copy_if(unknown_.begin(), unknown_.end(), std::back_inserter(lone),
                     [&](Code code) { return sheet_.counts[code] == 1 && code != '0' && code != '1'; });
        if (lone.empty() || lone.size() != (wants_start_ ? 1U : 0U) + (wants_goal_ ? 1U : 0U)) return;
        const auto looks_like_start = [&](Code code) { return is_among(sheet_.symbols[code], "SsPpMmRr@oO"); };
        if (looks_like_start(lone.back()) && !looks_like_start(lone.front())) std::swap(lone.front(), lone.back());
        if (wants_start_) ends_ += " " + flag_with("--start", sheet_.symbols[lone.front()]);
        if (wants_goal_) ends_ += " " + flag_with("--goal", sheet_.symbols[lone.back()]);
        std::erase_if(unknown_, [&](Code code) { return code == lone.front() || code == lone.back(); });
    }

    std::vector<std::string> answers(const Codes& doubtful) const {
        if (doubtful.empty()) return {answer(walls_, {})};
        if (walls_.empty() && floors_.empty() && doubtful.size() > 1) {
            return {answer({doubtful[0]}, {}), answer({doubtful[1]}, {})};
        }
        Codes fewer = walls_;
        std::erase(fewer, doubtful[0]);
        Codes more = fewer;
        append(more, doubtful);
        std::vector<std::string> both{answer(fewer, doubtful), answer(more, {})};
        // A symbol that is all over a maze with no other wall is most likely its wall.
        if (fewer.empty() && sheet_.counts[doubtful[0]] > 2) std::swap(both[0], both[1]);
        return both;
    }

    std::string answer(const Codes& walls, const Codes& floors) const {
        std::string flags = walls.empty() ? flag_with("--floor", naming(sheet_, floors.empty() ? floors_ : floors))
                                          : flag_with("--wall", naming(sheet_, walls));
        flags += ends_;
        if (ends_.empty() && (wants_start_ || wants_goal_)) {
            Key key = key_;
            key.walls = walls;
            const Grid grid = keyed_grid(sheet_, key, source_.options);
            if (key.start || key.goal || !find_open_ends(sheet_, grid)) {
                flags += " " + example_ends(sheet_, grid, wants_start_, wants_goal_);
            }
        }
        if (walls.empty()) return flags + (floors.size() > 1 ? " if those are all floor" : " if it is floor");
        if (walls.size() > 1) return flags + " if those are all walls";
        return formatted("{} if {} is the wall", flags, symbol_name(sheet_.symbols[walls[0]]));
    }

    const Source& source_;
    const Sheet& sheet_;
    const Key& key_;
    Codes seen_;
    Codes unknown_;
    Codes walls_;
    Codes floors_;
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
