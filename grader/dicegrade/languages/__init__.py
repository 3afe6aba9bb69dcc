"""All that knows a programming language. The rest of dicegrade reaches one only through its `Language`."""

from dicegrade.languages.interface import Language
from dicegrade.model.rubric import Rubric

JAVA = Language("java", "Java", ".java", tool="JDK", routine="method")
PYTHON = Language("python", "Python", ".py", tool="Python", routine="function")
LANGUAGES = {language.name: language for language in (JAVA, PYTHON)}


def language_of(file_name: str) -> Language | None:
    return next((language for language in LANGUAGES.values() if language.files.source_name(file_name)), None)


def built_in_for(game: str, language: Language) -> str:
    """The name of the built-in assignment for that game."""
    return game if language is JAVA else f"{game}-{language.name}"


def wrong_language(rubric: Rubric, sent: str) -> str:
    """What to say of work in that other language, to follow 'This is'."""
    found, wanted = LANGUAGES[sent], LANGUAGES[rubric.language]
    cure = f"It needs {wanted.suffix} files, unless its rubric says `language: {found.name}`."
    if rubric.game:
        cure = f"For {rubric.title} in {found.title}, the assignment is '{built_in_for(rubric.game, found)}'."
    return f"written in {found.title}, and '{rubric.id}' is an assignment in {wanted.title}. {cure}"
