# The date that the colophon and the files' metadata give. No clock is read.
EDITION_DATE = 2027-01-01

# $(call run-print,FILTER). As with html, tangled/ is updated after the book was written.
run-print = pandoc=$$(tools/setup/need pandoc 3.6) && \
	SOURCE_DATE_EPOCH=$$(date -u -d $(EDITION_DATE) +%s) \
	"$$pandoc" --from=markdown --to=plain --lua-filter=tools/print/$(1).lua /dev/null >/dev/null && \
	$(WITH_NOWEB) output/bin/tangle install
WITH_TYPST = TYPST=$$(tools/setup/need typst) && FONT_DIRS=$$(tools/setup/need fonts) && \
	export TYPST FONT_DIRS &&

.PHONY: pdf epub
pdf: stage reader-figures
	@$(WITH_TYPST) export RELEASE= && $(call run-print,pdf)
	@$(call offer-download,cuda-book.pdf)
	@echo "PDF：output/cuda-book.pdf"

epub: stage reader-figures
	@export RELEASE= && $(call run-print,epub)
	@$(call offer-download,cuda-book.epub)
	@echo "EPUB：output/cuda-book.epub"
