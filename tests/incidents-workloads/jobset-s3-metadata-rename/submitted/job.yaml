apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: llama-pt
  namespace: ml
spec:
  network:
    enableDNSHostnames: true
    publishNotReadyAddresses: true
  replicatedJobs:
  - name: trainer
    replicas: 1
    template:
      spec:
        parallelism: 2
        completions: 2
        completionMode: Indexed
        backoffLimitPerIndex: 0
        template:
          spec:
            containers:
            - name: trainer
              image: registry.example.com/ml/torchtitan:0.1
              resources:
                limits:
                  cpu: '64'
                  memory: 768Gi
                  nvidia.com/gpu: '8'
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: data
                mountPath: /data
              command:
              - torchrun
              - -m
              - torchtitan.train
              - --job.config_file
              - /data/run.toml
              - --checkpoint.enable
              env:
              - name: PET_NNODES
                value: '2'
              - name: PET_NPROC_PER_NODE
                value: '8'
              - name: PET_MASTER_ADDR
                value: llama-pt-trainer-0-0.llama-pt
              - name: PET_MASTER_PORT
                value: '29500'
              - name: PET_NODE_RANK
                valueFrom:
                  fieldRef:
                    fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: shared
            restartPolicy: Never
