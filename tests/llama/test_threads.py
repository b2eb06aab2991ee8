import pytest

from playground.llama.threads import ThreadCount

IDLE, BUSY = {4: 10, 3: 13, 2: 18}, {4: 90, 3: 14, 2: 18}


@pytest.mark.parametrize("phases", [(IDLE, BUSY, IDLE), (BUSY, IDLE, BUSY)])
def test_the_count_follows_the_load_and_wastes_little(phases):
    threads = ThreadCount(4)
    for costs in phases:
        total = 0
        for _ in range(500):
            total += costs[threads.next]
            threads.note(costs[threads.next])
        assert threads.best == min(costs, key=costs.get)
        assert total < 1.12 * 500 * min(costs.values())
