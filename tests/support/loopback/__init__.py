"""Just enough of Discord, on loopback, to run the real process against in real time.

The benchmarks put load on it, and the tests use it for races and faults.
"""
