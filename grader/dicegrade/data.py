"""Where the built-in rubrics, transcripts and examples are: at the top of a checkout, or inside the wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent.parent

RUBRICS = _ROOT / "rubrics"
TRANSCRIPTS = _ROOT / "transcripts"
EXAMPLES = _ROOT / "examples"
BUILT_IN = tuple(sorted(file.stem for file in RUBRICS.glob("*.yaml")))
