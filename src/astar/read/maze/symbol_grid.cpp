#include "astar/read/maze/symbol_grid.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "astar/read/raster/cells.hpp"
#include "astar/read/syntax/literal.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {

std::string SymbolCoder::text_of(char code) const {
    return (code & 0x80) == 0 ? std::string{code} : entries_.at(code & 0x7F).text;
}

char SymbolCoder::known_code(std::string_view written) {
    if (written == last_.first) return last_.second;
    const auto known = codes_.find(written);
    return known == codes_.end() ? '\0' : (last_ = *known).second;
}

char SymbolCoder::look_up(std::string_view written) {
    if (const char code = known_code(written); code != 0) return code;
    const std::string text = plain_spelling(has_escapes_ ? Literal{Literal::Kind::string, written}.spelt() : written);
    if (text == "\t") return '\t';
    if (!is_printable(text)) {
        throw Error(source_.spot(written), formatted("'{}' is not a printable symbol", printable(text)),
                    "delete it, or save the file again as plain UTF-8 text");
    }
    const bool is_name =
        is_letter(text) && (has_word(text) || text.size() == 2 || has_escapes_) && text.find(' ') >= text.size();
    if (character_count(text) > 1 && !number_in(text) && !is_name && !is_no_data(text) &&
        !is_named(text, source_.options.wall) && !is_named(text, source_.options.floor)) {
        throw Error(source_.spot(written), formatted("'{}' is neither one symbol, a word nor a number", text),
                    "put a separator between every two squares; if the separator is the floor, name it with --floor");
    }
    return codes_[written] = text.size() == 1 ? text[0] : code_for({text, written});
}

char SymbolCoder::look_up_cell(std::string_view written) {
    if (const char code = known_code(written); code != 0) return code;
    has_run_out_ = entries_.size() == most_entries;
    if (has_run_out_) return uncoded;
    return (written[0] & 0x80) != 0 ? look_up(written) : codes_[written] = code_for({std::string(written), written});
}

char SymbolCoder::code_for(const Entry& entry) {
    const std::size_t index = std::ranges::find(entries_, entry.text, &Entry::text) - entries_.begin();
    if (index == most_entries) throw too_many_symbols(source_, entry.written);
    if (index == entries_.size()) entries_.push_back(entry);
    return static_cast<char>(128 + index);
}

Error too_many_symbols(const Source& source, std::string_view where) {
    return Error::limit(source.spot(where), "a maze may have at most 128 symbols that are not ASCII characters",
                        "write each square as its cost");
}

Grid grid_of_rows(const Source& source, const Pieces& rows) {
    const Square size{static_cast<int>(rows.size()), static_cast<int>(rows[0].size())};
    const auto offset_of = [&](std::string_view row) {
        return std::bit_cast<std::uintptr_t>(row.data()) - std::bit_cast<std::uintptr_t>(source.text().data());
    };
    const std::size_t stride = size.row > 1 ? offset_of(rows[1]) - offset_of(rows[0]) : size.col;
    const auto is_in_place = [&](const std::string_view& row) {
        return offset_of(row) < source.text().size() &&
               offset_of(row) == offset_of(rows[0]) + (&row - rows.data()) * stride;
    };
    if (std::ranges::all_of(rows, is_in_place))
        return {size.row, size.col, source.bytes.slice(offset_of(rows[0])), stride, {}};
    std::string codes;
    codes.reserve(rows.size() * rows[0].size());
    for (const std::string_view row : rows) codes += row;
    return {size.row, size.col, Bytes(std::move(codes)), rows[0].size(), {}};
}

std::vector<Symbol> count_symbols(const Grid& squares, const SymbolCoder& coder) {
    constexpr std::size_t most_counted_apart = 6;
    std::array<std::size_t, 256> counts{};
    // Nearly every row has only a few codes that were met before, and those are quick to count one by one.
    std::string usual;
    for (int row = 0; row < squares.rows(); ++row) {
        const std::string_view codes = squares.row(row);
        std::array<std::size_t, most_counted_apart> found{};
        std::ranges::transform(usual, found.begin(), [&](char code) { return count_of(code, codes); });
        if (std::accumulate(found.begin(), found.end(), std::size_t{0}) == codes.size()) {
            for (std::size_t at = 0; at < usual.size(); ++at) counts[static_cast<std::uint8_t>(usual[at])] += found[at];
            continue;
        }
        for (const std::uint8_t code : codes) {
            // One that occurs once, as an end does, is not worth looking for.
            if (++counts[code] == 2 && usual.size() < most_counted_apart) usual += static_cast<char>(code);
        }
    }
    std::vector<Symbol> symbols;
    for (std::size_t code = 0; code < 256; ++code) {
        const std::size_t count = counts[code];
        if (count > 0)
            symbols.push_back({static_cast<std::uint8_t>(code), coder.text_of(static_cast<char>(code)), count});
    }
    std::ranges::stable_sort(symbols, std::greater{}, &Symbol::count);
    return symbols;
}

double SymbolGrid::share_of_border(std::uint8_t code) const {
    const Square last{squares.rows() - 1, squares.cols() - 1};
    if (last.row < 2 || last.col < 2) return 0;
    double matching = 0;
    for (int row = 0; row <= last.row; ++row) {
        const int step = row == 0 || row == last.row ? 1 : last.col;
        for (int col = 0; col <= last.col; col += step) matching += squares.code({row, col}) == code ? 1 : 0;
    }
    return matching / (2.0 * (last.row + last.col));
}

SymbolGrid walled_cells(Square size, std::string codes, std::string walls, const SymbolCoder& coder) {
    const Grid squares(size.row, size.col, Bytes(std::move(codes)), size.col, {}, Bytes(std::move(walls)));
    return {.squares = squares,
            .symbols = count_symbols(squares, coder),
            .has_cells = true,
            .is_ruled = true,
            .remarks = {formatted("{} by {} cells, and costs count cells", size.row, size.col)}};
}

void ask_if_cut_short(const Source& source, const Grid& cells, std::string_view last_line, std::string_view format) {
    int more_gaps = 0;
    for (int col = 0; col < cells.cols(); ++col) {
        more_gaps += cells.has_thin_wall({0, col}, Direction::up) ? 1 : 0;
        more_gaps -= cells.has_thin_wall({cells.rows() - 1, col}, Direction::down) ? 1 : 0;
    }
    // The entry and the exit may both be there.
    if (more_gaps <= 2 || source.options.from) return;
    throw Error::question(source.spot(last_line), "the last row is open below, as if the file was cut short",
                          formatted("add the missing rows\nor --from {} if the maze is whole", format));
}

void check_walls_agree(const Source& source, const SymbolGrid& maze) {
    const Grid& cells = maze.squares;
    for (Vertex vertex = 0; vertex < cells.size(); ++vertex) {
        const Square at = cells.square(vertex);
        for (const Direction side : {Direction::up, Direction::left}) {
            const Square other = at + step_of(side);
            if (!cells.contains(other) || cells.has_thin_wall(at, side) == cells.has_thin_wall(other, opposite(side)))
                continue;
            throw Error(source.spot(maze.written_at(at)),
                        formatted("this cell and the one {} it disagree on the wall between them",
                                  side == Direction::up ? "above" : "left of"),
                        "give the wall to both cells or to neither");
        }
    }
}

}  // namespace astar::maze
