// Writes one benchmark maze. Its ends are in opposite corners, or anywhere with `scatter`.
// usage: families open|random|rough|corridors|rooms SIDE SEED corners|scatter
#include <array>
#include <cstdio>
#include <random>
#include <string>
#include <vector>

namespace {

struct Maze {
    int side;
    std::mt19937_64 random;
    std::string text;

    char& at(int row, int col) { return text[static_cast<std::size_t>(row) * (side + 1) + col]; }

    /// One square in five is a wall. The corners are cleared so that there is a route.
    void sprinkle(bool with_rough) {
        for (char& square : text) {
            const auto roll = random() % 100;
            square = roll < 20 ? '#' : roll < 40 && with_rough ? '~' : '.';
        }
        for (int i = 0; i < 16; ++i) at(i / 4, i % 4) = at(side - 1 - i / 4, side - 1 - i % 4) = '.';
    }

    /// 31 x 31 squares with a door in each wall. One room in five is rough.
    void add_room(int top, int left) {
        const int south = random() % 31;
        const int east = random() % 31;
        const char floor = random() % 5 == 0 ? '~' : '.';
        for (int r = 0; r < 32 && top + r < side; ++r) {
            for (int c = 0; c < 32 && left + c < side; ++c) {
                const bool wall =
                    (r == 31 && c != south && top + r < side - 1) || (c == 31 && r != east && left + c < side - 1);
                at(top + r, left + c) = wall ? '#' : floor;
            }
        }
    }

    /// A perfect maze, carved depth first.
    void carve() {
        text.assign(text.size(), '#');
        at(0, 0) = '.';
        for (std::vector<std::array<int, 2>> trail{{0, 0}}; !trail.empty();) {
            const auto [row, col] = trail.back();
            std::vector<std::array<int, 2>> fresh;
            for (const auto [r, c] : {std::array{row - 2, col}, {row + 2, col}, {row, col - 2}, {row, col + 2}}) {
                if (r >= 0 && r < side && c >= 0 && c < side && at(r, c) == '#') fresh.push_back({r, c});
            }
            if (fresh.empty()) {
                trail.pop_back();
                continue;
            }
            const auto [r, c] = fresh[random() % fresh.size()];
            at(r, c) = at((r + row) / 2, (c + col) / 2) = '.';
            trail.push_back({r, c});
        }
    }

    char& any_floor() {
        for (;;) {
            if (char& square = text[random() % text.size()]; square == '.') return square;
        }
    }
};

}  // namespace

int main(int argc, char** argv) {
    if (argc != 5) return 2;
    const std::string family = argv[1];
    const int side = std::stoi(argv[2]) - (family == "corridors" && std::stoi(argv[2]) % 2 == 0);
    Maze maze{side, std::mt19937_64(std::stoull(argv[3])),
              std::string(static_cast<std::size_t>(side) * (side + 1), '.')};
    if (family == "random" || family == "rough") {
        maze.sprinkle(family == "rough");
    } else if (family == "rooms") {
        for (int top = 0; top < side; top += 32) {
            for (int left = 0; left < side; left += 32) maze.add_room(top, left);
        }
    } else if (family == "corridors") {
        maze.carve();
    } else if (family != "open") {
        return 2;
    }
    for (int row = 0; row < side; ++row) maze.at(row, side) = '\n';
    const bool scatter = std::string(argv[4]) == "scatter";
    (scatter ? maze.any_floor() : maze.at(0, 0)) = 'S';
    (scatter ? maze.any_floor() : maze.at(side - 1, side - 1)) = 'G';
    return std::fwrite(maze.text.data(), 1, maze.text.size(), stdout) != maze.text.size();
}
