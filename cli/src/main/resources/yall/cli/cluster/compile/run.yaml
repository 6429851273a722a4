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
${retry}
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
${small}
${container}

    # Finishes a task if its output is stored. Its status is then cached, and otherwise missing.
    - name: look-up
      inputs:
        parameters:
          - {name: task}
          - {name: image, value: "{{workflow.parameters.registry}}/yall:{{workflow.parameters.tag}}"}
${lookUp}

    # The exit handler: ends the run record, and completes and closes the runs in MLflow.
    - name: close
      outputs:
        parameters:
          - {name: result, valueFrom: {path: /tmp/result.json, default: ""}}
${retry}
      container:
        image: "{{workflow.parameters.registry}}/yall:{{workflow.parameters.tag}}"
        command: [/app/run, yall.cli.cluster.pod.CloseRun]
        args:
          - --store={{workflow.parameters.store}}
          - --run={{workflow.name}}
          - --result=/tmp/result.json
${small}
${container}
