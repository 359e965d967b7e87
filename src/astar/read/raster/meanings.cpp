#include "astar/read/raster/meanings.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "astar/model/pages.hpp"
#include "astar/read/raster/cells.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

/// As `--wall` takes it, for every value below 0.
constexpr std::string_view all_negatives = "negative";

/// NumPy keeps `True` as 1.
std::optional<double> value_named(std::string_view cell) {
    return is_one_of(cell, "true false") ? std::optional(is_one_of(cell, "true") ? 1.0 : 0.0) : parse_real(cell);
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
        if (const std::optional<double> value = value_named(cell)) meanings_.emplace_back(*value, meaning);
    }

private:
    double precision_;
    std::vector<std::pair<double, double>> meanings_;
    bool closes_negatives_ = false;
};

/// Tiled writes -1 where a layer has no tile, and its few tiles are then the walls.
std::string offer_of_tiles(const Raster& raster) {
    constexpr std::size_t most_tiles = 12;
    std::set<double> tiles;
    for (const double value : raster.all()) {
        if (value == -1) continue;
        if (!(value >= 0) || value != std::floor(value) || tiles.size() > most_tiles) return "";
        tiles.insert(value);
    }
    std::vector<std::string> walls;
    walls.reserve(tiles.size());
    for (const double tile : tiles) walls.push_back(spell_value(raster, tile));
    return walls.empty()
               ? ""
               : formatted("\nor --floor=-1 --wall {} if -1 is empty and each tile a wall", joined(walls, ","));
}

void ask_about_negatives(const Raster& raster, const Meanings& meanings, const ReadOptions& options) {
    constexpr std::size_t most_listed = 3;
    std::set<double> negatives;
    for (const double value : raster.all()) {
        if (value < 0 && std::isfinite(value) && negatives.size() <= most_listed && !meanings.of(value))
            negatives.insert(value);
    }
    if (negatives.empty()) return;
    std::vector<std::string> flags;
    flags.reserve(negatives.size());
    for (const double value : negatives) flags.push_back(wall_flag(spell_value(raster, value)));
    if (flags.size() > most_listed) flags = {wall_flag(std::string(all_negatives))};
    throw ask_about(
        raster, options, *negatives.begin(), "can't be a cost",
        formatted("add {} if that marks the walls{}\nor --max-climb 1, with your own limit, if the values are heights",
                  joined(flags, " "), meanings.is_empty() ? offer_of_tiles(raster) : ""));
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

/// The kinds of value that a raster has, of which the first three are named by no flag.
struct ValueKinds {
    bool zero = false;
    bool one = false;
    bool other = false;
    bool named_wall = false;
    bool named_open = false;
};

ValueKinds kinds_of_values(const Raster& raster, const Meanings& meanings) {
    ValueKinds has;
    for (const double value : raster.all()) {
        const std::optional<double> meaning = meanings.of(value);
        has.named_wall |= meaning && std::isnan(*meaning);
        has.named_open |= meaning && !std::isnan(*meaning);
        has.zero |= !meaning && value == 0;
        has.one |= !meaning && value == 1;
        has.other |= !meaning && value != 0 && value != 1 && std::isfinite(value);
    }
    return has;
}

/// An occupancy grid has only one value beside 0, such as 100 or 255.
std::string offer_of_other_value(const Raster& raster, const Meanings& meanings) {
    std::optional<double> other;
    for (const double value : raster.all()) {
        if (value == 0 || value == other || !std::isfinite(value) || meanings.of(value)) continue;
        if (other) return "";
        other = value;
    }
    if (!other) return "";
    return formatted("\nor {} if 0 is the floor and {} the wall", wall_flag(spell_value(raster, *other)),
                     spell_value(raster, *other));
}

/// Follows the rules of a 0/1 matrix where the raster is one. Asks about a 0 among costs.
void settle_zero_and_one(Raster& raster, Meanings& meanings, const ReadOptions& options) {
    const ValueKinds has = kinds_of_values(raster, meanings);
    // Of two values, to name the floor is to name the wall.
    if (options.floor && has.named_open && !has.named_wall && !has.other && has.zero != has.one) {
        return meanings.add(has.zero ? "0" : "1", NAN);
    }
    if (!has.zero) return;
    if (has.other || (has.named_open && !has.named_wall)) {
        throw ask_about(
            raster, options, 0, "could be a wall or a cost",
            "add --wall 0 if it is a wall\nor --cost 0=0 if it is free to cross\nor --floor 0 if it costs 1" +
                offer_of_other_value(raster, meanings));
    }
    meanings.add("0", 1);
    if (has.named_wall || !has.one) return;
    if (!is_framed_by_ones(raster)) {
        throw ask_about(raster, options, 0, "or 1 could be the wall",
                        "add --wall 0 if 0 is the wall\nor --wall 1 if 1 is the wall");
    }
    meanings.add("1", NAN);
    raster.remarks.emplace_back("1 is the wall, as it is all round the border");
}

void check_named_walls(const Raster& raster, const ReadOptions& options) {
    const Bytes& written = raster.layout.written_cells;
    for (const std::string_view cell : named_cells(options.wall)) {
        const bool is_understood = value_named(cell) || is_no_data(cell) || lower_case(cell) == all_negatives;
        if (is_understood || written.view().find(cell) != std::string_view::npos) continue;
        throw Error(formatted("--wall {} names no value of {}", shell_word(cell), options.file_name),
                    "give a number, or the word negative");
    }
}

}  // namespace

std::string spell_value(const Raster& raster, double value) {
    return raster.precision > 1e-12 ? formatted("{}", static_cast<float>(value)) : formatted("{}", value);
}

std::string wall_flag(const std::string& values) { return (values.starts_with('-') ? "--wall=" : "--wall ") + values; }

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

bool settle_values(Raster& raster, const ReadOptions& options, bool has_doubtful_costs) {
    check_named_walls(raster, options);
    Meanings meanings(options, raster.precision);
    if (has_doubtful_costs) {
        ask_about_negatives(raster, meanings, options);
        settle_zero_and_one(raster, meanings, options);
    }
    if (meanings.is_empty()) return false;
    const auto values = zeroed_array<double>(raster.all().size());
    std::ranges::transform(raster.all(), values.get(),
                           [&](double value) { return meanings.of(value).value_or(value); });
    raster.values = values;
    return true;
}

}  // namespace astar
