apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: maxtext-8b
  namespace: default
  annotations:
    alpha.jobset.sigs.k8s.io/exclusive-topology: cloud.google.com/gke-nodepool
spec:
  failurePolicy:
    maxRestarts: 3
  network:
    enableDNSHostnames: true
    publishNotReadyAddresses: true
  replicatedJobs:
  - name: node
    replicas: 1
    template:
      spec:
        completionMode: Indexed
        completions: 4
        parallelism: 4
        backoffLimit: 12
        template:
          spec:
            containers:
            - name: trainer
              image: registry.example.com/research/maxtext:2026.06
              resources:
                limits:
                  cpu: 96
                  memory: 900Gi
                  nvidia.com/gpu: 8
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: shared
                mountPath: /mnt/shared
              command:
              - python3
              - -m
              - MaxText.train
              - MaxText/configs/base.yml
              - model_name=llama3.1-8b
              - hardware=gpu
              - steps=20000
              - base_output_directory=/mnt/shared/out
              - jax_distributed_initialization_timeout=14400
              env:
              - name: NNODES
                value: '4'
              - name: NODE_RANK
                valueFrom:
                  fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
              - name: JAX_COORDINATOR_IP
                value: maxtext-8b-node-0-0.maxtext-8b
              - name: JAX_COORDINATOR_PORT
                value: '1234'
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: shared
              persistentVolumeClaim:
                claimName: team-shared
            restartPolicy: Never
