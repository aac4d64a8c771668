apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: titan-8b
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
                  vpc.amazonaws.com/efa: '4'
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: data
                mountPath: /data
              command:
              - torchrun
              - -m
              - torchtitan.train
              env:
              - name: NCCL_DEBUG
                value: INFO
              - name: FI_PROVIDER
                value: efa
              - name: PET_NNODES
                value: '2'
              - name: PET_NPROC_PER_NODE
                value: '8'
              - name: PET_MASTER_ADDR
                value: titan-8b-trainer-0-0.titan-8b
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
