#pragma once

#include "astar/read/read.hpp"

namespace astar {

/// The last step of every reader: bars the exits that `--one-way` and `--max-climb` forbid, and refuses any member of
/// `MapOptions` that this kind of file has no use for.
void apply_map_options(Reading& reading, const ReadOptions& options);

}  // namespace astar
