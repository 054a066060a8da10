# Short names for the common jobs. The build itself is CMake's.
PREFIX ?= /usr/local

.PHONY: build serve install package windows test test-long test-windows determinism fuzz balance docs lint format clean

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

package:
	scripts/install-packages play server package
	scripts/package

windows:
	scripts/install-packages play windows
	scripts/windows-libraries
	scripts/build windows hfb
	cpack --config build/windows/CPackConfig.cmake

test:
	./run-tests

test-long:
	HFB_LONG=1 ./run-tests

test-windows: windows
	scripts/install-packages server test wine
	scripts/test-windows

determinism:
	scripts/install-packages play determinism windows wine
	scripts/determinism native arm64 windows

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
