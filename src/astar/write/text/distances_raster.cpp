#include "astar/write/text/distances_raster.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <vector>

namespace astar {

SquareValues d8_codes(const Grid& grid, std::span<const Vertex> next) {
    return [&grid, next](Vertex place) -> std::optional<Cost> {
        constexpr std::array<std::array<int, 3>, 3> codes{{{32, 64, 128}, {16, 0, 1}, {8, 4, 2}}};
        if (next[place] == no_vertex) return std::nullopt;
        const Square step = grid.square(next[place]) - grid.square(place);
        return Cost(codes[step.row + 1][step.col + 1]);
    };
}

void write_npy(Sink& out, const Grid& grid, const SquareValues& value_of) {
    // The signature, version 1.0, and the length of the rest of a header of 128 bytes.
    constexpr std::string_view opening("\x93NUMPY\x01\x00\x76\x00", 10);
    out.write(opening);
    out.print("{:117}\n", formatted("{{'descr': '{}f8', 'fortran_order': False, 'shape': ({}, {}), }}",
                                    std::endian::native == std::endian::little ? '<' : '>', grid.rows(), grid.cols()));
    std::vector<double> row(grid.cols());
    for (Vertex place = 0; place < grid.size();) {
        for (double& number : row) {
            const std::optional<Cost> value = value_of(place++);
            number = value ? value->approximate() : HUGE_VAL;
        }
        out.write({reinterpret_cast<const char*>(row.data()), row.size() * sizeof(double)});
    }
}

void write_esri_grid(Sink& out, const Grid& grid, const Georeference& place, const SquareValues& value_of) {
    out.print("ncols {}\nnrows {}\nxllcorner {}\nyllcorner {}\n", grid.cols(), grid.rows(), place.corner.x,
              place.corner.y);
    if (place.square_width == place.square_height) {
        out.print("cellsize {}\n", place.square_width.spell());
    } else {
        out.print("dx {}\ndy {}\n", place.square_width.spell(), place.square_height.spell());
    }
    out.write("NODATA_value -9999\n");
    for (Square at; at.row < grid.rows(); ++at.row) {
        for (at.col = 0; at.col < grid.cols(); ++at.col) {
            const std::optional<Cost> value = value_of(grid.vertex(at));
            out.write(value ? value->spell() : "-9999");
            out.write(at.col + 1 == grid.cols() ? "\n" : " ");
        }
    }
}

}  // namespace astar
