#include <algorithm>

#include "astar/read/ends.hpp"
#include "astar/read/maze/questions.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {
namespace {

Texts operator+(Texts texts, const Texts& more) {
    texts.insert(texts.end(), more.begin(), more.end());
    return texts;
}

/// Flags that might settle a question, and the options that they make.
struct TrialFlags {
    std::string flags;
    ReadOptions options;
};

class OfferList {
public:
    OfferList(const SymbolGrid& maze, const Alphabet& alphabet, const ReadOptions& options, const Unknowns& unknowns)
        : maze_(maze),
          alphabet_(alphabet),
          options_(options),
          unknowns_(unknowns),
          walls_(unknowns.walls),
          doubtful_(unknowns.doubtful) {}

    Texts make() {
        const auto frames = [&](const std::string& text) { return maze_.is_framed_by(alphabet_.find(text)->code); };
        offer_heights();
        offer_arrows();
        if (unknowns_.is_slip) offer_floor();
        offer_walls(walls_);
        const bool are_few = doubtful_.size() <= 4;
        for (const std::string& text : doubtful_) {
            const bool opens_frame = unknowns_.has_floor && text != doubtful_[0] && frames(doubtful_[0]);
            const bool is_stray = opens_frame || (doubtful_.size() > 2 && alphabet_.find(text)->count == 1);
            if (are_few ? !is_stray : frames(text)) offer_walls(walls_ + Texts{text});
        }
        if (are_few) offer_walls(walls_ + doubtful_);
        if (Texts tiles = doubtful_; are_few && std::erase(tiles, "0") > 0 && std::ranges::all_of(tiles, is_number))
            offer_walls(walls_ + tiles);
        const bool has_ground = unknowns_.has_floor || unknowns_.has_costs;
        // What is a wall elsewhere may be the floor here.
        if (!has_ground && doubtful_.size() == 1) offer_walls(doubtful_);
        if (has_ground ? doubtful_.size() <= 2 && std::ranges::none_of(doubtful_, frames)
                       : doubtful_.size() == 1 && walls_.empty())
            offer_floor();
        if (unknowns_.is_slip) offer_cost(doubtful_[0], 3, "it is rough ground");
        const auto is_dear = [](const Symbol& symbol) {
            return symbol.count > 1 && price_of(symbol.text) > Decimal::whole(1);
        };
        const bool has_dear_squares = unknowns_.has_costs || std::ranges::any_of(alphabet_.symbols, is_dear);
        if (has_dear_squares && std::ranges::count(doubtful_, "0") > 0) offer_cost("0", 0, "0 is free to cross");
        return offers_;
    }

private:
    static std::string subject(const Texts& texts) {
        return texts.size() > 1 ? "those are all" : texts[0] == " " ? "a blank is" : texts[0] + " is";
    }

    void name(TrialFlags& trial, std::string_view flag, std::optional<std::string>& values, const Texts& texts) const {
        if (texts.empty()) return;
        trial.flags += flag_with(flag, joined(texts, maze_.has_cells ? "," : ""));
        values = joined((values ? Texts{*values} : Texts{}) + texts, "\n");
    }

    /// They replace a mistyped `--wall`.
    TrialFlags with_walls(const Texts& walls) const {
        TrialFlags trial{"", options_};
        const bool replaces = !alphabet_.absent_walls.empty();
        if (replaces) trial.options.wall.reset();
        name(trial, "--wall", trial.options.wall, replaces ? alphabet_.texts(Meaning::wall) + walls : walls);
        return trial;
    }

    /// The walls of a legend go without saying.
    TrialFlags with_sure_walls() const {
        const bool are_known =
            walls_ == alphabet_.texts(Meaning::wall) || (walls_.size() == 1 && is_among(walls_[0], known_walls));
        return with_walls(are_known && !options_.wall ? Texts{} : walls_);
    }

    void offer_walls(const Texts& walls) {
        if (!walls.empty()) offer(with_walls(walls), subject(walls) + (walls.size() > 1 ? " walls" : " the wall"));
    }

    void offer_floor() {
        if (doubtful_.empty()) return;
        TrialFlags trial = with_sure_walls();
        name(trial, "--floor", trial.options.floor, doubtful_);
        offer(trial, subject(doubtful_) + " floor");
    }

