# The tasks around the steps. The run's id is the workflow's name.
apiVersion: argoproj.io/v1alpha1
kind: WorkflowTemplate
metadata:
  name: yall-run
spec:
  templates:
    # Resolves the parameters, waits for uploads if told to, and writes the run record.
    - name: open
      inputs:
        parameters:
          - {name: experiment}
          # An empty value leaves the experiment's own.
          - {name: model, value: ""}
          - {name: learning-rate, value: ""}
          - {name: epochs, value: ""}
          - {name: seeds, value: ""}
          - {name: await-uploads, value: "false"}
      # A lost pod is retried. Status 2 (configuration) and 3 (input data) would only come again.
      retryStrategy:
        limit: 3
        expression: lastRetry.exitCode not in ["2", "3"]
        backoff: {duration: 5s, factor: 2}
      container:
        image: "{{workflow.parameters.registry}}/yall:{{workflow.parameters.tag}}"
        command: [/app/run, yall.cli.cluster.pod.OpenRun]
        args:
          - --store={{workflow.parameters.store}}
          - --run={{workflow.name}}
          - --experiment={{inputs.parameters.experiment}}
          - --set=finetune.model={{inputs.parameters.model}}
          - --set=finetune.learning-rate={{inputs.parameters.learning-rate}}
          - --set=finetune.epochs={{inputs.parameters.epochs}}
          - --set=seeds={{inputs.parameters.seeds}}
          - --await-uploads={{inputs.parameters.await-uploads}}
        resources:
          requests: {cpu: 250m, memory: 512Mi}
          limits: {cpu: "2", memory: 512Mi}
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

    # Finishes a task if its output is stored. Its status is then cached, and otherwise missing.
    - name: look-up
      inputs:
        parameters:
          - {name: task}
          - {name: image, value: "{{workflow.parameters.registry}}/yall:{{workflow.parameters.tag}}"}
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
          - --look-up
        resources:
          requests: {cpu: 250m, memory: 512Mi}
          limits: {cpu: "2", memory: 512Mi}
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

    # The exit handler: ends the run record, and completes and closes the runs in MLflow.
    - name: close
      outputs:
        parameters:
          - {name: result, valueFrom: {path: /tmp/result.json, default: ""}}
      # A lost pod is retried. Status 2 (configuration) and 3 (input data) would only come again.
      retryStrategy:
        limit: 3
        expression: lastRetry.exitCode not in ["2", "3"]
        backoff: {duration: 5s, factor: 2}
      container:
        image: "{{workflow.parameters.registry}}/yall:{{workflow.parameters.tag}}"
        command: [/app/run, yall.cli.cluster.pod.CloseRun]
        args:
          - --store={{workflow.parameters.store}}
          - --run={{workflow.name}}
          - --result=/tmp/result.json
        resources:
          requests: {cpu: 250m, memory: 512Mi}
          limits: {cpu: "2", memory: 512Mi}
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
