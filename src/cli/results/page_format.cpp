#include "astar/write/page/page.hpp"
#include "cli/results/depict.hpp"
#include "cli/results/output_format.hpp"

namespace astar::cli {
namespace {

void check_page(const Plan& plan) {
    if (plan.problem) check_page_size(*plan.problem);
}

void save_page(Sink& out, const Saving& saving) {
    check_page_size(saving.result.problem);
    // Pages are passed around, and the folders in a path are nobody else's business.
    const std::string_view name = saving.result.name;
    write_page(out, name.substr(name.rfind('/') + 1), saving.result.problem, recordings_of(saving.result));
}

}  // namespace

OutputFormat page_format() { return {".html", save_page, check_page}; }

}  // namespace astar::cli
