apiVersion: argoproj.io/v1alpha1
kind: WorkflowTemplate
metadata:
  name: best
  labels: {yall/experiment: best}
spec:
  arguments:
    parameters:
      - {name: model, value: FacebookAI/roberta-large@722cf37b1afa9454edce342e7895e588b6ff1d59}
      - {name: learning-rate, value: '0.00015'}
      - {name: epochs, value: '2'}
      - {name: seed-1, value: '1'}
      - {name: seed-2, value: '2'}
      - {name: seed-3, value: '3'}
      - {name: registry, value: localhost/yall}
      - {name: tag, value: 0.1.0}
      - {name: store, value: /store}
  workflowMetadata:
    labels: {yall/experiment: best}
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
                - {name: experiment, value: best}
                - {name: model, value: '{{workflow.parameters.model}}'}
                - {name: learning-rate, value: '{{workflow.parameters.learning-rate}}'}
                - {name: epochs, value: '{{workflow.parameters.epochs}}'}
                - {name: seeds, value: '{{workflow.parameters.seed-1}},{{workflow.parameters.seed-2}},{{workflow.parameters.seed-3}}'}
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
          - name: decontaminate-twitter
            depends: split-twitter && import-twitter-test && import-europarl-dev && import-europarl-test
            templateRef: {name: yall-decontaminate, template: decontaminate}
            arguments:
              parameters:
                - {name: task, value: decontaminate-twitter}
          - name: decontaminate-europarl
            depends: split-twitter && import-twitter-test && import-europarl-train && import-europarl-dev && import-europarl-test
            templateRef: {name: yall-decontaminate, template: decontaminate}
            arguments:
              parameters:
                - {name: task, value: decontaminate-europarl}
          - name: audit
            depends: split-twitter && import-twitter-test && import-europarl-dev && import-europarl-test && decontaminate-twitter && decontaminate-europarl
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
          - name: finetune-twitter-trial-1
            depends: split-twitter && decontaminate-twitter && fetch-model
            templateRef: {name: yall-finetune, template: finetune}
            arguments:
              parameters:
                - {name: task, value: 'finetune-twitter-seed-{{workflow.parameters.seed-1}}'}
                - {name: memory, value: 8Gi}
          - name: evaluate-twitter-trial-1-on-twitter
            depends: import-twitter-test && finetune-twitter-trial-1
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-twitter-seed-{{workflow.parameters.seed-1}}-on-twitter'}
          - name: evaluate-twitter-trial-1-on-europarl
            depends: import-europarl-test && finetune-twitter-trial-1
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-twitter-seed-{{workflow.parameters.seed-1}}-on-europarl'}
          - name: finetune-europarl-trial-1
            depends: import-europarl-dev && decontaminate-europarl && fetch-model
            templateRef: {name: yall-finetune, template: finetune}
            arguments:
              parameters:
                - {name: task, value: 'finetune-europarl-seed-{{workflow.parameters.seed-1}}'}
                - {name: memory, value: 8Gi}
          - name: evaluate-europarl-trial-1-on-twitter
            depends: import-twitter-test && finetune-europarl-trial-1
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-europarl-seed-{{workflow.parameters.seed-1}}-on-twitter'}
          - name: evaluate-europarl-trial-1-on-europarl
            depends: import-europarl-test && finetune-europarl-trial-1
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-europarl-seed-{{workflow.parameters.seed-1}}-on-europarl'}
          - name: finetune-twitter-europarl-trial-1
            depends: split-twitter && import-europarl-dev && decontaminate-twitter && decontaminate-europarl && fetch-model
            templateRef: {name: yall-finetune, template: finetune}
            arguments:
              parameters:
                - {name: task, value: 'finetune-twitter-europarl-seed-{{workflow.parameters.seed-1}}'}
                - {name: memory, value: 8Gi}
          - name: evaluate-twitter-europarl-trial-1-on-twitter
            depends: import-twitter-test && finetune-twitter-europarl-trial-1
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-twitter-europarl-seed-{{workflow.parameters.seed-1}}-on-twitter'}
          - name: evaluate-twitter-europarl-trial-1-on-europarl
            depends: import-europarl-test && finetune-twitter-europarl-trial-1
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-twitter-europarl-seed-{{workflow.parameters.seed-1}}-on-europarl'}
          - name: finetune-twitter-trial-2
            depends: split-twitter && decontaminate-twitter && fetch-model
            templateRef: {name: yall-finetune, template: finetune}
            arguments:
              parameters:
                - {name: task, value: 'finetune-twitter-seed-{{workflow.parameters.seed-2}}'}
                - {name: memory, value: 8Gi}
          - name: evaluate-twitter-trial-2-on-twitter
            depends: import-twitter-test && finetune-twitter-trial-2
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-twitter-seed-{{workflow.parameters.seed-2}}-on-twitter'}
          - name: evaluate-twitter-trial-2-on-europarl
            depends: import-europarl-test && finetune-twitter-trial-2
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-twitter-seed-{{workflow.parameters.seed-2}}-on-europarl'}
          - name: finetune-europarl-trial-2
            depends: import-europarl-dev && decontaminate-europarl && fetch-model
            templateRef: {name: yall-finetune, template: finetune}
            arguments:
              parameters:
                - {name: task, value: 'finetune-europarl-seed-{{workflow.parameters.seed-2}}'}
                - {name: memory, value: 8Gi}
          - name: evaluate-europarl-trial-2-on-twitter
            depends: import-twitter-test && finetune-europarl-trial-2
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-europarl-seed-{{workflow.parameters.seed-2}}-on-twitter'}
          - name: evaluate-europarl-trial-2-on-europarl
            depends: import-europarl-test && finetune-europarl-trial-2
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-europarl-seed-{{workflow.parameters.seed-2}}-on-europarl'}
          - name: finetune-twitter-europarl-trial-2
            depends: split-twitter && import-europarl-dev && decontaminate-twitter && decontaminate-europarl && fetch-model
            templateRef: {name: yall-finetune, template: finetune}
            arguments:
              parameters:
                - {name: task, value: 'finetune-twitter-europarl-seed-{{workflow.parameters.seed-2}}'}
                - {name: memory, value: 8Gi}
          - name: evaluate-twitter-europarl-trial-2-on-twitter
            depends: import-twitter-test && finetune-twitter-europarl-trial-2
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-twitter-europarl-seed-{{workflow.parameters.seed-2}}-on-twitter'}
          - name: evaluate-twitter-europarl-trial-2-on-europarl
            depends: import-europarl-test && finetune-twitter-europarl-trial-2
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-twitter-europarl-seed-{{workflow.parameters.seed-2}}-on-europarl'}
          - name: finetune-twitter-trial-3
            depends: split-twitter && decontaminate-twitter && fetch-model
            templateRef: {name: yall-finetune, template: finetune}
            arguments:
              parameters:
                - {name: task, value: 'finetune-twitter-seed-{{workflow.parameters.seed-3}}'}
                - {name: memory, value: 8Gi}
          - name: evaluate-twitter-trial-3-on-twitter
            depends: import-twitter-test && finetune-twitter-trial-3
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-twitter-seed-{{workflow.parameters.seed-3}}-on-twitter'}
          - name: evaluate-twitter-trial-3-on-europarl
            depends: import-europarl-test && finetune-twitter-trial-3
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-twitter-seed-{{workflow.parameters.seed-3}}-on-europarl'}
          - name: finetune-europarl-trial-3
            depends: import-europarl-dev && decontaminate-europarl && fetch-model
            templateRef: {name: yall-finetune, template: finetune}
            arguments:
              parameters:
                - {name: task, value: 'finetune-europarl-seed-{{workflow.parameters.seed-3}}'}
                - {name: memory, value: 8Gi}
          - name: evaluate-europarl-trial-3-on-twitter
            depends: import-twitter-test && finetune-europarl-trial-3
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-europarl-seed-{{workflow.parameters.seed-3}}-on-twitter'}
          - name: evaluate-europarl-trial-3-on-europarl
            depends: import-europarl-test && finetune-europarl-trial-3
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-europarl-seed-{{workflow.parameters.seed-3}}-on-europarl'}
          - name: finetune-twitter-europarl-trial-3
            depends: split-twitter && import-europarl-dev && decontaminate-twitter && decontaminate-europarl && fetch-model
            templateRef: {name: yall-finetune, template: finetune}
            arguments:
              parameters:
                - {name: task, value: 'finetune-twitter-europarl-seed-{{workflow.parameters.seed-3}}'}
                - {name: memory, value: 8Gi}
          - name: evaluate-twitter-europarl-trial-3-on-twitter
            depends: import-twitter-test && finetune-twitter-europarl-trial-3
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-twitter-europarl-seed-{{workflow.parameters.seed-3}}-on-twitter'}
          - name: evaluate-twitter-europarl-trial-3-on-europarl
            depends: import-europarl-test && finetune-twitter-europarl-trial-3
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-twitter-europarl-seed-{{workflow.parameters.seed-3}}-on-europarl'}
          - name: report
            depends: import-twitter-train && split-twitter && import-twitter-test && import-europarl-train && import-europarl-dev && import-europarl-test && decontaminate-twitter && decontaminate-europarl && audit && finetune-twitter-trial-1 && evaluate-twitter-trial-1-on-twitter && evaluate-twitter-trial-1-on-europarl && finetune-europarl-trial-1 && evaluate-europarl-trial-1-on-twitter && evaluate-europarl-trial-1-on-europarl && finetune-twitter-europarl-trial-1 && evaluate-twitter-europarl-trial-1-on-twitter && evaluate-twitter-europarl-trial-1-on-europarl && finetune-twitter-trial-2 && evaluate-twitter-trial-2-on-twitter && evaluate-twitter-trial-2-on-europarl && finetune-europarl-trial-2 && evaluate-europarl-trial-2-on-twitter && evaluate-europarl-trial-2-on-europarl && finetune-twitter-europarl-trial-2 && evaluate-twitter-europarl-trial-2-on-twitter && evaluate-twitter-europarl-trial-2-on-europarl && finetune-twitter-trial-3 && evaluate-twitter-trial-3-on-twitter && evaluate-twitter-trial-3-on-europarl && finetune-europarl-trial-3 && evaluate-europarl-trial-3-on-twitter && evaluate-europarl-trial-3-on-europarl && finetune-twitter-europarl-trial-3 && evaluate-twitter-europarl-trial-3-on-twitter && evaluate-twitter-europarl-trial-3-on-europarl
            templateRef: {name: yall-report, template: report}
            arguments:
              parameters:
                - {name: task, value: report}
    - name: exit
      steps:
        -   - name: close
              templateRef: {name: yall-run, template: close}
