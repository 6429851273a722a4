        resources:
          requests: {cpu: 250m, memory: 512Mi}
          limits: {cpu: "2", memory: 512Mi}
