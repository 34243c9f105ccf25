BIN := .venv/bin
# Where the site will be published, for link previews and search engines.
export SITE_URL ?=
SOURCES := $(shell find index.html pyproject.toml pyscript.toml templates game licences static styles tools -not -path '*__pycache__*')

.PHONY: play build test test-all lint format bench bench-page machine planted-faults monkey browsers pictures catalogue \
	verify-catalogue first-deal fit puzzles phrases prerequisites browser always

play: build
	$(BIN)/forty-thieves serve $(if $(PORT),--port $(PORT))

build: _site/index.html

test: .venv/ready node_modules/ready
	$(MAKE) --no-print-directory -j2 lint build browser
	$(BIN)/pytest -q -n 2 --dist worksteal -m "not thorough" tests e2e

test-all: test
	$(BIN)/pytest -q -n 2 --dist worksteal -m thorough tests e2e

lint: .venv/ready node_modules/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/biome ci --error-on-warnings
	$(BIN)/python -m tools.compat

format: .venv/ready node_modules/ready
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	node_modules/.bin/biome check --write

bench: .venv/ready
	$(BIN)/python -m tools.bench.solver
	$(BIN)/python -m tools.bench.coach
	$(BIN)/python -m tools.bench.gestures

bench-page: build browser
	$(BIN)/python -m tools.bench.page
	$(BIN)/python -m tools.bench.review
	$(BIN)/python -m tools.bench.ending
	$(BIN)/python -m tools.bench.lighthouse

# Two runs of 100,000 steps, each with a fresh seed.
machine: .venv/ready
	printf '100000\n100000\n' | xargs -n 1 -P 2 $(BIN)/python -m tests.page.machine --steps

planted-faults: .venv/ready
	$(BIN)/python -m tools.planted_faults

monkey: build browser
	MONKEY_STEPS=50000 $(BIN)/pytest -q -n 2 e2e/test_monkey.py

browsers: build
	xvfb-run -a -s '-screen 0 1920x1400x24' $(BIN)/pytest -q e2e/other_browsers.py

pictures: build browser
	$(BIN)/python -m tools.pictures

catalogue: .venv/ready
	$(BIN)/python -m tools.catalogue build

verify-catalogue: .venv/ready
	$(BIN)/python -m tools.catalogue verify

first-deal: .venv/ready
	$(BIN)/python -m tools.first_deal

puzzles: .venv/ready
	$(BIN)/python -m tools.puzzles

phrases: .venv/ready
	$(BIN)/python -m tools.phrases

fit: .venv/ready
	$(BIN)/python -m tools.fit

_site/index.html: $(SOURCES) .venv/ready .venv/site-url node_modules/ready
	$(BIN)/python -m tools.build.site

# Written only when the address has changed, which then calls for a new build.
.venv/site-url: always | .venv/ready
	@echo "$$SITE_URL" | cmp -s - $@ || echo "$$SITE_URL" > $@

.venv/ready: pyproject.toml | prerequisites
	python3 -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@

node_modules/ready: package-lock.json | prerequisites
	npm ci --ignore-scripts
	touch $@

prerequisites:
	@python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
		|| { echo 'Python 3.11 or later is needed, as python3.' >&2; exit 1; }
	@python3 -c 'import ensurepip' 2>/dev/null \
		|| { echo "Python's venv module is needed (on Debian and Ubuntu: python3-venv)." >&2; exit 1; }
	@node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null && command -v npm >/dev/null \
		|| { echo 'Node 20 or later is needed, with npm.' >&2; exit 1; }

browser: .venv/ready
	$(BIN)/python -m tools.chromium
