#include "astar/write/sink.hpp"

#include <utility>

namespace astar {

void Sink::flush() {
    if (!pending_.empty()) drain_(std::exchange(pending_, {}));
}

std::string written_by(const std::function<void(Sink&)>& writer) {
    std::string text;
    Sink sink([&](std::string_view bytes) { text += bytes; });
    writer(sink);
    sink.flush();
    return text;
}

}  // namespace astar
