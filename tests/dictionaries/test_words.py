"""The committed packs: right values for each kind of fault that word lists have."""

from functools import cache
from pathlib import Path

import pytest

from lexicon._files.languages import dictionaries_folder
from lexicon._model.letters import fold
from lexicon._pack import PACK_FILE, Pack
from scripts.compiler.forms import is_playable
from scripts.compiler.labels import read_headwords, read_labels
from tests.support import LANGUAGES


@cache
def pack(language):
    return Pack(Path(dictionaries_folder(), language, PACK_FILE))


def entry(language, spelling):
    return next((word for word in pack(language).words(fold(spelling.lower())) if word.spelling == spelling), None)


def cases(table):
    return [
        pytest.param(language, words.split(), id=f"{language}: {kind}")
        for kind, by_language in table.items()
        for language, words in by_language.items()
    ]


PRESENT = {
    "regional standards": {
        "en": "gray grey theater theatre maths organize organise",
        "es": "computadora ordenador jugo zumo tenés tenéis",
        "fr": "oignon ognon nénuphar septante",
        "pt": "ônibus autocarro facto fato gênero género mídia objecto",
        "de": "Januar Jänner Samstag Sonnabend",
    },
    "rare inflections": {
        "en": "oxen swum happiest",
        "es": "cupiéramos anduvieseis lápices",
        "fr": "mangeassions naquîmes bœufs yeux",
        "it": "dormissimo cuocemmo uova possedeva sedevano",
        "de": "schwömme Häusern größtem",
        "pt": "coubéssemos pusésseis pães",
    },
    "verbs with pronouns": {
        "es": "dámelo cómetelo lavarse ayúdame diciéndole hagámoslo vámonos cerrarla préstamelo cuéntaselo péinate "
        "apáguenla enviándonoslo hazlo póntelo decime ponételo",
        "it": "farlo dimmelo lavarsi aiutami andiamoci dicendogli accendilo ritaglialo portandomelo ridammelo",
    },
    "diminutives": {
        "es": "gatito casita arbolito poquito osito florecita tiburoncito sofacito perrazo",
        "it": "gattino casetta librone bellissimo",
        "pt": "gatinho casinha cafezinho sapatinhos jacarezinho tapetinho",
        "de": "Kätzchen Häuschen Bändchen",
    },
    "superlatives and voseo": {
        "es": "blanquísima felicísimos amabilísimo podés jugás andá dormí",
        "it": "stanchissime simpaticissimo",
        "pt": "fraquíssima lindíssimos",
    },
    "units, whose forms come through a prefix": {
        "fr": "mètres millimètre kilogrammes kilojoules hectopascal centilitre ampère joules watts"
    },
    "accents that only a rarer twin lacks": {"es": "carátula diabético lémur"},
    "modern words": {
        "en": "app blog selfie emoji podcast smartphone vegan",
        "es": "selfi wifi tuit videojuego emoji",
        "fr": "appli selfie ordi courriel tuto",
        "it": "app selfie smartphone ketchup videogioco",
        "de": "App Handy Selfie googeln Tattoo runterladen",
        "pt": "app selfie celular videogame hambúrguer",
    },
    "everyday compounds": {
        "de": "Apfelsaft Hundekorb Kinderzimmer Schulbrot Puppenhaus Legostein Sandburg Gummibärchen Fußballspiel",
    },
    "words that look like numerals, names or symbols": {
        "en": "mix mi shh nth china turkey",
        "es": "mi di vi mil rosa",
        "fr": "dix ci mi pierre cœur œil",
        "it": "di mi ci vi li",
        "de": "Mix Fuß Kiel Essen essen Maße Masse Fischer",
        "pt": "vi li mil",
    },
}
ABSENT = {
    "names and brands": {
        "en": "fedex youtube london germany microsoft",
        "es": "madrid microsoft alemania beethoven",
        "fr": "france marseille peugeot allemagne",
        "it": "italia giuseppe mozart nigeria",
        "de": "Microsoft Facebook Berlin Deutschland Goethe Wolfgang Nissan Toyota Viagra Nato youtube",
        "pt": "lisboa joão portugal twitter turquia",
    },
    "abbreviations, symbols and numerals": {
        "en": "kg mph etc xiv viii",
        "es": "km sr pág etc xix",
        "fr": "km sncf janv mme xviii yottahenry",
        "it": "kg dott ecc xxiii",
        "de": "kg usw Lkw bzw dpa",
        "pt": "km sr séc xvi etc",
    },
    "stems that exist only before a pronoun": {
        "fr": "chantè aimè jusqu jusqú quelqu lorsqu",
        "it": "incindamo percep ciarlatoci",
        "pt": "falá vendê comprá falemo comemo",
    },
    "lost accents and ligatures": {
        "es": "despues tambien cancion arbol damelo",
        "fr": "etre deja francais oeil coeur oeuf",
        "it": "citta piu perchè",
        "pt": "voce tambem coracao",
    },
    "regular forms of irregular verbs": {"it": "saperei ottenera doverò", "es": "tenió sabo hacido morido teneré"},
    "misspellings": {
        "es": "exhuberante conciente llegen",
        "it": "accellerare aereoporto contigente intezione spiaggie",
        "de": "Extase",
        "pt": "inciar incetivos peguntar prolema",
    },
    "names that a source has in lower case": {"pt": "amanda prague grenada telescope"},
    "spellings from before a reform": {"de": "genäßt eingenäßt Schiffahrt numerieren Känguruh rauh", "pt": "idéia vôo"},
    "old and Swiss spellings": {
        "de": "Abfluß daß muß Kuß naß Schloß bißchen vergißt Fuss Strasse Fussball gross heissen Grossmutter Sosse",
    },
}
OFFENSIVE = {
    "inflections": {
        "en": "fucked shitting bitches assholes whores niggers kikes faggots",
        "es": "putas jodieron cagábamos cabrones follaste maricones sudacas",
        "fr": "merdes enculèrent chiaient salopes connards bougnoules pédés",
        "it": "cazzi stronze incularono fottevano puttane froci terroni",
        "de": "fickte gefickt Arschlöchern Huren Fotzen Negern Schwuchteln ankotzte",
        "pt": "merdas foderam caralhos putas cagávamos viados paneleiros",
    },
    "derivations and compounds": {
        "en": "motherfucker bullshitter dickhead",
        "es": "hijoputa comemierda putita",
        "fr": "emmerdeur démerder",
        "it": "vaffanculo incazzato rompicoglioni",
        "de": "Hurensohn Klugscheißer verarschen beschissen",
        "pt": "putaria merdinha",
    },
}
INNOCENT = {
    "look-alikes": {
        "en": "class assess cocktail peacock shiitake spices grape therapist title analysis butter canvassed hoes",
        "es": "computadora disputa pollo pollito pedazo cálculo artículo follaje concha coger tétanos",
        "fr": "salopette pissenlit calcul culotte concert violet violon chien députés déconnecter",
        "it": "piscina tetto tetti scopa inculcare chiave tromba computer",
        "de": "Marsch Barsch Vögel Fuhre Sandwich Puffer Sextett Möhre Sandwichs",
        "pt": "computador deputado analista cuidado picada disputa",
    },
}


