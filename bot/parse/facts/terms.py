"""Which dtypes, modules, traits and operating systems a report is about, by the vocabularies in `rules/`."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache

from bot.catalogue import rules
from bot.parse.facts.candidates import Candidates
from bot.parse.facts.collect import Findings
from bot.parse.lexicon import any_of, any_word
from bot.parse.patterns import pattern
from bot.parse.tokens import sides
from bot.parse.tokens.quantities import aspect_of
from bot.parse.tokens.vocabulary import Vocabulary, Words, dtype_in, vocabulary_in
from bot.parse.zones.document import OWN_WORDS, Document
from bot.record import Candidate, Claim, Comparison, Doubt, Evidence, Fact, Hints, Kind, Row
from bot.suite_models import may_name_a_model, models_in

_MIXED = {"float16": "amp_fp16", "bfloat16": "amp_bf16"}
_HALF = pattern(r"\.half\(\)|--half\b")
_RULED_OUT = pattern(rf"\b{any_of('ruled_out')}\.?\s[^.,;:]{{0,14}}$")
_LEFT_OUT = pattern(rf" {any_of('left_out')}\b")
_SWITCHED_OFF = pattern(r" ?= ?(?:false|0)\b")
_FIGURES = pattern(r"\b\d[\d.:]*+")
_MOST_MENTIONS, _MOST_PRINTED_LINES = 6, 200
# A configuration, as in `"dtype": "bfloat16"`.
_A_SETTING = pattern(r"""^\W*+(?:torch_|weight |model weight )?dtype["']?[:= ]|\.gguf\b|-gguf:""")
_AS_WELL = pattern(r"\b(?:too$|also|as well)\b")
_ONLY_THERE = any_word("only_there")


@cache
def _module_words(key: str) -> Vocabulary:
    return Vocabulary({name: entry.get(key, ()) for name, entry in rules("modules")["modules"].items()})


@lru_cache(maxsize=1)
def _names_two_dtypes(line: str) -> bool:
    """Asked for each dtype in the line."""
    return len({name for _, name, _ in vocabulary_in("dtypes").find(Words(line))}) > 1


