"""Dates as an LMS writes them, in prose."""

from datetime import datetime

import pytest
from babel.dates import format_datetime

from dicegrade.formats.dates import prose_time


@pytest.mark.parametrize(
    "text",
    [
        "Monday, 2 March 2026, 1:15 PM",
        "Monday, March 2, 2026, 1:15 pm",
        "Montag, 2. März 2026, 13:15",
        "lundi 2 mars 2026, 13:15",
        "lunes, 2 de marzo de 2026, 13:15",
        "Mar 2, 2026 115 PM",
        "02 March 2026 1315",
        "2026-03-02 13:15:00",
    ],
)
def test_dates_in_prose_are_read(text):
    assert prose_time(text) == datetime(2026, 3, 2, 13, 15)


@pytest.mark.parametrize("text", ["-", "02/03/2026 13:15", "2 maaliskuuta", "31 February 2026, 13:15"])
def test_an_unclear_date_is_not_guessed(text):
    assert prose_time(text) is None


@pytest.mark.parametrize(
    "text",
    [
        "tiistai, 3. marraskuuta 2026, 21:05",
        "tiistaina 3. marraskuuta 2026, 21.05",
        "wtorek, 3 listopada 2026, 21:05",  # in Croatian, listopada is October
        "úterý, 3. listopadu 2026, 21.05",
        "вторник, 3 ноября 2026, 21:05",
        "2026. november 3., kedd, 21:05",
        "2026年 11月 3日(火曜日) 21:05",
        "2026년 11월 3일 오후 9:05",
        "Salı, 3 Kasım 2026, 9:05 ÖS",
        "mar. 3 nov. 2026, 21h05",
        "martes, 3 de noviembre de 2026, 9:05 p. m.",
        "terça-feira, 3 nov. 2026, 21:05",
        "3 November, 2026 905 PM",
        "Nov 3, 2026 9_05 PM",
        "03.11.2026 21:05",
        "2026-11-03T21:05:00",
    ],
)
def test_dates_are_read_in_many_languages(text):
    assert prose_time(text) == datetime(2026, 11, 3, 21, 5)


@pytest.mark.parametrize(
    "language", ["en", "fi", "de", "fr", "es", "pt", "it", "nl", "sv", "pl", "hr", "cs", "ru"]
)
def test_every_month_of_a_language_is_read_as_itself(language):
    for month in range(1, 13):
        time = datetime(2026, month, 3, 21, 5)
        assert prose_time(format_datetime(time, "EEEE, d MMMM y, HH:mm", locale=language)) == time


@pytest.mark.parametrize(
    "text",
    ["3 listopada 2026, 21:05", "3 Smarch 2026, 21:05", "3 November 2569, 21:05", "3 November 2026, 9:05 xm"],
)
def test_a_date_that_languages_disagree_on_or_none_knows_is_not_guessed(text):
    assert prose_time(text) is None
