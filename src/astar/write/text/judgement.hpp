#pragma once

#include <span>
#include <string>

#include "astar/model/claim.hpp"
#include "astar/write/sink.hpp"
#include "astar/write/text/table.hpp"

namespace astar {

/// One line: the verdict, a colon and the reason.
void write_judgement(Sink& out, const Judgement& judgement);
void write_judgement_json(Sink& out, const Judgement& judgement);

/// One submission of a class.
struct GradedFile {
    std::string file;
    /// The file of the problem that it answers.
    std::string map;
    Judgement judgement;
};

void write_class_table(Sink& out, std::span<const GradedFile> files, TableKind kind);
void write_class_json(Sink& out, std::span<const GradedFile> files);
/// The files of one map must be together.
void write_class_junit(Sink& out, std::span<const GradedFile> files);

/// "4 answers: 3 ok, 1 dearer".
std::string class_summary(std::span<const GradedFile> files);

}  // namespace astar
