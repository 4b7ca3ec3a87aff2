"""Reports, configs and a stocked index for tests of planning."""

from bot.config import Config
from bot.config.runners import Equipment
from bot.plan import Overrides, Plan, Question, make_plan
from bot.record import Change, Device, Environment, Evidence, Fact, Record, Reproducer, Version
from tests.support.index import FixtureIndex

HERE = Evidence(start=1, end=1)
ROOT = "https://wheels.example.com"
GPU_SCRIPT = "import torch\n\nprint(torch.ones(4, device='cuda').sum().item())\n"
FLAVOURS = {"cpu": "cpu", "cu126": "cuda", "cu128": "cuda", "rocm7.0": "rocm", "rocm6.4": "rocm", "xpu": "xpu"}
CHANNELS = [
    *({"url": f"{ROOT}/{flavour}", "backend": backend} for flavour, backend in FLAVOURS.items()),
    {"url": f"{ROOT}/test/xpu", "backend": "xpu", "stage": "rc"},
    {"url": f"{ROOT}/nightly/cu128", "backend": "cuda", "stage": "nightly"},
]
POOLS = [
    {"name": "cpu", "labels": ["self-hosted", "cpu"]},
    {"name": "h100", "labels": ["self-hosted", "h100"], "device": "H100", "count": 8, "memory_gb": 80},
    {"name": "mi300x", "labels": ["self-hosted", "mi300x"], "device": "MI300X", "count": 8},
    {"name": "pvc", "labels": ["self-hosted", "pvc"], "device": "Intel Data Center GPU Max 1550"},
]
TORCH_PYTHONS = ["3.10", "3.11", "3.12", "3.13"]


def fleet(**changes):
    """A config with a pool for each vendor and torch's channels."""
    return Config.model_validate({"pools": POOLS, "packages": {"channels": CHANNELS}} | changes)


def stocked():
    index = FixtureIndex()
    old, new = ["3.9", "3.10", "3.11"], ["3.10", "3.11", "3.12", "3.13"]
    index.add("numpy", "1.24.4", day="2023-06-26", pythons=old)
    index.add("numpy", "1.26.4", day="2024-02-05", pythons=[*old, "3.12"])
    index.add("numpy", "2.1.2", day="2024-10-05", pythons=new)
    index.add("numpy", "2.5.0", day="2026-06-01", pythons=new)
    index.add("scipy", "1.10.1", day="2023-02-19", pythons=old)
    index.add("scipy", "1.11.0", day="2023-06-25", pythons=[*old, "3.12"], yanked=True)
    index.add("scipy", "1.12.0", day="2024-01-20", pythons=[*old, "3.12"])
    index.add("scipy", "1.13.0rc1", "1.13.0", day="2024-04-02", pythons=[*old, "3.12"])
    index.add("scipy", "1.13.1", day="2024-05-23", pythons=[*old, "3.12"])
    index.add("scipy", "1.15.0", day="2025-01-03", pythons=new)
    index.add("scipy", "1.18.0", day="2026-06-20", pythons=["3.13", "3.14"])
    for name, version in {"pandas": "2.2.3", "psutil": "7.0.0", "pyyaml": "6.0.2", "tqdm": "4.67.1"}.items():
        index.add(name, version, day="2025-01-01")
    for name, version in {"timm": "1.0.19", "transformers": "4.55.2", "accelerate": "1.10.0"}.items():
        index.add(name, version, day="2025-08-01")
    index.add("requests", "2.32.4", day="2025-06-09").add("setuptools", "80.9.0", day="2025-05-27")

    def family(minor, patch, flavour, url, day=None):
        local = f"+{flavour}" if flavour else ""
        versions = {"torch": f"2.{minor}", "torchvision": f"0.{minor + 15}", "torchaudio": f"2.{minor}"}
        for name, series in versions.items():
            if (name, minor) not in [("torchaudio", 12), ("torchaudio", 13)] or "dev" in patch:
                index.add(name, f"{series}.{patch}{local}", url=url, day=day, pythons=TORCH_PYTHONS)

    days = {(9, "0"): "2025-10-15", (9, "1"): "2025-11-12", (10, "0"): "2026-01-21", (11, "0"): "2026-03-23"}
    for (minor, patch), day in days.items():
        family(minor, patch, "", None, day)
        for flavour in FLAVOURS:
            if (flavour, minor) not in [("rocm6.4", 11), ("rocm7.0", 9)]:
                family(minor, patch, flavour, f"{ROOT}/{flavour}")
    family(12, "0", "xpu", f"{ROOT}/test/xpu")
    index.add("torchaudio", "2.11.0+xpu", url=f"{ROOT}/test/xpu", pythons=TORCH_PYTHONS)
    for day in (1, 2, 3, 6, 7, 8):
        family(13, f"0.dev202605{day:02}", "cu128", f"{ROOT}/nightly/cu128")
    return index


def report(
    script="import scipy\n",
    *,
    subject="scipy",
    good="1.12.0",
    bad="1.13.1",
    shell=None,
    pins=None,
    python=None,
    device=None,
    **fields,
):
    """A record. `device` is (name, vendor, count)."""

    def version(value):
        return Version(value=value, form="release", evidence=HERE) if value else None

    blocks = {"python": script, "shell": shell}
    values = {
        "title": "It got slower",
        "kind": "regression",
        "change": Change(subject=subject, good=version(good), bad=version(bad)),
        "reproducers": [Reproducer(language=kind, code=code, evidence=HERE) for kind, code in blocks.items() if code],
        "environments": [
            Environment(source="form", fields={"python": python} if python else {}, packages=pins or {}, evidence=HERE)
        ],
    }
    if device:
        name, vendor, count = device
        values["devices"] = [Device(name=name, vendor=vendor, role="affected", count=count, evidence=HERE)]
        values["vendor"] = Fact(value=vendor, evidence=HERE)
    return Record(**values | fields)


def gpu_report(script=GPU_SCRIPT, **fields):
    return report(
        script, **{"subject": "torch", "good": "2.9", "bad": "2.10", "device": ("H100", "nvidia", 1)} | fields
    )


def _make(record, config, index, local, overrides):
    machine = Equipment() if local is True else local or None
    return make_plan(record, config or fleet(), index or stocked(), Overrides(**overrides), machine=machine)


def planned(record, config=None, index=None, *, local=False, **overrides):
    plan = _make(record, config, index, local, overrides)
    assert isinstance(plan, Plan), plan
    return plan


def asked(record, config=None, index=None, *, local=False, **overrides):
    question = _make(record, config, index, local, overrides)
    assert isinstance(question, Question), question
    assert question.text.count("?") == 1 and "\n" not in question.text
    return question
