"""The counters of a force. Its SP are counted on its infantry and its cavalry, not its leader."""

from collections.abc import Iterator

from cvgame.content.schema import words
from cvgame.engine.scene import Badge, Counter, Piece
from cvgame.engine.sides import Side
from cvgame.engine.words import Words, t, tn
from cvgame.games.people.position import Force
from cvgame.games.people.referee import People
from cvgame.games.people.supply import in_supply


def force_pieces(game: People, force: Force) -> Iterator[Piece]:
    """Top first. The top counter shows the whole force's SP and state."""
    side, place, total = force.side, force.place, game.sp(force)
    leader, badges = game.commander(force), _badges(game, force)
    group = game.title(force) if force.army else ""
    whole = (t("{n} SP in the whole stack", n=total),)
    if force.army:
        army = game.war.counters.armies[force.army]
        counter = Counter(
            "army",
            words(army.short),
            _ratings(game, leader) if leader else (),
            str(total),
            badges,
            _has_moved(game, force.army),
            subtitle=leader,
            notes=(t("Commanded by {name}", name=leader) if leader else t("No commander"), *whole),
            own_strength="",
        )
        yield Piece(force.army, group, side, "army", place, 0, counter, group=group)
    for name in sorted(force.generals, key=lambda name: name != leader):
        piece = general_piece(game, name, place)._replace(group=group)
        if name == leader and not force.army:
            worn = (*badges, *piece.counter.badges)
            shown = piece.counter._replace(
                strength=str(total or ""),
                badges=worn,
                notes=whole,
                own_strength=piece.counter.strength,
            )
            piece = piece._replace(counter=shown)
        yield piece
    if force.infantry:
        notes = (t("{n} SP have moved", n=force.spent),) if force.spent else ()
        counter = Counter(
            "infantry",
            t("Infantry"),
            strength=str(force.infantry),
            badges=() if force.army or leader else badges,
            spent=force.spent == force.infantry,
            notes=notes,
        )
        key = game.infantry_piece(force)
        yield Piece(
            key, t("Infantry"), side, "infantry", place, force.infantry, counter, group=group
        )


def general_piece(game: People, name: str, place: str | None) -> Piece:
    general, riders = game.generals[name], game.position.brigades.get(name, 0)
    kind = "cavalry" if riders or (place is None and general.cavalry) else "general"
    queue = game.position.queues.get(general.side)
    badges: tuple[Badge, ...] = ()
    if queue is not None and queue.general == name:
        badges = (Badge("queue", t("operations queue at {n}", n=queue.total), str(queue.total)),)
    counter = Counter(
        kind, name, _ratings(game, name), str(riders or ""), badges, _has_moved(game, name)
    )
    return Piece(name, name, general.side, kind, place, riders, counter)


def face_down_piece(number: int, side: Side, place: str) -> Piece:
    counter = Counter("general", "", face_down=True)
    return Piece(f"face-down-{number}", t("General, face down"), side, "general", place, 0, counter)


def _ratings(game: People, name: str) -> tuple[tuple[Words, str], ...]:
    general = game.generals[name]
    return (
        (t("Strategy"), str(general.strategy)),
        (t("Offence-defence"), f"{general.offence}-{general.defence}"),
        (t("Political"), str(general.political)),
    )


def _has_moved(game: People, piece: str) -> bool:
    play, march = game.position.play, game.position.march
    moving = march is not None and piece in game.pieces(march.force)
    return play is not None and piece in play.moved and not moving


def _badges(game: People, force: Force) -> tuple[Badge, ...]:
    badges = []
    if force.elite:
        label = tn("{n} elite unit", "{n} elite units", force.elite)
        badges.append(Badge("elite", label, str(force.elite)))
    if game.sp(force) and not in_supply(game, force):
        badges.append(Badge("unsupplied", t("no line of communication")))
    return tuple(badges)
