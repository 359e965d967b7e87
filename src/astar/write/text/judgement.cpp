#include "astar/write/text/judgement.hpp"

#include <map>
#include <vector>

#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"
#include "astar/write/text/json.hpp"
#include "astar/write/text/junit.hpp"

namespace astar {
namespace {

void write_judgement_members(Sink& out, const Judgement& judgement) {
    out.print(R"("verdict":"{}","legal":{},"cheapest":{},"cost":{},"optimal_cost":{},"excess":{},)",
              name_of(judgement.kind), judgement.cost.has_value(), judgement.excess == Cost(),
              json_cost(judgement.cost), json_cost(judgement.optimal_cost), json_cost(judgement.excess));
    std::vector<std::string> mistakes;
    for (const std::string_view name : judgement.mistakes) mistakes.push_back(json_string(name));
    out.print(R"("step":{},"reason":{},"mistakes":[{}],"flags":{})",
              judgement.step ? std::to_string(*judgement.step) : "null", json_string(judgement.reason),
              joined(mistakes, ","), judgement.flags ? json_string(*judgement.flags) : "null");
}

}  // namespace

void write_judgement(Sink& out, const Judgement& judgement) {
    out.print("{}: {}\n", name_of(judgement.kind), printable(judgement.reason));
}

void write_judgement_json(Sink& out, const Judgement& judgement) {
    out.write("{");
    write_judgement_members(out, judgement);
    out.write("}\n");
}

void write_class_table(Sink& out, std::span<const GradedFile> files, TableKind kind) {
    write_table_row(out, kind, {"file", "verdict", "cost", "reason"});
    for (const auto& [file, map, judgement] : files) {
        write_table_row(out, kind,
                        {file, std::string(name_of(judgement.kind)), judgement.cost ? judgement.cost->spell() : "",
                         judgement.reason});
    }
}

void write_class_json(Sink& out, std::span<const GradedFile> files) {
    out.write(R"({"answers":[)");
    for (const GradedFile& graded : files) {
        out.print(R"({}{{"file":{},"map":{},)", &graded == files.data() ? "" : ",", json_string(graded.file),
                  json_string(graded.map));
        write_judgement_members(out, graded.judgement);
        out.write("}");
    }
    out.write("]}\n");
}

void write_class_junit(Sink& out, std::span<const GradedFile> files) {
    using Result = JunitCase::Result;
    std::vector<JunitCase> cases;
    for (const auto& [file, map, judgement] : files) {
        const Result failure = judgement.kind == Judgement::Kind::unreadable ? Result::error : Result::failed;
        cases.push_back({.suite = map,
                         .name = file,
                         .result = judgement.kind == Judgement::Kind::ok ? Result::passed : failure,
                         .message = formatted("{}: {}", name_of(judgement.kind), judgement.reason)});
    }
    write_junit(out, cases);
}

std::string class_summary(std::span<const GradedFile> files) {
    std::map<Judgement::Kind, std::size_t> counts;
    for (const GradedFile& graded : files) ++counts[graded.judgement.kind];
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [kind, count] : counts) parts.push_back(formatted("{} {}", count, name_of(kind)));
    return formatted("{} answer{}: {}", files.size(), files.size() == 1 ? "" : "s", joined(parts, ", "));
}

}  // namespace astar
