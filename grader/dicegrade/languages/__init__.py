"""All that knows a programming language. The rest of dicegrade sees only `interface` and `source`."""

from dicegrade.languages.interface import Language

JAVA = Language("java", "Java", ".java", routine="method")
LANGUAGES = {language.name: language for language in (JAVA,)}
