#include <algorithm>

#include "astar/read/ends.hpp"
#include "astar/read/maze/alphabet.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {
namespace {

using Texts = std::vector<std::string>;

/// ` --wall '#'` or ` --goal=-1,-1`, ready to paste.
std::string flag_with(std::string_view flag, std::string_view value) {
    return formatted(" {}{}{}", flag, value.starts_with('-') ? '=' : ' ', shell_word(value));
}

/// Moves the texts that satisfy `predicate` out of `texts`.
template <typename Predicate>
Texts take_texts(Texts& texts, Predicate predicate) {
    Texts taken;
    std::ranges::copy_if(texts, std::back_inserter(taken), predicate);
    std::erase_if(texts, predicate);
    return taken;
}

template <typename Predicate>
void put_first(Texts& texts, Predicate predicate) {
    std::stable_partition(texts.begin(), texts.end(), predicate);
}

Texts operator+(Texts texts, const Texts& more) {
    texts.insert(texts.end(), more.begin(), more.end());
    return texts;
}

/// Symbols that occur once and that nothing explains. They may be the ends, and those that look like a start come
/// first.
Texts lone_symbols(const Alphabet& alphabet) {
    const auto is_rare_number = [](const Symbol& symbol) {
        return symbol.count == 1 || !price_of(symbol.text) || symbol.text == "1";
    };
    const bool is_binary = alphabet.find("0") != nullptr && std::ranges::all_of(alphabet.symbols, is_rare_number);
    Texts lone;
    for (const Symbol& symbol : alphabet.symbols) {
        const bool is_open = symbol.meaning == Meaning::unknown || symbol.meaning == Meaning::presumed_floor ||
                             (symbol.meaning == Meaning::priced && is_binary);
        if (is_open && symbol.count == 1 && !is_among(symbol.text, plain_floors) &&
            !(is_binary && is_among(symbol.text, "01"))) {
            lone.push_back(symbol.text);
        }
    }
    // Numbers are markers only as a pair.
    if (lone.size() != 2) std::erase_if(lone, is_number);
    put_first(lone,
              [](const std::string& text) { return is_among(text, "SsPpAaMmRr@oO") || lower_case(text) == "start"; });
    return lone;
}

/// Works out the readings that fit. Each is tried before it is offered, so that its flags settle the whole file.
class Inquiry {
public:
    Inquiry(const Source& source, const SymbolGrid& maze, const Alphabet& alphabet)
        : source_(source),
          maze_(maze),
          alphabet_(alphabet),
          options_(source.options),
          unknown_(alphabet.texts(Meaning::unknown)),
          lone_(lone_symbols(alphabet)),
          missing_{options_.needs_start() && !options_.start && alphabet.first(Meaning::start) == nullptr,
                   options_.needs_goal() && options_.goals.empty() && alphabet.first(Meaning::goal) == nullptr} {
        // Where as many symbols stand alone as there are markers missing, they are probably the markers.
        if (!missing_ || std::ssize(lone_) != (missing_.start ? 1 : 0) + (missing_.goal ? 1 : 0)) return;
        if (missing_.start) ends_ += flag_with("--start", *(options_.start = lone_.front()));
        if (missing_.goal) ends_ += flag_with("--goal", options_.goals.emplace_back(lone_.back()));
        std::erase_if(unknown_, [&](const std::string& text) { return std::ranges::count(lone_, text) > 0; });
    }

    void ask_if_unclear() {
        if (alphabet_.first(Meaning::unknown) != nullptr) throw about_symbols();
        const bool is_said =
            (options_.start || !options_.needs_start()) && (!options_.goals.empty() || !options_.needs_goal());
        if (!ends_.empty() || (!is_said && has_rival_ends())) throw about_ends();
    }

private:
    bool has_rival_ends() const {
        if (missing_) return lone_.size() > (missing_.start && missing_.goal ? 0U : 1U);
        // S and G are rarely anything but the ends.
        const bool is_native =
            alphabet_.start_mark == native_markers.start && alphabet_.goal_mark == native_markers.goal;
        const auto is_rival = [&](const std::string& text) {
            return is_native ? is_among(text, "ABEFP") : is_letter(text);
        };
        return alphabet_.name.empty() && std::ranges::any_of(lone_, is_rival);
    }

