import pytest

from tests.support.parsing import read

DUMP = """Collecting environment information...
PyTorch version: {0}+cu124
Is debug build: False
CUDA used to build PyTorch: 12.4
ROCM used to build PyTorch: N/A

OS: Ubuntu 22.04.5 LTS (x86_64)
GCC version: 11.4.0
Clang version: Could not collect

Python version: 3.10.12 (main) (64-bit runtime)
Python platform: Linux-6.5.0-x86_64
Is CUDA available: True
GPU models and configuration:
GPU 0: NVIDIA L4
GPU 1: NVIDIA RTX A6000

Nvidia driver version: 560.35.03
cuDNN version: Could not collect
HIP runtime version: N/A

Versions of relevant libraries:
[pip3] torch=={0}
[pip3] triton=={1}
[conda] Could not collect"""
OLD, NEW = DUMP.format("2.4.1", "3.0.0"), DUMP.format("2.5.1", "3.1.0")
FLATTENED = "\n\n".join(" ".join(paragraph.split("\n")) for paragraph in NEW.split("\n\n"))


@pytest.mark.parametrize("body", [NEW, f"```\n{NEW}\n```", FLATTENED, f"{NEW}\n\n{NEW}"])
def test_collect_env(body):
    [environment] = read(body).environments
    assert environment.packages == {"torch": "2.5.1+cu124", "triton": "3.1.0"}
    assert environment.devices == ["NVIDIA L4", "NVIDIA RTX A6000"]
    assert environment.fields == {
        "cuda": "12.4",
        "os": "Ubuntu 22.04.5 LTS (x86_64)",
        "gcc": "11.4.0",
        "python": "3.10.12",
        "platform": "Linux-6.5.0-x86_64",
        "driver": "560.35.03",
    }


def test_two_dumps_are_tied_to_their_sides_and_compared():
    record = read(f"{NEW}\n\n{OLD}")
    assert [environment.side for environment in record.environments] == ["bad", "good"]
    assert {(d.name, d.good, d.bad) for d in record.differences} == {
        ("torch", "2.4.1+cu124", "2.5.1+cu124"),
        ("triton", "3.0.0", "3.1.0"),
    }


@pytest.mark.parametrize(
    ("body", "source", "packages", "devices"),
    [
        (
            "- `transformers` version: 4.47.1\n- Platform: Linux\n- PyTorch version (GPU?): 2.5.1 (True)\n"
            "- GPU type: NVIDIA A40",
            "transformers",
            {"transformers": "4.47.1", "torch": "2.5.1"},
            ["NVIDIA A40"],
        ),
        (
            "jax:    0.5.1\njaxlib: 0.5.0\ndevice info: TPU v4-8",
            "jax",
            {"jax": "0.5.1", "jaxlib": "0.5.0"},
            ["TPU v4-8"],
        ),
        (
            "Package  Version\n-------  -------\nPyYAML   6.0.1\nnumpy    2.0.0",
            "pip",
            {"pyyaml": "6.0.1", "numpy": "2.0.0"},
            [],
        ),
        (
            "| NVIDIA-SMI 550.90  Driver Version: 550.90  CUDA Version: 12.4 |\n|=====|\n|   0  Tesla T4     Off "
            "| 0:0 |",
            "nvidia-smi",
            {},
            ["Tesla T4"],
        ),
        (
            "Agent 1\n  Name: Ryzen\n  Device Type: CPU\nAgent 2\n  Name: gfx900\n  Marketing Name: Vega\n"
            "  Device Type: GPU",
            "rocminfo",
            {},
            ["Vega (gfx900)"],
        ),
        (
            "Python: 3.12.3 (main, Feb 4 2025) [GCC 13.3.0]\nCUDA available: True\nGPU 0,1: NVIDIA H20\n"
            "GPU 0,1 Compute Capability: 9.0\nCUDA Driver Version: 570.86\nPyTorch: 2.7.1+cu126\nsglang: 0.4.7\n"
            "vllm: Module Not Found\nNVIDIA Topology:\n\tGPU0\tGPU1\nGPU0\t X \tNV18\n\nulimit soft: 1048576",
            "check_env",
            {"torch": "2.7.1+cu126", "sglang": "0.4.7"},
            ["NVIDIA H20", "NVIDIA H20"],
        ),
        ("### GPU\n\nRX 7900 XTX\n\n### Versions\n\nscipy==1.13.1", "form", {"scipy": "1.13.1"}, ["RX 7900 XTX"]),
    ],
)
def test_other_sources(body, source, packages, devices):
    [environment] = read(body).environments
    assert (environment.source, environment.packages, environment.devices) == (source, packages, devices)
