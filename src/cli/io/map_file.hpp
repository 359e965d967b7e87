#pragma once

#include <cstddef>
#include <optional>

#include "astar/model/bytes.hpp"

namespace astar::cli {

/// The first `size` bytes of an open file, without the time that copying them takes. They stay as they are if the file
/// is written again. Empty where the system can't promise that.
std::optional<Bytes> map_file(int descriptor, std::size_t size);

}  // namespace astar::cli
