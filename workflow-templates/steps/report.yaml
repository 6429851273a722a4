# One task of the step report. It reads its options and inputs from the run record.
apiVersion: argoproj.io/v1alpha1
kind: WorkflowTemplate
metadata:
  name: yall-report
spec:
  templates:
    - name: report
      inputs:
        parameters:
          - {name: task}
          - {name: image, value: "{{workflow.parameters.registry}}/report:{{workflow.parameters.tag}}"}
          - {name: cpu, value: "1"}
          - {name: memory, value: 1Gi}
      # Quantities take no parameters, so they are patched in.
      podSpecPatch: |
        terminationGracePeriodSeconds: 30
        containers:
          - name: main
            resources:
              requests: {cpu: "{{=500 * asInt(inputs.parameters.cpu)}}m", memory: "{{inputs.parameters.memory}}"}
              limits: {cpu: "{{inputs.parameters.cpu}}", memory: "{{inputs.parameters.memory}}"}
      outputs:
        parameters:
          - {name: status, valueFrom: {path: /tmp/status, default: failed}}
      # A lost pod is retried. Status 2 (configuration) and 3 (input data) would only come again.
      retryStrategy:
        limit: 3
        expression: lastRetry.exitCode not in ["2", "3"]
        backoff: {duration: 5s, factor: 2}
      container:
        image: "{{inputs.parameters.image}}"
        command: [/app/run, yall.runner.pod.RunTask]
        args:
          - --store={{workflow.parameters.store}}
          - --run={{workflow.name}}
          - --task={{inputs.parameters.task}}
          - --status=/tmp/status
        imagePullPolicy: IfNotPresent
        envFrom:
          - configMapRef: {name: yall-settings, optional: true}
          - secretRef: {name: yall-secrets, optional: true}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
        volumeMounts:
          - {name: store, mountPath: /store}
          - {name: tmp, mountPath: /tmp}
