apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: wmt-big
  namespace: mt
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/mt/fairseq:0.6.2
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '1'
            command:
            - /bin/bash
            - -c
            - python train.py /mnt/data/wmt16 --arch transformer_vaswani_wmt_en_de_big --distributed-world-size $WORLD_SIZE
              --distributed-rank $RANK --distributed-init-method tcp://$MASTER_ADDR:$MASTER_PORT --log-format simple --log-interval
              100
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
              claimName: wmt
    Worker:
      replicas: 2
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/mt/fairseq:0.6.2
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '1'
            command:
            - /bin/bash
            - -c
            - python train.py /mnt/data/wmt16 --arch transformer_vaswani_wmt_en_de_big --distributed-world-size $WORLD_SIZE
              --distributed-rank $RANK --distributed-init-method tcp://$MASTER_ADDR:$MASTER_PORT --log-format simple --log-interval
              100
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
              claimName: wmt