    bool frames(const std::string& text) const { return maze_.share_of_border(alphabet_.find(text)->code) >= 0.8; }

    Spot spot_of(const std::string& text) const {
        const std::vector<Vertex> places = squares_with(maze_.squares, alphabet_.find(text)->code, 64);
        // A blank may be padding, which stands nowhere.
        const auto written = [&](Vertex place) { return maze_.written_at(maze_.squares.square(place)); };
        const auto found = std::ranges::find_if(places, [&](Vertex place) { return !written(place).empty(); });
        return source_.spot(written(found == places.end() ? places[0] : *found));
    }

    Error about_ends() const {
        const Texts marked = alphabet_.texts(Meaning::start) + alphabet_.texts(Meaning::goal);
        const Texts all = marked + lone_;
        const std::string example = !ends_.empty()   ? ends_
                                    : all.size() < 2 ? ""
                                                     : flag_with("--start", all[0]) + flag_with("--goal", all[1]);
        return Error::question(
            spot_of(lone_[0]),
            formatted("can't tell where the ends are, with these symbols standing alone: {}", joined(all, " ")),
            formatted("{}add{} the row and column of each end, such as {}",
                      example.empty() ? "" : "add" + example + " if those are the ends\nor ",
                      all.size() > 2 ? " two of the others, or" : "",
                      example_ends(grid_of(maze_, alphabet_, options_), {true, true})));
    }

    std::string census() const {
        constexpr std::size_t most_shown = 6;
        const Texts unknown = alphabet_.texts(Meaning::unknown);
        Texts parts;
        for (std::size_t at = 0; at < std::min(unknown.size(), most_shown); ++at) {
            const std::size_t count = alphabet_.find(unknown[at])->count;
            parts.push_back(
                formatted("{}'{}'", count == Symbol::uncounted ? "" : formatted("{} of ", count), unknown[at]));
        }
        if (unknown.size() > most_shown) parts.push_back(formatted("{} more symbols", unknown.size() - most_shown));
        return joined(parts, ", ");
    }

    Error about_symbols() {
        const std::string last = alphabet_.texts(Meaning::unknown).back();
        sort_unknown();
        const std::string culprit = !unknown_.empty() ? unknown_.back() : walls_.size() > 1 ? walls_.back() : last;
        const bool is_rare = alphabet_.find(culprit)->count <= (culprit == " " ? 2U * maze_.squares.rows() : 2U);
        const bool is_one = unknown_.size() <= 1 && walls_.size() <= 1 && ends_.empty();
        const bool is_route =
            is_one && culprit == "*" && (maze_.surroundings.cost_line || alphabet_.first(Meaning::priced) != nullptr);
        const bool is_slip = is_one && is_rare && has_floor_ && !number_in(culprit);
        if (unknown_.empty() && ends_.empty() && stroke_of(culprit) <= ' ' && walls_ != Texts{culprit}) {
            unknown_ = {culprit};
            std::erase(walls_, culprit);
        }
        offer_readings(is_slip || is_route);

        const std::string fix = offers_.empty() ? " --wall and the symbols of the walls" : joined(offers_, "\nor");
        if (!alphabet_.absent_walls.empty()) {
            return Error::question(spot_of(culprit),
                                   formatted("--wall names '{}', which the maze lacks, so '{}' would be floor",
                                             alphabet_.absent_walls[0], culprit),
                                   "in place of that --wall, say" + fix);
        }
        const std::string cause = is_route         ? "* may be a route that hides other ground than floor"
                                  : !is_slip       ? "can't tell what the symbols mean: " + census()
                                  : culprit == " " ? "a blank, in a maze that has another floor"
                                                   : formatted("unknown symbol '{}'", culprit);
        return Error::question(spot_of(culprit), cause,
                               (is_route  ? "solve the maze as it was before, or add"
                                : is_slip ? "correct it, or add"
                                          : "add") +
                                   fix);
    }

