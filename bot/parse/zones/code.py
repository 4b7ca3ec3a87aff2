"""Tells Python and shell from other text, and collects a report's reproducers."""

import re
import textwrap
from collections.abc import Sequence

from bot.parse.patterns import pattern
from bot.parse.zones.document import Block, Document
from bot.record import Reproducer

_IMPORT = pattern(
    r"\s{0,12}(?:>>> |)(?:import ([a-z_]\w*+)[\w.]*+(?: as \w++|\s*+(?:[,;#]|$))|from ([a-z_]\w*+)[\w.]*+ import )",
    re.UNICODE,
)
# How a line of Python begins: a keyword, a decorator, a magic, an assignment, a call or a closing bracket.
_STATEMENT = pattern(
    r"\s*+(?:>>> |in \[\d++\]: |)(?:import \w|from [\w.]++ import |def \w|class \w++[(:]|return\b|assert |raise \w"
    r"|pass$|del \w"
    r"|(?:async |)(?:if|elif|else|for|while|with|try|except|finally)\b.{0,300}:\s*+(?:#|$)|@[\w.]++(?:\(|$)"
    r"|%%?(?:time|pip)"
    r"|\(?[a-z_][a-z\w.\[\]'\":]*+(?:, ?[a-z_][\w.]*+){0,9}+\)?(?: [-+*/|@]?= |[-+*/]?=)\S|[a-z_][a-z\w.]*+[(\[]"
    r"|[)\]}][,:)\]]*+$|\"\"\")",
    re.UNICODE,
)
# `$ `, `(env) user@host:~# ` and the like.
_PROMPT = pattern(r"\s*+(?:\([\w.-]{1,30}\) |)(?:[a-z\w@.:~/\\-]{0,80}+[$#] |[$%>❯] |!)(?=[\w./])", re.UNICODE)
_ASSIGNMENTS = (
    r"(?:(?:sudo |time |env |[a-z_]\w*+=\S*+ ++|(?:numactl|unitrace) .{0,80}? (?=python|\./)"
    r"|taskset (?:-c|--cpu-list) \S++ |uv run (?:--\S++ (?!python)\S++ ){0,4})){0,20}"
)
# A command that runs a workload, after any wrappers and variables.
_RUN = pattern(
    _ASSIGNMENTS
    + r"(?:(?:\S{0,200}/|)python[\d.]*+(?:\.exe)? ++(?:-[uo] ++)?(?:-m ++(?!pip|venv)[\w.]++|\S{1,200}\.py\b)"
    r"|(?:bash|zsh|sh) ++\S{1,200}\.sh\b|\.{1,2}[/\\][\w./\\-]++(?: |$)|/[\w./-]++ ++-"
    r"|(?:torchrun|deepspeed|mpirun|mpiexec|srun) ++(?:-|\S{1,99}\.py)"
    r"|accelerate launch|(?:vllm|sglang) (?:serve|bench|generate) |trtllm-serve |pytest ++(?:-|\S{1,99}[./])"
    r"|(?=\S++ ++(?:\w++ )?-)[\w./-]{0,99}(?:llama-\w++|-bench(?:mark)?|benchmark_app|_perf|/bin/\w++"
    r"|miopendriver|benchdnn)(?:\.exe)? ++(?:\w++ )?-"
    r"|(?:nsys|ncu|rocprof\w*+) (?:profile|-)|trtexec -|ollama run )",
    re.UNICODE,
)
# A command that only prepares for one.
_SETUP = pattern(
    r"(?:sudo |)(?:(?:uv |)pip3? (?:un)?install|python[\d.]*+ (?:-[mc] |install )|uv (?:venv|run|sync)"
    r"|(?:conda|mamba) (?:create|install|activate)"
    r"|git (?:clone|checkout|submodule|apply|-c)|docker (?:run|pull|exec|build)|export [a-z_]\w*+=|source \S++$"
    r"|cd \S++(?:$| &&)"
    r"|(?:curl|wget|rsync|rm|mkdir|cp|mv|cmake|chmod|tar) (?:-|\S{0,200}/)|apt(?:-get)? (?:install|update)"
    r"|make(?:$| -)|[a-z_]\w*+=[\"']?\$\()"
)
# Must admit whatever the three patterns above can begin with.
COMMAND_START = (
    r"\([\w.-]++\) |% |> |❯ |!|python|pip|rocprof|apt|sudo |time |env |numactl |taskset |bash |zsh |sh |torchrun "
    r"|deepspeed |mpirun |mpiexec |srun |accelerate |vllm |sglang |trtllm-|pytest |nsys |ncu |trtexec |ollama |uv "
    r"|conda |mamba |git |unitrace |docker |export |source |cd |curl |wget |rsync |rm |mkdir |cp |mv |cmake |make"
    r"|chmod |tar |[^ /\\=$#]*+(?:[/\\=$]|#(?<=\S#)|#++\S| ++(?:-|\w++ -))"
)
_MAY_BE_A_COMMAND = pattern(rf"\s*+(?:{COMMAND_START})", re.UNICODE)
_NOT_A_REPRODUCER = pattern(r"collect_env|--version|--help|setup\.py|rocminfo|env_collect|\./configure")
_OPTION = pattern(r"\s*+--?[a-z]")
_SERVES_A_MODEL = pattern(r"(?s)docker run.{0,3000}?(?:--model[ =-]|--tensor-parallel|--max-model-len)")
_MESSAGE = pattern(r"\w(?:warning|error): |^[\w()]++: (?:warning|error) ")
# "test_sort[large]     12.5" begins like a subscript.
_RESULT_ROW = pattern(r"[^=#]{1,200}[^\s,(\[] {3,}+\d[\d,]*+\.\d")
_CALL = pattern(r"\((?!(?:r|tm)\))")
_INLINE = pattern(r"`([^`]{8,600})`")
_PYTHON_PROMPT = pattern(r"(?:>>>|\.\.\.|In \[\d+\]:| {3,}\.\.\.:)(?: |$)")
CONTINUED = ("\\", " `", " ^")
_SHELL_TAGS = ("sh", "bash", "shell", "console", "zsh")
_SHORTEST_FRAGMENT = 3


