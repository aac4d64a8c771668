import pytest

from tests.logs.scanning import START, scan, stamped

TRAINING = {
    "tqdm": " {n}%|██        | {n}/200 [00:{n}<04:30,  1.50s/it]",
    "tqdm without a meter": " {n}% {n}/200 [00:{n}<04:30,  1.50s/it]",
    "tqdm without total": "{n}it [00:{n},  1.50s/it]",
    "lightning": "Epoch 3:  10%|█  | {n}/200 [00:30<04:30,  1.50s/it, v_num=0, train_loss=2.352]",
    "lightning rich": "Epoch 3/9 ━━━━╸━━━━━ {n}/200 0:00:30 • 0:04:30 1.50it/s v_num: 0",
    "keras 2": " {n}/469 [=>............................] - ETA: 58s - loss: 0.8162 - accuracy: 0.8090",
    "keras 3": "\x1b[1m {n}/469\x1b[0m \x1b[32m━━\x1b[0m\x1b[37m━━━━\x1b[0m \x1b[1m9s\x1b[0m 21ms/step - loss: 0.81",
    "megatron": " [2026-01-05 10:03:20] iteration       {n}/    5000 | consumed samples:         1024 | elapsed time per iteration (ms): 10024.0 | lm loss: 2.44E+00 | loss scale: 1.0 | number of skipped iterations:   0 |",
    "nemo": "Training epoch 0, iteration {n}/49 | lr: 2.9e-06 | global_batch_size: 512 | reduced_train_loss: 11.03",
    "deepspeed": "w-0.job.svc: [2026-01-05 10:11:40,900] [INFO] [logging.py:96:log_dist] [Rank 0] step={n}, skipped=7, lr=[0.001]",
    "torchtitan": "[rank0]:[titan] 2026-01-05 10:00:01,2 - root - INFO - \x1b[31mstep: {n}  \x1b[32mloss:  8.1234  \x1b[36mmemory: 1.39GiB(1.75%)",
    "xgboost": "(Actor pid=7011, ip=10.0.1.12) [{n}]\ttrain-logloss:0.67647\ttrain-error:0.30097",
    "lightgbm": "[{n}]\tvalid_0's binary_logloss: 0.61",
    "catboost": "{n}:\tlearn: 0.6765\ttotal: 51ms\tremaining: 5s",
    "json": '{{"level": "info", "loss": 2.35, "val_loss": 2.5, "step": {n}, "error": null}}',
    "json global step": '{{"train/global_step": {n}, "train/loss": 1.2}}',
    "estimator": "INFO:tensorflow:loss = 2.3946, step = {n} (30.012 sec)",
    "mnist": "[1,0]<stdout>:Train Epoch: 1 [{n}/60000 (1%)]\tLoss: 2.3910",
    "imagenet": "Epoch: [1][  {n}/1563]\tTime  3.012 ( 3.004)\tLoss 4.4020e+00",
    "mmengine": "01/05 10:00:00 - mmengine - INFO - Epoch(train)  [1][ {n}/7330]  lr: 1.9e-03  eta: 9:00:00  loss: 2.1",
    "paddle": "[Train][Epoch 1/120][Iter: {n}/5005]lr: 0.1, CELoss: 6.9, ips: 300 samples/s",
    "fairseq": "train_inner | epoch 001:    {n} / 1500 loss=9.1, ppl=500, num_updates={n}, lr=1e-5",
    "verl": "step:{n} - actor/pg_loss:0.01 - perf/throughput:900",
    "bare count": "{n}/20000 train_loss: 3.3339 tok/s: 7726831",
    "index": "[main][INFO] - iteration index: {n}, batch loss: 63.4",
    "composer": "[batch={n}/4800]:",
    "horovod benchmark": "Iter #{n}: 311.4 img/sec per GPU",
    "tf benchmark": "{n}\timages/sec: 311.4 +/- 0.3 (jitter = 1.2)\t7.9",
    "detectron2": "[08/17 21:29:44 d2.utils.events]:  eta: 1 day, 11:14:26  iter: {n}  total_loss: 1.709  loss_cls: 0.36",
    "timm": "Train: 3 [  {n}/1251 (  4%)]  Loss: 6.91 (6.92)  Time: 0.5s, 2000.1/s  LR: 1.0e-05",
    "fairseq json": 'INFO | train_inner | {{"epoch": 1, "update": 0.0{n}, "loss": "9.1", "num_updates": "{n}"}}',
    "maxtext": "completed step: {n}, seconds: 10.0, TFLOP/s/device: 161.2, total_weights: 1048576, loss: 7.3",
    "ray train": "Training finished iteration {n} at 2026-01-05 10:00:00. Total running time: 1min {n}s",
    "ultralytics": "  1/100   2.5G   1.2   1.3   200   640: 12% ━─────────── {n}/80 5.2it/s 1.5s<12s",
    "epochs": "Epoch {n}, accuracy 0.9",
    "bare": "finished step {n}",
    "float step": "{{'loss': 2.1, 'step': {n}.0, 'lr': 0.1}}",
    "step index": "step_idx: {n}, epoch: 0, batch: 3, avg loss: 8.12",
    "global step last": "epoch 2 step 3/50 global_step {n} loss 1.2",
    "mlperf": ':::MLLOG {{"key": "tracked_stats", "value": {{"train_loss": 3.6}}, "metadata": {{"lineno": 4, "step": {n}.0}}}}',
    "openrlhf": "(PPOTrainer pid=7) INFO 01-05 10:00:00 ppo_trainer.py:1] ✨ Global step {n}: {{'policy_loss': 0.1, 'reward': 0.5}}",
    "nemo-rl": "========================= Step {n}/300 =========================",
    "skyrl": "(skyrl_entrypoint pid=7) Training Batches Processed:   4%|  | {n}/140 [09:30<3:32:10, 95.00s/it]",
    "slime": "(Actor pid=7) [2026-01-05 10:00:00] model.py:641 - step {n}: {{'train/loss': 0.1, 'train/step': {n}}}",
    "bar with a name of its own": "resnet:  1%| | {n}/9000 [00:30<2:04:30, 1.50s/it]",
    "range of steps": "TimeHistory: 43.2 seconds, 9475.3 examples/second between steps 1{n} and {n}",
    "plural": "INFO: Iters: {n}/20000 || Lr: 0.013 || Task Loss: 6.68",
    "step over its limit": "{{'loss': 0.9, 'epoch': 0.1, 'global_step/max_steps': '{n}/90'}}",
    "a figure named after the step": '{{"step/total_tokens": 4096, "step/max_steps": 90, "step": {n}, "loss": 0.5}}',
    "step with a stage": "step {n}: Timer train end (elapsed: 9.1s) lr 0.1",
    "underscored": "training_iteration: {n}",
}
LIFE = {
    "download": "model.safetensors:  {n}%|█  | {n}0M/4.98G [00:30<04:30, 52.1MB/s]",
    "tokenising": "Running tokenizer on dataset:   9%|  | {n}000/2969526 [29:55<4:48:08, 155.57 examples/s]",
    "shards": "Loading checkpoint shards:  20%|██ | {n}/30 [00:40<02:40,  6.67s/it]",
    "validation bar": "Validation DataLoader 0:  20%|██ | {n}/300 [00:40<02:40,  6.67it/s]",
    "evaluation lines": "eval step {n}/500 loss 1.9",
    "keras download": "{n}000/170498071 [>.............................] - ETA: 58s",
    "tokenising lines": "Tokenizing batch {n}/100",
    "pip": "   ━━━━━━━━━━━━━━━━━━━━ {n}/30 [torch]",
    "detectron2 inference": "Inference done {n}/5000. Dataloading: 0.001 s/iter. ETA=0:04:00",
    "a library's bar": "[slime-pp_0] Update weights:  20%|██ | {n}/30 [00:04<00:16,  6.67it/s]",
    "rollouts": "Decode batch [{n}], #running-req: 3, gen throughput (token/s): 91.2",
    "a short bar too fast for steps": "100%|██| {n}/227 [00:00<00:00, 25410.53it/s]",
    "a bar too fast for steps": " 1%| | {n}/136710 [00:01<00:13, 9644.66it/s]",
    "files": "processed {n} files",
    "unknown counter": "t={n} energy=-3.25",
    "table": "{n}   0.532   0.91",
    "percentage": "copying dataset: {n}.5%",
    "validation loss": "val_loss: 0.{n}",
}
CHATTER = {
    "heartbeat": "heartbeat {n} sent",
    "retry": "connection failed, retry {n}/100",
    "attempt": "Attempt {n}: server unavailable",
    "polling": "waiting for the lock (iteration {n})",
    "elapsed": "Training in progress ({n}0 seconds since last restart).",
    "clock": "2026-01-05 10:{n}:00,123 INFO all is quiet",
    "date": "Mon Jan {n} 10:00:00 UTC 2026",
    "pid": "spawned helper pid={n}00",
    "address": "request from 10.0.0.{n}:5{n}00",
    "id": "trace 7f3a{n}bc9d{n}e0 flushed",
    "gauge": "gpu util 100% mem {n}000 MiB",
    "probe": '10.0.0.1 - - "GET /metrics HTTP/1.1" 200 {n}',
    "nccl": "w-0:74:74 [3] NCCL INFO transport/nvls.cc:{n} -> 1",
    "nccl, cut": "[{n}] NCCL INFO channel.cc:56 -> 1",
    "same step": "step 100 loss 2.0",
    "same step, new time": "status: still at step 100 after {n}s",
    "same loss": "[10:{n}:00] latest loss: 2.31",
    "waiting bar": "Waiting for workers:  {n}%|█ | {n}/600 [00:{n}<09:00,  1.00s/it]",
    "warning": "wandb: ERROR Error while calling W&B API: {n} files not sent",
}


