# Short names for the common jobs. The build itself is CMake's.
PREFIX ?= /usr/local

.PHONY: build serve install test test-long fuzz balance docs lint format clean

build:
	scripts/install-packages play server
	scripts/build release

serve:
	scripts/install-packages play server
	scripts/build release hfb-scores
	build/release/bin/hfb-scores serve

# A shell that is not bash leaves the "~" in PREFIX=~/games alone.
install: build
	cmake --install build/release --prefix "$(patsubst ~/%,$(HOME)/%,$(PREFIX))"

test:
	./run-tests

test-long:
	HFB_LONG=1 ./run-tests

fuzz:
	scripts/install-packages play server test ci
	scripts/build sanitizers hfb-fuzz
	scripts/fuzz build/sanitizers 600 $(TARGETS)

balance: build
	@scripts/balance

docs:
	scripts/reference build/docs

lint:
	scripts/install-packages play server test ci
	scripts/lint

format:
	scripts/lint --format

clean:
	rm -rf build
