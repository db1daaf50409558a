import os

from bake.support import progress
from bake.support.processes import map_in_order


def test_results_keep_their_order_and_a_crash_costs_only_its_own_item():
    items = ["1 + 1", "__import__('os')._exit(3)", "2 + 2", "__import__('os').getpid()"]
    shares = []
    with progress.report_to(lambda _, share: shares.append(share)):
        *results, pid = map_in_order(eval, items, "Adding", lambda item: "crashed", jobs=2)
    assert results == [2, "crashed", 4] and pid != os.getpid()
    assert shares == sorted(shares) and shares[-1] == 0.75


def test_few_items_start_no_process():
    assert set(map_in_order(lambda _: os.getpid(), range(5), "Asking", str)) == {os.getpid()}
