#include "astar/read/raster/raster.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "astar/model/pages.hpp"
#include "astar/read/ends.hpp"
#include "astar/read/raster/cells.hpp"
#include "astar/read/raster/fixed_point.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

/// As `--wall` takes it, for every value below 0.
constexpr std::string_view all_negatives = "negative";

std::string spell_value(const Raster& raster, double value) {
    return raster.precision > 1e-12 ? formatted("{}", static_cast<float>(value)) : formatted("{}", value);
}

std::string wall_flag(const std::string& values) { return (values.starts_with('-') ? "--wall=" : "--wall ") + values; }

/// A question about the first square that has `value`, which is what the cause goes on from.
Error ask_about(const Raster& raster, const ReadOptions& options, double value, std::string_view cause,
                const std::string& fix) {
    const std::span<const double> all = raster.all();
    const auto place = static_cast<Vertex>(std::find(all.begin(), all.end(), value) - all.begin());
    const std::string spelt = spell_value(raster, value);
    if (raster.spot_of) return Error::question(raster.spot_of(place), formatted("{} {}", spelt, cause), fix);
    const auto cols = static_cast<Vertex>(raster.cols);
    return Error::question(
        formatted("{}, at {},{} of {}, {}", spelt, place / cols, place % cols, options.file_name, cause), fix);
}

struct RasterSurvey {
    Bytes codes;
    std::size_t walls = 0;
    double least = HUGE_VAL;
    double most = -HUGE_VAL;
    Magnitudes sizes;
};

RasterSurvey survey_of(const Raster& raster) {
    const std::span<const double> all = raster.all();
    const auto codes = zeroed_array<char>(all.size());
    std::size_t walls = 0;
    double least = HUGE_VAL;
    double most = -HUGE_VAL;
    double least_size = HUGE_VAL;
    char* code = codes.get();
    for (const double value : all) {
        const bool is_open = std::isfinite(value);
        *code++ = is_open ? '.' : '#';
        walls += is_open ? 0 : 1;
        least = std::min(least, is_open ? value : HUGE_VAL);
        most = std::max(most, is_open ? value : -HUGE_VAL);
        least_size = std::min(least_size, std::abs(value) > 0 ? std::abs(value) : HUGE_VAL);
    }
    return {{codes, {codes.get(), all.size()}}, walls, least, most, {least_size, std::max(-least, most)}};
}

Reading reading_of_survey(const Raster& raster, const RasterSurvey& survey, const ReadOptions& options) {
    if (survey.walls == raster.all().size()) throw Error(formatted("every square of {} is a wall", options.file_name));
    Legend legend = native_legend(survey.walls > 0 ? ".#" : ".");
    Reading reading{
        {Grid(raster.rows, raster.cols, survey.codes, raster.cols, std::move(legend)), raster.start, raster.goals},
        raster.layout};
    if (options.unit_costs && !options.map.max_climb) return reading;

    const double extreme = survey.most >= -survey.least ? survey.most : survey.least;
    const std::string closing =
        formatted("add {} if it marks a wall\nor rescale the values", wall_flag(spell_value(raster, extreme)));
    if (survey.sizes.greatest >= 0.999 * static_cast<double>(Decimal::largest_whole)) {
        throw ask_about(raster, options, extreme, "is too large to add up: the limit is 17 digits", closing);
    }
    const FixedPoint fixed = to_fixed_point(raster.all(), survey.sizes, raster.precision);
    // A few specks of rounding noise decide no route, but whole stretches of tiny costs would.
    if (fixed.crushed > (raster.all().size() - survey.walls) / 1000) {
        const std::string cause = formatted("and {} are too far apart to add up in 17 digits without rounding",
                                            spell_value(raster, survey.sizes.least_above_zero));
        const bool is_noise_in_heights = options.map.max_climb && fixed.plane.decimals >= 6;
        if (!is_noise_in_heights) throw ask_about(raster, options, extreme, cause, closing);
    }
    if (options.map.max_climb) {
        reading.layout.heights = fixed.plane;
    } else {
        reading.problem.map = reading.problem.grid()->with_cost_plane(fixed.plane);
    }
    return reading;
}

/// What the flags make of the values that they name.
class Meanings {
public:
    Meanings(const ReadOptions& options, double precision) : precision_(precision) {
        if (options.map.max_climb && (options.floor || !options.costs.empty())) {
            throw Error(
                "--cost and --floor can't be combined with --max-climb on a raster, whose values are then heights",
                "leave them out");
        }
        for (const std::string_view cell : named_cells(options.floor)) add(cell, 1);
        for (const SymbolCost& priced : options.costs) add(priced.symbol, priced.cost.approximate());
        for (const std::string_view cell : named_cells(options.wall)) {
            add(cell, NAN);
            closes_negatives_ |= lower_case(cell) == all_negatives;
        }
    }

    bool is_empty() const { return meanings_.empty() && !closes_negatives_; }

    std::optional<double> of(double value) const {
        for (auto meaning = meanings_.rbegin(); meaning != meanings_.rend(); ++meaning) {
            if (std::abs(value - meaning->first) <= std::abs(meaning->first) * precision_) return meaning->second;
        }
        return closes_negatives_ && value < 0 ? std::optional<double>(NAN) : std::nullopt;
    }

    void add(std::string_view cell, double meaning) {
        if (const std::optional<double> value = parse_real(cell)) meanings_.emplace_back(*value, meaning);
    }

private:
    double precision_;
    std::vector<std::pair<double, double>> meanings_;
    bool closes_negatives_ = false;
};