def lines_of(template, first=11, last=20):
    return [template.format(n=n) for n in range(first, last + 1)]


def steps(numbers, loss="2.0"):
    return [f"step {n} loss {loss}" for n in numbers]


@pytest.mark.parametrize("template", TRAINING.values(), ids=TRAINING)
def test_training_format_gives_its_step(template):
    digest = scan(stamped(lines_of(template), every=10))
    assert (digest.step, digest.last_progress_at, digest.longest_gap) == (20, START + 90, 10)
    assert digest.progress_count >= 9
    assert digest.diverged_since is None


@pytest.mark.parametrize("template", LIFE.values(), ids=LIFE)
def test_other_work_is_life_but_no_step(template):
    digest = scan(stamped(lines_of(template), every=10))
    assert (digest.progress_count, digest.last_novel_at) == (0, START + 90)


@pytest.mark.parametrize("template", CHATTER.values(), ids=CHATTER)
def test_chatter_is_neither_progress_nor_life(template):
    digest = scan(stamped(steps([99, 100]) + lines_of(template), every=100))
    assert (digest.step, digest.last_progress_at, digest.last_output_at) == (100, START + 100, START + 1100)
    assert digest.last_novel_at <= START + 200


def test_bar_that_is_first_drawn_where_it_resumes_has_made_no_step():
    drawn = "Training Progress:  23%|██ | 100/435 [00:00<?, ?it/s]"
    assert scan(stamped([drawn])).progress_count == 0
    assert scan(stamped([drawn, "Training Progress:  23%|██ | 101/435 [00:30<2:47:00, 30.00s/it]"])).step == 101


