apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: fsdp2-7b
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
        backoffLimit: 20
        template:
          spec:
            containers:
            - name: trainer
              image: registry.example.com/ml/forge:1.2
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
              - train.py
              - --checkpoint.dir
              - /data/ckpt
              env:
              - name: PET_NNODES
                value: '2'
              - name: PET_NPROC_PER_NODE
                value: '8'
              - name: PET_MASTER_ADDR
                value: fsdp2-7b-trainer-0-0.fsdp2-7b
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
            restartPolicy: OnFailure
