# The live journal is read through libsystemd where its headers and a C compiler are
# present, and from the journal's files otherwise.
TAGS ?= $(shell [ "$$(go env CGO_ENABLED)" = 1 ] && [ -e /usr/include/systemd/sd-journal.h ] && echo sdjournal)
GOLANGCI_LINT_VERSION := v2.15.0
GOLANGCI_LINT := bin/tools/golangci-lint-$(GOLANGCI_LINT_VERSION)/golangci-lint

.PHONY: build demo test race vet lint generate clean

build: ## Build bin/logdiag
	go build -tags '$(TAGS)' -o bin/logdiag ./cmd/logdiag

demo: build ## Diagnose a sample paste
	bin/logdiag analyze fixtures/paste.txt

test: ## Run the tests
	go test -tags '$(TAGS)' ./...

race: ## Run the tests under the race detector
	go test -tags '$(TAGS)' -race -short ./...

vet:
	go vet -tags '$(TAGS)' ./...

lint: $(GOLANGCI_LINT) ## Run golangci-lint on all code, tests too
	$(GOLANGCI_LINT) run --build-tags '$(TAGS)' ./...

$(GOLANGCI_LINT):
	GOBIN='$(abspath $(@D))' go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)

generate: ## Rewrite docs/causes and the rule snapshot after a change to rules/builtin
	go run ./internal/generate

clean:
	rm -rf bin dist
