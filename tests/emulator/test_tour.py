"""The benchmark's tour, on the simulator: a changed menu must not leave it lost."""

import pytest

from beadbag_sim import BUILDS, Simulator


@pytest.mark.parametrize("build", ["handheld", "macropad"])
@pytest.mark.parametrize("sheet", ["sample_sheet", "largest_sheet"])
def test_the_benchmarks_tour_finds_its_way(tmp_path, from_benchmarks, sheet, build):
    setup, tour = map(from_benchmarks, ("device_setup", "device_tour"))
    saved = setup.Saved(tmp_path, build, getattr(setup, sheet)(), fram=BUILDS[build].fram, tests=1)
    with Simulator(tmp_path, BUILDS[build], **saved.images, seed=1) as device:
        routes = tour.tour_for(device)
        places = list(tour.Hand(device).tour(routes))
        assert places[-1] == routes.strip().splitlines()[-1]
        assert ("key1" in places) == (build == "macropad")
        assert device.crashes == []
