#pragma once

#include "astar/read/format.hpp"

namespace astar {

/// Each throws if the file is in a format that is known but not read, and names the export that would work.
void refuse_foreign_bytes(const Source& raw);
void refuse_foreign_text(const Source& source);

}  // namespace astar
