"""What is planned from PyTorch's wheel index, with nothing configured but pools."""

from datetime import date

import pytest
from packaging.version import Version

from bot.errors import TriageError
from bot.plan import bisect_plan
from bot.plan.lookups import Release, SourceArchive
from bot.record import Environment, Fact
from bot.report.plan import markdown
from tests.support.index import TORCH_ROOT, FixtureIndex
from tests.support.parsing import read
from tests.support.planning import GPU_SCRIPT, HERE, POOLS, asked, fleet, gpu_report, planned, report, stocked

TOOLKITS = {
    "2.0.1": "cu117 rocm5.4",
    "2.2.0": "cu118 cu121 rocm5.7",
    "2.3.0": "cu118 cu121 rocm6.0",
    "2.3.1": "cu118 cu121 rocm6.0",
    "2.4.0": "cu118 cu121 cu124 rocm6.1",
    "2.4.1": "cu118 cu121 cu124 rocm6.1",
    "2.5.0": "cu121 cu124 rocm6.2",
    "2.5.1": "cu121 cu124 rocm6.2",
    "2.7.0": "cu126 cu128 rocm6.3 xpu",
    "2.8.0": "cu126 cu128 rocm6.3 rocm6.4 xpu",
    "2.14.1": "cu126 cu130 rocm7.2 xpu",
    "2.15.0": "cu126 cu130 cu132 rocm7.2 xpu",
}
PYTHONS = ["3.10", "3.11", "3.12"]
VISION = "import torch, torchvision\ntorch.ones(1).cuda()\n"
ON_AMD = {"device": ("MI300X", "amd", 1)}
ON_PVC = {"device": ("PVC", "intel", 1), "script": "import torch\ntorch.ones(1).xpu()\n"}


@pytest.fixture
def index():
    index = FixtureIndex()
    for version, toolkits in TOOLKITS.items():
        index.add("torch", *(f"{version}+{one}" for one in ("cpu", *toolkits.split())), url=TORCH_ROOT, pythons=PYTHONS)
    nightlies = (f"2.16.0.dev202611{day}+{one}" for day in (10, 11, 12) for one in ("cpu", "cu130"))
    return index.add("torch", *nightlies, url=f"{TORCH_ROOT}/nightly", pythons=PYTHONS)


def only_pools(**h100):
    return fleet(packages={}, pools=[pool | h100 if pool["name"] == "h100" else pool for pool in POOLS])


def plan_for(index, config=None, **fields):
    return planned(gpu_report(**fields), config or only_pools(), index)


def question_for(index, config=None, **fields):
    return asked(gpu_report(**fields), config or only_pools(), index).text


def sides(plan):
    return tuple(side.version.partition("+")[0] for side in (plan.good, plan.bad) if side)


def assumed(plan):
    of_builds = [one for one in plan.assumptions if one.about != "script"]
    assert not any(one.can_refute for one in of_builds)
    return [one.about for one in of_builds]


def dump(side=None, **packages):
    return Environment(source="collect_env", side=side, packages=packages, evidence=HERE)


@pytest.mark.parametrize(
    ("device", "folder"),
    [({}, "cu128"), (ON_AMD, "rocm6.3"), (ON_PVC, "xpu"), ({"script": "import torch", "device": None}, "cpu")],
)
def test_each_device_has_its_channel_without_any_setting(index, device, folder):
    plan = plan_for(index, good="2.7", bad="2.8", **device)
    assert plan.good.channels == plan.bad.channels == (f"{TORCH_ROOT}/{folder}",)
    assert (plan.bad.version, assumed(plan)) == (f"2.8.0+{folder}", [])


def test_a_configured_channel_is_preferred(index):
    own = "https://wheels.example.com/own"
    index.add("torch", "2.7.0+cu128", "2.8.0+cu128", url=own, pythons=PYTHONS)
    config = fleet(packages={"channels": [{"url": own, "backend": "cuda"}]})
    assert plan_for(index, config, good="2.7", bad="2.8").bad.channels == (own,)


