#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "astar/read/ends.hpp"
#include "astar/read/format.hpp"
#include "astar/read/maze/splitting.hpp"
#include "astar/read/maze/surroundings.hpp"
#include "astar/read/maze/symbols.hpp"

namespace astar::maze {

enum class Meaning {
    unknown,
    wall,
    floor,
    /// Floor only because `--wall` did not name it.
    presumed_floor,
    /// With a cost of its own, from the symbol or from `--cost`.
    priced,
    start,
    goal,
    /// Costs what the floor does, but says more: an end that a flag names, a one-way square or a height.
    sign,
    /// The mark of an earlier result, on floor.
    erased,
};

struct Symbol {
    /// The count of a symbol that is only known to occur.
    static constexpr std::size_t uncounted = SIZE_MAX;

    std::uint8_t code = 0;
    std::string text;
    std::size_t count = uncounted;
    Meaning meaning = Meaning::unknown;
};

/// Gives each symbol a code: an ASCII character is its own, and an empty square is a blank.
class SymbolCoder {
public:
    explicit SymbolCoder(const Source& source, bool has_escapes = false) : source_(source), has_escapes_(has_escapes) {}

    /// `written` must be a view into the source. Throws if it is no symbol, or one too many.
    char code_of(std::string_view written) {
        if (written.size() == 1 && written[0] >= ' ' && written[0] <= '~') return written[0];
        return written.empty() ? ' ' : look_up(written);
    }
    /// The same, but takes a number or a word as it is written, since it may be a raster's value and no symbol. Once
    /// the codes have run out, each is `uncoded`.
    char code_of_cell(std::string_view written) {
        return written.size() < 2 ? code_of(written) : has_run_out_ ? uncoded : look_up_cell(written);
    }
    static constexpr char uncoded = '\x7f';
    bool is_taken_as_written(char code) const {
        return code == uncoded || ((code & 0x80) != 0 && (first_written(code)[0] & 0x80) == 0);
    }

    /// How many codes there are from 128 on.
    std::size_t size() const { return entries_.size(); }
    std::string text_of(char code) const;
    /// Where a code from 128 on was first met.
    std::string_view first_written(char code) const { return entries_.at(code & 0x7F).written; }

private:
    struct Entry {
        std::string text;
        std::string_view written;
    };
    static constexpr std::size_t most_entries = 128;

    /// 0 if `written` is new.
    char known_code(std::string_view written);
    char look_up(std::string_view written);
    char look_up_cell(std::string_view written);
    char code_for(const Entry& entry);

    const Source& source_;
    bool has_escapes_;
    std::unordered_map<std::string_view, char> codes_;
    std::pair<std::string_view, char> last_;
    /// Those from code 128 on.
    std::vector<Entry> entries_;
    bool has_run_out_ = false;
};

Error too_many_symbols(const Source& source, std::string_view where);

/// A grid without a legend, of equal rows of codes. It is a view of the source if they lie evenly spaced in that.
Grid grid_of_rows(const Source& source, const Pieces& rows);

/// The symbols of `squares`, the commonest first.
std::vector<Symbol> count_symbols(const Grid& squares, const SymbolCoder& coder);

/// A maze's squares as symbols, before anything is known of what they mean.
struct SymbolGrid {
    /// Without a legend.
    Grid squares;
    std::vector<Symbol> symbols;
    /// Where a square stands in the source.
    std::function<std::string_view(Square)> written_at;
    /// Where some codes stand, if that is known already.
    std::map<std::uint8_t, std::vector<Vertex>> places;
    Surroundings surroundings;
    /// The legend that the format fixes, if it does.
    const NamedLegend* legend = nullptr;

    /// Its squares are set apart, so that a symbol may be several characters.
    bool has_cells = false;
    /// Each square has a box of its own, so that an empty one is as plain a floor as `.` is.
    bool is_ruled = false;
    bool is_padded = false;

    /// For the announcement: what kind of file this is, if it is no grid of symbols, and how it was taken apart.
    std::string kind;
    std::vector<std::string> remarks;
    /// The ends to offer where the file has none, as flags.
    std::string usual_ends;
    Layout layout;

    /// The share of the border that has this code; 0 if there is nothing inside it.
    double share_of_border(std::uint8_t code) const;
    bool is_framed_by(std::uint8_t code) const { return share_of_border(code) >= 0.8; }
    /// The corners or the gaps of `grid`, unless the file may give other ends in words.
    std::optional<OpenEnds> open_ends(const Grid& grid) const {
        return surroundings.mention_of_ends ? std::nullopt : find_open_ends(grid, !is_padded && legend == nullptr);
    }
};

/// Cells with walls between them: a code and a byte of `side_bit`s for each.
SymbolGrid walled_cells(Square size, std::string codes, std::string walls, const SymbolCoder& coder);

/// Throws if a wall is given for one of its two cells only.
void check_walls_agree(const Source& source, const SymbolGrid& maze);

/// Asks if the bottom of these cells is much more open than their top, unless `--from` named their `format`.
void ask_if_cut_short(const Source& source, const Grid& cells, std::string_view last_line, std::string_view format);

/// Finds what the symbols mean and where the ends are, or asks.
Reading read_symbols(const Source& source, const SymbolGrid& maze);

}  // namespace astar::maze
