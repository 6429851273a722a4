EXPERIMENT ?= sample
MVN ?= mvn -B -ntp

# Recipes read these from the environment, so that neither make nor the shell interprets them.
$(foreach name,EXPERIMENT DATA SET RUN,$(eval override $(name) := $$(value $(name))))
export EXPERIMENT DATA SET RUN
export DJL_OFFLINE := true
export MLFLOW_DISABLE_TELEMETRY := true

# The images that `make images` names are those that `make deploy` and `make submit` use.
export YALL_REGISTRY ?= $(REGISTRY)
export YALL_TAG ?= $(TAG)

JAR := cli/target/yall.jar
# Folders are listed too, so that a deleted file causes a rebuild.
SOURCES := pom.xml $(shell find cli steps -name target -prune -o \( -name pom.xml -o -path '*/src/main/*' \) -print)

# Leaves the experiment and its overrides in "$@".
EXPERIMENT_ARGUMENTS = set -f -- "$$EXPERIMENT" $${DATA:+--data="$$DATA"}; \
	for setting in $$SET; do set -- "$$@" --set="$$setting"; done

# A run never depends on its tracking server.
TRACK = [ -n "$$MLFLOW_TRACKING_URI" ] || MLFLOW_TRACKING_URI=$$(mlflow/server start) || \
	echo "Going on without MLflow; the run is still recorded in the store." >&2; export MLFLOW_TRACKING_URI

.PHONY: help build run rerun images cluster deploy submit ui stop test test-cluster test-gpu format bench dist clean

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' Makefile

build: $(JAR) ## Build ./yall

$(JAR): $(SOURCES)
	@echo "Building yall." >&2
	@$(MVN) -q -Dmaven.test.skip package >&2
	@touch $@
	@./yall --version >/dev/null # The first start makes the archive of classes.

run: build ## Run here, with MLflow: [EXPERIMENT=sample] [DATA=dir] [SET='key=value ...']
	@$(TRACK); $(EXPERIMENT_ARGUMENTS); exec ./yall run "$$@"

rerun: build ## Repeat a run and say whether it came out the same: RUN=id [DATA=dir] [CLUSTER=1]
	@[ -n "$$RUN" ] || { echo "Name the run, as in: make rerun RUN=id. './yall runs' lists them." >&2; exit 2; }
	@if [ "$$CLUSTER" = 1 ]; then set -- --cluster; else $(TRACK); fi; \
	exec ./yall rerun "$$RUN" "$$@" $${DATA:+--data="$$DATA"}

images: ## Build each step's image, to archives or to REGISTRY
	@images/build

cluster: ## Make a kind cluster with Argo; needs Docker
	@k8s/kind

deploy: ## Put the templates, storage and MLflow into the current cluster
	@k8s/deploy

submit: build ## Run on the cluster: [EXPERIMENT=sample] [DATA=dir] [SET='key=value ...']
	@$(EXPERIMENT_ARGUMENTS); exec ./yall submit "$$@"

ui: ## Start the local MLflow server and print its address
	@uri=$$(mlflow/server start) && echo "$$uri/#/experiments?workflowType=machine_learning"

stop: ## Stop the local MLflow server
	@mlflow/server stop

test: ## Check format and lint, and run the tests
	@bench/python -c ''
	$(MVN) -Plint clean spotless:check verify

test-cluster: ## Test on a real Kubernetes with Argo on this machine, as root; FULL=1 adds the slow cases
	k8s/test

test-gpu: ## Run the model's tests on a CUDA device, and time BERT-large there
	@bench/python -c ''
	variables=$$(images/cuda-libtorch) && eval "$$variables" && \
	$(MVN) -pl steps/finetune -am -Dyall.device=cuda -Dsurefire.failIfNoSpecifiedTests=false \
		-Dtest='yall.model.*Test,yall.finetune.*Test' test && \
	$(MAKE) build && bench/gpu

format: ## Format the Java sources
	$(MVN) -q spotless:apply

bench: build ## Time yall against its peers: [DATA=dir] [BENCH='--only training --rounds 1']
	@bench/python bench/main.py --data "$${DATA:-data}" $(BENCH)

dist: build ## Pack yall into dist/: [PLATFORM=linux-x86_64|linux-aarch64|osx-aarch64]
	@packaging/build

clean: ## Remove what the build made; runs and downloads stay
	$(MVN) -q clean
