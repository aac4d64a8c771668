import copy
import json
from pathlib import Path

import pytest

from monitor.logs import mask, mask_bytes, mask_manifest
from tests.logs.scanning import scan, stamp

SECRET = "s3cr3tXv9Qk2LmN8pR4t"
LEAKS = [
    "echo {} | docker login -u bob --password-stdin registry.example.com",
    "pip install x && echo -n '{}' | wandb login",
    'printf "%s\\n" "{}" | gh auth login --with-token',
    "echo {} > ~/.cache/huggingface/token",
    "printf {} | sudo tee /etc/api_key.txt; ls",
    "echo root:{} | chpasswd",
    'echo \\"{}\\" | sudo -S apt-get update',
    "docker login --password-stdin <<< {}",
    "chpasswd <<<'root:{}'",
    "cat > /run/hf_token <<< {}",
    "export HF_TOKEN={}",
    "AWS_SECRET_ACCESS_KEY={} python train.py",
    "password: {}",
    "DB_PASS='{}'",
    '{{"api_key": "{}", "lr": 0.1}}',
    '{{\\"hub_token\\":\\"{}\\"}}',
    "Namespace(wandb_key='{}', lr=0.1)",
    "  wandb_api_key ................ {}",
    "python train.py --hf-token {} --lr 1",
    "['train.py', '--password', '{}']",
    "git clone https://bob:{}@example.com/repo.git",
    "git clone https://{}@example.com/repo.git",
    "postgresql://bob:a/b{}@db:5432/x",
    "https://bucket.example.com/a?sv=1&amp;sig={}",
    "https://bucket.example.com/a?x=1\\u0026X-Goog-Signature={}",
    "https://example.com/go?to=a%3FX-Amz-Signature%3D{}",
    "https://example.com/a.png?jwt={}",
    "https://discord.com/api/webhooks/123/{}",
    "AZURE_STORAGE_KEY={}",
    "HF_TOKEN_2={}",
    "aws_secret_access_key     = {}",
    "+ aws configure set aws_secret_access_key {}",
    "+ mc alias set s3 http://minio:9000 admin {}",
    "machine example.com login bob password {}",
    'wandb.login(key="{}")',
    '{{"auth": "{}"}}',
    "token=b'{}'",
    "('Authorization', 'Basic {}')",
    "Cookie: a=b; session={}",
    "│ hf_token   │ {} │",
    "<password>{}</password>",
    "dckr_pat_{}abcd",
    "redis://:{}@cache:6379",
    "Authorization: Bearer {}",
    "GET https://bucket.example.com/a?X-Amz-Signature={}&x=1",
    "+ wandb login {}",
    "curl -s -u bob:{} https://example.com",
    "using hf_{}abcd",
    "jwt eyJhbGciOiJI.eyJ{}.c2ln",
    "-----BEGIN RSA PRIVATE KEY-----\\n{}\\n-----END RSA PRIVATE KEY-----",
    "\x1b[1mtoken\x1b[0m=\x1b[32m{}\x1b[0m",
    "secrets: {}",
    "tokens={}",
    "passwords = {}",
    "api_keys=['{}']",
    "api_keys=['first', '{}']",
    '{{"tokens": ["a", "{}"]}}',
    "secrets={{'db': '{}'}}",
    "api_keys=[first,{}]",
    "api_key=SecretStr('{}')",
    "Command '['wandb', 'login', '{}']' returned non-zero exit status 1",
    "Command '['wandb', 'login', '--host', 'https://w', '--relogin', '{}']' returned non-zero exit status 1",
    '["docker", "login", "-u", "bob", "-p", "{}"]',
    "['aws', 'configure', 'set', 'aws_secret_access_key', '{}']",
    "['curl', '-u', 'bob:{}', 'https://example.com']",
    "mysql -h db -p{}",
    "headers=[(b'authorization', b'Basic {}')]",
    "headers=[(b'x-api-key', b'{}')]",
    "metadata=(('x-auth-token', '{}'),)",
    '{{"name":"HF_TOKEN","value":"{}"}}',
    "os.environ['HF_TOKEN'] = '{}'",
    "HTTP_AUTHORIZATION=Basic {}",
    "Server=db;Uid=app;Pwd={};",
    "Server=db;PWD={{a;{}}};",
    "Pwd={};Server=db",
    "OPENAI_KEY={}",
    "openai_key: {}",
    "openaiKey={}",
    "train.py --openai-key {}",
    "password=-{}",
    "password=({}",
    "password=$1{}",
    "password=&{}",
    "password=ab&{}",
    "password=ab;c,{}",
    "password=ab\\{}",
    'password="ab\\"{}"',
    "train.py --password ab&{}",
    "tokens=100,password={}",
    "token=a&password=b&{}",
]
HARMLESS = [
    "tokens/s: 5120, max_tokens=2048, tokenizer=gpt2, loss/token: 2.31",
    "pad_token=None eos_token='</s>' use_auth_token=True",
    "Added key: store_based_barrier_key:1 to store for rank: 0",
    "root@w-0: Permission denied (publickey,password).",
    "train.py --token $HF_TOKEN --password=$(PASSWORD)",
    'secret "job-ssh" not found',
    "https://example.com:8443/path",
    "https://example.com:8443/org/repo@main",
    "docker://registry:5000/train@sha256:ab12",
    "ms/token:    12.5",
    "PWD=/workspace",
    "PWD=/home/user1234/run2b",
    "step=5,tokens=1048576,loss=2.31 | consumed tokens: 1.2e+09 | tokens: 12.5B | {'num_tokens': 81920.0}",
    "data.prompt_key=prompt reward_fn_key='data_source' --max-tokens 2048 topologyKey: kubernetes.io/hostname",
    "wait timeout after 600000ms, keys: /default_pg/0//cpu//0/2",
    "forward pass: 31.2ms",
    "['train.py', '--use-auth-token', '--lr', '1']",
    'wandb login "$WANDB_API_KEY" && export TOKEN=${TOKEN}',
]