@pytest.mark.parametrize(("rate", "step"), [("4000.00", None), ("120.00", 60)])
def test_bar_of_under_a_second_is_judged_by_its_rate(rate, step):
    assert scan(stamped(["  0%| | 0/60 [00:00<?, ?it/s]", f"100%|██| 60/60 [00:00<00:00, {rate}it/s]"])).step == step


def test_unlabelled_bar_that_is_first_seen_at_its_end_is_no_step():
    assert scan(stamped(["100%|██| 40/40 [00:10<00:00, 4.00it/s]"] * 2)).progress_count == 0


@pytest.mark.parametrize("figure", ["0.17", "nan"])
def test_table_that_names_only_parts_of_the_loss_gives_steps_and_no_divergence(figure):
    rows = [f"  {n}/99   8.6G   {figure}   0.01   0.02" for n in range(1, 6)]
    digest = scan(stamped(["  Epoch   gpu_mem   box   obj   cls", *rows], every=60))
    assert (digest.step, digest.diverged_steps) == (5, 0)


def test_loss_after_a_finished_evaluation_belongs_to_the_bar_around_it():
    evaluation = [f" 1%| | {n}/30 [00:05<00:05, 3.0it/s]" for n in (0, 15, 30)]
    lines = []
    for n in (300, 600, 900):
        lines += [f"{{'loss': 0.{n}, 'epoch': 0.{n}}}", f" 1%| | {n}/900 [05:00<05:00, 1.5it/s]", *evaluation]
    assert scan(stamped(lines, every=60)).step == 900


def test_new_wordings_are_life():
    assert scan(stamped(["opening data", "building vocabulary", "opening data"])).last_novel_at == START + 1