[[noreturn]] void ask_about_negatives(const Raster& raster, const ReadOptions& options, double least) {
    constexpr std::size_t most_listed = 3;
    std::set<double> negatives;
    for (const double value : raster.all()) {
        if (value < 0 && std::isfinite(value) && negatives.size() <= most_listed) negatives.insert(value);
    }
    std::vector<std::string> flags;
    for (const double value : negatives) flags.push_back(wall_flag(spell_value(raster, value)));
    if (flags.size() > most_listed) flags = {wall_flag(std::string(all_negatives))};
    throw ask_about(
        raster, options, least, "can't be a cost",
        formatted("add {} if that marks the walls\nor --max-climb 1, with your own limit, if the values are heights",
                  joined(flags, " ")));
}

bool is_framed_by_ones(const Raster& raster) {
    for (int row = 0; row < raster.rows; ++row) {
        const int stride = row == 0 || row + 1 == raster.rows ? 1 : std::max(raster.cols - 1, 1);
        for (int col = 0; col < raster.cols; col += stride) {
            if (raster.all()[static_cast<std::size_t>(row) * raster.cols + col] != 1) return false;
        }
    }
    return true;
}

/// Finds what an unexplained 0 means, where the rules of a 0/1 matrix tell. Asks otherwise.
void settle_zero(Raster& raster, Meanings& meanings, const ReadOptions& options) {
    bool has_zero = false;
    bool has_one = false;
    bool has_other = false;
    bool has_named_wall = false;
    bool has_named_floor = false;
    for (const double value : raster.all()) {
        if (!std::isfinite(value)) continue;
        const std::optional<double> meaning = meanings.of(value);
        (meaning      ? (std::isnan(*meaning) ? has_named_wall : has_named_floor)
         : value == 0 ? has_zero
         : value == 1 ? has_one
                      : has_other) = true;
    }
    if (!has_zero) return;
    if (has_other) {
        throw ask_about(
            raster, options, 0, "could be a wall or a cost",
            "add --wall 0 if it is a wall\nor --cost 0=0 if it is free to cross\nor --floor 0 if it costs 1");
    }
    if (has_named_wall || !has_one)
        return meanings.add("0", has_named_floor && !has_named_wall && options.floor ? NAN : 1);
    if (!is_framed_by_ones(raster)) {
        throw ask_about(raster, options, 0, "or 1 could be the wall",
                        "add --wall 0 if 0 is the wall\nor --wall 1 if 1 is the wall");
    }
    meanings.add("0", 1);
    meanings.add("1", NAN);
    raster.remarks.emplace_back("1 is the wall, as it is all round the border");
}

/// In a 0/1 matrix, to name the floor is to name the wall.
void close_other_of_two(const Raster& raster, Meanings& meanings, const ReadOptions& options) {
    const auto is_binary = [](double value) { return value == 0 || value == 1 || !std::isfinite(value); };
    if (options.floor && !options.wall && meanings.of(0) && !meanings.of(1) &&
        std::ranges::all_of(raster.all(), is_binary)) {
        meanings.add("1", NAN);
    }
}

void apply_meanings(Raster& raster, const Meanings& meanings) {
    const auto values = zeroed_array<double>(raster.all().size());
    std::ranges::transform(raster.all(), values.get(),
                           [&](double value) { return meanings.of(value).value_or(value); });
    raster.values = values;
}

void check_named_walls(const Raster& raster, const ReadOptions& options) {
    const Bytes& written = raster.layout.written_cells;
    for (const std::string_view cell : named_cells(options.wall)) {
        const bool is_understood = parse_real(cell) || is_no_data(cell) || lower_case(cell) == all_negatives;
        if (is_understood || written.view().find(cell) != std::string_view::npos) continue;
        throw Error(formatted("--wall {} names no value of {}", shell_word(cell), options.file_name),
                    "give a number, or the word negative");
    }
}

}  // namespace

Reading reading_of_values(const Raster& raster, const ReadOptions& options) {
    return reading_of_survey(raster, survey_of(raster), options);
}

Reading read_raster(Raster raster, const ReadOptions& options) {
    check_named_walls(raster, options);
    Meanings meanings(options, raster.precision);
    RasterSurvey survey = survey_of(raster);
    const bool are_costs = !options.map.max_climb;
    if (are_costs && survey.least <= 0) {
        const auto is_unexplained = [&](double value) {
            return value < 0 && std::isfinite(value) && !meanings.of(value);
        };
        if (std::ranges::any_of(raster.all(), is_unexplained)) {
            apply_meanings(raster, meanings);
            ask_about_negatives(raster, options, *std::ranges::find_if(raster.all(), is_unexplained));
        }
        close_other_of_two(raster, meanings, options);
        settle_zero(raster, meanings, options);
    }
    if (!meanings.is_empty()) {
        apply_meanings(raster, meanings);
        survey = survey_of(raster);
    }

    Reading reading = reading_of_survey(raster, survey, options);
    place_named_ends(reading, options);
    const std::string guessed =
        missing_ends(reading.problem, options)
            ? supply_missing_ends(reading.problem, options, find_open_ends(*reading.problem.grid()))
            : "";
    std::string summary = formatted("{} × {}, {} from {:.6g} to {:.6g}", raster.rows, raster.cols,
                                    are_costs ? "costs" : "heights", survey.least, survey.most);
    if (survey.walls > 0) summary += formatted(", {} wall{}", survey.walls, survey.walls == 1 ? "" : "s");
    if (!guessed.empty()) summary += ", " + guessed;
    raster.remarks.insert(raster.remarks.begin(), summary);
    reading.notes.push_back(formatted("read as {}: {}", raster.kind, joined(raster.remarks, "; ")));
    return reading;
}

}  // namespace astar
