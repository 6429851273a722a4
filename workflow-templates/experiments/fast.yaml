apiVersion: argoproj.io/v1alpha1
kind: WorkflowTemplate
metadata:
  name: fast
  labels: {yall/experiment: fast}
spec:
  arguments:
    parameters:
      - {name: model, value: distilbert/distilroberta-base@fb53ab8802853c8e4fbdbcd0529f21fc6f459b2b}
      - {name: learning-rate, value: '0.00025'}
      - {name: epochs, value: '2'}
      - {name: seed, value: '1'}
      - {name: registry, value: localhost/yall}
      - {name: tag, value: 0.1.0}
      - {name: store, value: /store}
  workflowMetadata:
    labels: {yall/experiment: fast}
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
                - {name: experiment, value: fast}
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
          - name: import-europarl-train
            depends: fetch-data-1
            templateRef: {name: yall-import, template: import}
            arguments:
              parameters:
                - {name: task, value: import-europarl-train}
          - name: fetch-data-2
            depends: open
            templateRef: {name: yall-fetch, template: fetch}
            arguments:
              parameters:
                - {name: task, value: fetch-data-2}
          - name: import-europarl-dev
            depends: fetch-data-2
            templateRef: {name: yall-import, template: import}
            arguments:
              parameters:
                - {name: task, value: import-europarl-dev}
          - name: fetch-data-3
            depends: open
            templateRef: {name: yall-fetch, template: fetch}
            arguments:
              parameters:
                - {name: task, value: fetch-data-3}
          - name: import-europarl-test
            depends: fetch-data-3
            templateRef: {name: yall-import, template: import}
            arguments:
              parameters:
                - {name: task, value: import-europarl-test}
          - name: decontaminate-europarl
            depends: import-europarl-train && import-europarl-dev && import-europarl-test
            templateRef: {name: yall-decontaminate, template: decontaminate}
            arguments:
              parameters:
                - {name: task, value: decontaminate-europarl}
          - name: audit
            depends: import-europarl-dev && import-europarl-test && decontaminate-europarl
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
          - name: finetune-europarl
            depends: import-europarl-dev && decontaminate-europarl && fetch-model
            templateRef: {name: yall-finetune, template: finetune}
            arguments:
              parameters:
                - {name: task, value: 'finetune-europarl-seed-{{workflow.parameters.seed}}'}
                - {name: memory, value: 4Gi}
          - name: evaluate-europarl-on-europarl
            depends: import-europarl-test && finetune-europarl
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-europarl-seed-{{workflow.parameters.seed}}-on-europarl'}
          - name: report
            depends: import-europarl-train && import-europarl-dev && import-europarl-test && decontaminate-europarl && audit && finetune-europarl && evaluate-europarl-on-europarl
            templateRef: {name: yall-report, template: report}
            arguments:
              parameters:
                - {name: task, value: report}
    - name: exit
      steps:
        -   - name: close
              templateRef: {name: yall-run, template: close}
