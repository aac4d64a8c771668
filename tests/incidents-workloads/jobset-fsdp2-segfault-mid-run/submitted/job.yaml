apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: fsdp2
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
        parallelism: 3
        completions: 3
        completionMode: Indexed
        backoffLimitPerIndex: 0
        template:
          spec:
            containers:
            - name: trainer
              image: registry.example.com/ml/titan:0.1
              resources:
                limits:
                  cpu: '64'
                  memory: 768Gi
                  nvidia.com/gpu: '8'
                  rdma/hca: '1'
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: data
                mountPath: /data
              command:
              - torchrun
              - train.py
              env:
              - name: PET_NNODES
                value: '3'
              - name: PET_NPROC_PER_NODE
                value: '8'
              - name: PET_MASTER_ADDR
                value: fsdp2-trainer-0-0.fsdp2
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
