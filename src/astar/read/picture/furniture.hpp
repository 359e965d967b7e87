#pragma once

#include <optional>

#include "astar/read/picture/tones.hpp"

/// What stands round a maze on a page, in a screenshot or in a plot, and is as long as its walls.
namespace astar {

/// `tones` with each rule and solid bar of the tone `wall` made a speck, and each bare frame too if `drops_frames`.
Tones without_furniture(Tones tones, PixelTone wall, bool drops_frames);

/// What lies inside a plot's axes, or the dark ground of a picture that lies on a light page.
std::optional<Box> find_inset(const Tones& tones);

}  // namespace astar