    void offer_cost(const std::string& symbol, int cost, const std::string& condition) {
        TrialFlags trial = with_sure_walls();
        trial.flags += flag_with("--cost", formatted("{}={}", symbol, cost));
        trial.options.costs.push_back({symbol, Decimal::whole(cost)});
        offer(trial, condition);
    }

    void offer_heights() {
        if (std::ranges::count_if(doubtful_, is_small_letter) <= 5) return;
        TrialFlags trial{" --max-climb 1", options_};
        trial.options.map.max_climb = Decimal::whole(1);
        offer(trial, "the letters are heights");
    }

    void offer_arrows() {
        TrialFlags trial = with_sure_walls();
        for (const std::string arrow : {"^=u", "v=d", "<=l", ">=r"}) {
            if (std::ranges::count(doubtful_, arrow.substr(0, 1)) == 0) continue;
            trial.options.map.one_way.push_back({arrow.substr(0, 1)});
            trial.flags += flag_with("--one-way", arrow);
        }
        // A v alone is as likely a letter.
        if (trial.flags.find_first_of("<>^") != std::string::npos) offer(trial, "the arrows are one-way squares");
    }

    /// Whether more is open than the ends and a few stray squares.
    bool leaves_ground(const Alphabet& tried, const ReadOptions& options) const {
        double open = 0;
        for (const Symbol& symbol : tried.symbols) {
            const bool is_end = symbol.meaning == Meaning::start || symbol.meaning == Meaning::goal ||
                                is_named_as_end(symbol.text, options);
            open += symbol.meaning == Meaning::wall || is_end ? 0 : static_cast<double>(symbol.count);
        }
        return 8 * open > maze_.squares.size() || (open > 1 && !tried.main_floor().empty());
    }

    void offer(TrialFlags trial, std::string condition) {
        ReadOptions& options = trial.options;
        const std::optional<DoubtedEnds> ends = doubted_ends(interpret(maze_, options), options);
        if (ends && !ends->start.empty()) options.start = ends->start;
        if (ends && !ends->goal.empty()) options.goals = {ends->goal};
        const Alphabet tried = interpret(maze_, options);
        if (tried.first(Meaning::unknown) != nullptr || !leaves_ground(tried, options)) return;

        const Grid grid = grid_of(maze_, tried, options);
        std::vector<std::optional<Decimal>> costs;
        for (const Symbol& symbol : tried.symbols) costs.push_back(grid.legend()[symbol.code].cost);
        if (std::ranges::count(readings_, costs) > 0) return;
        if (options.map.one_way.size() == options_.map.one_way.size() &&
            options.map.max_climb == options_.map.max_climb) {
            readings_.push_back(costs);
        }

        const bool is_unmarked = tried.first(Meaning::start) == nullptr && tried.first(Meaning::goal) == nullptr;
        const MissingEnds missing = tried.missing_ends(options);
        if (ends) trial.flags += ends->flags();
        if (ends && !ends->flags().empty() &&
            std::ranges::count(ends->lone, ends->start) + std::ranges::count(ends->lone, ends->goal) == 0)
            condition += formatted(" and those are the ends, not {}", joined(ends->lone, " or "));
        if (missing && ((ends && ends->flags().empty()) || !is_unmarked || !maze_.open_ends(grid))) {
            trial.flags += " " + example_ends(grid, missing);
            condition += " (with your own ROW,COL)";
        }
        offers_.push_back(formatted("{} if {}", trial.flags, condition));
    }

    const SymbolGrid& maze_;
    const Alphabet& alphabet_;
    const ReadOptions& options_;
    const Unknowns& unknowns_;
    const Texts& walls_;
    const Texts& doubtful_;
    Texts offers_;
    /// The cost of each symbol under each offer, so that no reading is offered twice.
    std::vector<std::vector<std::optional<Decimal>>> readings_;
};

}  // namespace

Texts offered_readings(const SymbolGrid& maze, const Alphabet& alphabet, const ReadOptions& options,
                       const Unknowns& unknowns) {
    return OfferList(maze, alphabet, options, unknowns).make();
}

}  // namespace astar::maze
