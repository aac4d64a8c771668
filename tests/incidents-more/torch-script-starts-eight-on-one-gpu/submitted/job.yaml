apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: gpt-mp
  namespace: llm
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/llm/megatron:23.12
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '1'
            command:
            - bash
            - -x
            - examples/pretrain_gpt_distributed_with_mp.sh
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
            - name: data
              mountPath: /mnt/data
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: corpus