def test_out_of_reach_the_general_index_serves_and_the_plan_says_so():
    index = stocked()
    index.torch_root = None
    plan = plan_for(index)
    assert (plan.bad.requirements, plan.bad.toolkit) == (("torch==2.10.0",), "cu128")
    assert any("out of reach" in note for note in plan.notes)
    assert any("CUDA 12.8 and CUDA 13.0" in note for note in plan_for(index, bad="2.11").notes)
    assert "TRIAGE_TORCH_INDEX" in question_for(index, **ON_AMD)


@pytest.mark.parametrize(
    ("good", "bad", "expected"),
    [
        # 2.4 came out in late July, but left main in June.
        ("2024-07-01", "2024-07-02", ("2.4.0", "2.5.0")),
        ("2024-05-01", "2024-05-08", ("2.3.0", "2.4.0")),
        # Around the day of a cut, the change may be on either side of it.
        ("2024-06-09", "2024-06-11", ("2.3.0", "2.5.0")),
        ("2.5.0.dev20240901+cu121", "2.5.0.dev20240902", ("2.4.0", "2.5.0")),
        ("2.5.0a0+git1234abc", "2.5.0a0+872d972e41.nv24.08", ("2.4.0", "2.5.0")),
        ("2026-10-15", "2026-10-20", ("2.15.0", "2.16.0.dev20261110")),
        ("2026-10-15", "2027-01-01", ("2.15.0", "2.16.0.dev20261112")),
    ],
)
def test_a_nightly_that_is_gone_becomes_the_release_on_its_far_side(index, good, bad, expected):
    plan = plan_for(index, good=good, bad=bad)
    assert (sides(plan), assumed(plan)) == (expected, ["good", "bad"])


def test_a_date_of_another_package_becomes_the_releases_around_it():
    assert sides(planned(report(good="2024-02-01", bad="2024-04-20"))) == ("1.12.0", "1.13.1")
    assert "no release from after it" in asked(report(bad="2031-01-01")).text


def test_an_old_commit_becomes_the_releases_around_it(index):
    index.commits["pytorch/pytorch", "4f2a9c1"] = date(2024, 8, 1)
    plan = plan_for(index, good=None, bad=None, suspects=[Fact(value="4f2a9c1", evidence=HERE)])
    assert sides(plan) == ("2.4.0", "2.5.0")


@pytest.mark.parametrize(
    "evidence", [{"title": "2024_08_18 nightly is slower"}, {"environments": [dump(torch="2.5.0a0+gitbbbbbb1")]}]
)
@pytest.mark.parametrize("github", ["answers", "fails"])
def test_a_commit_that_cannot_be_looked_up_is_placed_by_the_rest_of_the_report(index, evidence, github):
    def fail(*_):
        raise TriageError("GitHub answered 403")

    if github == "fails":
        index.commit_date = fail
    plan = plan_for(index, good="aaaaaa1", bad="bbbbbb1", **evidence)
    assert sides(plan) == ("2.4.0", "2.5.0") and "could not be looked up" in plan.assumptions[0].text


@pytest.mark.parametrize("kind", ["regression", "hang"])
def test_without_a_good_version_the_previous_release_is_assumed(index, kind):
    plan = planned(report(good=None, kind=kind))
    assert (sides(plan), assumed(plan)) == (("1.13.0", "1.13.1"), ["good"])
    assert sides(planned(report(good=None, bad="1.13", kind=kind))) == ("1.12.0", "1.13.1")
    assert sides(planned(report(good=None, bad="1.12.0", kind=kind))) == ("1.10.1", "1.12.0")
    assert sides(plan_for(index, good=None, bad="2.5.1", kind=kind)) == ("2.4.1", "2.5.1")
    assert sides(plan_for(index, good=None, bad="2026-11-11", kind=kind)) == ("2.15.0", "2.16.0.dev20261111")


