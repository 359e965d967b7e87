#pragma once

#include <string_view>

#include "astar/read/read.hpp"

namespace astar {

/// The input of a reader. Text is UTF-8 by now, without a byte-order mark.
struct Source {
    Bytes bytes;
    const ReadOptions& options;

    std::string_view text() const { return bytes.view(); }
    /// The place of `part`, which must be a view into `text()`.
    Spot spot(std::string_view part) const;
};

enum class Verdict { no, maybe, yes };

/// A row of the table of readers. The first `yes` reads the file. Failing that, a lone `maybe` does, and two ask the
/// user. A file that none claims is read as a grid of symbols.
struct Format {
    /// As `--from` takes it.
    std::string_view name;
    /// With its article, for messages: "a Moving AI map".
    std::string_view description;
    /// Must be quick however large the file is, and never throws.
    Verdict (*recognise)(const Source& source);
    Reading (*read)(const Source& source);
};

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
extern const Format edge_list_format;
extern const Format grid_format;

}  // namespace astar
