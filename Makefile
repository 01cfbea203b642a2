PYTHON ?= python3
BIN := .venv/bin
# With the versions that CI tests. To take the newest instead: make PINS=
PINS ?= --constraint constraints.txt
# Tests start Python some hundred times, and it would compile the source for each.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo run test soak lint wheel-check

demo: .venv/demo.installed
	$(BIN)/pubnight demo

# These settings of glibc save memory, as in deploy/pubnight.service.
run: export MALLOC_ARENA_MAX = 1
run: export MALLOC_MMAP_THRESHOLD_ = 524288
run: .venv/bot.installed
	$(BIN)/pubnight run

# More processes than cores, because many tests wait out one of Discord's delays.
test: .venv/dev.installed
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest --numprocesses 4 --dist worksteal

# The long forms of the seeded tests.
soak: .venv/dev.installed
	$(BIN)/pytest --numprocesses 2 --dist worksteal -m soak

lint: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Installs from a wheel and from a git URL into empty environments, and plays a move on each.
wheel-check: .venv/dev.installed
	$(BIN)/pytest -m install

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/bot.installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet $(PINS) --editable .
	touch $@

.venv/%.installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet $(PINS) --editable ".[$*]"
	touch $@
