
    # The task on a GPU, for which it never waits if its output is already stored.
    - name: ${step}-on-gpu
      inputs:
        parameters:
          - {name: task}
          - {name: image, value: "{{workflow.parameters.registry}}/${step}-cuda:{{workflow.parameters.tag}}"}
          - {name: cpu, value: "${cpu}"}
          - {name: memory, value: ${memory}}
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
            template: ${step}-cuda
            arguments:
              parameters:
                - {name: task, value: "{{inputs.parameters.task}}"}
                - {name: image, value: "{{inputs.parameters.image}}"}
                - {name: cpu, value: "{{inputs.parameters.cpu}}"}
                - {name: memory, value: "{{inputs.parameters.memory}}"}
                - {name: gpu-resource, value: "{{inputs.parameters.gpu-resource}}"}
                - {name: node-selector, value: "{{inputs.parameters.node-selector}}"}
                - {name: runtime-class, value: "{{inputs.parameters.runtime-class}}"}

    - name: ${step}-cuda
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
        terminationGracePeriodSeconds: ${grace}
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
${task}
