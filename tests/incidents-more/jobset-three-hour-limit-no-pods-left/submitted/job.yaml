apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: eval-suite
  namespace: ci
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
            - name: workload
              image: registry.example.com/ci/eval:0.9
              resources:
                limits:
                  cpu: '32'
                  memory: 200Gi
                  nvidia.com/gpu: '4'
              command:
              - /bin/bash
              - -c
              - torchrun --nnodes=2 --nproc_per_node=4 --node_rank=$JOB_COMPLETION_INDEX --master_addr=eval-suite-w-0-0.eval-suite
                --master_port=29500 finetune_and_eval.py
              volumeMounts:
              - name: dshm
                mountPath: /dev/shm
            volumes:
            - name: dshm
              emptyDir:
                medium: Memory
            restartPolicy: Never
        backoffLimit: 0
        activeDeadlineSeconds: 10800
