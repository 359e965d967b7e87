#include "cli/results/replay_page.hpp"

#include "astar/write/page/page.hpp"
#include "cli/results/depict.hpp"

namespace astar::cli {

void write_replay_page(Sink& out, const Result& result) {
    check_page_size(result.problem);
    // Pages are passed around, and the folders in a path are nobody else's business.
    const std::string_view name = result.name;
    write_page(out, name.substr(name.rfind('/') + 1), result.problem, recordings_of(result));
}

}  // namespace astar::cli
