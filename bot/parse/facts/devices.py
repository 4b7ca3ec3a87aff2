"""The part that each device plays in a report: affected, compared, unaffected or only installed."""

from collections import Counter
from dataclasses import dataclass
from itertools import filterfalse

from bot.catalogue import Hardware, device_prefixes, identify, rules
from bot.parse.facts.candidates import Candidates
from bot.parse.facts.collect import Findings
from bot.parse.facts.vendor import script_on_cpu, signs_of_the_cpu, vendor_by_build, vendor_by_words, work_on_cpu
from bot.parse.figures.comparisons import NOTABLE
from bot.parse.lexicon import any_of, any_word
from bot.parse.patterns import pattern
from bot.parse.tokens import sides
from bot.parse.tokens.devices import DeviceName
from bot.parse.tokens.wording import signs_around
from bot.parse.zones.forms import field_named
from bot.record import Candidate, Device, Doubt, Evidence, Fact, Hints, Role

_AHEAD = any_word("ahead")
_AS_WELL = pattern(rf"\b{any_of('as_well')}\b|\bsame *+$")
_TRIED = any_word("tried")
_ASIDE = pattern(r"\([^()]*+\)")
_MAY_HOLD_A_NAME = pattern(r"(?:\d\d?x)?[a-z]{1,6}\d{2,4}[a-z]{0,4}(?:x\d)?$|\d{4}x\d|l4s|t4s|\d\d?x[a-z]\d$")
_MOST_DEVICES, _MOST_MENTIONS = 40, 4
_START_UP_LINES, _MOST_PRINTED_LINES = 20, 300
_NAMES_A_CARD = pattern(r"(?:gpu|device|accelerator|platform)[\w \"']{0,20}[:=]|_name |nvidia |tesla |amd ")
_SPOKEN = ("in_title", "in_form", "named", "in_a_row_that_lost", "only_compared", "title_says_fine")


@dataclass(frozen=True, slots=True)
class StatedHardware:
    """`devices` has the affected ones first."""

    devices: list[Device]
    affected: set[str]
    """Every name by which the report calls an affected device."""
    vendor: Fact | None
    doubts: list[Doubt]
    candidates: list[Candidate]


def read_devices(findings: Findings, gap: bool, hints: Hints) -> StatedHardware:
    return DeviceReader(findings, gap).read(hints)


def _clause(line: str, named: list[DeviceName], position: int) -> tuple[str, str]:
    """The words before and after a device. Devices in a list share their clause."""
    first = last = position
    while first and sides.is_listed_with(line[named[first - 1].end : named[first].start]):
        first -= 1
    while last + 1 < len(named) and sides.is_listed_with(line[named[last].end : named[last + 1].start]):
        last += 1
    floor = named[first - 1].end if first else 0
    ceiling = named[last + 1].start if last + 1 < len(named) else None
    before, after = sides.clause_around(line, named[first].start, named[last].end, floor, ceiling)
    if not after and line.startswith(", ", named[last].end) and _TRIED.search(before):
        # "I tried it on a B580, and it is fine there".
        after = sides.clause_around(line, named[first].start, named[last].end + 1, floor, ceiling)[1]
    return before, after


def _said_of_device(before: str, after: str) -> str | None:
    """The clue that a clause gives about the device in it."""
    verdict = sides.verdict_of(_ASIDE.sub("", before).rpartition("(")[2][-60:]) or sides.verdict_of(after[:40])
    if sides.is_in_passing(before, after):
        return "only_compared"
    if sides.is_rival(before):
        return "has_the_problem" if _is_ahead(before) else "only_compared"
    if _AHEAD.search(after := after.partition(":")[0]):
        return "only_compared" if _is_ahead(after) else "has_the_problem"
    if "neither" in before or verdict == "good":
        return "said_to_be_fine"
    return "has_the_problem" if verdict == "bad" or _AS_WELL.search(f"{before} {after}") else None


