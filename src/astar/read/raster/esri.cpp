#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "astar/model/pages.hpp"
#include "astar/read/raster/cells.hpp"
#include "astar/read/raster/formats.hpp"
#include "astar/read/raster/raster.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

bool is_esri_key(const std::string& word) {
    constexpr std::array<std::string_view, 11> keys{"ncols",     "nrows",        "xllcorner", "yllcorner",
                                                    "xllcenter", "yllcenter",    "cellsize",  "dx",
                                                    "dy",        "nodata_value", "byteorder"};
    return std::find(keys.begin(), keys.end(), word) != keys.end();
}

/// The next word of a text of many lines; empty at its end.
std::string_view take_value(std::string_view& text) {
    const auto is_space = [](char byte) { return is_blank(byte) || byte == '\n'; };
    const char* const first = std::find_if_not(text.begin(), text.end(), is_space);
    const char* const last = std::find_if(first, text.end(), is_space);
    text = {last, text.end()};
    return {first, last};
}

/// The keywords and their values, in any order and letter case.
class EsriHeader {
public:
    explicit EsriHeader(const Source& source) : source_(source), body_(source.text()) {
        for (std::string_view rest = body_;; body_ = rest) {
            const std::string_view word = take_value(rest);
            const std::string key = lower_case(word.substr(0, 16));
            if (!is_esri_key(key)) break;
            if (!fields_.emplace(key, take_value(rest)).second) {
                throw Error(source.spot(word), formatted("the header gives {} twice", key), "keep one");
            }
        }
    }

    std::string_view body() const { return body_; }

    std::uint64_t count(const std::string& key) const {
        const std::optional<std::int64_t> whole = parse_whole(field(key));
        if (!whole || *whole < 1) throw fault(key, "give a whole number from 1");
        return static_cast<std::uint64_t>(*whole);
    }

    /// -9999 unless it is declared, as the format has it.
    double no_data() const {
        if (!fields_.contains("nodata_value")) return -9999;
        return is_no_data(field("nodata_value")) ? NAN : real("nodata_value");
    }

    Georeference georeference(int rows, int cols) const {
        const bool is_square = !fields_.contains("dx");
        const Decimal width = side(is_square ? "cellsize" : "dx");
        const Decimal height = is_square ? width : side("dy");
        return {rows, cols, width, height, {edge("x", width), edge("y", height)}, 0, "map units"};
    }

private:
    std::string_view field(const std::string& key) const {
        if (const auto found = fields_.find(key); found != fields_.end()) return found->second;
        std::string_view rest = body_;
        throw Error(source_.spot(take_value(rest)), formatted("the header of this ESRI grid has no {}", key),
                    "it needs ncols, nrows, xllcorner, yllcorner and cellsize, each with a number");
    }

    Error fault(const std::string& key, const std::string& fix) const {
        return {source_.spot(field(key)), formatted("{} can't be '{}'", key, printable(field(key).substr(0, 40))), fix};
    }

    double real(const std::string& key) const {
        if (const std::optional<double> value = parse_real_with_comma(field(key))) return *value;
        throw fault(key, "give a number");
    }

    Decimal side(const std::string& key) const {
        const double size = real(key);
        if (size < 1e-12 || size > 1e12) throw fault(key, "give a number from 1e-12 to 1e12");
        return Decimal::from_double(size).value();
    }

    double edge(const std::string& axis, Decimal square) const {
        const bool is_centre = fields_.contains(axis + "llcenter");
        const std::string key = axis + (is_centre ? "llcenter" : "llcorner");
        if (std::abs(real(key)) > 1e15) throw fault(key, "give a number of at most 15 digits");
        return real(key) - (is_centre ? square.approximate() / 2 : 0);
    }

    const Source& source_;
    std::string_view body_;
    std::map<std::string, std::string_view> fields_;
};

