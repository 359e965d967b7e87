#include "astar/read/raster/raster.hpp"

#include <algorithm>
#include <cmath>

#include "astar/model/pages.hpp"
#include "astar/read/ends.hpp"
#include "astar/read/raster/fixed_point.hpp"
#include "astar/read/raster/meanings.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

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

}  // namespace

Reading reading_of_values(const Raster& raster, const ReadOptions& options) {
    return reading_of_survey(raster, survey_of(raster), options);
}

Reading read_raster(Raster raster, const ReadOptions& options) {
    RasterSurvey survey = survey_of(raster);
    const bool are_costs = !options.map.max_climb;
    if (settle_values(raster, options, are_costs && survey.least <= 0)) survey = survey_of(raster);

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