def test_configuration_is_no_progress():
    lines = [
        "max_steps: 1000",
        "warmup_steps=50 lr=0.1",
        "  Num Epochs = 3",
        "Total optimization steps = 900",
        "Resuming from step 400",
    ]
    lines += [
        "Step 1: download",
        "Step 2: unpack",
        "batch_size: 64, lr: 0.1",
        "  0%|   | 0/100 [00:00<?, ?it/s]",
        "Epoch 1/12",
    ]
    lines += [
        "Namespace(batch=32, lr=0.1, epochs=3)",
        "config: steps=1000 lr=0.001",
        "{'lr': 0.1, 'epoch': 100, 'seed': 1}",
    ]
    lines += ["box_loss: 7.5", "cls_loss: 0.5", "  initial_loss_scale ...... 4096"]
    lines += ["saving checkpoint at iteration 400 to /ckpt", "RuntimeError: bad batch at step 7, lr 0.1"]
    assert [line for line in lines if scan(stamped([line])).progress_count] == []
    assert scan(stamped(lines)).progress_count == 0


def test_hugging_face_dicts_advance_while_their_epoch_stands_still():
    digest = scan(stamped([f"{{'loss': 2.{n}, 'learning_rate': 2e-05, 'epoch': 0.0}}" for n in range(5)]))
    assert (digest.progress_count, digest.step) == (5, None)


@pytest.mark.parametrize("template", ["loss: 0.{n}", "[5, {n}00] loss: 2.{n}", "E:5 I:{n} loss=0.{n} lr=0.1"])
def test_changing_loss_is_progress_without_a_known_counter(template):
    digest = scan(stamped(lines_of(template)))
    assert (digest.progress_count, digest.step, digest.last_progress_at) == (9, None, START + 9)


def test_loss_that_changes_within_an_epoch_is_progress():
    assert scan(stamped(lines_of("Epoch 3, loss 0.{n}"), every=60)).last_progress_at == START + 540
    assert scan(stamped(["Epoch 3, loss 0.5"] * 10, every=60)).last_progress_at == START
    assert scan(stamped(lines_of("[rank{n}]: Epoch 3, loss 0.{n}"), every=0.1)).progress_count == 1


def test_estimator_that_prints_only_its_rate_advances():
    assert scan(stamped(lines_of("INFO:tensorflow:global_step/sec: 1.{n}"))).progress_count == 10


def test_keras_without_a_bar_advances_by_its_epochs():
    lines = [line for n in range(1, 5) for line in (f"Epoch {n}/9", "469/469 - 60s - loss: 0.7 - 128ms/step")]
    assert scan(stamped(lines, every=30)).last_progress_at >= START + 180


def test_counter_that_starts_again_each_epoch_keeps_advancing():
    digest = scan(stamped([f"epoch {e} batch {b}/30 loss 1.0" for e in (1, 2) for b in (10, 20, 30)][:-1]))
    assert (digest.progress_count, digest.epoch, digest.step, digest.highest_step) == (5, 2, 20, 20)


@pytest.mark.parametrize("template", ["step {} loss 2.0", "done with step {}"])
def test_run_that_goes_back_to_a_checkpoint_advances_again(template):
    digest = scan(stamped([template.format(n) for n in [*range(990, 1001), *range(900, 910)]]))
    assert (digest.step, digest.highest_step, digest.last_progress_at) == (909, 1000, START + 20)


def test_ranks_that_report_where_they_stopped_make_no_progress():
    digest = scan(stamped(steps([99, 100]) + [f"rank is at step {n}" for n in (98, 99, 100)] * 20))
    assert digest.last_progress_at <= START + 4


def test_step_outranks_other_counters():
    lines = [line for n in range(1, 40) for line in (f"global_step {n * 100} loss 1.0", f"batch {n}/50 loss 1.0")]
    assert scan(stamped(lines)).step == 3900


def test_unlabelled_evaluation_bar_does_not_become_the_step():
    bars = [f" 1%| | {n}/9000 [00:01<09:00, 1.0it/s]" for n in range(1, 6)] + [
        f" 1%| | {n}/80 [00:01<01:00, 1.0it/s]" for n in range(1, 60)
    ]
    digest = scan(stamped(bars))
    assert (digest.step, digest.total_steps) == (5, 9000)


def test_training_bar_takes_the_step_from_an_inner_bar_that_came_first():
    inner = [f" 1%| | {n}/32 [00:{n:02}<01:00, 2.1s/it]" for n in (0, 16, 32)]
    rounds = [
        [*inner, f"{{'loss': 0.{n}, 'epoch': 0.1}}", f"Train: 1%| | {n}/900 [02:00<9:00:00, 99.0s/it]"]
        for n in range(1, 6)
    ]
    assert scan(stamped([line for lines in (*rounds, inner) for line in lines], every=10)).step == 5


