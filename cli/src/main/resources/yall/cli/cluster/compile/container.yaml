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
