"""Drainage and erosion beside their peers, from heights to the area drained, hollows included."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import fastscapelib
import numpy as np
import pyflwdir
import richdem
import topotoolbox
from landlab import RasterModelGrid
from landlab.components import FastscapeEroder, FlowAccumulator
from python_bench import race
from scipy.ndimage import binary_dilation

import voxworld
from voxworld import heightmap

Grid = np.typing.NDArray[Any]
ELEVATION = Path(__file__).parents[3] / "shared/elevation"
SIDE, TENTH_SIDE, EROSION_SIDE, STEP, SEA, TARGET = 4097, 1296, 1025, 4, 62, 3


def ground(side: int) -> Grid:
    return voxworld.World("overworld-1", seed=42).columns(x=0, z=0, width=side, depth=side, step=STEP).height


def by_richdem(heights: Grid) -> object:
    grid = richdem.rdarray(heights.astype(np.float64), no_data=-9999)
    grid.geotransform = [0, 1, 0, 0, 0, -1]
    richdem.fill_depressions(grid, epsilon=True, in_place=True)
    return richdem.flow_accumulation(grid, method="D8")


def by_topotoolbox(heights: Grid) -> object:
    grid = topotoolbox.GridObject()
    grid.z, grid.cellsize = heights, 1.0
    return topotoolbox.FlowObject(grid).flow_accumulation()


def by_fastscapelib(heights: Grid) -> object:
    grid = fastscapelib.RasterGrid(list(heights.shape), [1.0, 1.0], fastscapelib.NodeStatus.FIXED_VALUE)
    graph = fastscapelib.FlowGraph(grid, [fastscapelib.SingleFlowRouter(), fastscapelib.MSTSinkResolver()])
    graph.update_routes(heights.astype(np.float64))
    return graph.accumulate(1.0)


PEERS: dict[str, Callable[[Grid], object]] = {
    "pyflwdir": lambda heights: pyflwdir.from_dem(heights, nodata=-9999).upstream_area("cell"),
    "RichDEM": by_richdem,
    "TopoToolbox": by_topotoolbox,
    "fastscapelib": by_fastscapelib,
}


def seconds_of(work: Callable[[Grid], object], heights: Grid) -> float:
    """Once, after a small grid on which a peer may compile itself."""
    work(heights[:64, :64].copy())
    before = time.process_time()
    work(heights)
    return time.process_time() - before


def verdict(ratio: float) -> str:
    return f"{ratio:.1f} x   at least {TARGET}: {'met' if ratio >= TARGET else 'MISSED'}"


def race_drainage(title: str, heights: Grid) -> None:
    peers = {name: seconds_of(peer, heights) for name, peer in PEERS.items()}
    own = seconds_of(heightmap.drain, heights)
    times = ", ".join(f"{name} {seconds:.1f}" for name, seconds in peers.items())
    print(f"  {title:<14} ours {own:.2f} s; {times}   {verdict(min(peers.values()) / own)}")


def landlab_grid(heights: Grid) -> Any:
    grid = RasterModelGrid(heights.shape)
    grid.add_field("topographic__elevation", heights.astype(np.float64).ravel(), at="node")
    return grid


def race_erosion(heights: Grid) -> None:
    """Landlab does less: it routes and cuts, but leaves its hollows, lays no silt and lets nothing slump."""
    steps, grid = 10, landlab_grid(heights / STEP)
    router, cutter = FlowAccumulator(grid, flow_director="D8"), FastscapeEroder(grid, K_sp=0.035)

    def theirs() -> None:
        for _ in range(steps):
            router.run_one_step()
            cutter.run_one_step(1.0)

    own, peer = (seconds_of(work, heights) / steps for work in (lambda grid: erode(grid, steps), lambda _: theirs()))
    print(f"  ours {1e3 * own:.0f} ms; landlab {1e3 * peer:.0f} ms   {verdict(peer / own)}")


def erode(heights: Grid, steps: int = 3) -> heightmap.Eroded:
    return heightmap.erode(heights, step=STEP, steps=steps)


def world_with_rivers(heights: Grid) -> voxworld.World:
    keys = {"scale": 8, "rivers": True, "edge": "clamp"}
    return voxworld.World({"extends": "overworld-1", "terrain": {"heightmap": keys}}, heightmap=heights)


def bytes_a_sample(work: Callable[[Grid], object], heights: Grid) -> float:
    """The rise in resident memory, with every result, and the heights themselves."""

    def resident(key: str) -> int:
        return 1024 * int(Path("/proc/self/status").read_text().partition(key)[2].split()[0])

    Path("/proc/self/clear_refs").write_text("5")
    before = resident("VmRSS:")
    work(heights)
    return (resident("VmHWM:") - before + heights.nbytes) / heights.size


def scale(title: str, work: Callable[[Grid], object], large: Grid) -> None:
    """The small grids are nine parts of the large one, so that both have the same kinds of ground."""
    starts = range(0, 3 * TENTH_SIDE, TENTH_SIDE)
    parts = [large[j : j + TENTH_SIDE, i : i + TENTH_SIDE].copy() for j in starts for i in starts]
    whole, nine = race(lambda: work(large), lambda: [work(part) for part in parts], rounds=1)
    memory = bytes_a_sample(work, large)
    print(f"  {title:<14} {whole:.1f} s, {9 * whole / nine:.1f} x the time; {memory:.1f} bytes a sample")


def check_against_landlab(name: str) -> None:
    """A decimeter of noise breaks the ties of whole meters. Ways across a hollow are each library's own choice."""
    heights = heightmap.load(ELEVATION / name).samples
    heights = (heights - heights.min() + np.random.default_rng(1).uniform(0, 0.1, heights.shape)).astype(np.float32)
    ours, grid = heightmap.drain(heights), landlab_grid(heights)
    near_hollows = binary_dilation(ours.filled > heights, np.ones((5, 5))).ravel().astype(np.float64)
    FlowAccumulator(
        grid, flow_director="D8", runoff_rate=near_hollows, depression_finder="DepressionFinderAndRouter"
    ).run_one_step()
    own, theirs = ours.drained_area.ravel()[grid.core_nodes], grid.at_node["drainage_area"][grid.core_nodes]
    is_clear = grid.at_node["surface_water__discharge"][grid.core_nodes] == 0
    same, same_if_clear = np.mean(own == theirs), np.mean(own[is_clear] == theirs[is_clear])
    print(
        f"  {name:<28} equal at {same:.1%} of samples, and {same_if_clear:.2%} of those below no hollow; "
        f"the largest is {own.max():.0f} to {theirs.max():.0f}"
    )
    if same_if_clear < 0.999 or abs(own.max() / theirs.max() - 1) > 0.01:
        sys.exit("the areas differ from landlab's")