def is_import(line: str) -> bool:
    return "import " in line and _IMPORT.match(line) is not None


def is_statement(line: str) -> bool:
    return bool(_STATEMENT.match(line))


def _without_prompt(line: str) -> str:
    prompt = _PROMPT.match(line)
    return line[prompt.end() :] if prompt and not line.lstrip().startswith("# ") else line.strip()


def is_command(line: str) -> bool:
    """Asked of many lines, so its first word is looked at before the long patterns are."""
    if not _MAY_BE_A_COMMAND.match(line):
        return False
    line = _without_prompt(line)
    return bool(_RUN.match(line) or _SETUP.match(line))


def goes_on(lines: Sequence[str], index: int) -> bool:
    """Whether a line carries on a command whose backslashes were lost: it is an option, or one word before one."""
    following = lines[index + 1] if index + 1 < len(lines) else ""
    return bool(_OPTION.match(lines[index]) or (0 < len(lines[index].split()) < 3 and _OPTION.match(following)))


def _runs_something(line: str) -> bool:
    for part in filter(_MAY_BE_A_COMMAND.match, line.split("&&")[:10]):
        if _RUN.match(_without_prompt(part)) and not _NOT_A_REPRODUCER.search(part):
            return True
    return False


def is_python(lines: Sequence[str], tag: str) -> bool:
    """Whether a fenced block is Python. People tag blocks carelessly, so the tag only tips the balance."""
    sample = [line for line in lines[:60] if (text := line.lstrip()) and text[0] != "#"]
    if not sample or sample[0].startswith(("traceback", "[--")):
        return False
    imports = any(map(is_import, sample[:12]))
    if not (imports or any(map(_CALL.search, sample))) or (":" in sample[0] and _MESSAGE.search(sample[0])):
        return False
    if is_command(sample[0]) and not (imports and sample[0][0] in "!%"):
        return False
    return _has_statements(sample, share=0.2 if imports else 0.4 if tag.startswith("py") else 0.6)