@pytest.mark.parametrize("template", LEAKS)
def test_secret_is_masked_once(template):
    masked = mask(template.format(SECRET))
    assert SECRET not in masked
    assert "[masked]" in masked
    assert mask(masked) == masked


@pytest.mark.parametrize("text", HARMLESS)
def test_other_text_is_left(text):
    assert mask(text) == text


@pytest.mark.parametrize(
    "template",
    [
        "export TOKEN={}; torchrun train.py",
        "export TOKEN={};torchrun train.py",
        "export TOKEN={}&&./run.sh",
        "https://example.com/a?token={}&page=2",
        "Server=db;Pwd={};Database=runs",
        "Namespace(token={}, lr=0.1)",
    ],
)
def test_what_follows_a_secret_stays(template):
    assert mask(template.format(SECRET)) == template.format("[masked]")


@pytest.mark.parametrize("size", [1, 7, 10_000])
def test_stream_is_masked_wherever_it_is_cut(size):
    body = [b"-----BEGIN PRIVATE KEY-----", b"Ab+9" * 16, b"c2hvcnQ=", b"-----END PRIVATE KEY-----"]
    data = b"".join(stamp(0) + line + b"\n" for line in body) + stamp(1) + b"\xff token=" + SECRET.encode()
    masked = b"".join(mask_bytes(data[start : start + size] for start in range(0, len(data), size)))
    assert masked == data.replace(body[1], b"[masked]").replace(body[2], b"[masked]").replace(
        SECRET.encode(), b"[masked]"
    )


def test_endless_line_is_masked_in_bounded_pieces():
    data = (b"x" * 5000 + b" token=" + SECRET.encode() + b" ") * 700
    pieces = list(mask_bytes(data[start : start + 65536] for start in range(0, len(data), 65536)))
    assert b"".join(pieces) == data.replace(SECRET.encode(), b"[masked]")
    assert max(map(len, pieces)) < 2**21


def test_masking_changes_no_incidents_digest():
    for path in sorted((Path(__file__).parent.parent / "incidents").rglob("*.log")):
        data = path.read_bytes()
        assert scan(*mask_bytes([data])).hits == scan(data).hits, path


def pod(**container):
    return {"kind": "Pod", "metadata": {"name": "p"}, "spec": {"containers": [{"name": "main", **container}]}}


def env(**values):
    return [{"name": name, "value": value} for name, value in values.items()]


def test_environment_keeps_only_what_a_diagnosis_reads():
    kept = {"MASTER_ADDR": "m-0", "NCCL_SOCKET_IFNAME": "eth0", "GPUS": "8", "BASE": "train", "SCRIPT": "$(BASE).py"}
    hidden = {"DATABASE": SECRET, "HF_TOKEN": SECRET, "RAY_REDIS_PASSWORD": "12345", "AUTH": SECRET}
    command = ["sh", "-c", "torchrun $SCRIPT --key $HF_TOKEN $AUTH"]
    manifest = pod(command=command, env=env(**kept, **hidden))
    before = copy.deepcopy(manifest)
    assert mask_manifest(manifest) == pod(command=command, env=env(**kept, **dict.fromkeys(hidden, "[masked]")))
    assert manifest == before


def test_references_to_secrets_stay():
    manifest = pod(env=[{"name": "HF_TOKEN", "valueFrom": {"secretKeyRef": {"name": "hf", "key": "token"}}}])
    manifest["spec"]["volumes"] = [{"name": "ssh", "secret": {"secretName": "job-ssh"}}]
    assert mask_manifest(manifest) == manifest


def test_secrets_are_masked_wherever_a_manifest_holds_them():
    manifest = pod(args=["--api-key", SECRET, f"--password={SECRET}"], env=env(ANYTHING=SECRET))
    applied = json.dumps(manifest)
    manifest["metadata"]["annotations"] = {
        "kubectl.kubernetes.io/last-applied-configuration": applied,
        "example.com/token": SECRET,
    }
    manifest["spec"]["runtimeEnvYAML"] = f"pip: [torch]\nenv_vars:\n  ANYTHING: {SECRET}\n"
    manifest["spec"]["probe"] = {"httpHeaders": [{"name": "Authorization", "value": SECRET}]}
    manifest["spec"]["init"] = {"command": ["wandb", "login", SECRET], "apiKeys": [SECRET]}
    manifest["status"] = {"message": f"cannot fetch https://bob:{SECRET}@example.com"}
    assert SECRET not in json.dumps(mask_manifest(manifest))
    assert SECRET not in json.dumps(mask_manifest({"kind": "Secret", "data": {"a": SECRET}}))


def test_absurd_manifest_is_no_error():
    manifest = {"env": [None, 3, {"value": 4}], "args": [1, None], 5: "{not json"}
    assert mask_manifest(manifest) == manifest


@pytest.mark.parametrize(
    "command", ["echo $TOKEN | wandb login", "echo done > /out/tokens.count.log", "echo ready | tee log && wandb login"]
)
def test_other_piped_words_are_left(command):
    assert mask(command) == command