def test_without_a_bad_version_it_is_the_dumps_or_the_latest_that_shares_a_python(index):
    assert assumed(planned(report(bad=None, pins={"scipy": "1.13.0"}))) == []
    plan = planned(report(bad=None))
    assert (sides(plan), assumed(plan)) == (("1.12.0", "1.15.0"), ["bad"])
    assert sides(plan_for(index, good="2.15.0", bad=None)) == ("2.15.0", "2.16.0.dev20261112")
    assert "Which version of scipy is bad?" in asked(report(good="1.18.0", bad=None)).text


def test_without_any_version_the_scripts_framework_is_assumed(index):
    index.add("numpy", "1.0", "2.0")
    plan = plan_for(index, script=f"import numpy\n{GPU_SCRIPT}", subject=None, good=None, bad=None, kind="hang")
    assert (plan.package, sides(plan), assumed(plan)) == ("torch", ("2.14.1", "2.15.0"), ["package", "good", "bad"])


@pytest.mark.parametrize(("reported", "used"), [(None, "2.15.0"), ("2.0.1", "2.2.0"), ("2.4.1", "2.4.1")])
def test_a_gap_takes_the_reported_build_else_the_next_that_runs_else_the_latest(index, reported, used):
    plan = plan_for(index, kind="gap", good=None, bad=reported)
    assert (sides(plan), assumed(plan)) == ((used,), [] if used == reported else ["bad"])


@pytest.mark.parametrize(
    ("words", "used"),
    [
        ("With torch 2.4.1 it is 3x slower than NumPy.", "2.4.1"),
        ("I have not tried torch 2.4.1 yet. It is 3x slower than NumPy.", "2.15.0"),
        ("It is 3x slower than NumPy. This function was added in torch 2.4.1.", "2.15.0"),
    ],
)
def test_a_gap_takes_the_release_that_the_reporter_says_they_run(index, words, used):
    record = read(f"{words}\n\n```python\n{GPU_SCRIPT}```", "Sorting is slow on H100")
    assert sides(planned(record, only_pools(), index)) == (used,)


def test_a_version_too_old_for_the_device(index):
    plan = plan_for(index, good="2.0.1", bad="2.4.0")
    assert (sides(plan), assumed(plan)) == (("2.2.0", "2.4.0"), ["good"])
    assert sides(plan_for(index, good="2.2.0", bad="2.4.0", **ON_AMD)) == ("2.3.0", "2.4.0")
    assert sides(plan_for(index, good="2.4", bad="2.8", **ON_PVC)) == ("2.7.0", "2.8.0")
    assert "H100 needs CUDA 11.8 or later" in question_for(index, good="2.0.1", bad="2.2.0")
    assert "older than every xpu build" in question_for(index, good="2.3", bad="2.4", **ON_PVC)
    assert sides(plan_for(index, good="1.13", bad="2.0.1", kind="hang")) == ("2.14.1", "2.15.0")


def test_a_maintainers_version_is_never_replaced(index):
    assert sides(plan_for(index, good="2.4.0", bad="2.5.2")) == ("2.4.0", "2.5.1")
    for versions in ({"good": "2.0.1", "bad": "2.4.0"}, {"good": "2.4.0", "bad": "2.5.2"}):
        assert asked(gpu_report(), only_pools(), index, **versions).about == "versions"


def test_the_toolkit_suits_the_device_and_the_declared_driver(index):
    versions = {"good": "2.14.1", "bad": "2.15.0"}
    assert plan_for(index, **versions).bad.toolkit == "cu130"
    assert plan_for(index, only_pools(driver=535.104), **versions).bad.toolkit == "cu126"
    assert plan_for(index, only_pools(device="V100"), **versions).bad.toolkit == "cu126"
    assert "needs driver 525 or later" in question_for(index, only_pools(driver="470.57.02"), **versions)


def test_the_reporters_toolkit_is_kept_where_both_sides_have_it(index):
    dumped = Environment(source="form", fields={"cuda": "12.4.131"}, evidence=HERE)
    plan = plan_for(index, good="2.4.0", bad="2.5.0", environments=[dumped])
    assert (plan.good.toolkit, plan.bad.toolkit) == ("cu124", "cu124")


