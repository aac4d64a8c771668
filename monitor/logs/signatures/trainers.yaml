# DeepSpeed, Megatron, Hugging Face, Lightning, Keras and others: divergence, and the marks of a run's life.

- name: loss-not-finite
  code: loss-diverged
  weight: fatal
  patterns: |
    found (?:NaN|Inf) in local (?:grad norm|forward loss)
    Unexpected result (?:nan|-?inf)
    Current loss scale already at minimum|Minimum loss scale reached
    NanLossDuringTrainingError|Model diverged with loss = NaN
    (?i)^(?:\w+Error: )?loss is (?:nan|-?inf), stopping training
    ^[\w.]+Error: .*(?i:loss (?:is|became|was) (?:nan|inf|not finite)|(?:nan|non-finite) (?:loss|gradient)|nan (?:detected )?in (?:the )?(?:loss|grad))
    returned nan values in its \d+th output|The total norm .* is non-finite|Invalid loss, terminating training
    ^[\w.]+Error: .*(?i:gradients? (?:is|are) (?:nan|inf)|loss (?:becomes?|contains?|has) (?:an? )?(?:nan|inf)|nan in summary histogram|detected nan and/or inf|there are nan or inf|invalid value \((?:nan|inf)\) encountered)
    (?i)\b(?:aborting|stopping|terminating) training (?:due to|because of) (?:an? )?(?:nan|inf)
  summary: training stopped on a loss or gradient that is not finite
  help: "find the first bad step: if the gradient norm grew before it, check the learning rate and clipping; if not, that batch, the precision and any library that has changed; if it is always one node, its GPU"
  figures: |
    (?i)\brank (?P<which>\d+)
    (?i)iteration[ =#]+(?P<iteration>\d+)
    (?P<what>local grad norm|local forward loss)
  advice: |
    rank {which} found its {what} not finite at iteration {iteration}: if that repeats there (the pod's log may say so), check that batch and any kernel library or precision setting that has changed; if it stays with one node, that GPU
    rank {which} found its {what} not finite: if that repeats at one step, check that batch, the precision and the gradient norm before it; if it stays with one node, that GPU
  matches: |
    AssertionError: Rank 11: found NaN in local grad norm in backward pass before data-parallel communication collective. Device: 3, node: w-0
    Exception: Current loss scale already at minimum - cannot decrease scale anymore. Exiting run.
    Loss is nan, stopping training
    FloatingPointError: Loss became infinite or NaN at iteration=31!
    FloatingPointError: gradients are Nan/Inf
    RuntimeError: Train loss contains a NaN.
    Aborting training due to NaN loss.
  ignores: |2
      check_for_nan_in_loss_and_grad .................. True
    [deepspeed] OVERFLOW! Rank 0 Skipping step. Attempted loss scale: 65536, reducing to 32768
      NaN or Inf found in input tensor.

- name: stage-of-a-step
  tags: [stage]
  weight: fact
  breadth: 9
  patterns: |
    \bTimer \w+ (?:start$|end \()|\b(?:Started|Finished): '\w+'
    ^▶ (?:Preparing|Generating|Processing|Computing|Training|Taking) \w
  summary: a reinforcement-learning trainer says which stage of its step it is in
  matches: |
    [2025-03-04 10:00:39] timer.py:24 - Timer log_probs start
    2025-03-04 10:00:39.134 | INFO | skyrl_train.trainer:train:200 - Finished: 'generate', time cost: 41.20s
    ▶ Training policy...
  ignores: |
    Timer started
    ▶ Setting up data...

- name: world-size-logged
  weight: fact
  breadth: 6
  patterns: |
    dist_world_size=(?P<world_size>\d+)
    ^ *global_world_sizes=\[(?P<world_size2>\d+)
  summary: the launcher states the number of ranks
  matches: |
    [2025-03-04 10:00:39,134] [INFO] [launch.py:164:main] dist_world_size=8
      global_world_sizes=[3]
  ignores: |2
      group_world_size=3

- name: ranks-joined
  tags: [joined]
  weight: began
  breadth: 6
  patterns: |
    All (?:distributed|DDP) processes registered\. Starting (?:ddp )?with (?P<world_size>\d+) processes
    Completed store-based barrier for .*with (?P<world_size2>\d+) nodes
    NCCL INFO .*rank \d+ n[rR]anks \d+ .*Init COMPLETE
    \[Gloo\] Rank \d+ is connected to \d+ peer ranks
    > initialized tensor model parallel|DeepSpeed info: version=
    @tracker All of \d+ nodes getting started
    Connected to (?:distributed )?JAX controller|Coordination agent has successfully connected
    (?i)process group (?:is )?(?:ready|initiali[sz]ed)
  summary: the ranks have found each other
  matches: |
    All distributed processes registered. Starting with 8 processes
    [Gloo] Rank 0 is connected to 1 peer ranks. Expected number of connected peer ranks is : 1
    w-0:70:99 [0] NCCL INFO comm 0x55 rank 0 nranks 8 cudaDev 0 busId 1000 - Init COMPLETE
  ignores: |
    Initializing distributed: GLOBAL_RANK: 0, MEMBER: 1/2

- name: rank-joining
  tags: [joining, answered]
  weight: fact
  breadth: 6
  patterns: |
    [Ii]nitializing (?:ddp|distributed|deepspeed distributed): GLOBAL_RANK: (?P<rank>\d+), MEMBER: \d+/(?P<world_size>\d+)
  summary: a rank waits for the others, and the trainer will say when they have come
  matches: |
    Initializing distributed: GLOBAL_RANK: 2, MEMBER: 3/16
  ignores: |
    Initializing distributed training

- name: rank-sets-out
  tags: [joining]
  weight: fact
  breadth: 8
  patterns: |
    distributed init \(rank (?P<rank>\d+)[,)]
    (?i)\binit(?:iali[sz]ing)?[ _](?:the )?process[ _]group\b.*?(?:[ (,]|global_)rank[ =:]+(?P<rank2>\d+)
  summary: a rank is about to join the others
  matches: |
    | distributed init (rank 3): env://
    Initializing process group with rank=3, world_size=8
  ignores: |
    Initializing process group with local_rank=3

- name: rank-bound
  tags: [places-rank]
  weight: fact
  breadth: 6
  patterns: |
    \[(?P<host>[\w.-]+):\d+\] MCW rank (?P<rank>\d+) (?:bound to|is not bound)
  summary: Open MPI says where a rank runs
  matches: |
    [w-0:00071] MCW rank 1 bound to socket 0[core 2[hwt 0]]: [././B/.]
  ignores: |
    MCW rank order: by slot

- name: rank-announced
  tags: [places-rank]
  weight: began
  breadth: 7
  patterns: |
    (?i)^hello.* from (?:processor|host|node) (?P<host2>[\w.-]+),? \(?rank (?P<rank2>\d+) (?:of|out of|/) (?P<world_size2>\d+)\b
    (?i)^(?:hello.*|i am )?(?:rank|process) (?P<rank>\d+) (?:of|out of|/) (?P<world_size>\d+)\b(?:(?: processes)?,?(?: is)?(?: running)? on (?:(?:host|node|processor):? )?(?P<host>[\w.-]+))?
  summary: a rank is running
  matches: |
    rank 1 of 2 on train-worker-1
    Hello world from processor w-0, rank 0 out of 4 processors
  ignores: |
    Process rank: 0 Bound: N/A

- name: training-begins
  weight: began
  breadth: 6
  patterns: |
    \*\*\*\*\* Running training \*\*\*\*\*
    \[before the start of training step\]
    (?i)\b(?:start(?:ing)?|begin(?:ning)?) (?:the )?training\b|\btraining starts at step
    ^Epoch \d+/\d+$|^Running (?:warmup|benchmark)\.\.\.|^Running warm up
    INFO:tensorflow:(?:Graph was finalized|Done running local_init_op)
    LOCAL_RANK: \d+ - CUDA_VISIBLE_DEVICES
    Start running, host: |Checkpoints will be saved to |Engine run (?:starting|resuming)|Start iterating over samples
    (?i)\b(?:enter(?:ing|ed)?|start(?:ing|ed)?|begin(?:ning)?) (?:the )?(?:main )?(?:train(?:ing)? loop|fit(?:ting)?\b|(?:first )?epoch\b)
    (?i)\btraining (?:has )?(?:started|begins|starts)\b|\btrain(?:ing)? (?:on \d+ samples|for \d+ (?:epochs|steps|iterations))
  summary: the program has reached its training loop
  matches: |
    ***** Running training *****
    Epoch 1/12
    Starting training for 100 epochs...
    03/04 10:00:00 - mmengine - INFO - Checkpoints will be saved to /checkpoints/run1.
    INFO:ignite.engine.engine.Engine:Engine run starting with max_epochs=20.
    Entering the main training loop
    Train on 60000 samples, validate on 10000 samples
  ignores: |
    starting the train job

- name: program-prepares
  weight: began
  breadth: 8
  patterns: |
    (?i)\b(?:(?:down)?loading|tokeni[sz]ing|preprocessing|preparing|building|restoring|resuming|indexing|caching) (?:[\w-]+ ){0,3}(?:model|datasets?|data|checkpoint|weights|tokenizer|index|shards|corpus|vocabulary)(?:[ :,]|\.*$)
    ^(?:Map|Filter|Generating \w+ split|Running tokenizer on \w+)(?: \(num_proc=\d+\))?: +\d
    (?i)\bnumber of (?:trainable )?parameters|\btrainable params\b
    Created (?:TensorFlow )?device \(?/job:
  summary: the program is preparing its model or data
  matches: |
    loading tokenizer and model config
    INFO Restoring states from the checkpoint path at /ckpt
    Map (num_proc=8):  12%
      Number of trainable parameters = 124,439,808
  ignores: |
    Building wheels for collected packages: data
    Preparing metadata (setup.py): started
    Downloading datasets-2.14.0-py3-none-any.whl (492 kB)
    [INFO] [launch.py:152:main] nnodes=2, num_local_procs=4, node_rank=0

- name: checkpoint-begins
  weight: pause
  breadth: 6
  patterns: |
    (?i)\b(?:saving|writing|uploading) (?:\w+ ){0,3}(?:checkpoint|ckpt|snapshot|model|weights|state)
    Checkpoint \S+ is about to be saved|Calling checkpoint listeners before saving
  summary: a checkpoint is being written
  matches: |
    saving checkpoint at iteration     100 to /ckpt/llama13b
    Saving model checkpoint to out/checkpoint-500
  ignores: |2
      successfully saved checkpoint at iteration     100 to /ckpt/llama13b

- name: checkpoint-in-background
  tags: [in-background]
  weight: pause
  breadth: 5
  patterns: |
    (?i)\b(?:scheduled|start(?:ed|ing)|launch(?:ed|ing)) (?:an? )?(?:async\w*|background) (?:checkpoint|save|upload)
    (?i)\b(?:saving|uploading) (?:\w+ ){0,3}(?:checkpoint|model) (?:\S+ ){0,4}(?:asynchronously|in the background)
  summary: a checkpoint is being written while the steps go on
  matches: |
    scheduled an async checkpoint save at iteration 1430 to /data/ckpt
    Saving checkpoint at step 40 asynchronously
  ignores: |2
      async_save ...................................... True

- name: evaluation-begins
  weight: pause
  breadth: 6
  patterns: |
    (?i)\b(?:running|start(?:ing)?|begin(?:ning)?) (?:final |the )?(?:evaluation|validation|prediction|eval)\b
    (?i)(?:^|[ :\]])(?:evaluating|validating)(?:\.\.\.| on | model|$)
  summary: an evaluation is running
  matches: |
    ***** Running Evaluation *****
    Evaluating on 5000 samples
  ignores: |
    evaluation_strategy=steps

- name: compilation-begins
  weight: pause
  breadth: 6
  patterns: |
    (?i)\bcompiling (?:the |each |and loading )?(?:model|module|train|fused kernels|TransformerBlock|graph)
    torchdynamo start tracing|Call compiler with cmd: |Very slow compile\?|^Building extension module 
  summary: code is being compiled
  matches: |
    > compiling and loading fused kernels ...
    Building extension module fused_adam...
  ignores: |
    torch_compile=False

- name: training-ended
  weight: finished
  breadth: 6
  patterns: |
    \[after training is done\]|\[exiting program (?:at iteration|after [\d.]+ minutes)
    (?i)(?:^|[:\]-] +|^\W+)(?:training (?:is |has )?(?:completed?|finished|done)(?: successfully)?|(?:finished|done) training)(?:[.!]+(?: Do not forget.*)?|(?: in| after) \d[^a-z]*(?:[hms][a-z]*[^a-z]*)*|\W*)$
    ^\{'train_runtime':\s
    `Trainer\.fit` stopped: `max_(?:epochs=\d+|steps=\d\d+)` reached
    worker group successfully finished\. Waiting \d+ seconds for other agents
    INFO:tensorflow:Loss for final step
    Job '\S+' succeeded$
  summary: the program says that training is over
  matches: |
    [after training is done] datetime: 2025-03-04 10:11:30
    Training completed. Do not forget to share your model on huggingface.co/models =)
    Finished Training
    2025-03-04 10:11:30 INFO: Training complete in 12m 3s
    `Trainer.fit` stopped: `max_epochs=10` reached.
  ignores: |
    `Trainer.fit` stopped: `max_steps=3` reached.
    Finished training epoch 3
    Epoch 3 training finished
    Training finished for fold 1

- name: trains-on-cpu
  code: gpu-unavailable
  weight: fact
  breadth: 6
  patterns: |
    GPU available: False, used: False
    Process rank: -?\d+, device: cpu,? n_gpu: 0
    No visible GPU is found, setting device to CPU
  summary: the trainer says that it found no GPU and uses the CPU
  matches: |
    GPU available: False, used: False
    WARNING - __main__ - Process rank: 0, device: cpu, n_gpu: 0, distributed training: True
    WARNING: /workspace/src/context.cc:43: No visible GPU is found, setting device to CPU.
  ignores: |
    GPU available: True (cuda), used: True
    TPU available: False, using: 0 TPU cores

- name: trains-on-gpu
  tags: [uses-gpu]
  weight: fact
  breadth: 8
  patterns: |
    GPU available: True.*used: True|Process rank: -?\d+, device: cuda|Created device /\S*device:GPU:
  summary: the trainer says that it uses a GPU
  matches: |
    GPU available: True (cuda), used: True
  ignores: |
    GPU available: True (cuda), used: False

- name: spans-devices
  tags: [spans-devices]
  weight: fact
  breadth: 8
  patterns: |
    (?i)\b(?:tensor|pipeline|model)[ _-]parallel(?:ism)?\b|\bdevice_map\b|\bDataParallel\b|\bus(?:e|ing) (?:[2-9]|\d\d) GPUs|\bn_gpu: [2-9]
  summary: one process may drive several devices
  matches: |
    Wrapping the encoder in DataParallel
    Using 4 GPUs
  ignores: |
    Wrapping the encoder in DistributedDataParallel
