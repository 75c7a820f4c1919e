# `make` builds build/bin/. The other targets install what they need first, with sudo if need be.
PYTEST := /usr/bin/python3 -m pytest -p no:cacheprovider -q -rsP --tb=short
WITH_CLUSTER := tests/e2e/with-cluster
WITH_API := PYTHONPATH=tests/e2e $(WITH_CLUSTER) --api-only
WITH_TOOLS = PATH=$$(tests/e2e/install-kubernetes):$$PATH
CASES ?= 200
SEED ?= 1
FUZZ_SECONDS ?= 600
PREFIX ?= /usr/local
HOME_PAGE ?= https://example.com/pod-diagnosis

.PHONY: all install package release test-release test test-unit test-packaging test-sanitized test-e2e \
        test-scheduler test-faults test-alerts test-live-sanitized test-programs sanitized-programs fuzz soak demo \
        docs bench lint format clean
.NOTPARALLEL:

all:
	@scripts/install-packages build
	@test -e build/build.ninja || cmake -S . -B build -G Ninja
	@cmake --build build --target pod-diagnosis-controller kubectl-diagnose

install: all
	cmake --install build --prefix $(PREFIX)

package: all
	@scripts/install-packages package
	cd build && cpack

release:
	@scripts/install-packages build release
	$(WITH_TOOLS) /usr/bin/python3 scripts/release/release.py --home $(HOME_PAGE) $(ARCHIVES)

test-release: release
	@scripts/install-packages test
	$(WITH_TOOLS) PYTHONPATH=scripts/release $(PYTEST) tests/release

test: test-unit test-packaging test-scheduler test-faults test-alerts test-e2e

test-programs:
	@scripts/install-packages build test
	@cmake -S . -B build -G Ninja -DPOD_DIAGNOSIS_TESTS=ON >/dev/null
	@cmake --build build

test-unit: test-programs
	build/bin/unit-tests --gtest_brief=1

sanitized-programs:
	@scripts/install-packages build test
	@cmake -S . -B build/sanitized -G Ninja -DPOD_DIAGNOSIS_TESTS=ON -DPOD_DIAGNOSIS_SANITIZE=ON >/dev/null
	@cmake --build build/sanitized --target $(TARGETS)

test-sanitized:
	@$(MAKE) --no-print-directory sanitized-programs TARGETS='unit-tests fuzzer'
	build/sanitized/bin/unit-tests --gtest_brief=1
	tests/fuzz/run 0

test-packaging: test-programs
	@scripts/install-packages cluster package monitoring
	$(WITH_TOOLS) PYTHONPATH=tests/released $(PYTEST) tests/packaging

build/image.tar: Dockerfile CMakeLists.txt $(shell find catalogue controller include -type f)
	@scripts/install-packages image
	tests/e2e/build-image $@

tests/e2e/mcp/node_modules: tests/e2e/mcp/package-lock.json
	@command -v npm >/dev/null || scripts/install-packages node
	cd tests/e2e/mcp && npm ci --silent --ignore-scripts

# Without root there is no kubelet to run the image.
test-e2e: test-programs tests/e2e/mcp/node_modules $(if $(filter 0,$(shell id -u)),build/image.tar)
	@scripts/install-packages cluster monitoring package
	@[ $$(id -u) != 0 ] || { scripts/install-packages image && tests/e2e/build-apps >/dev/null; }
	$(WITH_CLUSTER) $(PYTEST) tests/e2e $(PYTEST_FLAGS)

test-scheduler: test-programs
	@scripts/install-packages cluster
	$(WITH_CLUSTER) --api-only /usr/bin/python3 tests/e2e/against_scheduler.py --cases $(CASES) --seed $(SEED)

# Most of these only wait, so they run side by side.
test-faults: all
	@scripts/install-packages test cluster monitoring faults
	$(WITH_API) $(PYTEST) tests/faults -m 'not alone' --numprocesses 6
	$(WITH_API) $(PYTEST) tests/faults -m alone

# With PACE=default it keeps the chart's own times, and takes a quarter of an hour.
test-alerts: all
	@scripts/install-packages test cluster monitoring
	PYTHONPATH=tests/e2e $(WITH_CLUSTER) $(PYTEST) tests/alerts

test-live-sanitized:
	@$(MAKE) --no-print-directory sanitized-programs TARGETS='pod-diagnosis-controller kubectl-diagnose'
	POD_DIAGNOSIS_BIN=$(CURDIR)/build/sanitized/bin $(MAKE) test-faults test-e2e

soak: all
	@scripts/install-packages cluster
	$(WITH_API) /usr/bin/python3 tests/faults/soak.py

fuzz:
	@$(MAKE) --no-print-directory sanitized-programs TARGETS='fuzzer'
	tests/fuzz/run $(FUZZ_SECONDS) $(FUZZ_TARGETS)

demo: all
	@scripts/install-packages cluster
	@$(WITH_CLUSTER) /usr/bin/python3 tests/e2e/demo.py

docs: test-programs
	UPDATE_GENERATED=1 build/bin/unit-tests --gtest_brief=1 --gtest_filter='*Wording:*UpToDate'
	$(WITH_TOOLS) /usr/bin/python3 scripts/generate_chart_files.py

bench: test-programs
	@scripts/install-packages cluster bench
	build/bin/scheduling-bench
	build/bin/catalogue-bench
	$(WITH_API) /usr/bin/python3 tests/bench/bench.py $(BENCH_FLAGS)

lint: test-programs
	@scripts/install-packages lint
	scripts/lint

format:
	@scripts/install-packages lint
	find controller include tests -name '*.?pp' -exec clang-format-19 -i {} +

clean:
	rm -rf build
