# One task of the step evaluate. It reads its options and inputs from the run record.
apiVersion: argoproj.io/v1alpha1
kind: WorkflowTemplate
metadata:
  name: yall-evaluate
spec:
  templates:
    - name: evaluate
      inputs:
        parameters:
          - {name: task}
          - {name: image, value: "{{workflow.parameters.registry}}/evaluate:{{workflow.parameters.tag}}"}
          - {name: cpu, value: "2"}
          - {name: memory, value: 6Gi}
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

    # The task on a GPU, for which it never waits if its output is already stored.
    - name: evaluate-on-gpu
      inputs:
        parameters:
          - {name: task}
          - {name: image, value: "{{workflow.parameters.registry}}/evaluate-cuda:{{workflow.parameters.tag}}"}
          - {name: cpu, value: "2"}
          - {name: memory, value: 6Gi}
          - {name: gpu-resource, value: nvidia.com/gpu}
          - {name: node-selector, value: "{}"}
          - {name: runtime-class, value: "null"}
      steps:
        - - name: look-up
            templateRef: {name: yall-run, template: look-up}
            arguments:
              parameters:
                - {name: task, value: "{{inputs.parameters.task}}"}
        - - name: compute
            when: "{{steps.look-up.outputs.parameters.status}} != cached"
            template: evaluate-cuda
            arguments:
              parameters:
                - {name: task, value: "{{inputs.parameters.task}}"}
                - {name: image, value: "{{inputs.parameters.image}}"}
                - {name: cpu, value: "{{inputs.parameters.cpu}}"}
                - {name: memory, value: "{{inputs.parameters.memory}}"}
                - {name: gpu-resource, value: "{{inputs.parameters.gpu-resource}}"}
                - {name: node-selector, value: "{{inputs.parameters.node-selector}}"}
                - {name: runtime-class, value: "{{inputs.parameters.runtime-class}}"}

    - name: evaluate-cuda
      inputs:
        parameters:
          - {name: task}
          - {name: image}
          - {name: cpu}
          - {name: memory}
          - {name: gpu-resource}
          - {name: node-selector}
          - {name: runtime-class}
      tolerations:
        - {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}
      podSpecPatch: |
        terminationGracePeriodSeconds: 30
        nodeSelector: {{inputs.parameters.node-selector}}
        runtimeClassName: {{inputs.parameters.runtime-class}}
        containers:
          - name: main
            resources:
              requests: {cpu: "{{=500 * asInt(inputs.parameters.cpu)}}m", memory: "{{inputs.parameters.memory}}"}
              limits:
                cpu: "{{inputs.parameters.cpu}}"
                memory: "{{inputs.parameters.memory}}"
                "{{inputs.parameters.gpu-resource}}": 1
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