    /// Sets aside the symbols that are surely walls, floor or costs, and puts the likeliest wall first among the rest.
    void sort_unknown() {
        has_floor_ =
            !take_texts(unknown_, [](const std::string& text) { return is_among(text, plain_floors); }).empty() ||
            alphabet_.first(Meaning::floor) != nullptr;
        const auto is_stroke = [](const std::string& text) { return stroke_of(text) != 0; };
        const bool is_drawn = has_floor_ && std::ranges::count_if(unknown_, is_stroke) > 1;
        walls_ = take_texts(unknown_, [&](const std::string& text) {
            return is_among(text, known_walls) || (is_drawn && is_stroke(text));
        });
        if (!options_.wall) walls_ = alphabet_.texts(Meaning::wall) + walls_;
        const auto is_frame = [&](const std::string& text) { return walls_.empty() && frames(text); };
        if (!has_floor_) put_first(unknown_, [](const std::string& text) { return is_among(text, doubtful_symbols); });
        put_first(unknown_, is_frame);
        const std::ptrdiff_t prices = std::ranges::count_if(unknown_, has_price);
        has_costs_ =
            prices > 2 || (prices > 0 && (!walls_.empty() || (alphabet_.find("0") == nullptr && unknown_.size() > 1)));
        if (has_costs_)
            std::erase_if(unknown_, [&](const std::string& text) { return price_of(text) && !is_frame(text); });
    }

    void offer_readings(bool is_likely_floor) {
        const auto is_small_letter = [](const std::string& text) {
            return text.size() == 1 && text >= "a" && text <= "z";
        };
        if (std::ranges::count_if(unknown_, is_small_letter) > 5) {
            ReadOptions trial = options_;
            trial.map.max_climb = Decimal::whole(1);
            offer(" --max-climb 1", trial, "the letters are heights");
        }
        offer_arrows();
        if (is_likely_floor) offer_floor();
        const Texts negatives =
            take_texts(unknown_, [](const std::string& text) { return number_in(text) && text[0] == '-'; });
        if (unknown_.size() + (has_floor_ || has_costs_ ? 1 : 0) > 0) walls_ = walls_ + negatives;
        const bool is_few = unknown_.size() <= 4;
        if (!is_likely_floor) offer_walls(walls_);
        for (const std::string& text : is_few ? unknown_ : Texts(unknown_.begin(), unknown_.begin() + 1)) {
            const bool is_stray = unknown_.size() > 2 && alphabet_.find(text)->count == 1;
            if (is_few ? !is_stray : frames(text)) offer_walls(walls_ + Texts{text});
        }
        if (is_few) offer_walls(walls_ + unknown_);
        if (!has_floor_ && !has_costs_ && unknown_.size() + walls_.size() == 2) {
            for (const std::string& text : walls_ + unknown_) offer_walls({text});
        }
        const bool may_be_open = unknown_.size() <= 2 && walls_.empty() &&
                                 std::ranges::none_of(unknown_, [&](const std::string& text) { return frames(text); });
        if (may_be_open && (has_floor_ || has_costs_ || !alphabet_.absent_walls.empty())) offer_floor();
        if (unknown_.size() == 1 && (is_likely_floor || (has_costs_ && unknown_[0] == "0"))) offer_cost(negatives);
    }

    void offer_arrows() {
        constexpr std::array<std::string_view, 4> arrows{"^=u", "v=d", "<=l", ">=r"};
        ReadOptions trial = options_;
        std::string flags;
        for (const std::string_view arrow : arrows) {
            if (std::ranges::count(unknown_, arrow.substr(0, 1)) == 0) continue;
            trial.map.one_way.push_back({std::string(arrow.substr(0, 1))});
            flags += flag_with("--one-way", arrow);
        }
        if (!flags.empty() && flags.find_first_of("<>^") < flags.size())
            offer(flags, trial, "the arrows are one-way squares");
    }

    /// The value of `--wall` or `--floor` that names these symbols.
    std::string naming(const Texts& texts) const { return joined(texts, maze_.has_cells ? "," : ""); }
    static std::string subject(const Texts& texts) {
        return texts.size() > 1 ? "those are all" : texts[0] == " " ? "a blank is" : texts[0] + " is";
    }