@pytest.mark.parametrize(("language", "words"), cases(PRESENT))
def test_present(language, words):
    assert [word for word in words if not entry(language, word)] == []


@pytest.mark.parametrize(("language", "words"), cases(ABSENT))
def test_absent(language, words):
    assert [word for word in words if entry(language, word)] == []


@pytest.mark.parametrize(("language", "words"), cases(OFFENSIVE))
def test_offensive_words_are_playable_and_marked(language, words):
    assert [word for word in words if not (found := entry(language, word)) or not found.offensive] == []


@pytest.mark.parametrize(("language", "words"), cases(INNOCENT))
def test_innocent_words_are_not_marked(language, words):
    assert [word for word in words if not (found := entry(language, word)) or found.offensive] == []


@pytest.mark.parametrize(
    ("language", "commoner", "rarer"),
    [
        ("en", "spoon", "john"),
        ("en", "spoon", "paris"),
        ("es", "cuchara", "juan"),
        ("es", "agua", "cuchara"),
        ("fr", "cuillère", "louis"),
        ("fr", "mangeassions", "zézayassions"),
        ("fr", "cuillère", "mangeassions"),
        ("it", "cucchiaio", "paolo"),
        ("pt", "colher", "jesus"),
        ("de", "aber", "Aber"),
        ("de", "Haus", "haus"),
        ("de", "Kopf", "kopf"),
        ("de", "Sommer", "sommer"),
        ("de", "muss", "Muss"),
        ("de", "neue", "Neue"),
        ("de", "wegen", "Wegen"),
    ],
)
def test_a_word_does_not_borrow_the_count_of_a_name_or_a_twin(language, commoner, rarer):
    assert entry(language, commoner).zipf > entry(language, rarer).zipf


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_family_word_and_every_form_of_the_supplement_is_present(language):
    folder = Path(dictionaries_folder(), language)
    listed = (entry for entry in read_headwords(folder / "supplement.txt") if not entry.rest.startswith("like "))
    forms = [form for entry in listed for form in (entry.lemma, *entry.rest.split()) if is_playable(form)]
    assert [word for word in [*read_labels(folder / "family-words.txt"), *forms] if not entry(language, word)] == []


def test_the_dictionaries_stay_within_their_budget():
    files = [path for language in LANGUAGES for path in Path(dictionaries_folder(), language).iterdir()]
    assert sum(path.stat().st_size for path in files) <= 45_000_000
