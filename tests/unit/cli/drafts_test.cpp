#include "cli/io/drafts.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <fstream>
#include <iterator>

#include "astar/model/error.hpp"

namespace astar::cli {
namespace {

TEST(Drafts, AMoveThatFailsUndoesTheOthers) {
    const std::filesystem::path folder = testing::TempDir() + "drafts-" + std::to_string(getpid());
    std::filesystem::create_directory(folder);
    std::ofstream(folder / "kept") << "old";
    {
        Drafts drafts({folder / "kept", folder / "added", folder / "never drafted"});
        std::ofstream(drafts.path(0)) << "new";
        std::ofstream(drafts.path(1)) << "new";
        EXPECT_THROW(drafts.commit(), Error);
    }
    std::string kept;
    std::ifstream(folder / "kept") >> kept;
    EXPECT_EQ(kept, "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder), {}), 1);
    std::filesystem::remove_all(folder);
}

}  // namespace
}  // namespace astar::cli