class TermReader:
    """`words` is the reporter's own text and the form; `code` is the scripts and commands."""

    def __init__(self, findings: Findings, kind: Kind, worst: Comparison | None, hints: Hints) -> None:
        self.findings, self.document, self.words = findings, findings.document, findings.words
        self.worst, self.hints, self.kind = worst, hints, kind
        self.code = Words(self.document.text_of("python", "shell"))
        self.tables = findings.tabled.tables
        self.rows = sorted((row for table in self.tables for row in table.rows), key=lambda row: -(row.slowdown or 0))
        self.doubts: list[Doubt] = []
        self.candidates: list[Candidate] = []

    def _stated(self, fact: str, candidates: Candidates[str], values: list[str]) -> list[Fact]:
        """The values with their evidence, unless a hint says otherwise."""
        title = self.document.evidence(self.document.title)
        facts = [Fact(value=value, evidence=candidates.evidence(value) or title) for value in values]
        if given := getattr(self.hints, fact):
            own = next((each.evidence for each in facts if each.value == given), title)
            first = Fact(value=given, evidence=self.hints.evidence.get(fact, own))
            facts = _distinct([first, *facts]) if given in values else [first]
        facts = [] if fact in self.hints.absent else facts
        self.candidates += candidates.listed([each.value for each in facts])
        return facts

    def _fact(self, value: str, text: Words, offset: int, phrase: str) -> Fact:
        return Fact(value=value, evidence=self.document.evidence(text.line_at(offset), near=phrase.split()[0]))

    def _is_ruled_out(self, offset: int, phrase: str) -> bool:
        """Named only as what the problem is measured against, or as what does not have it."""
        before, after = sides.clause_in(self.words, offset, phrase)
        return (
            bool(_RULED_OUT.search(before))
            or sides.is_in_passing(before, after)
            or (sides.verdict_of(before[-20:]) or sides.verdict_of(after[:24])) == "good"
        )

    def _affected_rows(self) -> list[Row]:
        losing = [row for row in self.rows if (row.slowdown or 0) > 1.02]
        worst = [row for row in self.rows if self.worst and row.evidence.start == self.worst.evidence.start]
        return losing or worst

    def dtypes(self, vendor: Fact | None) -> list[Fact]:
        """Worst case first."""
        candidates: Candidates[str] = Candidates("dtype", self.document)
        clues = list(self._dtype_clues())
        autocast = (
            None if any(clue == "row_that_lost" for _, clue, _ in clues) and self.rows[0].slowdown else self._autocast()
        )
        # Under autocast a half type is mixed precision, and it does not imply the plain type.
        for name, clue, evidence in clues:
            name = _MIXED.get(name, name) if autocast else name
            if clue == "labels_a_fast_figure" or not candidates.scores.get(name):
                candidates.add_once(name, clue, evidence)
        if autocast and not any(name.startswith("amp_") for name in candidates.scores):
            candidates.add("amp_bf16" if vendor and vendor.value == "cpu" else "amp_fp16", *autocast)
        ranked = candidates.ranked()
        rivals = candidates.close_call()
        if (
            rivals
            and self.worst
            and candidates.has(rivals[0], "in_code")
            and not self.hints.dtype
            and "dtype" not in self.hints.absent
        ):
            note = "The script uses several dtypes, and the report does not say which is affected."
            self.doubts.append(Doubt(about="dtype", note=note, options=rivals))
            ranked = []
        return self._stated("dtype", candidates, ranked)

    def _dtype_clues(self) -> Iterator[tuple[str, str, Evidence | None]]:
        """The weightiest first, as only the first clue for a dtype counts."""
        lost = [(row.dtype, "row_that_lost", row.evidence) for row in self._affected_rows() if row.dtype]
        yield from lost
        if lost and any(row.slowdown for row in self.rows):
            return
        worst = self.worst
        slow = dtype_in(f"{worst.bad_name} {worst.label}".lower()) if worst else None
        if worst and slow:
            yield slow, "labels_worst_figure", worst.evidence
        spoken = [
            (self._said_of_dtype(at, phrase), self._fact(name, self.words, at, phrase))
            for at, name, phrase in vocabulary_in("dtypes").find(self.words)
        ]
        titled = {fact.value for clue, fact in spoken if clue == "in_title"}
        fast = set(filter(None, map(dtype_in, self.findings.comparer.unaffected_labels(worst)))) - {slow}
        # The only dtype of a title is the subject, even where it labels the figure that was hoped for.
        if slow or fast != titled or len(titled) > 1:
            yield from ((name, "labels_a_fast_figure", None) for name in sorted(fast))
        blaming = ("in_title", "in_prose", "baseline_in_prose")
        yield from ((fact.value, clue, fact.evidence) for clue, fact in spoken if clue in blaming)
        coded = (
            vocabulary_in("dtypes").find(self.code)
            + [(half.start(), "float16", "half") for half in _HALF.finditer(self.code.text)][:1]
        )
        for at, name, phrase in coded:
            switched_off = _SWITCHED_OFF.match(self.code.after(at + len(phrase), 12))
            if name not in rules("dtypes")["incidental"] and not switched_off:
                clue = "default_in_code" if name in ("float32", "float64", "tf32") else "in_code"
                yield name, clue, self._fact(name, self.code, at, phrase).evidence
        yield from ((fact.value, clue, fact.evidence) for clue, fact in spoken if clue == "mentioned_as_well")
        printed = [(warning.value.lower(), warning.evidence) for warning in self.findings.warnings]
        printed += [
            (line, self.document.evidence(index))
            for index, line in self.document.each("output")[:_MOST_PRINTED_LINES]
            if _A_SETTING.search(line)
        ]
        printed += [(" ".join(row.cells).lower(), row.evidence) for row in self.rows[:1]]
        for table in self.tables[:1]:
            printed += [(" ".join(table.columns).lower(), table.evidence)]
            printed += [(self.document.low[table.evidence.start - 2], self.document.evidence(table.evidence.start - 2))]
        yield from ((shown, "in_output", evidence) for text, evidence in printed if (shown := dtype_in(text)))
        yield from ((fact.value, clue, fact.evidence) for clue, fact in spoken if clue == "ruled_out")

    def _said_of_dtype(self, offset: int, phrase: str) -> str:
        if self._is_ruled_out(offset, phrase):
            return "ruled_out"
        if _AS_WELL.search(" ".join(sides.clause_in(self.words, offset, phrase))):
            return "mentioned_as_well"
        if self._in_title(offset):
            return "in_title"
        is_baseline = dtype_in(phrase) == "float32" and _names_two_dtypes(self.document.low[self.words.line_at(offset)])
        return "baseline_in_prose" if is_baseline else "in_prose"

    def _autocast(self) -> tuple[str, Evidence] | None:
        """The clue that the report uses automatic mixed precision."""
        for text in (self.words, self.code):
            for word in sorted(text.words.intersection(rules("dtypes")["autocast"])):
                offset = next(text.offsets(word))
                clue = "default_in_code" if text is self.code else self._said_of_dtype(offset, word)
                if clue != "ruled_out":
                    return clue, self._fact(word, text, offset, word).evidence
        return None

    def modules(self, claim: Claim | None) -> list[Fact]:
        """Likeliest first."""
        candidates: Candidates[str] = Candidates("module", self.document)
        seen: Counter[str] = Counter()
        for name, clue, evidence in self._module_clues(claim):
            # Each further mention counts for less, so that a word often repeated does not beat the title.
            seen[name] += 1
            if seen[name] <= _MOST_MENTIONS or clue not in ("in_prose", "only_compared"):
                share = rules("modules")["modules"][name].get("weight", 1) / min(seen[name], 8)
                candidates.add(name, clue, evidence, 1 if clue == "lost_only_in_eager" else share)
        ranked = sorted(candidates.ranked(), key=lambda name: (-candidates.scores[name], name))
        likely = [name for name in ranked if candidates.scores[name] >= candidates.scores[ranked[0]] / 2]
        return self._stated("module", candidates, likely)

    def _module_clues(self, claim: Claim | None) -> Iterator[tuple[str, str, Evidence]]:
        hits = _module_words("words").find(self.words)
        hits += [hit for hit in _module_words("title").find(self.words) if self._in_title(hit[0])]
        for offset, name, phrase in sorted(hits):
            in_title = self._in_title(offset)
            in_path = "/" in self.words.before(offset).rpartition(" ")[2] and not in_title
            if not in_path and self.document.zones[self.words.line_at(offset)] != "field":
                aside = _RULED_OUT.search(self.words.before(offset, 30)) or self.words.before(offset, 1).isdigit()
                aside = aside or sides.is_in_passing(*sides.clause_in(self.words, offset, phrase))
                clue = (
                    ("compared_in_title" if aside else "in_title")
                    if in_title
                    else "only_compared"
                    if aside
                    else "in_prose"
                )
                yield name, clue, self._fact(name, self.words, offset, phrase).evidence
        for offset, name, phrase in {hit[1]: hit for hit in reversed(_module_words("code").find(self.code))}.values():
            if self.code.before(offset, 1) != "/":
                yield name, "in_code", self._fact(name, self.code, offset, phrase).evidence
        for warning in self.findings.warnings[:1] if self.kind == "warning" else ():
            named = _module_words("words").find(Words(warning.value.lower()))
            yield from ((name, "in_the_warning", warning.evidence) for _, name, _ in named)
        if worst := self.worst:
            if any(row.lost_in in ("compiled", "both") for row in self.rows):
                yield "inductor", "lost_when_compiled", worst.evidence
            elif worst.mode == "eager":
                yield "inductor", "lost_only_in_eager", worst.evidence
            elif worst.mode is None:
                named = _module_words("words").find(Words(f"{worst.label} {worst.bad_name or ''}".lower()))
                yield from ((name, "labels_worst_figure", worst.evidence) for name in sorted({hit[1] for hit in named}))
        grown = [loss.evidence for loss in (worst, claim) if loss and loss.aspect == "memory"]
        title = self.document.low[self.document.title]
        if not (grown or worst) and self.kind in ("regression", "gap") and aspect_of(title) == "memory":
            grown = [self.document.evidence(self.document.title)]
        yield from (("memory", "memory_grew", evidence) for evidence in grown)

    def _in_title(self, offset: int) -> bool:
        return self.document.zones[self.words.line_at(offset)] == "title"

    def traits(self, *losses: Comparison | Claim | None) -> list[Fact]:
        found = [Fact(value=row.phase, evidence=row.evidence) for row in self._affected_rows() if row.phase]
        from_rows = {"inference", "training"} if found else set()
        found += [Fact(value="e2e", evidence=row.evidence) for row in self.rows[:1] if row.suite]
        found += [Fact(value=loss.aspect, evidence=loss.evidence) for loss in losses if loss and loss.aspect != "speed"]
        in_words, in_code = map(vocabulary_in("traits").find, (self.words, self.code))
        coded = {name: (at, phrase) for at, name, phrase in reversed(in_code)}
        for text, hits in ((self.words, in_words), (self.code, in_code)):
            for offset, name, phrase in hits:
                zone = self.document.zones[text.line_at(offset)]
                if zone != "title" and (name == "memory" or (name == "compile_time" and self.worst)):
                    continue  # Every kind of report mentions memory in passing, and figures say what was lost.
                if zone in ("python", "field") or name in from_rows:
                    continue
                # "Slower than numpy" is about Python too.
                ruled_out = name != "python" and (
                    _RULED_OUT.search(text.before(offset, 30)) or _LEFT_OUT.match(text.after(offset + len(phrase), 40))
                )
                if not ruled_out:
                    from_rows.add(name)
                    # The script shows it better than words that may be about anything.
                    in_script = zone != "title" and name in coded
                    found.append(
                        self._fact(name, self.code, *coded[name])
                        if in_script
                        else self._fact(name, text, offset, phrase)
                    )
        return _distinct(found)

    def systems(self) -> list[Fact]:
        """An operating system in the title, or one that the prose singles out or sets against another."""
        hits = [
            hit
            for hit in vocabulary_in("traits", "systems").find(self.words)
            if self.document.zones[self.words.line_at(hit[0])] != "field"
        ]
        spared = {value for offset, value, phrase in hits if self._is_ruled_out(offset, phrase)}
        found = []
        for offset, value, phrase in hits:
            singled_out = _ONLY_THERE.search(self.words.before(offset, 24) + self.words.after(offset, 24))
            if value not in spared and (self._in_title(offset) or singled_out or spared):
                found.append(self._fact(value, self.words, offset, phrase))
        return _distinct(found)


def _distinct(facts: list[Fact]) -> list[Fact]:
    first: dict[str, Fact] = {}
    for fact in facts:
        first.setdefault(fact.value, fact)
    return list(first.values())


def read_models(document: Document) -> list[Fact]:
    """The benchmark suites' models that the title, the prose and pasted output name."""
    found: dict[str, Fact] = {}
    written = document.each(*OWN_WORDS, "output")
    if not may_name_a_model("\n".join([line for _, line in written])):
        return []
    # Of lines that differ only in their figures, as a log's do, the first is enough.
    lines = {_FIGURES.sub("", line): (index, line) for index, line in reversed(written)}
    for index, line in sorted(lines.values()):
        for model in models_in(line):
            if model.name not in found:
                found[model.name] = Fact(value=model.name, evidence=document.evidence(index, near=model.name.lower()))
    return list(found.values())
