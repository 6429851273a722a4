apiVersion: argoproj.io/v1alpha1
kind: WorkflowTemplate
metadata:
  name: three-domains
  labels: {yall/experiment: three-domains}
spec:
  arguments:
    parameters:
      - {name: model, value: FacebookAI/roberta-base@e2da8e2f811d1448a5b465c236feacd80ffbac7b}
      - {name: learning-rate, value: '0.0001'}
      - {name: epochs, value: '1'}
      - {name: seed, value: '1'}
      - {name: registry, value: localhost/yall}
      - {name: tag, value: 0.1.0}
      - {name: store, value: /store}
  workflowMetadata:
    labels: {yall/experiment: three-domains}
  entrypoint: main
  onExit: exit
  serviceAccountName: yall-workflow
  securityContext:
    runAsNonRoot: true
    runAsUser: 65532
    runAsGroup: 65532
    fsGroup: 65532
    fsGroupChangePolicy: OnRootMismatch
    seccompProfile: {type: RuntimeDefault}
  podSpecPatch: |
    initContainers:
      - name: init
        securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
        resources: {requests: {cpu: 10m, memory: 64Mi}, limits: {cpu: "1", memory: 256Mi}}
    containers:
      - name: wait
        securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
        resources: {requests: {cpu: 10m, memory: 64Mi}, limits: {cpu: "1", memory: 256Mi}}
  volumes:
    - name: store
      persistentVolumeClaim: {claimName: yall-store}
    - name: tmp
      emptyDir: {}
  templates:
    - name: main
      dag:
        tasks:
          - name: open
            templateRef: {name: yall-run, template: open}
            arguments:
              parameters:
                - {name: experiment, value: three-domains}
                - {name: model, value: '{{workflow.parameters.model}}'}
                - {name: learning-rate, value: '{{workflow.parameters.learning-rate}}'}
                - {name: epochs, value: '{{workflow.parameters.epochs}}'}
                - {name: seeds, value: '{{workflow.parameters.seed}}'}
          - name: fetch-data-1
            depends: open
            templateRef: {name: yall-fetch, template: fetch}
            arguments:
              parameters:
                - {name: task, value: fetch-data-1}
          - name: import-twitter-train
            depends: fetch-data-1
            templateRef: {name: yall-import, template: import}
            arguments:
              parameters:
                - {name: task, value: import-twitter-train}
          - name: split-twitter
            depends: import-twitter-train
            templateRef: {name: yall-split, template: split}
            arguments:
              parameters:
                - {name: task, value: split-twitter}
          - name: fetch-data-2
            depends: open
            templateRef: {name: yall-fetch, template: fetch}
            arguments:
              parameters:
                - {name: task, value: fetch-data-2}
          - name: import-twitter-test
            depends: fetch-data-2
            templateRef: {name: yall-import, template: import}
            arguments:
              parameters:
                - {name: task, value: import-twitter-test}
          - name: fetch-data-3
            depends: open
            templateRef: {name: yall-fetch, template: fetch}
            arguments:
              parameters:
                - {name: task, value: fetch-data-3}
          - name: import-europarl-train
            depends: fetch-data-3
            templateRef: {name: yall-import, template: import}
            arguments:
              parameters:
                - {name: task, value: import-europarl-train}
          - name: fetch-data-4
            depends: open
            templateRef: {name: yall-fetch, template: fetch}
            arguments:
              parameters:
                - {name: task, value: fetch-data-4}
          - name: import-europarl-dev
            depends: fetch-data-4
            templateRef: {name: yall-import, template: import}
            arguments:
              parameters:
                - {name: task, value: import-europarl-dev}
          - name: fetch-data-5
            depends: open
            templateRef: {name: yall-fetch, template: fetch}
            arguments:
              parameters:
                - {name: task, value: fetch-data-5}
          - name: import-europarl-test
            depends: fetch-data-5
            templateRef: {name: yall-import, template: import}
            arguments:
              parameters:
                - {name: task, value: import-europarl-test}
          - name: fetch-data-6
            depends: open
            templateRef: {name: yall-fetch, template: fetch}
            arguments:
              parameters:
                - {name: task, value: fetch-data-6}
          - name: align-tatoeba
            depends: fetch-data-6
            templateRef: {name: yall-align-europarl, template: align-europarl}
            arguments:
              parameters:
                - {name: task, value: align-tatoeba}
          - name: split-tatoeba
            depends: align-tatoeba
            templateRef: {name: yall-split, template: split}
            arguments:
              parameters:
                - {name: task, value: split-tatoeba}
          - name: decontaminate-twitter
            depends: split-twitter && import-twitter-test && import-europarl-dev && import-europarl-test && split-tatoeba
            templateRef: {name: yall-decontaminate, template: decontaminate}
            arguments:
              parameters:
                - {name: task, value: decontaminate-twitter}
          - name: decontaminate-europarl
            depends: split-twitter && import-twitter-test && import-europarl-train && import-europarl-dev && import-europarl-test && split-tatoeba
            templateRef: {name: yall-decontaminate, template: decontaminate}
            arguments:
              parameters:
                - {name: task, value: decontaminate-europarl}
          - name: decontaminate-tatoeba
            depends: split-twitter && import-twitter-test && import-europarl-dev && import-europarl-test && split-tatoeba
            templateRef: {name: yall-decontaminate, template: decontaminate}
            arguments:
              parameters:
                - {name: task, value: decontaminate-tatoeba}
          - name: audit
            depends: split-twitter && import-twitter-test && import-europarl-dev && import-europarl-test && split-tatoeba && decontaminate-twitter && decontaminate-europarl && decontaminate-tatoeba
            templateRef: {name: yall-audit, template: audit}
            arguments:
              parameters:
                - {name: task, value: audit}
          - name: fetch-model
            depends: open
            templateRef: {name: yall-fetch, template: fetch}
            arguments:
              parameters:
                - {name: task, value: fetch-model}
          - name: finetune-twitter
            depends: split-twitter && decontaminate-twitter && fetch-model
            templateRef: {name: yall-finetune, template: finetune-on-gpu}
            arguments:
              parameters:
                - {name: task, value: 'finetune-twitter-seed-{{workflow.parameters.seed}}'}
          - name: evaluate-twitter-on-twitter
            depends: import-twitter-test && finetune-twitter
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-twitter-seed-{{workflow.parameters.seed}}-on-twitter'}
          - name: evaluate-twitter-on-europarl
            depends: import-europarl-test && finetune-twitter
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-twitter-seed-{{workflow.parameters.seed}}-on-europarl'}
          - name: evaluate-twitter-on-tatoeba
            depends: split-tatoeba && finetune-twitter
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-twitter-seed-{{workflow.parameters.seed}}-on-tatoeba'}
          - name: finetune-europarl
            depends: import-europarl-dev && decontaminate-europarl && fetch-model
            templateRef: {name: yall-finetune, template: finetune-on-gpu}
            arguments:
              parameters:
                - {name: task, value: 'finetune-europarl-seed-{{workflow.parameters.seed}}'}
          - name: evaluate-europarl-on-twitter
            depends: import-twitter-test && finetune-europarl
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-europarl-seed-{{workflow.parameters.seed}}-on-twitter'}
          - name: evaluate-europarl-on-europarl
            depends: import-europarl-test && finetune-europarl
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-europarl-seed-{{workflow.parameters.seed}}-on-europarl'}
          - name: evaluate-europarl-on-tatoeba
            depends: split-tatoeba && finetune-europarl
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-europarl-seed-{{workflow.parameters.seed}}-on-tatoeba'}
          - name: finetune-tatoeba
            depends: split-tatoeba && decontaminate-tatoeba && fetch-model
            templateRef: {name: yall-finetune, template: finetune-on-gpu}
            arguments:
              parameters:
                - {name: task, value: 'finetune-tatoeba-seed-{{workflow.parameters.seed}}'}
          - name: evaluate-tatoeba-on-twitter
            depends: import-twitter-test && finetune-tatoeba
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-tatoeba-seed-{{workflow.parameters.seed}}-on-twitter'}
          - name: evaluate-tatoeba-on-europarl
            depends: import-europarl-test && finetune-tatoeba
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-tatoeba-seed-{{workflow.parameters.seed}}-on-europarl'}
          - name: evaluate-tatoeba-on-tatoeba
            depends: split-tatoeba && finetune-tatoeba
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-tatoeba-seed-{{workflow.parameters.seed}}-on-tatoeba'}
          - name: finetune-twitter-europarl-tatoeba
            depends: split-twitter && import-europarl-dev && split-tatoeba && decontaminate-twitter && decontaminate-europarl && decontaminate-tatoeba && fetch-model
            templateRef: {name: yall-finetune, template: finetune-on-gpu}
            arguments:
              parameters:
                - {name: task, value: 'finetune-twitter-europarl-tatoeba-seed-{{workflow.parameters.seed}}'}
          - name: evaluate-twitter-europarl-tatoeba-on-twitter
            depends: import-twitter-test && finetune-twitter-europarl-tatoeba
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-twitter-europarl-tatoeba-seed-{{workflow.parameters.seed}}-on-twitter'}
          - name: evaluate-twitter-europarl-tatoeba-on-europarl
            depends: import-europarl-test && finetune-twitter-europarl-tatoeba
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-twitter-europarl-tatoeba-seed-{{workflow.parameters.seed}}-on-europarl'}
          - name: evaluate-twitter-europarl-tatoeba-on-tatoeba
            depends: split-tatoeba && finetune-twitter-europarl-tatoeba
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-twitter-europarl-tatoeba-seed-{{workflow.parameters.seed}}-on-tatoeba'}
          - name: report
            depends: import-twitter-train && split-twitter && import-twitter-test && import-europarl-train && import-europarl-dev && import-europarl-test && align-tatoeba && split-tatoeba && decontaminate-twitter && decontaminate-europarl && decontaminate-tatoeba && audit && finetune-twitter && evaluate-twitter-on-twitter && evaluate-twitter-on-europarl && evaluate-twitter-on-tatoeba && finetune-europarl && evaluate-europarl-on-twitter && evaluate-europarl-on-europarl && evaluate-europarl-on-tatoeba && finetune-tatoeba && evaluate-tatoeba-on-twitter && evaluate-tatoeba-on-europarl && evaluate-tatoeba-on-tatoeba && finetune-twitter-europarl-tatoeba && evaluate-twitter-europarl-tatoeba-on-twitter && evaluate-twitter-europarl-tatoeba-on-europarl && evaluate-twitter-europarl-tatoeba-on-tatoeba
            templateRef: {name: yall-report, template: report}
            arguments:
              parameters:
                - {name: task, value: report}
    - name: exit
      steps:
        -   - name: close
              templateRef: {name: yall-run, template: close}
