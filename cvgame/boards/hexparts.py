"""Cuts a compiled hex map down to some of its hexes."""

from collections.abc import Container, Mapping
from itertools import groupby
from string import digits

from cvgame.engine.stored import Json


def sheet_of(number: str) -> str:
    return number.rstrip(digits)


def cut(data: Json, ids: Mapping[str, str], without: Container[str]) -> Json:
    """`ids` gives each hex that stays its new number. What leaves and returns is split."""

    def kept(places: Json) -> bool:
        return all(place in ids for place in places)

    def renamed(places: Json) -> list[str]:
        return [ids[place] for place in places if place in ids]

    def wanted(key: str) -> list[Json]:
        return [each for each in data.get(key, ()) if each["name"] not in without]

    routes = [
        route | {"hexes": renamed(run)}
        for route in wanted("routes")
        for _, run in groupby(route["hexes"], ids.__contains__)
    ]
    waters = [
        water | {"sides": [renamed(side) for side in run]}
        for water in data["waters"]
        for inside, run in groupby(water["sides"], kept)
        if inside
    ]
    edges = [
        edge | {"sides": [renamed(side) for side in edge["sides"] if kept(side)]}
        for edge in wanted("edges")
    ]
    counties = [
        county | {"hexes": renamed(county["hexes"]), "seat": ids.get(county["seat"])}
        for county in data.get("counties", ())
    ]
    art = data.get("art", {})
    exits = [
        each | {"hex": ids[each["hex"]]} for each in art.get("exits", ()) if kept([each["hex"]])
    ]
    return data | {
        "hexes": [[ids[place], *rest] for place, *rest in data["hexes"] if place in ids],
        "twins": [
            sorted(twins, key=ids[twins[0]].__ne__)
            for twins in data.get("twins", ())
            if twins[0] in ids
        ],
        "sites": [site | {"hex": ids[site["hex"]]} for site in data["sites"] if site["hex"] in ids],
        "routes": [route for route in routes if len(route["hexes"]) > 1],
        "waters": waters,
        "crossings": [
            each | {"between": renamed(each["between"])}
            for each in wanted("crossings")
            if kept(each["between"])
        ],
        "edges": [edge for edge in edges if edge["sides"]],
        "counties": [county for county in counties if county["hexes"]],
        "zones": [zone | {"hexes": renamed(zone["hexes"])} for zone in data.get("zones", ())],
        "art": art | {"exits": exits},
    }