@pytest.mark.parametrize(
    "template", ["ValueError: step {n} - no action, reward 0", "filling: cur_batch={n}, dropped=3"]
)
def test_count_in_an_exception_or_size_of_a_batch_is_no_step(template):
    assert scan(stamped(lines_of(template))).progress_count == 0


def test_loss_that_changes_behind_one_bare_count_is_progress():
    assert scan(stamped(lines_of("[3/10] loss: 2.{n}"), every=30)).last_progress_at == START + 270


def test_evaluation_after_the_last_step_does_not_become_the_step_and_a_second_training_does():
    def bar(total):
        return [f" 1%| | {n}/{total} [00:01<09:00, 1.0it/s]" for n in range(1, total + 1)]

    loss = "{'loss': 3.9, 'learning_rate': 1e-05, 'epoch': 1.0}"
    trained = [*bar(90), *bar(24), loss, *bar(4), *bar(50)]
    assert scan(stamped(trained)).step == 24
    assert scan(stamped([*trained, *bar(12)[:5], loss.replace("3.9", "2.1"), *bar(12)[5:]])).step == 12


def test_cadence_survives_a_long_dense_log():
    log = stamped(steps(range(1, 3001)), every=0.5) + stamped(steps(range(3001, 6001)), every=0.5, start=2400)
    digest = scan(log)
    assert digest.longest_gap == 900.5
    assert (digest.first_step, digest.step, digest.progress_count) == (1, 6000, 6000)
    assert (digest.usual_rate, digest.recent_rate, digest.slow_since) == (2, 2, None)


def test_losses_with_no_counter_are_not_slow_for_being_sampled_and_can_still_be_found_slow():
    losses = [f"{{'loss': {3 - number / 1000:.4f}, 'epoch': {number / 1000:.3f}}}" for number in range(1, 1220)]
    log = stamped(losses[:1200], every=1)
    assert (scan(log).slow_since, scan(log).usual_rate, scan(log).recent_rate) == (None, 1, 1)
    assert scan(log + stamped(losses[1200:], every=25, start=1225)).slow_since is not None


def test_slowdown_is_dated_and_clears():
    log = stamped(steps(range(1, 62)), every=10) + stamped(steps(range(62, 70)), every=100, start=700)
    slow = scan(log)
    assert (slow.slow_since, slow.usual_rate, slow.recent_rate) == (START + 600, 0.1, 0.01)
    assert scan(log + stamped(steps(range(70, 80)), every=10, start=1410)).slow_since is None


def test_loss_that_stays_non_finite_has_diverged():
    log = stamped(steps(range(1, 4)) + steps(range(4, 9), "nan"))
    digest = scan(log)
    assert (digest.diverged_since.text, digest.diverged_steps) == ("step 4 loss nan", 5)
    assert scan(log + stamped(steps([9]), start=9)).diverged_since is None


def test_every_step_skipped_has_diverged():
    assert scan(stamped([f"step={n}, skipped={n - 90}, lr=[0.1]" for n in range(100, 160, 10)])).diverged_steps == 5
    assert scan(stamped([f"step={n}, skipped={n // 10}, lr=[0.1]" for n in range(100, 160, 10)])).diverged_steps == 0


def test_loss_scaler_that_settles_has_not_diverged():
    overflow = "[deepspeed] OVERFLOW! Rank 0 Skipping step. Attempted loss scale: {}, reducing to {}"
    settling = scan(stamped([overflow.format(2**n, 2 ** (n - 1)) for n in range(32, 12, -1)]))
    assert (settling.diverged_since, settling.last_novel_at) == (None, START + 19)
    assert scan(stamped([overflow.format(1, 1)] * 9)).diverged_steps == 9


@pytest.mark.parametrize("pattern", [r"gen (\d+)", r"^gen (?P<step>\d+) of (?P<total>\d+)", r"(gen) (?P<step>[0-9]+)"])
def test_jobs_own_pattern_gives_the_step(pattern):
    assert scan(stamped(lines_of("[rank0]: gen {n} of 50, step 3 loss 1.0")), pattern=pattern).step == 20


def test_own_pattern_without_a_group_counts_each_line():
    assert scan(stamped(["tick"] * 5), pattern="tick").progress_count == 5


