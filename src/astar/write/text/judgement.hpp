#pragma once

#include "astar/model/claim.hpp"
#include "astar/write/sink.hpp"

namespace astar {

/// One line: the verdict, a colon and the reason.
void write_judgement(Sink& out, const Judgement& judgement);
void write_judgement_json(Sink& out, const Judgement& judgement);

}  // namespace astar
