"""Dates as words, for any language."""

from datetime import date

from cvgame.engine.words import Words, t, tc

MONTHS = (
    t("January"),
    t("February"),
    tc("month", "March"),
    t("April"),
    t("May"),
    t("June"),
    t("July"),
    t("August"),
    t("September"),
    t("October"),
    t("November"),
    t("December"),
)


def day_in_words(day: date) -> Words:
    return t("{day} {month} {year}", day=day.day, month=MONTHS[day.month - 1], year=day.year)


def brief_day(day: date) -> Words:
    return t("{day} {month}", day=day.day, month=MONTHS[day.month - 1])


def span_of_days(first: date, last: date) -> Words:
    """ "29–30 May 1862", or "29 May – 9 June 1862"."""
    end = day_in_words(last)
    if first == last:
        return end
    if first.year != last.year:
        return t("{first} – {last}", first=day_in_words(first), last=end)
    if first.month != last.month:
        return t("{day} {month} – {last}", day=first.day, month=MONTHS[first.month - 1], last=end)
    return t("{day}–{last}", day=first.day, last=end)