/// The format lets rows run on or wrap. But where the lines are the rows, one of another length has lost its place.
void check_esri_lines(const Source& source, std::string_view body, std::uint64_t rows, std::uint64_t cols) {
    std::uint64_t total = 0;
    std::uint64_t whole_rows = 0;
    std::uint64_t lines = 0;
    std::optional<std::pair<std::string_view, std::uint64_t>> odd;
    std::string_view last = body.substr(0, 0);
    while (!body.empty()) {
        std::string_view line = take_line(body);
        std::uint64_t count = 0;
        for (std::string_view word; !(word = take_word(line)).empty(); ++count) last = word;
        if (count == 0) continue;
        total += count;
        ++lines;
        whole_rows += count == cols ? 1 : 0;
        if (count != cols && !odd) odd = {last, count};
    }
    const bool is_cut = total < rows * cols && (!odd || odd->first.data() == last.data());
    if (odd && !is_cut && (lines == rows || 2 * whole_rows > lines)) {
        throw Error(source.spot(odd->first), formatted("this row has {} values, but ncols is {}", odd->second, cols),
                    "correct the row, or export the grid again");
    }
    if (total == rows * cols) return;
    throw Error(source.spot(last),
                formatted("the grid {} {} values, but its header promises {} rows of {}",
                          total < rows * cols ? "is cut short: it ends after" : "has", total, rows, cols),
                "export it again, or correct nrows and ncols");
}

/// The greatest `float`, a favourite for no data, is printed to fewer digits in the rows than in the header.
bool is_declared_no_data(double value, double no_data) {
    return value == no_data || (std::abs(no_data) > 1e30 && std::abs(value / no_data - 1) < 1e-3);
}

Reading read_esri(const Source& source) {
    const EsriHeader header(source);
    const std::uint64_t cols = header.count("ncols");
    const std::uint64_t rows = header.count("nrows");
    check_grid_size(rows, cols);
    Raster raster{.rows = static_cast<int>(rows), .cols = static_cast<int>(cols), .kind = "an ESRI grid"};
    const Georeference& place = raster.layout.georeference.emplace(header.georeference(raster.rows, raster.cols));
    const double no_data = header.no_data();
    check_esri_lines(source, header.body(), rows, cols);

    const auto values = zeroed_array<double>(rows * cols);
    std::string written;
    written.reserve(header.body().size());
    std::string_view rest = header.body();
    for (std::size_t index = 0; index < rows * cols; ++index) {
        const std::string_view cell = take_value(rest);
        const std::optional<double> value = parse_real_with_comma(cell);
        if (!value && !is_no_data(cell)) {
            throw Error(source.spot(cell),
                        formatted("'{}' is not a number that can be read", printable(cell.substr(0, 40))),
                        "correct it, or export the grid again");
        }
        values[index] = !value || is_declared_no_data(*value, no_data) ? NAN : *value;
        written.append(cell).push_back('\n');
    }
    raster.values = values;
    raster.layout.written_cells = Bytes(std::move(written));
    raster.layout.separator = " ";
    const std::string height = place.square_height == place.square_width ? "" : " by " + place.square_height.spell();
    raster.remarks = {formatted("costs count squares of {}{} map units", place.square_width.spell(), height)};
    raster.spot_of = [&](Vertex vertex) {
        rest = header.body();
        for (; vertex > 0; --vertex) take_value(rest);
        return source.spot(take_value(rest));
    };
    return read_raster(std::move(raster), source.options);
}

Verdict recognise_esri(const Source& source) {
    std::string_view rest = source.text().substr(0, 1 << 10);
    int sizes = 0;
    for (std::string key; is_esri_key(key = lower_case(take_value(rest))); take_value(rest)) {
        sizes += key == "ncols" || key == "nrows" ? 1 : 0;
    }
    return sizes >= 2 ? Verdict::yes : sizes == 1 ? Verdict::weak : Verdict::no;
}

}  // namespace

const Format esri_format{"esri", "an ESRI ASCII grid", recognise_esri, read_esri};

}  // namespace astar
