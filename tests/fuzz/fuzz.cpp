// The libFuzzer entry point. ASTAR_PARSER names the parser under test; without it, the parsers are listed.
#include "fuzz.hpp"

#include <cstdio>
#include <cstdlib>
#include <map>

namespace astar {
namespace {

std::map<std::string, std::function<void(std::string_view)>>& all_targets() {
    static std::map<std::string, std::function<void(std::string_view)>> targets;
    return targets;
}

}  // namespace

FuzzTarget::FuzzTarget(std::string_view name, std::function<void(std::string_view)> run) {
    all_targets().emplace(name, std::move(run));
}

void require(bool holds, const char* promise) {
    if (holds) return;
    std::fprintf(stderr, "broken promise: %s\n", promise);
    std::abort();
}

const Reading& sample_for(std::string_view input) {
    static const Reading maze = read_problem(sample_maze);
    static const Reading graph = read_problem(sample_graph);
    return input.size() % 4 == 0 ? graph : maze;
}

}  // namespace astar

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
    if (std::getenv("ASTAR_PARSER") != nullptr) return 0;
    for (const auto& [name, run] : astar::all_targets()) std::puts(name.c_str());
    std::exit(0);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::string parser = std::getenv("ASTAR_PARSER");
    astar::require(astar::all_targets().contains(parser), "ASTAR_PARSER names a parser");
    try {
        astar::all_targets().at(parser)({reinterpret_cast<const char*>(data), size});
    } catch (const astar::Error& refusal) {
        astar::require(!std::string_view(refusal.what()).starts_with("--from has no") || parser == "flags",
                       "the format exists");
    }
    return 0;
}
