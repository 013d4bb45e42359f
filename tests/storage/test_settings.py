import pytest

from cvgame.storage.settings import Settings


def test_a_new_user_gets_the_defaults_without_complaint():
    assert Settings.load() == Settings()


def test_settings_come_back(home):
    settings = Settings(
        "fr",
        auto_roll=True,
        animate=False,
        paper="letter",
        folder="C:\\Jeux\\été",
        window={"a": "007", "b": "no"},
        theme="dark",
        text_size=130,
        recent=["no", "0110"],
    )
    settings.save()
    assert Settings.load() == settings
    assert Settings.path().parent == home


def test_a_file_typed_on_windows():
    Settings.path().write_text("Language: FR\r\nAuto roll: Yes\r\n", encoding="utf-16")
    assert Settings.load() == Settings("fr", True)


@pytest.mark.parametrize(
    ("text", "language"),
    [("language: fr\npaper: a5\nvolume: 3\n", "fr"), ("language: [", "system"), ("- fr", "system")],
)
def test_a_faulty_file_gives_what_it_can_and_is_set_aside(home, text, language):
    Settings.path().write_text(text)
    settings = Settings.load()
    assert settings.faults
    assert (settings.language, settings.paper) == (language, "a4")
    settings.save()
    assert Settings.load() == Settings(language)
    assert [path.read_text() for path in home.glob("settings-faulty-*")] == [text]