def test_malformed_own_pattern_leaves_the_built_in_formats():
    assert scan(stamped(steps([1, 2])), pattern="(").step == 2


@pytest.mark.parametrize(
    "line",
    [
        "step:0/5100 val_loss:15.99 train_time:227ms",
        "step 0: train loss 6.18, val loss 6.17",
        "step:0 - val-core/gsm8k/acc/mean@1:0.31",
        ':::MLLOG {"key": "opt_learning_rate_warmup_steps", "value": 9, "metadata": {"lineno": 68, "step": 5}}',
        ':::MLLOG {"key": "block_start", "value": null, "metadata": {"first_epoch_num": 1}}',
        "w-0:74:74 [3] NCCL INFO Bootstrap timings, round 3 throughput 1.5",
        "100%|██████████| 2/2 [00:00<00:00, 667.1it/s]",
        "time per step: 2.0, lr 0.1",
        "global step 5000, lr 0.0001: resuming from checkpoint /ckpt/a",
        "global_step=5000 lr=0.0001 loading checkpoint from /ckpt",
        "{'model': {'timesteps': 1000, 'lr': 0.1}}",
    ],
)
def test_what_comes_before_the_first_step_is_none(line):
    assert scan(stamped([line])).progress_count == 0


def test_mlperf_blocks_are_progress_and_their_samples_no_step():
    digest = scan(stamped(lines_of(':::MLLOG {{"key": "block_stop", "metadata": {{"first_epoch_num": {n}000}}}}')))
    assert (digest.progress_count, digest.step) == (10, None)


@pytest.mark.parametrize(
    ("inner", "outer"),
    [
        ("Policy Train epoch [1/1]: 9%| | {n}/40 [00:01<00:09, 1it/s, loss=0.1]", TRAINING["skyrl"]),
        ("Train epoch [1/1]: 9%| | {n}/40 [00:01<00:09, 1it/s, act_loss=0.1]", TRAINING["openrlhf"]),
        ("Rollout generation: 9%| | {n}/40 [00:01<00:09, 1it/s]", TRAINING["slime"]),
        ("Validation step {n}/40 loss 0.3", TRAINING["verl"]),
        ("epoch 1 iter {n}/40 loss 0.3", "global_step {n}00 loss 0.3"),
    ],
)
def test_an_inner_loop_does_not_displace_the_global_step(inner, outer):
    lines = [line for n in range(1, 4) for line in (*lines_of(inner, 1, 40), outer.format(n=n))]
    assert scan(stamped(lines + lines_of(inner, 1, 30))).step in (3, 300)


@pytest.mark.parametrize(
    "template", ["**Step {n}:** Add the numbers.", "Invalidate trace cache @ step {n}: expected 3"]
)
def test_answers_and_caches_have_steps_that_are_not_the_jobs(template):
    assert scan(stamped(lines_of(template))).progress_count == 0


def test_a_step_that_is_only_mentioned_does_not_displace_a_bar():
    assert scan(stamped([*lines_of(TRAINING["tqdm"]), *lines_of("ran the hook for step {n}00")])).step == 20


def test_a_counter_is_the_same_on_another_day():
    days = ["Mon Jan 31 11:50 PM", "Mon Jan 31 11:55 PM", "Tue Feb 1 00:05 AM"]
    assert scan(stamped([f"{day} epoch {n} completed" for n, day in enumerate(days, 1)])).step == 3


@pytest.mark.parametrize(("norm", "steps"), [("critic/grad_norm:nan", 10), ("critic/grad_norm:0.3", 0)])
def test_a_model_whose_every_update_is_skipped_has_diverged(norm, steps):
    assert scan(stamped(lines_of("step:{n} - critic/vf_loss:3.9 - " + norm))).diverged_steps == steps


def test_a_bars_redraws_within_one_line_are_counted_without_being_read():
    bars = [f"\r 1%| | {n}/{total} [00:01<09:00, 1.0it/s]" for total in (90, 60) for n in range(1, 41)]
    digest = scan(stamped(["".join(bars)]))
    assert (digest.step, digest.total_steps, digest.progress_count) == (40, 90, 80)


def test_a_steady_log_that_numbers_only_its_epochs_is_not_slow_when_lines_are_passed_over():
    lines = [f"Epoch 1 - Batch loss: {batch * 37 % 101}.{batch:04}" for batch in range(380)]
    digest = scan(stamped(lines, every=7))
    assert digest.progress_count < 190
    assert digest.slow_since is None
