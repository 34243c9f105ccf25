import ast
import re

import pytest

from game.engine.rules import GAMES
from game.player.text.declension import CONTINUING, GOVERNING
from game.player.text.language import _, ngettext, use_language
from game.player.text.rulebook import difference, rules_text
from game.player.text.wording import spoken
from tools.build import messages
from tools.build.site import ROOT
from tools.phrases import phrases_by_file

CATALOGUE = {message.id: message for message in messages.catalogue(ROOT, "ru") if message.id}


@pytest.fixture
def in_russian(tmp_path):
    (tmp_path / "ru.mo").write_bytes(messages.compiled(messages.catalogue(ROOT, "ru")))
    use_language("ru", tmp_path)
    yield
    use_language("en")


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def test_each_catalogue_has_the_phrases_of_its_folder_and_agrees_with_the_others():
    held = {path: messages.messages_in(path, "ru") for path in messages.catalogue_files(ROOT, "ru")}
    ids = {path: {message.id for message in each} for path, each in held.items()}
    assert ids == phrases_by_file(ROOT, "ru"), "run `make phrases`"
    for path, each in held.items():
        for message in each:
            assert message.string == CATALOGUE[message.id].string, path


def test_every_phrase_is_translated_and_keeps_its_fields():
    for phrase, message in CATALOGUE.items():
        fields = set(re.findall(r"{\w+}", forms(phrase)[-1]))
        assert len(forms(message.string)) == (3 if message.pluralizable else 1), phrase
        for text in forms(message.string):
            assert text, phrase
            assert set(re.findall(r"{\w+}", text)) == fields, phrase


def test_phrases_inside_f_strings_are_translated_too():
    """Before Python 3.12, Babel does not look there."""
    for path in (ROOT / "game").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(func=ast.Name(id="_"), args=[ast.Constant(value=phrase)]):
                    assert phrase in CATALOGUE, path


@pytest.mark.usefixtures("in_russian")
def test_plurals():
    moves = [ngettext("{count} move", "{count} moves", n) for n in (1, 2, 5, 11, 21, 104)]
    assert moves == ["1 ход", "2 хода", "5 ходов", "11 ходов", "21 ход", "104 хода"]


@pytest.mark.usefixtures("in_russian")
@pytest.mark.parametrize(
    ("text", "speech"),
    [
        ("Т♠, 10♥", "туз пик, десятка червей"),
        ("7♠ на 8♠", "семёрка пик на восьмёрку пик"),
        (
            "Положите В♣ (сброс) и 9♣ на Д♣",
            "Положите валета треф (сброс) и девятку треф на даму треф",
        ),
        ("путь к К♦. 2♦: для Д♥", "путь к королю бубен. двойка бубен: для дамы червей"),
    ],
)
def test_cards_are_spoken_by_name_and_in_their_case(text, speech):
    assert spoken(text) == speech


def test_every_word_before_a_card_is_known_to_give_a_case():
    texts = (text for message in CATALOGUE.values() for text in forms(message.string))
    before_a_card = re.compile(r"([\w-]+) (?:{(?:cards?|other)}|\w+[♣♠♥♦])")
    words = {word.lower() for text in texts for word in before_a_card.findall(text)}
    assert words - {*GOVERNING, *CONTINUING} == set()


@pytest.mark.usefixtures("in_russian")
@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_a_games_rules_have_no_english_left(rules):
    assert not re.search("[a-z]", " ".join([_(rules.name), difference(rules), *rules_text(rules)]))