def describe(title: str, heights: Grid, sea_level: float | None = None) -> None:
    """Hack's exponent relates the longest way to a stream to the area that it drains; real rivers have 0.5 to 0.6."""
    drainage = heightmap.drain(heights, sea_level=sea_level)
    flow = pyflwdir.from_array(drainage.direction, ftype="d8")
    below, lengths = flow.idxs_ds.tolist(), [0.0] * heights.size
    is_diagonal = (drainage.direction & 0b10101010).ravel().tolist()
    for sample in flow.idxs_seq[::-1].tolist():
        if below[sample] != sample:
            lengths[below[sample]] = max(
                lengths[below[sample]], lengths[sample] + (2**0.5 if is_diagonal[sample] else 1)
            )
    areas = drainage.drained_area.ravel()
    hack = np.polyfit(np.log(areas[areas >= 100]), np.log(np.array(lengths)[areas >= 100]), 1)[0]
    print(f"  {title:<28} Hack exponent {hack:.2f}; hollows {np.mean(drainage.filled > heights + 0.1):.1%}")


def main() -> None:
    real = ["srtm_colorado.asc", "denali_f32_plain.tif", "grand_canyon_terrarium.png"] if ELEVATION.exists() else []
    print("\nThe area drained on real ground, beside landlab's")
    for name in real:
        check_against_landlab(name)
    print("\nValleys, of real ground and of noise before and after erosion")
    for name in real:
        describe(name, heightmap.load(ELEVATION / name).samples)
    noise = ground(513)
    for title, sea_level in ("as inland ground", None), ("with its sea", SEA):
        describe(f"overworld-1 {title}", noise, sea_level)
        for steps in 60, 240:
            eroded = heightmap.erode(noise, step=STEP, sea_level=sea_level, steps=steps)
            describe(f"  after {steps} steps", eroded.samples, sea_level)
    large = ground(SIDE)
    print(f"\nDraining {SIDE} x {SIDE} samples, in seconds")
    race_drainage("floats", large)
    race_drainage("whole meters", np.round(large))
    print(f"\nA step of erosion on {EROSION_SIDE} x {EROSION_SIDE} samples")
    race_erosion(ground(EROSION_SIDE))
    print("\nTen times the samples")
    scale("draining", heightmap.drain, large)
    scale("eroding", erode, large)
    scale("world rivers", world_with_rivers, large[1:, 1:].copy())


if __name__ == "__main__":
    main()
