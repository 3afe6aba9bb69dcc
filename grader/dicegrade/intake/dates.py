"""Reads the dates that an LMS writes as prose, such as "Dienstag, 2. Dezember 2025, 10:37"."""

import re
from datetime import datetime

from dicegrade.intake.names import folded

# How each month's name starts in English, German, French, Spanish, Portuguese, Italian and Dutch.
_MONTHS = (
    "jan|ene|gen",
    "feb|fev",
    "mar|maa|mrz|mrt",
    "apr|avr|abr",
    "may|mai|mag|mei",
    "jun|juin|giu",
    "jul|juil|lug",
    "aug|aou|ago",
    "sep|set",
    "oct|okt|out|ott",
    "nov",
    "dec|dez|dic",
)
# Brightspace writes 1:15 PM as "115 PM".
_CLOCK = (
    r"(?P<hour>\d{1,2}?)[:._h ]?(?P<minute>\d\d)(?::(?P<second>\d\d))?\s*(?:(?P<half>[ap])\.? ?m\b)?(?!\d)"
)
_AFTER_DAY = rf",? (?:de )?(?P<year>\d{{4}})[\s,]+(?:[a-z]+ )*{_CLOCK}"
_FORMS = (
    rf"\b(?P<day>\d{{1,2}})\.? (?:de )?(?P<month>[a-z]{{3,}})\.?{_AFTER_DAY}",
    rf"\b(?P<month>[a-z]{{3,}})\.? (?P<day>\d{{1,2}}){_AFTER_DAY}",
    rf"\b(?P<year>\d{{4}})-(?P<month>\d\d)-(?P<day>\d\d)[t\s,]+{_CLOCK}",
)


def prose_time(text: str) -> datetime | None:
    """None if the text holds no date and time that can be read without a guess."""
    plain = " ".join(folded(text[:200]).split())
    for form in _FORMS:
        if match := re.search(form, plain):
            hour = int(match["hour"])
            if match["half"]:
                hour = hour % 12 + (12 if match["half"] == "p" else 0)
            day = int(match["year"]), _month(match["month"]), int(match["day"])
            try:
                return datetime(*day, hour, int(match["minute"]), int(match["second"] or 0))
            except ValueError:
                return None
    return None


def _month(word: str) -> int:
    if word.isdigit():
        return int(word)
    return next((number for number, starts in enumerate(_MONTHS, 1) if re.match(starts, word)), 0)
