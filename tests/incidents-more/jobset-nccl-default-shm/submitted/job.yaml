apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: fsdp-t4
  namespace: pt
spec:
  replicatedJobs:
  - name: workers
    replicas: 1
    template:
      spec:
        parallelism: 2
        completions: 2
        template:
          spec:
            containers:
            - name: train
              image: registry.example.com/pt/fsdp:2.11
              resources:
                limits:
                  cpu: '40'
                  memory: 160Gi
                  nvidia.com/gpu: '4'
              command:
              - /bin/bash
              - -c
              - torchrun --nnodes=2 --nproc_per_node=4 --node_rank=$JOB_COMPLETION_INDEX --master_addr=fsdp-t4-workers-0-0.fsdp-t4
                --master_port=29500 train.py
              env:
              - name: NCCL_DEBUG
                value: WARN
            restartPolicy: Never
        backoffLimit: 0
