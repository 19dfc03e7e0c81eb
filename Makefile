VENV := .venv
BIN := $(VENV)/bin
NPM := $(BIN)/python -m vinmake.toolchain node npm --prefix frontend
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$python && break; done)

LOCK := requirements.lock
PYTHON_PACKAGES := $(VENV)/.installed
NODE_PACKAGES := frontend/node_modules/.installed
WEB_APP := frontend/out/index.html
API_SCHEMA := frontend/openapi.json
API_TYPES := frontend/src/lib/api/schema.d.ts

# Asked of find, since make cannot take the brackets in Next.js folder names as prerequisites.
WEB_CHANGES := $(shell find frontend/* -name node_modules -prune -o -path frontend/out -prune -o \
	-newer $(WEB_APP) ! -name openapi.json ! -name next-env.d.ts ! -name '*.tsbuildinfo' -print 2>/dev/null)

export NEXT_TELEMETRY_DISABLED := 1
# pip trusts the system's certificates; behind a company proxy uv must too.
export UV_SYSTEM_CERTS := 1

.PHONY: install demo studio soak bench fuzz guards test test-programs test-cache lint lint-python lint-layers lint-web lint-api-types api-types skills lock always

install: $(PYTHON_PACKAGES) $(WEB_APP)

demo: install
	$(BIN)/brain demo

studio: $(PYTHON_PACKAGES)
	$(BIN)/python -m vinmake.hosts.studio $(if $(PORT),--port $(PORT))

# One job more than two cores can run, since one is usually waiting for a download or a server.
# A file's tests stay on one worker, so that what they share is made once.
test:
	@$(MAKE) --no-print-directory --jobs=3 test-programs lint-python install test-cache lint
	$(BIN)/pytest -n 3 --dist loadfile --no-loadscope-reorder

soak: install test-programs
	$(BIN)/python evals/soak.py $(or $(COUNT),100) $(or $(SEED),1)

bench: install test-programs
	$(BIN)/python evals/bench_server.py
	$(BIN)/python evals/bench_app.py

fuzz: install
	$(BIN)/python evals/fuzz_api.py

guards: install test-programs
	$(BIN)/python evals/guards.py $(ONLY)

# Gnumeric recalculates the exported workbooks.
# The tests start a Dovecot of their own, so the service that its package starts is turned off.
test-programs:
	@missing=; stop=; \
	command -v chromium-headless-shell >/dev/null || missing=' chromium-headless-shell'; \
	command -v ssconvert >/dev/null || missing="$$missing gnumeric"; \
	PATH="$$PATH:/usr/sbin" command -v dovecot >/dev/null || { missing="$$missing dovecot-imapd"; \
	stop=' && { systemctl disable --now dovecot || true; }'; }; \
	[ -z "$$missing" ] && exit; \
	install="apt-get update && apt-get install -y --no-install-recommends$$missing$$stop"; \
	if [ "$$(id -u)" = 0 ]; then sudo=; else sudo='sudo -n'; fi; \
	command -v apt-get >/dev/null && $$sudo env DEBIAN_FRONTEND=noninteractive sh -c "$$install" || \
	{ echo "The tests need$$missing. On Debian, run: sudo sh -c '$$install'" >&2; exit 1; }

# What Brain fetches or trains on first use, which would otherwise keep pytest's workers waiting.
# Programs are fetched one at a time, so Node, which the web app's build waits for, goes first.
test-cache: $(NODE_PACKAGES)
	@for group in postgres pdf ocr poppler; do $(BIN)/python -m vinmake.toolchain $$group true || exit; done
	@home=$$(mktemp -d) && trap 'rm -rf "$$home"' EXIT && \
	echo hello | BRAIN_HOME="$$home" BRAIN_CONFIG= $(BIN)/brain route >/dev/null
	@$(BIN)/python -c 'from vinmake.llm.reranking import local_reranker; assert local_reranker()'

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

lint-api-types: $(NODE_PACKAGES) $(API_SCHEMA)
	@$(NPM) run api-types -- --check || { echo "$(API_TYPES) is out of date: run make api-types" >&2; exit 1; }

api-types: $(NODE_PACKAGES) $(API_SCHEMA)
	$(NPM) run api-types

$(API_SCHEMA): $(PYTHON_PACKAGES) always
	$(BIN)/python -m vinmake.hosts.openapi > $@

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