def _is_ahead(words: str) -> bool:
    ahead = _AHEAD.search(words)
    return bool(ahead and not sides.is_denial(words[max(ahead.start() - 16, 0) : ahead.start()]))


def _model_number(card: Hardware) -> str:
    """The part of its name with the model's number, which every spelling has."""
    words = card.name.lower().split()
    return next((word for word in words if not word.isalpha()), words[-1])


def _hinted(hints: Hints) -> list[Hardware]:
    """A model that the catalogue lacks counts where its maker is given too."""
    names = [name for name in (hints.device or "").split(",") if name not in ("", "cpu")]
    maker = hints.vendor if hints.vendor != "cpu" else None
    cards = (identify(name) or (Hardware(name, maker, None, None) if maker else None) for name in names)
    return list(filter(None, cards))


class DeviceReader:
    def __init__(self, findings: Findings, gap: bool) -> None:
        self.findings, self.document, self.gap = findings, findings.document, gap
        self.scanner = findings.tagger.devices
        self.candidates: Candidates[Hardware] = Candidates("device", self.document)
        self.counts: dict[Hardware, int] = {}
        self.in_a_list: set[Hardware] = set()
        self.typed: dict[Hardware, list[tuple[int, DeviceName, list[DeviceName]]]] = {}
        """Each mention of a card in a sentence: its line, its name, and all names in that line."""
        self.first_seen: dict[Hardware, Evidence] = {}
        self.by_words = vendor_by_words(self.document, findings.words)
        self.on_cpu_or_not: Candidates[str] = Candidates("vendor", self.document)
        self.on_cpu: Evidence | None = None

    def weigh(self) -> tuple[list[Hardware], list[Doubt]]:
        """The affected devices, which are all of one maker."""
        self._from_words()
        self._from_figures()
        self._from_setups()
        self._from_dumps()
        self.on_cpu = self._weigh_the_cpu()
        self._against_each_other()
        if self.on_cpu:
            return [], []
        by_clues, doubts = self._by_clues()
        self._by_wording(by_clues)
        blamed = list(filter(self.candidates.is_sure, self.candidates.ranked()))
        if doubts and len({card.vendor for card in blamed}) != 1:
            return [], doubts
        blamed = [card for card in blamed if card.vendor == blamed[0].vendor]
        return [card for card in self.first_seen if any(card.overlaps(other) for other in blamed)], []

    def _weigh_the_cpu(self) -> Evidence | None:
        """Where the report shows that the work is on the CPU, if it is."""
        cards, candidates, by_words = self.candidates, self.on_cpu_or_not, self.by_words
        spoken = [card for card in self.first_seen if cards.has(card, *_SPOKEN)][:_MOST_DEVICES]
        named, signs = signs_of_the_cpu(self.document, self.findings.words)
        in_title = any(cards.has(card, "in_title") for card in spoken)
        # Beside a card, a processor's name alone says what the host is.
        is_the_host = in_title and "cpu" not in self.document.low[self.document.title]
        by_its_name = (
            by_words and by_words.fact.value == "cpu" and (by_words.in_title or not spoken) and not is_the_host
        )
        clues = {
            "said_to_be_on_the_cpu": None if in_title else work_on_cpu(self.document),
            "script_uses_no_device": None if by_words or spoken else script_on_cpu(self.document),
            "only_the_cpu_is_named": by_words.fact.evidence if by_words and by_its_name else None,
        }
        clue, place = next(((clue, place) for clue, place in clues.items() if place), ("cpu_is_mentioned", named))
        if place is None:
            return None
        candidates.add("cpu", clue, place)
        signs |= {f"card_{clue}" for card in self.first_seen for clue in cards.clues_of(card)}
        signs |= {f"card{sign}" for card in spoken for sign in self._wording(card)}
        signs |= {f"words_for_{by_words.fact.value}&title_{by_words.in_title}"} if by_words else set()
        signs |= {f"{sign}&no_card" for sign in signs if not self.first_seen}
        candidates.add_wording("cpu", signs)
        return place if candidates.is_sure("cpu") else None

    def _wording(self, card: Hardware) -> set[str]:
        signs: set[str] = set()
        for index, name, named in self.typed.get(card, [])[:_MOST_MENTIONS]:
            marks = [(other.start, other.end, "D") for other in named]
            around = signs_around(self.document.low[index], name.start, name.end, marks, like="D")
            signs.update(around, [f"title{sign}" for sign in around if index == self.document.title])
        return signs

    def _by_wording(self, by_clues: list[Hardware]) -> None:
        candidates, cards = self.candidates, list(self.first_seen)[:_MOST_DEVICES]
        for card in self.first_seen:
            candidates.add(card, "leads_by_the_clues" if card in by_clues else "trails_by_the_clues")
            # One card alone is where the work ran, and the clues know the exceptions.
            if not all(card.overlaps(other) for other in cards):
                signs = {f"gap&{clue}" for clue in candidates.clues_of(card) if self.gap}
                candidates.add_wording(card, signs | self._wording(card))

    def read(self, hints: Hints) -> StatedHardware:
        affected, doubts = self.weigh()
        if hints.device or "device" in hints.absent:
            affected, doubts = _hinted(hints), []
            # A code name stands for the report's models of it.
            affected += [card for card in self.first_seen if any(each.covers(card) for each in affected)]
            for card in affected:
                self.first_seen.setdefault(card, hints.evidence.get("device") or self.document.evidence(0))
        elif hints.vendor:
            affected = [card for card in affected if card.vendor == hints.vendor]
        devices = _without_repeats(
            [self._device(card, affected, hints) for card in dict.fromkeys([*affected, *self.first_seen])]
        )
        listed = self.candidates.listed(affected, lambda card: card.name)
        return StatedHardware(
            devices, {card.name for card in affected}, self._vendor(devices, doubts, hints), doubts, listed
        )

    def _see(self, card: Hardware, clue: str, line: int) -> None:
        evidence = self.document.evidence(line, near=_model_number(card))
        self.first_seen.setdefault(card, evidence)
        self.candidates.add_once(card, clue, evidence)

    def _from_words(self) -> None:
        prefixes, words = device_prefixes(), self.findings.words
        starts = words.words & prefixes
        others = filter(_MAY_HOLD_A_NAME.match, filterfalse(str.isalpha, words.words - starts))
        starts |= set(filter(self.scanner.scan, others))
        lines = {words.line_at(at) for word in starts for at in words.offsets(word)}
        lines |= {warning.evidence.start - 1 for warning in self.findings.warnings}
        judged: set[Hardware] = set()
        for index in sorted(lines):
            line, zone = self.document.low[index], self.document.zones[index]
            named = self.scanner.scan(line)[:_MOST_DEVICES]
            for position, name in enumerate(named):
                card = name.hardware
                is_typed = zone in ("title", "prose")
                before, after = _clause(line, named, position) if is_typed else ("", "")
                said = _said_of_device(before, after) if is_typed else None
                if is_typed:
                    self.typed.setdefault(card, []).append((index, name, named))
                if zone == "title" and card not in self.first_seen:
                    outright = sides.is_denial(f"{before} {after}") or after.startswith((" is ", " was ", " are "))
                    denied = said == "said_to_be_fine" and outright
                    self._see(
                        card, "title_says_fine" if denied else said if said == "only_compared" else "in_title", index
                    )
                    judged.add(card)
                elif not self.candidates.has(card, "in_title"):
                    self._see(card, "in_form" if zone == "field" else "named", index)
                    if said and card not in judged:
                        self._see(card, said, index)
                        judged.add(card)
                if position and sides.is_listed_with(line[named[position - 1].end : name.start]):
                    self.in_a_list |= {card, named[position - 1].hardware}
                if name.count:
                    self.counts.setdefault(card, name.count)

    def _from_figures(self) -> None:
        for figure in self.findings.figures:
            if (card := figure.tags.device) and card not in self.first_seen:
                self._see(card, "named", figure.first)
        if ends := self.findings.comparer.fastest_and_slowest():
            for figure, clue in list(zip(ends, ("fastest_in_figures", "slowest_in_figures"), strict=True))[
                not self.gap :
            ]:
                if figure.tags.device:
                    self._see(figure.tags.device, clue, figure.first)
        lost = [
            (row.slowdown, cell, row.evidence.start - 1)
            for table in self.findings.tabled.tables
            for row in table.rows
            for header, cell in zip(table.columns, row.cells, strict=False)
            if row.slowdown and row.slowdown >= NOTABLE and field_named(header.lower()) == "gpu"
        ]
        for _, cell, line in sorted(lost, key=lambda entry: -entry[0])[:_MOST_DEVICES]:
            for named in self.scanner.scan(cell.lower()[:200]):
                self._see(named.hardware, "in_a_row_that_lost", line)

    def _from_setups(self) -> None:
        """A table of the set-up has a row for the device."""
        for line, cells in (row for grid in self.document.grids for row in grid.rows[:_MOST_DEVICES]):
            if cells and field_named(cells[0].lower()[:60]) == "gpu":
                for named in self.scanner.scan(" ".join(cells[1:]).lower()[:200]):
                    if named.hardware not in self.first_seen:
                        self._see(named.hardware, "in_form", line)

    def _from_dumps(self) -> None:
        for environment in self.findings.environments:
            cards = Counter(identify(name) for name in environment.devices if environment.source != "form")
            for card, count in cards.items():
                if card:
                    lines, word = range(environment.evidence.start - 1, environment.evidence.end), _model_number(card)
                    self._see(card, "installed", next((at for at in lines if word in self.document.low[at]), lines[0]))
                    self.counts.setdefault(card, count)
        if all(card.generic for card in self.first_seen) and (printed := self._first_printed()):
            self._see(printed[0], "installed", printed[1])

    def _first_printed(self) -> tuple[Hardware, int] | None:
        """Many programs print the card that they run on. A short name such as T4 turns up in logs by chance."""
        for place, (index, line) in enumerate(self.document.each("output", "dump", "table")[:_MOST_PRINTED_LINES]):
            early = place < _START_UP_LINES
            for named in self.scanner.scan(line[:200]) if early or _NAMES_A_CARD.search(line) else ():
                card, announced = named.hardware, _NAMES_A_CARD.search(line, max(named.start - 40, 0), named.start)
                fits = not self.first_seen or any(other.covers(card) for other in self.first_seen)
                if fits and not card.generic and (announced or (early and len(card.name) > 3)):
                    return card, index
        return None

    def _against_each_other(self) -> None:
        cards, candidates, by_words = list(self.first_seen), self.candidates, self.by_words
        spoken = [card for card in cards if candidates.has(card, *_SPOKEN)]
        if spoken and all(card.overlaps(spoken[0]) for card in cards):
            if candidates.has(spoken[0], "said_to_be_fine"):
                candidates.add(spoken[0], "only_one_named")
            elif candidates.has(spoken[0], "only_compared") and candidates.has(spoken[0], "installed"):
                candidates.add(spoken[0], "compared_with_itself")
        for card in spoken[:1]:
            candidates.add(card, "named_first")
        integrated = [card for card in cards if {card.family, card.architecture} & set(rules("devices")["integrated"])]
        for card in integrated if len(integrated) < len(cards) else ():
            if not candidates.has(card, "in_title", "has_the_problem"):
                candidates.add(card, "integrated_beside_a_card")
        vendor = by_words.fact.value if by_words else None
        for card in cards:
            in_title = candidates.has(card, "in_title")
            if self.on_cpu:
                candidates.add(card, "work_is_on_the_cpu", self.on_cpu)
            # Other makers' cards answer to "cuda" too.
            elif by_words and by_words.in_title and vendor not in ("nvidia", "cpu", card.vendor) and not in_title:
                candidates.add(card, "other_vendor_than_title", by_words.fact.evidence)

    def _by_clues(self) -> tuple[list[Hardware], list[Doubt]]:
        """The best candidate, with those of its maker that come near it. In a gap, the others are what it trails."""
        candidates = self.candidates
        near = candidates.close_call() or candidates.ranked()[:1]
        if not near:
            return [], []
        best = near[0]
        tied = [
            card for card in near if candidates.scores[card] == candidates.scores[best] and card.vendor != best.vendor
        ]
        if tied and not self.by_words:
            options = [card.name for card in (best, *tied)]
            return [], [Doubt(about="device", note="It is unclear which device has the problem.", options=options)]
        if tied and self.by_words:
            best = next((card for card in (best, *tied) if card.vendor == self.by_words.fact.value), best)

        def joins(card: Hardware) -> bool:
            if candidates.has(card, *_SPOKEN) != candidates.has(best, *_SPOKEN) or card.vendor != best.vendor:
                return False
            if self.gap and candidates.has(card, *_SPOKEN):
                return (
                    candidates.has(card, "in_title", "in_form") and card in near and not self.findings.compares_devices
                )
            if candidates.has(best, "in_a_row_that_lost"):
                return candidates.has(card, "has_the_problem", "in_a_row_that_lost", "in_title")
            # People name the card that they once had, or a friend's, in passing.
            in_passing = candidates.has(card, "named") and not (
                card in self.in_a_list or card.generic or best.generic or candidates.has(card, "in_title", "in_form")
            )
            return (card in near and not in_passing) or candidates.has(card, "has_the_problem", "in_a_row_that_lost")

        blamed = [best, *filter(joins, candidates.ranked())]
        return [card for card in self.first_seen if any(card.overlaps(other) for other in blamed)], []

    def _device(self, card: Hardware, affected: list[Hardware], hints: Hints) -> Device:
        has = self.candidates.has
        roles: dict[Role, bool] = {
            "affected": card in affected,
            "unaffected": has(card, "said_to_be_fine", "title_says_fine"),
            "installed": has(card, "work_is_on_the_cpu") or not has(card, *_SPOKEN),
            "compared": True,
        }
        evidence = self.first_seen[card]
        in_own_words = has(card, *_SPOKEN) and self.document.zones[evidence.start - 1] != "output"
        return Device(
            name=card.name,
            vendor=card.vendor,
            family=card.family,
            architecture=card.architecture,
            role=next(filter(roles.__getitem__, roles)),
            count=self.counts.get(card),
            blamed=in_own_words or (card in affected and bool(hints.device) and "device" not in hints.evidence),
            evidence=evidence,
        )

    def _vendor(self, devices: list[Device], doubts: list[Doubt], hints: Hints) -> Fact | None:
        given = "cpu" if hints.device == "cpu" else hints.vendor
        if devices and devices[0].role == "affected" and given in (None, devices[0].vendor):
            return Fact(value=devices[0].vendor, evidence=devices[0].evidence)
        if given:
            return Fact(value=given, evidence=hints.evidence.get("vendor") or self.document.evidence(0))
        if doubts or "vendor" in hints.absent:
            return None
        if self.on_cpu:
            return Fact(value="cpu", evidence=self.on_cpu)
        built_for, by_words = vendor_by_build(self.findings.environments), self.by_words
        if (
            by_words is None
            or by_words.fact.value == "cpu"
            or (built_for and by_words.fact.value == "nvidia" and built_for.value != "cpu")
        ):
            return built_for
        return by_words.fact


def _without_repeats(devices: list[Device]) -> list[Device]:
    """Affected devices first. Beside a model, a family stays only under an Intel code name, which is a label."""
    generic = {device.name for device in devices if (hardware := identify(device.name)) and hardware.generic}
    models = {name for d in devices if d.name not in generic for name in (d.architecture, d.family) if name}
    kept = [
        device
        for device in devices
        if models.isdisjoint((device.architecture, device.name))
        or (device.name == device.family and device.vendor == "intel")
        or device.name not in generic
    ]
    return sorted(kept, key=lambda device: device.role != "affected")
