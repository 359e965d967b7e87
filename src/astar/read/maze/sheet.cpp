#include "astar/read/maze/sheet.hpp"

#include <algorithm>

#include "astar/read/maze/symbols.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"

namespace astar::maze {
namespace {

/// Web pages have a no-break space for a blank, and East Asian keyboards a full-width form of each character.
std::optional<char> ascii_twin(std::string_view symbol) {
    if (symbol == "\u00A0" || symbol == "\u3000") return ' ';
    if (symbol.size() != 3 || symbol < "\uFF01" || symbol > "\uFF5E" || !is_printable(symbol)) return std::nullopt;
    return static_cast<char>(' ' + ((symbol[1] & 1) << 6) + (symbol[2] & 0x3F));
}

bool is_word(std::string_view text) {
    for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(first_character(rest).size())) {
        if (!is_letter(first_character(rest))) return false;
    }
    return has_word(text);
}

}  // namespace

std::vector<Square> Sheet::squares_of(std::uint8_t code, std::size_t most) const {
    std::vector<Square> found;
    most = std::min(most, counts[code]);
    for (int r = 0; r < rows && found.size() < most; ++r) {
        const std::string_view line = row(r);
        for (std::size_t c = line.find(static_cast<char>(code)); c < line.size() && found.size() < most;) {
            found.push_back({r, static_cast<int>(c)});
            c = line.find(static_cast<char>(code), c + 1);
        }
    }
    return found;
}

bool Sheet::is_framed_by(std::uint8_t code) const {
    if (rows < 3 || cols < 3) return false;
    const auto symbol = static_cast<char>(code);
    std::int64_t matching = std::ranges::count(row(0), symbol) + std::ranges::count(row(rows - 1), symbol);
    for (int r = 1; r < rows - 1; ++r)
        matching += (row(r).front() == symbol ? 1 : 0) + (row(r).back() == symbol ? 1 : 0);
    const std::int64_t border = 2 * (std::int64_t{rows} + cols - 2);
    return 5 * matching >= 4 * border;
}

void Sheet::count_symbols() {
    // Neighbours are often alike, and one tally would make each addition wait for the one before.
    std::array<std::array<std::uint32_t, 256>, 4> tallies{};
    for (int r = 0; r < rows; ++r) {
        const std::string_view line = row(r);
        std::size_t c = 0;
        for (; c + 4 <= line.size(); c += 4) {
            ++tallies[0][static_cast<std::uint8_t>(line[c])];
            ++tallies[1][static_cast<std::uint8_t>(line[c + 1])];
            ++tallies[2][static_cast<std::uint8_t>(line[c + 2])];
            ++tallies[3][static_cast<std::uint8_t>(line[c + 3])];
        }
        for (; c < line.size(); ++c) ++tallies[0][static_cast<std::uint8_t>(line[c])];
    }
    for (std::size_t code = 0; code < counts.size(); ++code) {
        counts[code] = tallies[0][code] + tallies[1][code] + tallies[2][code] + tallies[3][code];
        if (counts[code] > 0 && code < 128) symbols[code] = std::string(1, static_cast<char>(code));
    }
}

void Sheet::take_cells(int height, int width, std::string cell_codes, std::string walls) {
    rows = height;
    cols = width;
    stride = width;
    codes = Bytes(std::move(cell_codes));
    thin_walls = Bytes(std::move(walls));
    is_ruled = true;
    remarks.push_back(formatted("{} by {} cells, and costs count cells", rows, cols));
    count_symbols();
}

char Coder::look_up(std::string_view written) {
    if (const auto known = known_.find(written); known != known_.end()) return known->second;
    if (written == "\t") return '\t';
    if (const std::optional<char> plain = ascii_twin(written)) return *plain;
    if (!is_printable(written)) {
        throw Error(source_.spot(written), formatted("'{}' is not a printable symbol", printable(written)),
                    "delete it, or save the file again as plain UTF-8 text");
    }
    const std::optional<Decimal> number = number_in(written);
    if (!number && character_count(written) > 1 && !is_word(written) && !is_named(written, source_.options.wall)) {
        throw Error(source_.spot(written), formatted("'{}' is neither one symbol, a word nor a number", written),
                    "put a separator between every two squares; if the separator is the floor, name it with --floor");
    }
    const std::string symbol = number ? number->spell() : std::string(written);
    if (symbol.size() == 1) return known_[written] = symbol[0];

    const auto first = sheet_.symbols.begin();
    const auto code = static_cast<std::size_t>(std::find(first + 128, first + next_, symbol) - first);
    if (code == sheet_.symbols.size()) {
        throw Error(source_.spot(written),
                    "a maze may have at most 128 different symbols that are not ASCII characters",
                    "use fewer different costs, or write the map as a graph");
    }
    next_ = std::max(next_, code + 1);
    sheet_.symbols[code] = symbol;
    return known_[written] = static_cast<char>(code);
}

void check_walls_agree(const Source& source, const Sheet& sheet) {
    const auto has = [&](Square at, Direction side) {
        return (sheet.thin_walls.view()[at.row * sheet.stride + at.col] & side_bit(side)) != 0;
    };
    for (Square at; at.row < sheet.rows; ++at.row) {
        for (at.col = 0; at.col < sheet.cols; ++at.col) {
            const bool above = at.row > 0 && has(at, Direction::up) != has({at.row - 1, at.col}, Direction::down);
            const bool left = at.col > 0 && has(at, Direction::left) != has({at.row, at.col - 1}, Direction::right);
            if (!above && !left) continue;
            throw Error(
                source.spot(sheet.written_at(at)),
                formatted("this cell and the one {} it disagree on the wall between them", above ? "above" : "left of"),
                "give the wall to both cells or to neither");
        }
    }
}

}  // namespace astar::maze
