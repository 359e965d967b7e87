#pragma once

#include <span>
#include <string>

#include "astar/generate/homework.hpp"
#include "astar/write/sink.hpp"

namespace astar::cli {

enum class KeyForm { table, json };

/// A row for each exercise: its file and seed, what its algorithm finds, and the cost that each of `others` finds.
void write_answer_key(Sink& out, KeyForm form, std::span<const Exercise> exercises, std::span<const std::string> files,
                      std::span<const Algorithm> others);

}  // namespace astar::cli
