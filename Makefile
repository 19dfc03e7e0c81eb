VENV := .venv
BIN := $(VENV)/bin
NPM := $(BIN)/python -m vinmake.toolchain node npm --prefix frontend
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$python && break; done)

LOCK := requirements.lock
PYTHON_PACKAGES := $(VENV)/.installed
NODE_PACKAGES := frontend/node_modules/.installed
WEB_APP := frontend/out/index.html
API_TYPES := frontend/src/lib/api/schema.d.ts

# Asked of find, since make cannot take the brackets in Next.js folder names as prerequisites.
WEB_CHANGES := $(shell find frontend/* -name node_modules -prune -o -path frontend/out -prune -o \
	-newer $(WEB_APP) ! -name openapi.json ! -name next-env.d.ts ! -name '*.tsbuildinfo' -print 2>/dev/null)

export NEXT_TELEMETRY_DISABLED := 1
# pip trusts the system's certificates; behind a company proxy uv must too.
export UV_SYSTEM_CERTS := 1

.PHONY: install demo studio test test-programs lint lint-python lint-layers lint-web lint-api-types api-types skills lock always
.NOTPARALLEL:

install: $(PYTHON_PACKAGES) $(WEB_APP)

demo: install
	$(BIN)/brain demo

studio: $(PYTHON_PACKAGES)
	$(BIN)/python -m vinmake.hosts.studio $(if $(PORT),--port $(PORT))

test: install test-programs lint
	$(BIN)/pytest -n 2

test-programs:
	@command -v chromium >/dev/null && exit; \
	install='apt-get update && apt-get install -y chromium'; \
	if [ "$$(id -u)" = 0 ]; then sudo=; else sudo='sudo -n'; fi; \
	command -v apt-get >/dev/null && $$sudo env DEBIAN_FRONTEND=noninteractive sh -c "$$install" || \
	{ echo "The browser tests need chromium on PATH. On Debian, run: sudo sh -c '$$install'" >&2; exit 1; }

lint: lint-python lint-layers lint-web lint-api-types

lint-python: $(PYTHON_PACKAGES)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# import-linter reads folders and never runs the mount point, so it gets a copy laid out as the wheel is.
lint-layers: $(PYTHON_PACKAGES)
	@layout=$$(mktemp -d) && trap 'rm -rf "$$layout"' EXIT && \
	cp -R backend/src/vinmake contracts/brain_contracts "$$layout" && \
	cp workflows/*.py "$$layout/vinmake/workflows/" && \
	PYTHONPATH="$$layout" $(BIN)/lint-imports --no-cache

lint-web: $(WEB_APP)
	$(NPM) run lint
	$(NPM) run typecheck

lint-api-types: $(NODE_PACKAGES) $(PYTHON_PACKAGES)
	@kept=$$(mktemp) && cp -p $(API_TYPES) "$$kept" && \
	trap 'cp -p "$$kept" $(API_TYPES); rm "$$kept"' EXIT && \
	$(MAKE) --no-print-directory api-types && \
	{ cmp -s "$$kept" $(API_TYPES) || { echo "$(API_TYPES) is out of date: run make api-types" >&2; exit 1; }; }

api-types: $(NODE_PACKAGES) $(PYTHON_PACKAGES)
	$(BIN)/python -m vinmake.hosts.openapi > frontend/openapi.json
	$(NPM) run api-types

skills: $(PYTHON_PACKAGES)
	$(BIN)/python -m vinmake.hosts.skills

lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras \
		--custom-compile-command 'make lock' --output-file $(LOCK) pyproject.toml

$(BIN)/uv:
	@test -n "$(PYTHON)" || { echo "Brain needs Python 3.11 or newer: install it, or run make PYTHON=its/path" >&2; exit 1; }
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint $(LOCK) uv

$(PYTHON_PACKAGES): $(LOCK) pyproject.toml | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode --no-deps --requirement $(LOCK) --editable .
	$(BIN)/python -m compileall -q backend/src contracts workflows
	@touch $@

$(NODE_PACKAGES): frontend/package.json frontend/package-lock.json | $(PYTHON_PACKAGES)
	$(NPM) ci --no-audit --no-fund
	@touch $@

$(WEB_APP): $(NODE_PACKAGES) $(if $(WEB_CHANGES),always) | $(PYTHON_PACKAGES)
	$(NPM) run build
	@touch -c $@
