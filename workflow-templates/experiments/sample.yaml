apiVersion: argoproj.io/v1alpha1
kind: WorkflowTemplate
metadata:
  name: sample
  labels: {yall/experiment: sample}
spec:
  arguments:
    parameters:
      - {name: model, value: sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41}
      - {name: learning-rate, value: '0.0001'}
      - {name: epochs, value: '4'}
      - {name: seed, value: '1'}
      - {name: registry, value: localhost/yall}
      - {name: tag, value: 0.1.0}
      - {name: store, value: /store}
  workflowMetadata:
    labels: {yall/experiment: sample}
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
                - {name: experiment, value: sample}
                - {name: model, value: '{{workflow.parameters.model}}'}
                - {name: learning-rate, value: '{{workflow.parameters.learning-rate}}'}
                - {name: epochs, value: '{{workflow.parameters.epochs}}'}
                - {name: seeds, value: '{{workflow.parameters.seed}}'}
          - name: mine-twitter
            depends: open
            templateRef: {name: yall-mine-twitter, template: mine-twitter}
            arguments:
              parameters:
                - {name: task, value: mine-twitter}
          - name: split-twitter
            depends: mine-twitter
            templateRef: {name: yall-split, template: split}
            arguments:
              parameters:
                - {name: task, value: split-twitter}
          - name: align-europarl
            depends: open
            templateRef: {name: yall-align-europarl, template: align-europarl}
            arguments:
              parameters:
                - {name: task, value: align-europarl}
          - name: split-europarl
            depends: align-europarl
            templateRef: {name: yall-split, template: split}
            arguments:
              parameters:
                - {name: task, value: split-europarl}
          - name: decontaminate-twitter
            depends: split-twitter && split-europarl
            templateRef: {name: yall-decontaminate, template: decontaminate}
            arguments:
              parameters:
                - {name: task, value: decontaminate-twitter}
          - name: decontaminate-europarl
            depends: split-twitter && split-europarl
            templateRef: {name: yall-decontaminate, template: decontaminate}
            arguments:
              parameters:
                - {name: task, value: decontaminate-europarl}
          - name: audit
            depends: split-twitter && split-europarl && decontaminate-twitter && decontaminate-europarl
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
            templateRef: {name: yall-finetune, template: finetune}
            arguments:
              parameters:
                - {name: task, value: 'finetune-twitter-seed-{{workflow.parameters.seed}}'}
                - {name: memory, value: 3Gi}
          - name: evaluate-twitter-on-twitter
            depends: split-twitter && finetune-twitter
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-twitter-seed-{{workflow.parameters.seed}}-on-twitter'}
                - {name: memory, value: 2Gi}
          - name: evaluate-twitter-on-europarl
            depends: split-europarl && finetune-twitter
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-twitter-seed-{{workflow.parameters.seed}}-on-europarl'}
                - {name: memory, value: 2Gi}
          - name: finetune-europarl
            depends: split-europarl && decontaminate-europarl && fetch-model
            templateRef: {name: yall-finetune, template: finetune}
            arguments:
              parameters:
                - {name: task, value: 'finetune-europarl-seed-{{workflow.parameters.seed}}'}
                - {name: memory, value: 3Gi}
          - name: evaluate-europarl-on-twitter
            depends: split-twitter && finetune-europarl
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-europarl-seed-{{workflow.parameters.seed}}-on-twitter'}
                - {name: memory, value: 2Gi}
          - name: evaluate-europarl-on-europarl
            depends: split-europarl && finetune-europarl
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-europarl-seed-{{workflow.parameters.seed}}-on-europarl'}
                - {name: memory, value: 2Gi}
          - name: finetune-twitter-europarl
            depends: split-twitter && split-europarl && decontaminate-twitter && decontaminate-europarl && fetch-model
            templateRef: {name: yall-finetune, template: finetune}
            arguments:
              parameters:
                - {name: task, value: 'finetune-twitter-europarl-seed-{{workflow.parameters.seed}}'}
                - {name: memory, value: 3Gi}
          - name: evaluate-twitter-europarl-on-twitter
            depends: split-twitter && finetune-twitter-europarl
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-twitter-europarl-seed-{{workflow.parameters.seed}}-on-twitter'}
                - {name: memory, value: 2Gi}
          - name: evaluate-twitter-europarl-on-europarl
            depends: split-europarl && finetune-twitter-europarl
            templateRef: {name: yall-evaluate, template: evaluate}
            arguments:
              parameters:
                - {name: task, value: 'evaluate-twitter-europarl-seed-{{workflow.parameters.seed}}-on-europarl'}
                - {name: memory, value: 2Gi}
          - name: report
            depends: mine-twitter && split-twitter && align-europarl && split-europarl && decontaminate-twitter && decontaminate-europarl && audit && finetune-twitter && evaluate-twitter-on-twitter && evaluate-twitter-on-europarl && finetune-europarl && evaluate-europarl-on-twitter && evaluate-europarl-on-europarl && finetune-twitter-europarl && evaluate-twitter-europarl-on-twitter && evaluate-twitter-europarl-on-europarl
            templateRef: {name: yall-report, template: report}
            arguments:
              parameters:
                - {name: task, value: report}
    - name: exit
      steps:
        -   - name: close
              templateRef: {name: yall-run, template: close}