def _has_statements(lines: Sequence[str], share: float) -> bool:
    """Whether at least this share of the lines are statements. Reads no further than it must."""
    found, possible = 0, len(lines)
    for line in lines:
        if _STATEMENT.match(line) and not ("   " in line.lstrip() and _RESULT_ROW.match(line)):
            found += 1
        else:
            possible -= 1
        if not found / len(lines) < share <= possible / len(lines):
            break
    return found / len(lines) >= share


def is_shell(lines: Sequence[str], tag: str) -> bool:
    """Whether a fenced block is a recipe, as against a transcript in which output follows the commands."""
    commands = others = 0
    continued, sample = False, lines[:60]
    most_others = len(sample) / (2 if tag in _SHELL_TAGS else 3)
    for line in sample:
        if not continued and line.lstrip()[:1] not in ("", "#"):
            if is_command(line):
                commands += 1
            else:
                others += 1
                if others > most_others:
                    return False
        continued = line.rstrip().endswith(CONTINUED)
    if not commands:
        return False
    if any(_PROMPT.match(line) and not line.startswith("#") for line in lines[:3]):
        return not others
    return commands > 2 * others or (tag in _SHELL_TAGS and commands >= others)


def _source(document: Document, block: Block) -> str:
    lines = document.lines[block.start : block.end]
    if block.zone == "shell":
        lines = [line if line[:1].isspace() else _without_prompt(line) for line in lines]
    elif _PYTHON_PROMPT.match(next((line for line in lines if line.strip()), "")):
        lines = [line[prompt.end() :] for line in lines if (prompt := _PYTHON_PROMPT.match(line))]
    text = "\n".join([line if line.strip(" \t") else "" for line in lines]).strip("\n")
    return (textwrap.dedent(text) if text[:1].isspace() else text) + "\n"


def _rank(document: Document, block: Block) -> int | None:
    """0 for a whole script, 1 for a command that runs one, 2 for a fragment, 3 for set-up; None for a stray line."""
    lines = document.low[block.start : block.end]
    if block.zone == "shell":
        return 1 if any(map(_runs_something, lines)) or _SERVES_A_MODEL.search("\n".join(lines[:60])) else 3
    if any(map(is_import, lines)):
        return 0 if any(line.strip() and not is_import(line) for line in lines) else None
    return 2 if sum(map(is_statement, lines)) >= _SHORTEST_FRAGMENT or any("%time" in line for line in lines) else None


def read_reproducers(document: Document) -> list[Reproducer]:
    """Scripts and recipes, the likeliest first. Set-up commands count only beside something that runs."""
    ranks: dict[str, tuple[int, Reproducer]] = {}

    def add(rank: int, shell: bool, code: str, first: int, last: int) -> None:
        if code not in ranks:
            evidence = document.evidence(first, last)
            ranks[code] = rank, Reproducer(language="shell" if shell else "python", code=code, evidence=evidence)

    for block in document.blocks:
        if block.zone in ("python", "shell") and (rank := _rank(document, block)) is not None:
            add(rank, block.zone == "shell", _source(document, block), block.start, block.end - 1)
    for index in document.ticked:
        if document.zones[index] == "prose":
            for command in _INLINE.findall(document.lines[index]):
                if _runs_something(command.lower()):
                    add(1, True, command + "\n", index, index)
    ranked = sorted(ranks.values(), key=lambda entry: entry[0])
    return [reproducer for _, reproducer in ranked] if ranked and ranked[0][0] < 3 else []


def imported_names(document: Document) -> set[str]:
    return {
        found[1] or found[2]
        for _, line in document.each("python")
        if "import " in line and (found := _IMPORT.match(line))
    }
