apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: ablation
  namespace: research
  labels:
    kueue.x-k8s.io/queue-name: team-queue
spec:
  network:
    enableDNSHostnames: true
  replicatedJobs:
  - name: workers
    replicas: 1
    template:
      spec:
        completionMode: Indexed
        parallelism: 2
        completions: 2
        backoffLimit: 0
        template:
          spec:
            containers:
            - name: trainer
              image: registry.example.com/ml/train:2.4
              resources:
                limits:
                  cpu: '32'
                  memory: 256Gi
                  nvidia.com/gpu: '4'
              command:
              - bash
              - -c
              - torchrun --nnodes=2 --node_rank=$JOB_COMPLETION_INDEX --nproc_per_node=4 --master_addr=ablation-workers-0-0.ablation
                --master_port=29500 /app/train.py
              env:
              - name: PYTHONUNBUFFERED
                value: '1'
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: data
                mountPath: /data
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: shared-data
            restartPolicy: Never
