"""Writes random rasters in every format into the working folder, and prints what scikit-image finds on each.

A line is the cost from the top left to the bottom right, the file, and its flags.
"""

import numpy as np
from numpy.typing import NDArray
from skimage import graph, io

Raster = NDArray[np.float64]


def report(name: str, costs: Raster, flags: str = "") -> None:
    goal = (costs.shape[0] - 1, costs.shape[1] - 1)
    costs = np.where(np.isfinite(costs), costs, -1).astype(float)
    mean = graph.MCP_Geometric(costs).find_costs([(0, 0)])[0][goal]
    entered = graph.MCP(costs, fully_connected=False).find_costs([(0, 0)])[0][goal] - costs[0, 0]
    print(mean, name, flags, "--moves 8 --corners squeeze --step-cost mean")
    print(entered, name, flags)


def main() -> None:
    random = np.random.default_rng(1)

    def raster(scale: float, holes: float = 0.1) -> Raster:
        costs = (0.05 + random.random(random.integers(20, 40, 2))) * scale
        costs[1:-1, 1:-1][random.random(costs.shape)[1:-1, 1:-1] < holes] = np.inf
        return costs

    for index, kind in enumerate(["<f8", ">f8", "<f4", ">f2", "longdouble", "<i8", ">i4", "<u2", "u1"]):
        array = raster(100, 0.1 if np.dtype(kind).kind == "f" else 0).astype(kind)
        np.save(f"{index}.npy", np.asfortranarray(array) if index % 2 else array)
        report(f"{index}.npy", array)
    for index, (spelling, separator) in enumerate([("%.18e", " "), ("%.2f", ","), ("%g", "\t"), ("%.0f", ";")]):
        np.savetxt(f"{index}.txt", raster(10.0**index), spelling, separator)
        report(f"{index}.txt", np.loadtxt(f"{index}.txt", delimiter=separator))

    costs = raster(50).round(3)
    header = "NCOLS {1}\nNROWS {0}\nXLLCENTER 5\nYLLCENTER 5\nCELLSIZE 10\nNODATA_VALUE 9999".format(*costs.shape)
    np.savetxt("land.asc", np.where(np.isfinite(costs), costs, 9999), "%.3f", header=header, comments="")
    report("land.asc", costs)
    for kind, white in [("u1", 255), ("u2", 65535)]:
        greys = random.integers(0, white + 1, (25, 30)).astype(kind)
        io.imsave(f"{kind}.png", greys, check_contrast=False)
        report(f"{kind}.png", 20 - 19.5 * greys.astype(float) / white, "--grey-costs 20,0.5")


main()
