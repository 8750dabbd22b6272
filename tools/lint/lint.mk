# Files are found by name, so a new one is covered without being listed.
lint_files = $(sort $(shell find $(wildcard .ci book figures tests tools) -type f $(1)))
SHELL_SCRIPTS = $(sort $(call lint_files,-name '*.sh') \
    $(call lint_files,! -name '*.*' -exec grep -lE '^.!/.*(/| )(ba)?sh$$' {} +))
# clang-tidy, with these options and these compiler flags, on each input line `FILE -- MORE FLAGS`.
tidy = xargs -r -P "$$(nproc)" -L 1 sh -c 'clang-tidy --quiet $(1) "$$@" $(2) -fno-caret-diagnostics' sh
LINTS = lint-c lint-shell lint-lua lint-js lint-python lint-workflows lint-listings lint-prose

.PHONY: lint $(LINTS)
lint: $(LINTS)

lint-c:
	@clang-format --dry-run --Werror $(call lint_files,-name '*.[ch]')
	@printf '%s --\n' $(call lint_files,-name '*.c') | $(call tidy,,$(TOOL_CFLAGS) -isystem tools/sim/include)

lint-shell:
	@shellcheck $(SHELL_SCRIPTS)

lint-workflows:
	@actionlint=$$(tools/setup/need actionlint) && "$$actionlint" .github/workflows/*.yml

lint-lua:
	@luacheck --quiet --no-color $(call lint_files,-name '*.lua')
	@server=$$(tools/setup/need lua-language-server) && mkdir -p output/lint && \
	"$$server" --check=. --checklevel=Warning --logpath="$$PWD/output/lint" \
	    --metapath="$$PWD/output/lint/meta" >output/lint/lua.txt || \
	    { tr '\r' '\n' <output/lint/lua.txt | grep -vE '^ *$$|^[>=]+ [0-9]'; exit 1; }

lint-js: node-packages
	@node_modules/.bin/eslint --max-warnings=0 .
	@node_modules/.bin/tsc

# With the book's own Python, whose lines lint-listings measures. mypy takes one setup.py at a time.
lint-python: stage
	@ruff=$$(tools/setup/need ruff) && python=$$(tools/setup/need pytorch) && \
	source="$(filter-out tests/%,$(call lint_files,-name '*.py')) $$(find output/stage -name '*.py')" && \
	"$$ruff" check --quiet $$source $(filter tests/%,$(call lint_files,-name '*.py')) && \
	"$$python" -m mypy --no-error-summary $$(printf '%s\n' $$source | grep -v '/setup\.py$$') && \
	find output/stage -name setup.py | xargs -r -n 1 "$$python" -m mypy --no-error-summary

# The programs are read through the simulator's header, except those that are wrong on purpose or
# need a library. They may leave out braces, and the analyser can't follow a launch. A program
# need not call all of a header's functions; nvcc reports an unused one in the program's own file.
# Each kernel declares its own `extern __shared__` array, which the linter takes for a repetition.
LISTING_CHECKS = -readability-braces-around-statements,-bugprone-integer-division,-clang-analyzer-*,$\
    -readability-redundant-declaration
LISTING_FLAGS = -x cuda -std=c++17 -Wall -Wextra -Wno-unused-function --cuda-host-only \
    --cuda-gpu-arch=sm_75 -nocudainc -nocudalib --cuda-path=output/none \
    -Xclang -target-sdk-version=11.0 -isystem tools/sim/include -include cuda_runtime.h
LISTING_OPTIONS = --header-filter=/tangled/ "--checks=$(LISTING_CHECKS)"
# A line for each file with this suffix: the file, then the macros that its program defines.
listings = awk -F '\t' '$$2 != "python" && !$$6 && !$$7 { sub(/[^\/]*$$/, "", $$1); macros = ""; \
    for (i = split($$4, flag, " "); i; i--) if (flag[i] ~ /^-D./) macros = " " flag[i] macros; \
    for (i = split($$3, file, " "); i; i--) if (file[i] ~ /\.$(1)$$/) \
        print "output/stage/tangled/" $$1 file[i] " --" macros }' output/stage/programs.tsv | sort -u
lint-listings: stage
	@node tools/lint/listings.mjs
	@$(call listings,cu) | $(call tidy,$(LISTING_OPTIONS),$(LISTING_FLAGS))
	@$(call listings,c) | $(call tidy,$(LISTING_OPTIONS),-Wall -Wextra)

lint-prose: stage node-packages
	@node tools/lint/prose.mjs
	@node tools/lint/spoilers.mjs
