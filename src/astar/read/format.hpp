#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "astar/read/read.hpp"

namespace astar {

/// The input of a reader. Unless its format is binary, it has been through `as_text`.
struct Source {
    Bytes bytes;
    const ReadOptions& options;

    std::string_view text() const { return bytes.view(); }
    /// The whole lines at the top of the file, about 64 KiB of them, by which a format is judged.
    std::string_view opening() const;
    /// The place of `part`, which must be a view into `text()`.
    Spot spot(std::string_view part) const;
};

/// How well a file fits one format, whatever others it may fit.
enum class Verdict {
    no,
    /// It has faults, which this reader can explain if no other takes it.
    weak,
    /// It fits. If it fits another format too, and no flag tells them apart, the user is asked.
    maybe,
    /// It has the format's signature.
    yes
};

enum class MapKind { grid, graph };

/// A row of the table of readers. A file that none claims is read as a grid of symbols.
struct Format {
    /// As `--from` takes it.
    std::string_view name;
    /// With its article, for messages: "a Moving AI map".
    std::string_view description;
    /// Must be quick however large the file is, and never throws.
    Verdict (*recognise)(const Source& source);
    Reading (*read)(const Source& source);
    MapKind yields = MapKind::grid;
    /// It is judged, and read, before the bytes become text.
    bool is_binary = false;
    /// Its lines in a question, each as "FLAGS if CONDITION". Without it: "--from NAME if it is DESCRIPTION".
    std::vector<std::string> (*offers)(const Source& source) = nullptr;
};

/// Whether a flag names a grid's symbols or squares.
bool speaks_of_squares(const ReadOptions& options);

extern const Format picture_format;
extern const Format ros_format;
extern const Format moving_ai_format;
extern const Format pyamaze_format;
extern const Format hex_format;
extern const Format drawing_format;
extern const Format dimacs_format;
extern const Format mermaid_format;
extern const Format graph_format;
extern const Format adjacency_format;
extern const Format calls_format;
extern const Format adjacency_matrix_format;
extern const Format edge_list_format;
extern const Format grid_format;

}  // namespace astar
