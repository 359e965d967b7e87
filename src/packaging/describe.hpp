#pragma once

#include "astar/write/sink.hpp"

namespace astar::packaging {

void write_man_page(Sink& out);

void write_bash_completion(Sink& out);
void write_zsh_completion(Sink& out);
void write_fish_completion(Sink& out);

}  // namespace astar::packaging
