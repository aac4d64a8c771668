apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: grpo-colocate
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
              image: registry.example.com/ml/trl:0.24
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
              - grpo.py
              - --use_vllm
              - 'true'
              - --vllm_mode
              - colocate
              env:
              - name: NCCL_DEBUG
                value: INFO
              - name: PET_NNODES
                value: '2'
              - name: PET_NPROC_PER_NODE
                value: '8'
              - name: PET_MASTER_ADDR
                value: grpo-colocate-trainer-0-0.grpo-colocate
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
                sizeLimit: 3Gi
            - name: data
              persistentVolumeClaim:
                claimName: shared
            restartPolicy: OnFailure
