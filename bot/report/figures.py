"""Figures as people read them."""

_SCALES = {
    "s": ((1.0, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns")),
    "B": ((2.0**30, "GiB"), (2.0**20, "MiB"), (2.0**10, "KiB"), (1.0, "B")),
}


def times(ratio: float) -> str:
    """A ratio such as `1.40x`, `21.3x` or `450x`."""
    return f"{ratio:,.{2 if ratio < 10 else 1 if ratio < 100 else 0}f}x"


def quantity(value: float, unit: str = "") -> str:
    """A figure to four digits, with seconds and bytes scaled to suit: `12.5 ms`."""
    for size, name in _SCALES.get(unit, ()):
        if abs(value) >= size:
            value, unit = value / size, name
            break
    number = f"{value:,.0f}" if 1000 <= abs(value) < 1e15 else f"{value:.4g}"
    return f"{number} {unit}".rstrip()
