#pragma once

#include <memory>
#include <optional>

#include "astar/read/picture/tones.hpp"
#include "astar/read/read.hpp"

namespace astar {

/// Reads a picture under `--grey-costs`. With a `wall`, pure black or pure white is closed.
Reading read_greys(const std::shared_ptr<const Image>& picture, std::optional<PixelTone> wall,
                   const ReadOptions& options);

}  // namespace astar
