#pragma once

#include <optional>
#include <vector>

#include "astar/read/picture/tones.hpp"

namespace astar {

/// A convex shape: the columns that it covers in each row of a picture.
struct Shape {
    struct Span {
        int first = 0;
        int last = -1;
    };

    std::vector<Span> rows;

    bool contains(Square at) const {
        return at.row >= 0 && at.row < std::ssize(rows) && at.col >= rows[at.row].first && at.col <= rows[at.row].last;
    }
};

/// An opening in the outer wall.
struct Gap {
    Square middle;
    std::vector<Square> pixels;
};

/// The outer wall of a maze, be it square, round or askew.
struct Outline {
    /// Around the wall.
    Box box;
    /// What the wall encloses.
    Shape inside;
    /// In reading order, specks aside.
    std::vector<Gap> gaps;
};

/// Empty unless the pixels of tone `wall`, captions and specks aside, run nearly all the way round some floor.
std::optional<Outline> find_outline(const Tones& tones, PixelTone wall);

/// The same for a wall with notches all along it, as a maze of hexagons or triangles has.
std::optional<Outline> find_zigzag_outline(const Tones& tones, PixelTone wall);

/// The share of the shape that has this tone.
double share_of(const Tones& tones, PixelTone tone, const Shape& shape);

}  // namespace astar
