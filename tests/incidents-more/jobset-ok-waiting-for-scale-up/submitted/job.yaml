apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: fuji-7b
  namespace: lm
  labels:
    kueue.x-k8s.io/queue-name: team-queue
spec:
  failurePolicy:
    maxRestarts: 3
  replicatedJobs:
  - name: job
    replicas: 1
    template:
      spec:
        parallelism: 4
        completions: 4
        template:
          spec:
            containers:
            - name: train
              image: registry.example.com/lm/axlearn:jax0.4
              resources:
                limits:
                  cpu: '96'
                  memory: 900Gi
                  nvidia.com/gpu: '8'
              command:
              - /bin/bash
              - -c
              - python -m axlearn.common.launch_trainer_main --distributed_coordinator=fuji-7b-job-0-0.fuji-7b:6666 --num_processes=4
                --process_id=$JOB_COMPLETION_INDEX
              volumeMounts:
              - name: dshm
                mountPath: /dev/shm
            volumes:
            - name: dshm
              emptyDir:
                medium: Memory
            restartPolicy: Never
        backoffLimit: 0
