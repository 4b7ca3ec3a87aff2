"""Records built by hand, for tests of what comes after parsing."""

from bot.record import Change, Comparison, Device, Evidence, Fact, Record, Row, Table, Version


def at(line=2):
    return Evidence(start=line, end=line, quote="quoted")


def facts(*values):
    return [Fact(value=value, evidence=at(10 + index)) for index, value in enumerate(values)]


def device(name, vendor, family=None, *, role="affected", blamed=True):
    return Device(name=name, vendor=vendor, family=family, role=role, blamed=blamed, evidence=at(3))


def change(subject="torch", good="2.8", bad="2.9"):
    good, bad = (Version(value=value, form="release", evidence=at(4)) if value else None for value in (good, bad))
    return Change(subject=subject, good=good, bad=bad)


def comparison(slowdown, label="step", **others):
    return Comparison(label=label, slowdown=slowdown, evidence=at(5), **others)


def row(name, compiled, eager, **others):
    """A dashboard row with its two speed ratios."""
    ratios = {"compiled": compiled, "eager": eager}
    lost = [mode for mode, ratio in ratios.items() if ratio < 0.95]
    return Row(
        name=name,
        cells=[name, str(compiled), str(eager)],
        comparisons=[comparison(1 / ratio, name, mode=mode, ratio=ratio) for mode, ratio in ratios.items()],
        slowdown=1 / min(compiled, eager),
        lost_in="both" if len(lost) == 2 else next(iter(lost), None),
        evidence=at(6),
        **others,
    )


def table(*rows):
    return Table(columns=["name", "inductor", "eager"], rows=list(rows), evidence=at(6))


def record(kind="regression", slowdown=None, *, vendor=None, **others):
    """Lists of words, such as `dtypes=["float16"]`, become facts."""
    for key in ("dtypes", "modules", "systems", "traits", "suspects", "warnings"):
        others[key] = facts(*others.get(key, ()))
    if slowdown:
        others["worst"] = comparison(slowdown, across="version" if kind == "regression" else "device")
    others.setdefault("title", "A report")
    return Record(kind=kind, kind_evidence=at(1), vendor=facts(vendor)[0] if vendor else None, **others)
