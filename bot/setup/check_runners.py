"""Whether each pool has runners, and whether this machine is fit to be one."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bot.catalogue import identify
from bot.config import CONFIG_PATH, Config
from bot.config.problems import suggest
from bot.config.runners import Equipment, Pool
from bot.errors import InputError
from bot.github.errors import Denied, NotFound
from bot.setup.findings import Finding
from bot.setup.remote import Remote

Runner = dict[str, Any]


def pools(config: Config) -> Iterator[Finding]:
    """What can be told from the config alone."""
    if not config.pools:
        text = "there is no pool, so issues are labelled but never measured"
        yield Finding("warning", "runners", text, f"describe your runners under `pools:` in {CONFIG_PATH}")
    for pool in config.pools:
        if pool.device.lower() != "cpu" and identify(pool.device) is None:
            text = f"pool {pool.name} has the device {pool.device}, which is not in the catalogue"
            yield Finding("warning", "runners", text, "name the model as reports do, such as H100, MI300X or Arc B580")
        if pool.os != "linux":
            text = f"pool {pool.name} runs {pool.os}, which has no sandbox, so its measurements are refused"
            yield Finding("warning", "runners", text, "use Linux runners")


def registered(config: Config, owner: Remote, *, public: bool) -> Iterator[Finding]:
    """The runners that GitHub knows, in the repository that owns them and in its organization."""
    if public:
        text = f"{owner.name} is public, so a pull request's workflow can reach its runners too"
        fix = "keep the runners in a private repository: `triage init --runner-repo OWNER/REPO`"
        yield Finding("warning", "runners", text, fix)
    lists = [_runners(owner, scope) for scope in (owner.path, f"/orgs/{owner.name.partition('/')[0]}")]
    runners = [runner for found in lists for runner in found or ()]
    for pool in config.pools:
        wanted = {label.lower() for label in pool.labels}
        fitting = [runner for runner in runners if wanted <= {label["name"].lower() for label in runner["labels"]}]
        if fitting:
            yield from _pool_runners(pool, fitting)
        elif None in lists:
            text = f"the token may not list every runner that could serve pool {pool.name}"
            fix = "use one with Administration read access, and Self-hosted runners read access in an organization"
            yield Finding("skipped", "runners", text, fix)
        else:
            text = f"no runner has all the labels of pool {pool.name}: {', '.join(pool.labels)}"
            fix = f"register one with them for {owner.name}, or correct the pool; runners made on demand need nothing"
            yield Finding("error", "runners", text, fix)


def _runners(owner: Remote, scope: str) -> list[Runner] | None:
    """None where the token may not look. A personal account has no organization, and so none there."""
    try:
        return list(owner.client.paginate(f"{scope}/actions/runners", key="runners"))
    except Denied:
        return None
    except NotFound:
        return None if scope == owner.path else []


def _pool_runners(pool: Pool, runners: list[Runner]) -> Iterator[Finding]:
    online = sum(runner["status"] == "online" for runner in runners)
    text = f"pool {pool.name} has {online} of {len(runners)} runners online"
    yield (
        Finding("ok", "runners", text) if online else Finding("warning", "runners", text, "start the runner's service")
    )
    if lasting := [runner["name"] for runner in runners if runner.get("ephemeral") is False]:
        text = f"what escapes the sandbox would outlive its job on {', '.join(lasting)}"
        yield Finding("warning", "runners", text, "register runners with --ephemeral, on a machine that is then wiped")


def this_machine(config: Config, pool_name: str | None) -> Iterator[Finding]:
    from bot.measure.devices import find_devices
    from bot.measure.machine import equipment
    from bot.measure.sandbox import sandbox_problem

    if os.environ.get("TRIAGE_NO_SANDBOX") == "1":
        text = "TRIAGE_NO_SANDBOX is set, so reproducers run with this account's full rights"
        yield Finding("warning", "sandbox", text, "unset it, unless the machine is wiped after every job")
    elif problem := sandbox_problem():
        yield Finding("error", "sandbox", problem)
    else:
        yield Finding("ok", "sandbox", "bubblewrap isolates a script on this machine")
    for mount in config.measure.mounts:
        if not Path(mount.path).is_dir():
            fix = "prepare it on every runner, or take it out of `measure.mounts`"
            yield Finding("error", "sandbox", f"the mount {mount.path} is not a folder on this machine", fix)
    yield from _devices(equipment(find_devices()), candidates(config, pool_name))


def candidates(config: Config, pool_name: str | None) -> tuple[Pool, ...]:
    """The pools that this machine may be meant for."""
    chosen = tuple(pool for pool in config.pools if pool_name in (None, pool.name))
    if pool_name is not None and not chosen:
        raise InputError(f"the config has no pool {pool_name}; {suggest(pool_name, [p.name for p in config.pools])}")
    return chosen


def _devices(machine: Equipment, pools: tuple[Pool, ...]) -> Iterator[Finding]:
    fitting = [pool for pool in pools if _is_like(machine, pool)]
    text = f"this machine has {_described(machine)}"
    if fitting:
        yield Finding("ok", "devices", f"{text}, which fits pool {', '.join(pool.name for pool in fitting)}")
    elif pools:
        wanted = "; ".join(f"pool {pool.name} promises {_described(pool)}" for pool in pools)
        fix = "install the driver and its tool (nvidia-smi, amd-smi or xpu-smi) for this account, or correct the pool"
        yield Finding("error", "devices", f"{text}, but {wanted}", fix)
    else:
        yield Finding("ok", "devices", text)
    for pool in fitting:
        for name, path in pool.interpreters.items():
            if not os.access(path, os.X_OK):
                text = f"the interpreter {name} of pool {pool.name} is not a program at {path}"
                yield Finding("error", "devices", text, "build it there, or take it out of the pool")


def _is_like(machine: Equipment, pool: Pool) -> bool:
    if (machine.os, machine.arch) != (pool.os, pool.arch):
        return False
    if pool.device.lower() == "cpu":
        return True
    found, promised = identify(machine.device), identify(pool.device)
    same = promised.covers(found) if found and promised else pool.device.lower() in machine.device.lower()
    # Drivers report a little less memory than the data sheet.
    roomy = not (machine.memory_gb and pool.memory_gb) or machine.memory_gb >= 0.9 * pool.memory_gb
    return same and machine.count >= pool.count and roomy


def _described(equipment: Equipment) -> str:
    memory = f" of {equipment.memory_gb:.0f} GB" if equipment.memory_gb else ""
    device = (
        "no accelerator" if equipment.device.lower() == "cpu" else f"{equipment.count} x {equipment.device}{memory}"
    )
    return f"{device} on {equipment.os} {equipment.arch}"
