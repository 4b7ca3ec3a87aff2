"""The vendor of the affected device where no model is named: from words such as ROCm, the script, or the build."""

from dataclasses import dataclass

from bot.parse.lexicon import any_of, any_word
from bot.parse.patterns import pattern
from bot.parse.tokens import sides
from bot.parse.tokens.vocabulary import Words, vocabulary_in
from bot.parse.tokens.wording import signs_around
from bot.parse.zones.document import LONGEST_LINE, OWN_WORDS, Document
from bot.record import Environment, Evidence, Fact

_IN_CODE = pattern(
    r"(?:-d |--device[ =]|device ?= ?['\"]|(?:\.to|device)\(['\"]|\.|"
    r"devices\(['\"])(cuda|xpu|mps|cpu)\b(?!\(\))|\.(cuda|xpu)\("
)
_IN_CODE_ON_A_GPU = pattern(r"\b(?:cuda|gpus?|xpu|mps|rocm)\b")
_MAKES_A_TENSOR = pattern(r"\btorch\.(?:randn?|randint|ones|zeros|empty|tensor|arange|from_numpy)\(")
_ANY_DEVICE = pattern(r"cuda|gpu|xpu|mps|rocm|npu\b|xla|device|\.to\(|triton|vram")
_BACKENDS = {"cuda": "nvidia", "xpu": "intel", "mps": "apple", "cpu": "cpu"}
_CPU_ONLY = pattern(any_of("no_gpu"))
_LACKING = pattern(r"\b(?:no|without) $")
_ON_CPU = any_word("work_on_cpu")
_GPU_WORDS = frozenset({"gpu", "gpus", "vram"})
_CPU_IN_PASSING_BEFORE = ("back to ", "back to the ", "from ", "from the ", "gpu to ", "% ")
_CPU_IN_PASSING_AFTER = pattern(rf"[ _]{any_of('of_the_host')}")
_WORTH_OF_CODE = 2
_MOST_CPUS = 4


@dataclass(slots=True)
class VendorClue:
    """All that points to one vendor."""

    fact: Fact
    in_title: bool = False
    count: int = 0


def _is_aside(words: Words, zone: str, offset: int, phrase: str, vendor: str) -> bool:
    before, after = sides.clause_in(words, offset, phrase)
    if zone == "field":
        # A form asks for the CPU and the CUDA version whether or not they matter.
        return vendor == "cpu" or not any(map(str.isdigit, after))
    in_passing = vendor == "cpu" and (
        before.endswith(_CPU_IN_PASSING_BEFORE) or bool(_CPU_IN_PASSING_AFTER.match(after))
    )
    return in_passing or sides.is_rival(before) or bool(_LACKING.search(before)) or after.startswith(" cpu")


def vendor_by_words(document: Document, words: Words) -> VendorClue | None:
    found: dict[str, VendorClue] = {}

    def point(vendor: str, index: int, count: int) -> None:
        if (clue := found.get(vendor)) is None:
            clue = found[vendor] = VendorClue(Fact(value=vendor, evidence=document.evidence(index)))
        clue.in_title |= index == document.title
        clue.count += count

    for offset, vendor, phrase in vocabulary_in("devices", "vendors").find(words):
        index = words.line_at(offset)
        if not _is_aside(words, document.zones[index], offset, phrase, vendor):
            point(vendor, index, 1)
    used = {
        _BACKENDS[match[1] or match[2]]: index
        for index, line in document.each("python", "shell")
        if ("cuda" in line or "pu" in line or "mps" in line) and (match := _IN_CODE.search(line))
    }
    for vendor, index in used.items():
        point(vendor, index, _WORTH_OF_CODE)
    # ROCm answers to the name "cuda", and a GPU's report speaks of the CPU in passing.
    if "amd" in found and "nvidia" in found and (found["amd"].in_title or not found["nvidia"].in_title):
        del found["nvidia"]
    of_a_gpu = len(found) > 1 or not _GPU_WORDS.isdisjoint(words.words)
    title = Words(document.low[document.title]).words
    if "cpu" in found and _GPU_WORDS & title and not sides.is_rival(document.low[document.title].partition("gpu")[0]):
        found["cpu"].in_title = False  # "A little slower on CPU, and far slower on GPU".
    if "cpu" in found and of_a_gpu and not found["cpu"].in_title and not _CPU_ONLY.search(words.text):
        del found["cpu"]
    return max(found.values(), key=lambda one: (one.in_title, one.fact.value != "cpu", one.count), default=None)


def work_on_cpu(document: Document) -> Evidence | None:
    """Where the reporter says that no accelerator does the work, in a report that does not set the CPU against one."""
    found = _ON_CPU.search(document.own_words)
    if found is None or _IN_CODE_ON_A_GPU.search(document.text_of("python", "title")):
        return None
    before, after = sides.clause_around(document.own_words, *found.span())
    compared = sides.is_rival(before) or sides.verdict_of(f"{before[-30:]} {after[:30]}") == "good"
    return None if compared else document.evidence(document.own_line_at(found.start()), near=found[0])


def script_on_cpu(document: Document) -> Evidence | None:
    """A torch script that makes its own tensors and moves none of them, in a report that speaks of no device."""
    script = document.text_of("python")
    made = _MAKES_A_TENSOR.search(script)
    if (
        made is None
        or _ANY_DEVICE.search(script)
        or _ANY_DEVICE.search(document.text_of(*OWN_WORDS, "shell", "output"))
    ):
        return None
    return document.evidence(script.count("\n", 0, made.start()))


def signs_of_the_cpu(document: Document, words: Words) -> tuple[Evidence | None, set[str]]:
    """Where the reporter first names the CPU, and the wording round its first mentions."""
    hits = [hit for hit in vocabulary_in("devices", "vendors").find(words) if hit[1] == "cpu"]
    first, signs = None, set()
    for offset, _, phrase in hits[:_MOST_CPUS]:
        index, start = words.line_at(offset), len(words.before(offset, LONGEST_LINE))
        if (zone := document.zones[index]) != "field":
            first = first or document.evidence(index, near=phrase)
            signs |= {f"is:{phrase.replace(' ', '+')}", f"in_{zone}"}
            signs |= signs_around(document.low[index], start, start + len(phrase))
    return first, signs


def vendor_by_build(environments: list[Environment]) -> Fact | None:
    for environment in environments:
        build = environment.packages.get("torch", "").lower()
        for vendor, tag in (("amd", "rocm"), ("intel", "xpu"), ("cpu", "cpu")):
            if f"+{tag}" in build or (vendor != "cpu" and tag in environment.fields):
                return Fact(value=vendor, evidence=environment.evidence)
    return None
