apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: gb200-train
  namespace: ml
spec:
  slotsPerWorker: 4
  launcherCreationPolicy: WaitForWorkersReady
  runPolicy:
    cleanPodPolicy: Running
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/ml/nemo:26.02
            resources:
              limits:
                cpu: '8'
                memory: 64Gi
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
            command:
            - mpirun
            - --allow-run-as-root
            - -np
            - '8'
            - python3
            - pretrain.py
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: shared
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/ml/nemo:26.02
            resources:
              limits:
                cpu: '64'
                memory: 768Gi
                nvidia.com/gpu: '4'
              claims:
              - name: channel
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
            command:
            - /usr/sbin/sshd
            - -De
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: shared
          resourceClaims:
          - name: channel
            resourceClaimTemplateName: domain-channel
