"""The set-up of a worker process. It is apart from `workers`, so that a worker imports little."""

import multiprocessing
import os
import signal
import threading


def become_worker(niceness: int) -> None:
    # Ctrl+C reaches the whole process group, but the bot decides when its workers stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # or NumPy keeps every core spinning
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