    /// The options with these walls too, and the flag for that. It replaces a mistyped `--wall`.
    std::pair<ReadOptions, std::string> with_walls(const Texts& walls) const {
        ReadOptions trial = options_;
        const Texts all = alphabet_.absent_walls.empty() ? walls : alphabet_.texts(Meaning::wall) + walls;
        const Texts kept = options_.wall && alphabet_.absent_walls.empty() ? Texts{*options_.wall} : Texts{};
        trial.wall = all.empty() && kept.empty() ? std::nullopt : std::optional(joined(kept + all, "\n"));
        return {trial, all.empty() ? "" : flag_with("--wall", naming(all))};
    }

    void offer_walls(const Texts& walls) {
        if (walls.empty()) return;
        const auto [trial, flag] = with_walls(walls);
        offer(flag, trial, subject(walls) + (walls.size() > 1 ? " walls" : " the wall"));
    }

    void offer_floor() {
        if (unknown_.empty()) return;
        auto [trial, flag] = with_walls(
            alphabet_.absent_walls.empty() && (walls_.size() == 1 && is_among(walls_[0], known_walls)) ? Texts{}
                                                                                                       : walls_);
        trial.floor = joined((options_.floor ? Texts{*options_.floor} : Texts{}) + unknown_, "\n");
        offer(flag + flag_with("--floor", naming(unknown_)), trial, subject(unknown_) + " floor");
    }

    void offer_cost(const Texts& walls) {
        const bool is_free = unknown_[0] == "0";
        auto [trial, flag] = with_walls(walls);
        trial.costs.push_back({unknown_[0], Decimal::whole(is_free ? 0 : 3)});
        offer(flag + flag_with("--cost", unknown_[0] + (is_free ? "=0" : "=3")), trial,
              is_free ? "0 costs nothing" : "it is rough ground");
    }

    /// Whether more is open than the ends and a few stray squares.
    bool has_ground(const Alphabet& tried) const {
        double open = 0;
        for (const Symbol& symbol : tried.symbols) {
            const bool is_end = symbol.meaning == Meaning::start || symbol.meaning == Meaning::goal ||
                                is_named_as_end(symbol.text, options_);
            open += symbol.meaning == Meaning::wall || is_end ? 0 : static_cast<double>(symbol.count);
        }
        return 8 * open > maze_.squares.size() || (open > 1 && !tried.main_floor().empty());
    }

    void offer(const std::string& flags, const ReadOptions& trial, const std::string& condition) {
        const Alphabet tried = interpret(maze_, trial);
        if (tried.first(Meaning::unknown) != nullptr || !has_ground(tried)) return;
        const Grid grid = grid_of(maze_, tried, trial);
        const Source source{source_.bytes, trial};
        const Inquiry next(source, maze_, tried);
        const bool is_unmarked = tried.first(Meaning::start) == nullptr && tried.first(Meaning::goal) == nullptr;
        const bool has_open_ends =
            is_unmarked && !maze_.surroundings.mention_of_ends && find_open_ends(grid, !maze_.is_padded);
        std::string line = formatted("{}{} if {}", flags, ends_ + next.ends_, condition);
        if (next.missing_ && next.ends_.empty() && (!has_open_ends || next.has_rival_ends())) {
            line = formatted("{} {} if {} (with your own ROW,COL)", flags + ends_, example_ends(grid, next.missing_),
                             condition);
        } else if (!next.missing_ && !trial.start && trial.goals.empty() && next.has_rival_ends()) {
            line = formatted("{}{}{} if {}", flags, flag_with("--start", tried.start_mark),
                             flag_with("--goal", tried.goal_mark), condition);
        }
        if (std::ranges::count(offers_, line) == 0) offers_.push_back(line);
    }

    const Source& source_;
    const SymbolGrid& maze_;
    const Alphabet& alphabet_;
    /// The user's, and `ends_`.
    ReadOptions options_;
    Texts unknown_;
    Texts lone_;
    MissingEnds missing_;
    Texts walls_;
    bool has_floor_ = false;
    bool has_costs_ = false;
    /// Flags and offers each begin with a blank.
    std::string ends_;
    Texts offers_;
};

}  // namespace

void ask_if_unclear(const Source& source, const SymbolGrid& maze, const Alphabet& alphabet) {
    Inquiry(source, maze, alphabet).ask_if_unclear();
}

}  // namespace astar::maze