def test_a_change_of_toolkit_with_no_release_built_for_both_takes_the_closest(index):
    plan = plan_for(index, subject="rocm", good="6.1.2", bad="6.2", **ON_AMD)
    assert (plan.good.version, plan.bad.version, assumed(plan)) == ("2.4.1+rocm6.1", "2.5.0+rocm6.2", ["good"])


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        (
            {"subject": "cudnn", "environments": [dump("good", torch="2.3.1"), dump("bad", torch="2.5.1")]},
            "2.3.1 2.5.1",
        ),
        ({"subject": "cudnn", "environments": [dump(torch="2.4.0+cu121")]}, "2.3.1 2.4.0"),
        ({"subject": "cudnn", "title": "Slower in the nightly of 2024-08-01"}, "2.4.1 2.5.0"),
        ({"subject": "triton", "good": "3.0.0", "bad": "3.3.1"}, "2.4.0 2.7.0"),
        ({"subject": "onednn", "good": "3.7.1", "bad": "3.8", **ON_PVC}, "2.7.0 2.8.0"),
    ],
)
def test_a_library_inside_torch_is_compared_through_torch(index, fields, expected):
    plan = plan_for(index, **{"good": "8.9", "bad": "9.1"} | fields)
    assert (plan.package, sides(plan), assumed(plan)[0]) == ("torch", tuple(expected.split()), "package")


def test_a_library_inside_torch_with_nothing_to_place_it_is_taken_to_be_recent_until_a_maintainer_says(index):
    record = gpu_report(subject="cudnn", good="8.9", bad="9.1")
    assert assumed(planned(record, only_pools(), index)) == ["package", "good", "bad"]
    assert sides(planned(record, only_pools(), index, good="2.3.0", bad="2.4.0")) == ("2.3.0", "2.4.0")


def test_torchvisions_own_metadata_beats_the_numbering(index):
    index.add("torchvision", "0.23.0+cu126", url=TORCH_ROOT, requires=["numpy", "torch==2.8.0"])
    index.add("torchvision", "0.24.0+cu126", url=TORCH_ROOT, requires=["torch>=2.14"])
    index.add("torchvision", "0.29.1+cu126", url=TORCH_ROOT, requires=["torch==2.14.1"])
    plan = plan_for(index, script=VISION, good="2.14.1", bad="2.15.0")
    assert (plan.good.requirements[1], plan.bad.requirements[1]) == (
        "torchvision==0.29.1+cu126",
        "torchvision==0.24.0+cu126",
    )


def test_without_metadata_the_last_torchvision_goes_with_later_torch_and_decides_the_toolkit(index):
    index.add("torchvision", "0.29.1+cu130", url=TORCH_ROOT)
    plan = plan_for(index, script=VISION, kind="gap", good=None, bad=None)
    assert plan.bad.requirements == ("torch==2.15.0+cu130", "torchvision==0.29.1+cu130")
    plan = plan_for(index, script=VISION, good="2026-11-10", bad="2026-11-12")
    assert plan.bad.channels == (f"{TORCH_ROOT}/nightly/cu130", f"{TORCH_ROOT}/cu130")
    assert "No wheel of torchvision goes with" in question_for(index, script=VISION, good="2.7", bad="2.8")


def test_rocms_source_package_is_named_in_the_plan_if_the_config_allows_it(index):
    index.add("torch", "2.14.1+rocm7.14", "2.15.0+rocm7.14", url=TORCH_ROOT, pythons=PYTHONS)
    listed, archive = index.releases, SourceArchive(f"{TORCH_ROOT}/rocm.tar.gz")
    sources = {("rocm", f"{TORCH_ROOT}/rocm7.14"): [Release(Version(one), (), archive) for one in ("7.14.1", "7.15.0")]}
    index.releases = lambda package, url=None: sources.get((package, url)) or listed(package, url)
    versions = {"good": "2.14.1", "bad": "2.15.0", **ON_AMD}
    plan = plan_for(index, **versions)
    assert plan.good.from_source == plan.bad.from_source == ("rocm==7.14.1",)
    assert "built from source in the sandbox" in markdown(plan)
    plan = plan_for(index, fleet(packages={"build_from_source": []}), **versions)
    assert (plan.bad.toolkit, plan.bad.from_source) == ("rocm7.2", ())


