# One task of the step ${step}. It reads its options and inputs from the run record.
apiVersion: argoproj.io/v1alpha1
kind: WorkflowTemplate
metadata:
  name: yall-${step}
spec:
  templates:
    - name: ${step}
      inputs:
        parameters:
          - {name: task}
          - {name: image, value: "{{workflow.parameters.registry}}/${step}:{{workflow.parameters.tag}}"}
          - {name: cpu, value: "${cpu}"}
          - {name: memory, value: ${memory}}
      # Quantities take no parameters, so they are patched in.
      podSpecPatch: |
        terminationGracePeriodSeconds: ${grace}
        containers:
          - name: main
            resources:
              requests: {cpu: "{{=500 * asInt(inputs.parameters.cpu)}}m", memory: "{{inputs.parameters.memory}}"}
              limits: {cpu: "{{inputs.parameters.cpu}}", memory: "{{inputs.parameters.memory}}"}
${task}
