      outputs:
        parameters:
          - {name: status, valueFrom: {path: /tmp/status, default: failed}}
${retry}
      container:
        image: "{{inputs.parameters.image}}"
        command: [/app/run, yall.runner.pod.RunTask]
        args:
          - --store={{workflow.parameters.store}}
          - --run={{workflow.name}}
          - --task={{inputs.parameters.task}}
          - --status=/tmp/status
${container}
