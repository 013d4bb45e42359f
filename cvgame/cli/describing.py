"""`list`, `show` and `map`."""

from cvgame.cli.arguments import Arguments
from cvgame.cli.output import print_json, print_table
from cvgame.cli.targets import Target, open_target
from cvgame.engine.board import PlaceFacts
from cvgame.engine.sides import SIDE_NAMES, Side
from cvgame.engine.stored import Json
from cvgame.engine.words import say, t, tr
from cvgame.storage.library import Library

_KINDS = {
    "infantry": t("infantry"),
    "cavalry": t("cavalry"),
    "artillery": t("artillery"),
    "army": t("army"),
    "general": t("general"),
    "leader": t("leader"),
    "commander": t("commander"),
    "wagon": t("wagon"),
    "depot": t("depot"),
}


def list_scenarios(library: Library, arguments: Arguments) -> int:
    scenarios = library.scenarios()
    if arguments.json:
        print_json(
            [
                {"id": s.id, "game": s.game, "title": say(s.title), "turns": s.turns}
                for s in scenarios
            ]
        )
    else:
        rows = [(each.id, each.turns, each.title, each.game_title) for each in scenarios]
        print_table((t("Scenario"), t("Turns"), t("Title"), t("Game")), rows)
    return 0


def show(library: Library, arguments: Arguments) -> int:
    target = open_target(library, arguments)
    if arguments.json:
        print_json(_position(target, arguments.side))
    else:
        _print_position(target, arguments.side)
    return 0


def _position(target: Target, side: Side | None) -> Json:
    match, view = target.match, target.view(side)
    verdict = match.verdict
    return {
        "scenario": match.rules.about.id,
        "options": dict(match.rules.options),
        "turn": view.scene.clock().turn,
        "to_act": match.decision.side if match.decision else None,
        "result": verdict.winner if verdict else None,
        "score": verdict.score if verdict else match.rules.score(view.state.position),
        # A side could try each guess at the enemy's secrets against the digest.
        **({} if side else {"digest": match.digest}),
        "pieces": [
            {
                "id": piece.id,
                "name": say(piece.name),
                "side": piece.side,
                "kind": piece.kind,
                "place": piece.place,
                "strength": piece.strength,
            }
            for piece in view.pieces
        ],
        "hands": {
            holder: [card.id if card else None for card in hand]
            for holder, hand in view.scene.hands().items()
        },
    }


def _print_position(target: Target, side: Side | None) -> None:
    rules, verdict, view = target.match.rules, target.match.verdict, target.view(side)
    about, clock = rules.about, view.scene.clock()
    print(f"{say(about.title)} ({about.id})")
    turn = tr("Turn {turn} of {turns}", turn=clock.turn, turns=about.turns + clock.overtime)
    print(", ".join(filter(None, (turn, say(clock.date), say(clock.phase)))))
    if verdict:
        print(f"{say(verdict.level)}. {say(verdict.reason)}")
    else:
        print(say(target.match.view(side).prompt) if target.saved else say(about.summary))
    for option in about.optional_rules:
        values = "|".join(option.values)
        print(f"  --option {option.id}={rules.options[option.id]}  ({values})  {say(option.label)}")
    print()
    pieces = sorted(view.pieces, key=lambda piece: piece.side, reverse=True)
    rows = [
        (
            SIDE_NAMES[p.side],
            p.name,
            _KINDS.get(p.kind, p.kind),
            p.strength,
            p.place and rules.board.label(p.place),
        )
        for p in pieces
    ]
    print_table((t("Side"), t("Piece"), t("Kind"), t("Strength"), t("Place")), rows)
    for holder, hand in view.scene.hands().items():
        if hand:
            cards = tuple(card.title if card else "?" for card in hand)
            print(tr("Hand of the {side}: {cards}", side=SIDE_NAMES[holder], cards=cards))


def show_map(library: Library, arguments: Arguments) -> int:
    places = list(library.rules(arguments.target or "", arguments.options).board.facts())
    if arguments.json:
        print_json({"places": [_place(place) for place in places]})
    else:
        rows = [(place.id, place.name, place.terrain, _links(place)) for place in places]
        print_table((t("Place"), t("Name"), t("Terrain"), t("Links")), rows)
    return 0


def _place(place: PlaceFacts) -> Json:
    links = [{"to": other, "features": features} for other, features in place.links]
    return {"id": place.id, "name": place.name, "terrain": place.terrain, "links": links}


def _links(place: PlaceFacts) -> tuple[str, ...]:
    return tuple(f"{to} ({'+'.join(features)})" if features else to for to, features in place.links)
