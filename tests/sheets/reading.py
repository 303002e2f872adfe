"""Reading a file, for the tests that look only at what play needs."""

from beadbag_tools.sheets import read_all_whole


def read_all(path):
    return [whole.play for whole in read_all_whole(path)]
