apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: video-vae
  namespace: default
spec:
  network:
    enableDNSHostnames: true
    publishNotReadyAddresses: true
  replicatedJobs:
  - name: node
    replicas: 1
    template:
      spec:
        completionMode: Indexed
        completions: 2
        parallelism: 2
        backoffLimit: 0
        template:
          spec:
            containers:
            - name: trainer
              image: registry.example.com/vision/vae-jax:0.5.3
              resources:
                limits:
                  cpu: 96
                  memory: 900Gi
                  nvidia.com/gpu: 8
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: shared
                mountPath: /mnt/shared
              command:
              - python
              - -u
              - /app/train.py
              env:
              - name: NUM_NODES
                value: '2'
              - name: COORDINATOR_ADDRESS
                value: video-vae-node-0-0.video-vae:1234
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: shared
              persistentVolumeClaim:
                claimName: team-shared
            restartPolicy: Never
