"""What `fit_facts.py` and `fit_kinds.py` share: how weights are rounded and written."""

import textwrap

from bot.resources import resource

FOLDS = 5


def rounded(signs, weights, step=4):
    """In hundredths. A weight lighter than `step` is dropped, and the others are rounded to it."""
    hundredths = zip(signs, 100 * weights, strict=True)
    return {sign: step * round(weight / step) for sign, weight in hundredths if abs(weight) >= step}


def write_weights(name, by_question):
    """Replaces the file's last key, `fitted`."""
    lines = ["fitted:"]
    for question, weights in by_question.items():
        lines.append(f"  {question}:")
        for weight in sorted(set(weights.values()), reverse=True):
            signs = " ".join(sorted(sign for sign, its in weights.items() if its == weight))
            lines.append(f"    {weight}: >-")
            wrapped = textwrap.wrap(signs, 114, break_long_words=False, break_on_hyphens=False)
            lines += [f"      {line}" for line in wrapped]
    path = resource(name)
    kept = path.read_text(encoding="utf-8").partition("\nfitted:")[0]
    path.write_text(kept + "\n" + "\n".join(lines) + "\n", encoding="utf-8")
