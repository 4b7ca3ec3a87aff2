"""Turns dumps and form fields into environments, and says what differs between two of them."""

from bot.catalogue import identify
from bot.parse.patterns import pattern
from bot.parse.tokens.sides import side_word, verdict_of
from bot.parse.zones.document import Block, Document
from bot.parse.zones.dumps import source_of
from bot.parse.zones.forms import field_named
from bot.record import Difference, Environment

# A value runs to the end of its line or, where line breaks were lost, to the next of these keys.
_KEYS = {
    "PyTorch version": "=torch",
    "vLLM Version": "=vllm",
    "CUDA used to build PyTorch": "cuda",
    "ROCM used to build PyTorch": "rocm",
    "XPU used to build PyTorch": "xpu",
    "OS": "os",
    "GCC version": "gcc",
    "Python version": "python",
    "Python platform": "platform",
    "GPU models and configuration": "gpu",
    "Nvidia driver version": "driver",
    "cuDNN version": "cudnn",
    "Model name": "cpu",
    "Is debug build": "",
    "Clang version": "",
    "Is CUDA available": "",
    "Is XPU available": "",
    "HIP runtime version": "",
    "CPU family": "",
    "Stepping": "",
}
_FIELD_OF = {key.lower(): field for key, field in _KEYS.items()}
_KEY = pattern("(?i)(" + "|".join(_KEYS) + r") *+:")
_CARD = pattern(
    r"(?mi)GPU \d++: ([^\n(]{3,80}?)(?= ?\(|\s*+GPU \d|\s*+Nvidia driver|[^\S\n]*+$)"
    r"|_XpuDeviceProperties\(name='([^']{3,80})'|^(Apple M\d[\w ]{0,8})$"
)
_PIP = pattern(r"(?i)\[pip3?\] ([\w.-]++)==([\w.+!-]++)")
_LISTED = pattern(r"(?m)^([\w.-]++) ++(\d[\w.+!-]*+)")
_PAIR = pattern(r"(?m)^[- ]*+([^:\n]{2,60}): ++(\S.{0,200})")
_CARDS_BY_NUMBER = pattern(r"(?mi)^ *+[gn]pu ([\d,]{1,200}+): ++(\S.{2,80})")
_SMI_VERSION = pattern(r"(?i)(Driver|CUDA) Version: ([\d.]++)")
_SMI_CARD = pattern(r"(?mi)^\| ++\d++ ++([A-Za-z].{3,40}?) ++(?:On|Off|WDDM|TCC)\b")
_AGENT = pattern(r"(?mi)^ *+(Name|Marketing Name|Device Type): *+(\S.{0,80})")
_VERSION = pattern(r"\d++\.\d[\w.+-]*+")
_ABSENT = ("n/a", "none", "could not collect", "no cuda", "probably one of", "not installed", "no response")
_KNOWN_BY_NAME = {"pytorch": "torch", "tf": "tensorflow"}
_LONGEST_VALUE = 120


class _EnvironmentFields:
    def __init__(self) -> None:
        self.fields: dict[str, str] = {}
        self.packages: dict[str, str] = {}
        self.devices: list[str] = []

    def add(self, key: str, value: str) -> None:
        """Stores a field, a card (`gpu`) or a package (`=name`); the first value of each stands."""
        value = value.strip()[:_LONGEST_VALUE]
        if not key or not value or value.lower().startswith(_ABSENT):
            return
        if key == "gpu":
            self.devices.append(value)
        elif key[0] == "=":
            if version := _VERSION.search(value):
                name = key[1:].lower()
                self.packages.setdefault(_KNOWN_BY_NAME.get(name, name.replace("_", "-").replace(".", "-")), version[0])
        elif key == "python":
            if version := _VERSION.search(value):
                self.fields.setdefault(key, version[0])
        else:
            self.fields.setdefault(key, value)

    def add_labelled(self, label: str, value: str) -> None:
        label = label.lower().replace("`", "").removeprefix("🤗 ")
        name = field_named(label)
        if name == "package" or label in ("jax", "jaxlib", "numpy"):
            self.add(
                "" if side_word(label.split()[0]) or verdict_of(label.split()[0]) else "=" + label.split()[0], value
            )
        elif label in ("device info", "jax.devices", "using gpu in script?"):
            self.add("gpu" if identify(value) else "", value)
        elif name and name != "other":
            self.add(name, value)


