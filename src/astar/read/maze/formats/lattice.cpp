#include "astar/read/maze/formats/lattice.hpp"

#include <algorithm>
#include <numeric>

#include "astar/read/maze/splitting.hpp"
#include "astar/read/maze/symbols.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {
namespace {

constexpr std::size_t longest_period = 4;
constexpr std::size_t widest_pitch = 9;

/// A top line such as `+--+--+`, the same posts a cell's height below it, and bars between the two.
std::optional<DrawnLattice> posted_lattice(std::string_view text) {
    std::string_view rest = text;
    const std::string_view line = take_line(rest);
    const std::string_view top = trimmed(line);
    if (top.size() < 3 || (top[0] != '+' && top[0] != 'o') || !has_any(top, "-=")) return std::nullopt;
    const std::size_t pitch = top.find(top[0], 1);
    if (pitch < 2 || pitch > widest_pitch || (top.size() - 1) % pitch != 0) return std::nullopt;
    DrawnLattice lattice{text,  static_cast<std::size_t>(top.data() - line.data()), pitch, (top.size() - 1) / pitch, 1,
                         top[0]};
    // Two posts alone are the corners of a frame.
    if (lattice.cols < 2 || lattice.missing_post(line)) return std::nullopt;
    for (bool has_bar = false; lattice.period <= longest_period; ++lattice.period) {
        const std::string_view below = take_line(rest);
        if (!lattice.missing_post(below)) return has_bar ? std::optional(lattice) : std::nullopt;
        has_bar |= below.find('|') < below.size();
    }
    return std::nullopt;
}

/// A stroke for each character of `line`, or `?`.
std::string strokes_of(std::string_view line) {
    std::string strokes;
    for (const std::string_view character : Splitting{}.split(line))
        strokes += stroke_of(character) == 0 ? '?' : stroke_of(character);
    return strokes.substr(0, strokes.find_last_not_of(' ') + 1);
}

using StrokeLines = std::vector<std::string>;

/// Whether each upright stands on a corner's column, each level wall fills the side of a cell, and some wall is inside.
bool fits_pitch(const StrokeLines& lines, const DrawnLattice& lattice) {
    const char level = lattice.is_underscored ? '_' : '-';
    bool has_inner_wall = false;
    for (std::size_t number = 0; number < lines.size(); ++number) {
        const std::string_view line = lines[number];
        const bool is_inner = number > 0 && number + 1 < lines.size();
        const bool has_cells = number % lattice.period != 0 || lattice.is_underscored;
        for (std::size_t at = lattice.indent + 1; at < line.size(); at += lattice.pitch) {
            const std::string_view side = line.substr(at, lattice.pitch - 1);
            const auto has = [&](std::string_view strokes) { return side.find_first_of(strokes) < side.size(); };
            const bool has_level = has({&level, 1});
            const char corner = at + lattice.pitch < line.size() ? line[at + side.size()] : ' ';
            if (has("|+") || (has_level && has(" ")) || (is_inner && !has_cells && has("?"))) return false;
            if (corner == '?' && number > 0 && !lattice.is_underscored) return false;
            has_inner_wall |= corner == '|' || (is_inner && has_level);
        }
    }
    return has_inner_wall;
}

/// Whether all the lines of a row of cells have the same uprights.
bool fits_period(const StrokeLines& lines, const DrawnLattice& lattice) {
    const auto uprights = [](std::string line) {
        std::ranges::replace_if(
            line, [](char stroke) { return stroke != '|'; }, ' ');
        return line.substr(0, line.rfind('|') + 1);
    };
    for (std::size_t number = 1; number < lines.size(); ++number) {
        const bool continues_cells =
            (number - 1) % lattice.period != 0 && (number % lattice.period != 0 || lattice.is_underscored);
        if (continues_cells && uprights(lines[number]) != uprights(lines[number - 1])) return false;
    }
    return true;
}

/// Without a post at every corner, the widest spacing that all the walls keep to.
std::optional<DrawnLattice> inferred_lattice(std::string_view text, std::string_view opening) {
    StrokeLines lines;
    for (std::string_view rest(text.begin(), opening.end()); !rest.empty();) {
        const std::string_view line = take_line(rest);
        if (has_word(line)) break;
        lines.push_back(strokes_of(line));
    }
    DrawnLattice lattice{.text = text, .indent = SIZE_MAX, .is_underscored = lines[0].find('_') < lines[0].size()};
    const char level = lattice.is_underscored ? '_' : '-';
    while (lines.back().find(level) >= lines.back().size()) lines.pop_back();
    std::size_t height = 0;
    std::size_t right = 0;
    for (std::size_t number = 0; number < lines.size(); ++number) {
        if (lines[number].find_first_of(std::string{level, '+'}) < lines[number].size())
            height = std::gcd(height, number);
        lattice.indent = std::min(lattice.indent, lines[number].find_first_of("|+"));
        right = std::max(right, lines[number].find_last_of("|+") + 1);
    }
    const std::size_t least_period = lattice.is_underscored ? 1 : 2;
    lattice.period = std::min(height, longest_period);
    while (lattice.period >= least_period && (height % lattice.period != 0 || !fits_period(lines, lattice)))
        --lattice.period;
    if (right == 0 || lattice.period < least_period) return std::nullopt;

    const std::size_t width = right - 1 - lattice.indent;
    for (lattice.pitch = std::min(widest_pitch, width / 2); lattice.pitch >= 2; --lattice.pitch) {
        if (width % lattice.pitch != 0 || !fits_pitch(lines, lattice)) continue;
        lattice.cols = width / lattice.pitch;
        // Gaps in the top line mark the corners as posts would, and the corners of a box are posts.
        const bool is_dashed = lines[0].find(std::string{level, ' ', level}) < lines[0].size();
        const bool is_boxed = lattice.pitch > 2 && (text.substr(lattice.indent, 1) == "\xE2");
        lattice.is_certain = is_dashed || is_boxed || lattice.is_underscored;
        return lattice;
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::size_t> DrawnLattice::missing_post(std::string_view line) const {
    for (std::size_t at = indent; post != 0 && at <= indent + cols * pitch; at += pitch) {
        if (at >= line.size() || line[at] != post) return at;
    }
    return std::nullopt;
}

bool is_drawn(std::string_view line, char post) {
    const std::string strokes = strokes_of(trimmed(line));
    if (strokes.empty() || has_word(line)) return false;
    return strokes.front() == '|' || strokes.back() == '|' ||
           (post == 0 ? strokes.front() == '+' : trimmed(line)[0] == post);
}

std::optional<DrawnLattice> find_lattice(const Source& source) {
    const std::string_view opening = source.opening();
    if (!has_any(opening, "|\xE2")) return std::nullopt;
    std::optional<DrawnLattice> inferred;
    int tops_tried = 0;
    for (std::string_view rest = source.text(); !rest.empty() && rest.begin() < opening.end();) {
        const std::string_view text = rest;
        const std::string_view line = take_line(rest);
        if (const std::optional<DrawnLattice> posted = posted_lattice(text)) return inferred ? inferred : posted;
        if (inferred || tops_tried > 2 || !has_any(line, "-_\xE2") || has_word(line)) continue;
        // A top line is level strokes, perhaps with a marker in a gap.
        const std::string strokes = strokes_of(line);
        if (strokes.find_first_of("-_") >= strokes.size() || strokes.find('|') < strokes.size() ||
            std::ranges::count(strokes, '?') > 2)
            continue;
        ++tops_tried;
        inferred = inferred_lattice(text, {opening.begin(), std::max(opening.end(), line.end())});
    }
    return inferred;
}

}  // namespace astar::maze
