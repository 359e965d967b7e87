#pragma once

#include "astar/read/picture/tones.hpp"

namespace astar {

/// Where thin dark lines run right across the picture both ways, as on squared paper, turns them into floor wherever
/// they part floor from floor. Returns whether it did.
bool erase_ruling(Tones& tones);

}  // namespace astar