def _collect_env(text: str, found: _EnvironmentFields) -> None:
    parts = _KEY.split(text)
    cards = [next(filter(None, match)) for match in _CARD.findall(text)]
    for key, rest in zip(parts[1::2], parts[2::2], strict=True):
        field = _FIELD_OF.get(key.lower(), "")
        if field != "gpu" or not cards:
            found.add(field, rest.partition("\n")[0])
    for card in cards:
        found.add("gpu", card)
    for name, version in _PIP.findall(text):
        found.add("=" + name, version)


def _check_env(text: str, found: _EnvironmentFields) -> None:
    for numbers, card in _CARDS_BY_NUMBER.findall(text):
        for _ in numbers.split(","):
            found.add("gpu", card)
    for label, value in _PAIR.findall(text):
        name = label.lower()
        if name.endswith("driver version") or name == "python":
            found.add(name if name == "python" else "driver", value)
        elif " " not in name and value[0].isdigit():
            found.add(f"={name}", value)


def _rocminfo(text: str, found: _EnvironmentFields) -> None:
    agent: dict[str, str] = {}
    for key, value in _AGENT.findall(text):
        agent[key.lower()] = value.strip()
        if key.lower() == "device type":
            name, marketed = agent.get("name", ""), agent.get("marketing name", "")
            if value.lower().startswith("gpu"):
                found.add("gpu", f"{marketed} ({name})" if marketed else name)
            elif value.lower().startswith("cpu"):
                found.add("cpu", name)
            agent = {}


def _read_dump(document: Document, block: Block) -> Environment:
    source, found = source_of(document.low[block.start]), _EnvironmentFields()
    text = "\n".join(document.lines[block.start : block.end])
    if source == "collect_env":
        _collect_env(text, found)
    elif source == "check_env":
        _check_env(text, found)
    elif source == "rocminfo":
        _rocminfo(text, found)
    elif source == "pip":
        for name, version in _LISTED.findall(text):
            found.add("=" + name, version)
    elif source == "nvidia-smi":
        for name, version in _SMI_VERSION.findall(text):
            found.add(name.lower(), version)
        for card in _SMI_CARD.findall(text):
            found.add("gpu", card)
    else:
        for label, value in _PAIR.findall(text):
            found.add_labelled(label, value)
    return Environment(source=source, evidence=document.evidence(block.start, block.end - 1), **vars(found))


_FREE_PYTHON = pattern(r"python(?<!\wpython) ?(3\.\d{1,2}(?:\.\d++)?)\b")


def _read_form(document: Document) -> Environment | None:
    found = _EnvironmentFields()
    lines = [index for index, _, _ in document.form]
    for _, label, value in document.form:
        found.add_labelled(label, value)
    if "python" not in found.fields and (python := _FREE_PYTHON.search(document.own_words)):
        found.add("python", python[1])
        lines.append(document.own_line_at(python.start()))
    if not (found.fields or found.packages or found.devices):
        return None
    return Environment(source="form", evidence=document.evidence(min(lines), max(lines)), **vars(found))


def read_environments(document: Document) -> list[Environment]:
    """Every distinct dump in the order written, then the form's fields."""
    distinct: dict[object, Environment] = {}
    for block in document.blocks:
        if block.zone == "dump":
            dump = _read_dump(document, block)
            distinct.setdefault((*dump.fields.items(), *dump.packages.items(), *dump.devices), dump)
    form = _read_form(document)
    return [*distinct.values(), *([form] if form else [])]


def _alike(one: str | None, other: str | None) -> bool:
    """Equal, or the same version with and without its commit."""
    short, long = sorted((one or "", other or ""), key=len)
    return one == other or (bool(short) and long.startswith(f"{short}-"))


def differences(environments: list[Environment]) -> list[Difference]:
    """What is not the same in the good side's dump and the bad side's dump of the same tool."""
    by_side = {(environment.side, environment.source): environment for environment in reversed(environments)}
    for (side, source), good in by_side.items():
        if side == "good" and (bad := by_side.get(("bad", source))):
            old, new = ({**e.packages, **e.fields, "devices": ", ".join(e.devices)} for e in (good, bad))
            names = [name for name in {**old, **new} if not _alike(old.get(name), new.get(name))]
            return [Difference(name=name, good=old.get(name), bad=new.get(name)) for name in names]
    return []
