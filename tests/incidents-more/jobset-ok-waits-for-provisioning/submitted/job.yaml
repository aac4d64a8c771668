apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: dws-pretrain
  namespace: llm
  labels:
    kueue.x-k8s.io/queue-name: team-queue
spec:
  suspend: true
  replicatedJobs:
  - name: workers
    replicas: 1
    template:
      spec:
        parallelism: 4
        completions: 4
        template:
          spec:
            containers:
            - name: trainer
              image: registry.example.com/llm/titan:0.2
              resources:
                limits:
                  cpu: '96'
                  memory: 900Gi
                  nvidia.com/gpu: '8'
              command:
              - /bin/bash
              - -c
              - torchrun --nnodes=4 --nproc_per_node=8 --node_rank=$JOB_COMPLETION_INDEX --master_addr=dws-pretrain-workers-0-0.dws-pretrain
                --master_port=29500 train.py
              volumeMounts:
              - name: dshm
                mountPath: /dev/shm
            volumes:
            - name: dshm
              emptyDir:
                medium: Memory
            restartPolicy: Never
        backoffLimit: 0
