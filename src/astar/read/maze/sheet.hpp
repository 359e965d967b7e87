#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "astar/read/format.hpp"
#include "astar/read/maze/block.hpp"
#include "astar/read/maze/splitting.hpp"
#include "astar/read/maze/surroundings.hpp"

namespace astar::maze {

/// A maze's squares as symbols, before anything is known of what they mean.
struct Sheet {
    int rows = 0;
    int cols = 0;
    /// As a `Grid` takes them.
    Bytes codes;
    std::size_t stride = 0;
    Bytes thin_walls;
    /// By code, as are the counts.
    std::array<std::string, 256> symbols;
    std::array<std::size_t, 256> counts{};
    /// The count of a symbol that is only known to occur.
    static constexpr std::size_t uncounted = SIZE_MAX;
    /// Where some codes stand, if that is known already.
    std::unordered_map<std::uint8_t, std::vector<Vertex>> places;

    /// Where a square stands in the source.
    std::function<std::string_view(Square)> written_at;
    /// The first blank that was written and not added as padding.
    std::optional<Square> first_blank;
    bool is_padded = false;
    /// Each square has a box of its own, so that an empty one is as plain a floor as `.` is.
    bool is_ruled = false;

    /// For the announcement: what kind of file this is, if it is no grid of symbols, and how it was taken apart.
    std::string kind;
    std::vector<std::string> remarks;
    /// The ends to offer where the file has none, as flags.
    std::string usual_ends;
    Layout layout;

    std::string_view row(int row) const { return codes.view().substr(row * stride, cols); }
    bool has(char code) const { return counts[static_cast<std::uint8_t>(code)] > 0; }
    /// The first `most` squares that have this code.
    std::vector<Square> squares_of(std::uint8_t code, std::size_t most = SIZE_MAX) const;
    /// Whether most of the border has this code.
    bool is_framed_by(std::uint8_t code) const;
    /// Fills in `counts`, and `symbols` for the codes that are their own symbol.
    void count_symbols();
    /// Makes this a sheet of cells: a code and a byte of `side_bit`s for each.
    void take_cells(int height, int width, std::string cell_codes, std::string walls);
};

/// Gives each symbol a code: an ASCII character is its own, and an empty square is a blank.
class Coder {
public:
    Coder(const Source& source, Sheet& sheet) : source_(source), sheet_(sheet) {}

    /// `written` must be a view into the source. Throws if it is no symbol, or one too many.
    char code_of(std::string_view written) {
        if (written.size() == 1 && written[0] >= ' ' && written[0] <= '~') return written[0];
        return written.empty() ? ' ' : look_up(written);
    }

private:
    char look_up(std::string_view written);

    const Source& source_;
    Sheet& sheet_;
    std::unordered_map<std::string_view, char> known_;
    std::size_t next_ = 128;
};

/// Splits the block's rows, crops the margins and pads a blank floor. Throws for rows of unequal length.
Sheet lay_out(const Source& source, const Block& block, const Splitting& splitting);

/// Throws if a wall is given for one of its two cells only.
void check_walls_agree(const Source& source, const Sheet& sheet);

/// Finds the sheet's legend and its ends, or asks for them.
Reading read_sheet(const Source& source, const Sheet& sheet, const Surroundings& surroundings);

}  // namespace astar::maze
