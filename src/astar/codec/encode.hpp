#pragma once

#include <functional>
#include <string_view>

#include "astar/model/image.hpp"

/// Both take opaque pictures, and throw `Error` in a build without their library.
namespace astar {

using ByteDrain = std::function<void(std::string_view bytes)>;

void encode_png(const Image& image, const ByteDrain& drain);

struct GifFrame {
    Image image;
    int hundredths_of_a_second = 0;
};

/// An animation that loops. The frames, at least one and all of one size, are asked for in order. Where more than 255
/// colours change in a frame, the rarest become the nearest of the others.
void encode_gif(std::size_t frames, const std::function<GifFrame(std::size_t)>& frame, const ByteDrain& drain);

}  // namespace astar
