apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: nvl72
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
              image: registry.example.com/ml/megatron:26.04
              resources:
                limits:
                  cpu: '64'
                  memory: 768Gi
                  nvidia.com/gpu: '4'
                claims:
                - name: channel
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: data
                mountPath: /data
              command:
              - torchrun
              - pretrain_gpt.py
              env:
              - name: PET_NNODES
                value: '3'
              - name: PET_NPROC_PER_NODE
                value: '4'
              - name: PET_MASTER_ADDR
                value: nvl72-trainer-0-0.nvl72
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
            resourceClaims:
            - name: channel
              resourceClaimTemplateName: domain-channel