def test_a_python_on_which_the_compiler_did_not_work_is_left_out(index):
    versions = {"good": "2.3.1", "bad": "2.4.0", "python": "3.12"}
    assert plan_for(index, **versions).pythons[0] == "3.12"
    assert "3.12" not in plan_for(index, script=f"{GPU_SCRIPT}torch.compile(print)", **versions).pythons
    compiling = plan_for(index, script=f"{GPU_SCRIPT}torch.compile(print)", **versions)
    assert "setuptools" in compiling.good.requirements and "setuptools" in compiling.bad.requirements
    assert "setuptools" not in plan_for(index, **versions).bad.requirements


def test_the_reporters_numpy_gives_way_where_it_would_break_the_older_torch(index):
    index.add("torch", "2.2.0", day="2024-01-30").add("numpy", "1.26.3", day="2024-01-02").add("numpy", "2.1.2")
    fields = {"script": f"import numpy\n{GPU_SCRIPT}", "bad": "2.5.0", "pins": {"numpy": "2.1.2"}}
    assert plan_for(index, good="2.2.0", **fields).preferred == ("numpy==1.26.3",)
    assert plan_for(index, good="2.3.0", **fields).preferred == ("numpy==2.1.2",)


def test_jax_gets_its_cuda_extra_on_a_gpu_only():
    index = FixtureIndex().add("jax", "0.4.20", "0.4.31", "0.4.33").add("jaxlib", "0.4.20", "0.4.31", "0.4.33")
    jax = {"script": "import jax", "subject": "jax", "good": "0.4.31", "bad": "0.4.33"}
    assert plan_for(index, **jax).bad.requirements == ("jax[cuda12]==0.4.33", "jaxlib==0.4.33")
    assert plan_for(index, **jax, device=None, shell="pip install 'jax[cuda12]'").bad.requirements[0] == "jax==0.4.33"
    assert sides(plan_for(index, **jax | {"good": "0.4.20"})) == ("0.4.31", "0.4.33")
    assert "cannot use a rocm device" in question_for(index, **jax, **ON_AMD)


def test_a_library_that_computes_with_torch_gets_the_devices_torch_of_its_time(index):
    index.add("timm", "1.0.8", "1.0.9", day="2024-08-23")
    for version in TOOLKITS:
        index.add("torch", version, day="2024-07-24" if Version(version) <= Version("2.4.0") else "2025-01-01")
    script = "import timm\ntimm.create_model('resnet18').cuda()"
    plan = plan_for(index, script=script, subject="timm", good="1.0.8", bad="1.0.9", **ON_AMD)
    assert (plan.bad.requirements, plan.bad.toolkit) == (("timm==1.0.9", "torch==2.4.0+rocm6.1"), "rocm6.1")


def test_torch_is_left_to_a_package_that_is_compiled_for_it(index):
    index.add("vllm", "0.8.5", "0.9.2")
    plan = plan_for(index, script=f"import vllm\n{GPU_SCRIPT}", subject="vllm", good="0.8.5", bad="0.9.2")
    assert plan.bad.requirements == ("vllm==0.9.2", "torch")


def test_the_general_indexs_triton_never_joins_a_gpu_build(index):
    plan = plan_for(
        index.add("triton", "3.4.0"), script=f"import triton\n{GPU_SCRIPT}", good="2.7", bad="2.8", **ON_AMD
    )
    assert plan.bad.requirements == ("torch==2.8.0+rocm6.3",)


def test_a_bisection_keeps_to_the_toolkit_of_its_ends(index):
    plan = bisect_plan(plan_for(index, good="2.3.0", bad="2.5.0"), only_pools(), index)
    assert [build.version for build in plan.candidates] == ["2.3.1+cu121", "2.4.0+cu121", "2.4.1+cu121"]
