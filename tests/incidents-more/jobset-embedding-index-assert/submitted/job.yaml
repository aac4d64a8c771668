apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: gpt-ds
  namespace: llm
spec:
  replicatedJobs:
  - name: w
    replicas: 1
    template:
      spec:
        parallelism: 2
        completions: 2
        template:
          spec:
            containers:
            - name: train
              image: registry.example.com/llm/megatron-ds:2.0
              resources:
                limits:
                  cpu: '24'
                  memory: 200Gi
                  nvidia.com/gpu: '2'
              command:
              - /bin/bash
              - -c
              - torchrun --nnodes=2 --nproc_per_node=2 --node_rank=$JOB_COMPLETION_INDEX --master_addr=gpt-ds-w-0-0.gpt-ds
                --master_port=29500 pretrain_gpt.py
              volumeMounts:
              - name: dshm
                mountPath: /dev/shm
            volumes:
            - name: dshm
              emptyDir:
                medium: Memory
            restartPolicy: Never
        backoffLimit: 0
