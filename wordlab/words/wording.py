"""When two wordings are one topic: plurals, articles, spelling, and the many ways to say "things in"."""

import re
from functools import lru_cache

from wordlab.words import foreign_wording
from wordlab.words.alphabets import lower, without_accents
from wordlab.words.lexicon import lexicon


def _pairs(text: str) -> dict[str, str]:
    return {old: new.replace("_", " ") for old, new in (pair.split(":") for pair in text.split())}


def _rules(*rules: tuple[str, str]) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(old), new) for old, new in rules]


_SINGULARS = _pairs("""
    children:child men:man women:woman feet:foot teeth:tooth mice:mouse geese:goose oxen:ox people:person cacti:cactus
    fungi:fungus leaves:leaf lives:life knives:knife wives:wife buses:bus quizzes:quiz phenomena:phenomenon toes:toe
    shoes:shoe canoes:canoe aunties:auntie news:news species:species series:series clothes:clothes goods:goods
    does:does has:has was:was its:its his:his this:this yes:yes gas:gas bus:bus plus:plus lens:lens canvas:canvas""")
_AMERICAN = _pairs("""
    grey:gray tyre:tire jewellery:jewelry aeroplane:airplane programme:program maths:math pyjama:pajama mum:mom
    moustache:mustache plough:plow cheque:check doughnut:donut yoghurt:yogurt chilli:chili cosy:cozy mould:mold
    aluminium:aluminum draught:draft kerb:curb sulphur:sulfur odour:odor woollen:woolen storey:story""")
_SPELLING_RULES = _rules(
    (r"(?<=\w{3})our(?=ite|ing|ed|ful|hood|less|y$|$)", "or"),
    (r"(?<=\w\w[tb])re$", "er"),
    (r"(?<=\w{3})is(?=e[dr]?$|ing$|ation)", "iz"),
    (r"(?<=..[fc])ence$", "ense"),
    (r"(?<=\w{3})ogue$", "og"),
    (r"(?<=\w{3}e)ll(?=ing$|ed$|er$)", "l"),
    (r"(?<=\w)ae(?=[dmo])", "e"),
)
NUMBERS = tuple("zero one two three four five six seven eight nine ten eleven twelve".split())  # noqa: SIM905
_SPELT = {str(digits): word for digits, word in enumerate(NUMBERS)} | {"&": "and"}
_ARTICLES = frozenset({"a", "an", "the"})
_LEAD_IN = r"(?:name|list|any|some|different|various|(?:type|kind|sort|example|name|list) of) (?!of |for |that |in )"
_LEAD_INS = re.compile(f"^(?:{_LEAD_IN})+")
_SHORTENINGS = _rules(
    (r"\bcan(?:['’]t|not)\b", "can not"),
    (r"(?<=\w)['’]re\b", " are"),
    (r"(?<=\w)n['’]t\b", " not"),
    (r"(?<=\w)(?:['’]s\b|\(e?s\))|(?<=\b[a-z])\.(?=[a-z]\b)", ""),
    (r"\bnon(?=[a-z]{6})", "non "),
)
_MAY_BE_SHORTENED = re.compile(r"['’(.]|cannot|non")
_WORD = re.compile(r"\w+|&")
_PLURALS = _rules(("s$", ""), ("ies$", "y"), ("ves$", "f"), ("(?<=[sxzho])es$", ""))

# The rest serves to find a library topic. It is too loose to call two cards duplicates.
_SAME_WORD = _pairs("""
    item:thing object:thing stuff:thing something:thing anything:thing movie:film television:tv kid:child
    store:shop occupation:job profession:job career:job creature:animal which:that who:that your:you inside:in
    within:in at:in transportation:transport mathematics:math mathematical:math vacation:holiday candy:sweet
    term:word terminology:word vocabulary:word lingo:slang noise:sound cloth:fabric footed:legged automobile:car
    beverage:drink refrigerator:fridge ocean:sea disease:illness implement:tool gear:equipment soccer:football
    someone:person somebody:person somewhere:place location:place usa:america uk:britain method:way gem:gemstone
    historic:historical gadget:device photo:photograph""")
# Only before another word: "Musicals" is not "Music".
_SAME_QUALIFIER = _pairs("""
    european:europe african:africa asian:asia american:america australian:australia british:britain
    italian:italy french:france spanish:spain mexican:mexico chinese:china japanese:japan indian:india
    canadian:canada german:germany greek:greece musical:music wooden:wood bodily:body""")
_OF_A_KIND = "form|piece|article|thing|variety|species|breed|style|genre|category|class|mode|means?|branch|field"
_REPHRASINGS = _rules(
    (r"^(.+) that (?:is|are) (?=found|used|made|kept|seen|worn|played|eaten|associated|related)", r"\1 "),
    (r" (?:that )?(?:you|one|we|person(?! that)) (?:can |could |might |would |may |d |will |often )?", " you "),
    (r" that (?:can|could|might|may) (?!not |t )", " that "),
    (r" (?:you (?:find|see|keep)|found|seen|kept|that lives?|living|located) (?=in |on |under |around )", " "),
    (r" that (?:have|has) ", " with "),
    (r" made (?:from|out of) ", " made of "),
    (r" (in|on|of) you ", r" \1 "),
    (r" (?:associated with|related to|to do with|connected with|connected to) ", " about "),
    (r"^word (?:that mean|that means|meaning) |^synonym (?:of|for) ", "word for "),
    (r" (?:that describe|describing|used to describe) ", " to describe "),
    (r"^way of (\w+)ing\b", r"way to \1"),
    (r"\bhuman (?=body|organ|emotion|sense)", ""),
    (r" (?:of|in|around) world$", ""),
    (r"^(\w+) that (?:is|are) (\w+)$", r"\2 \1"),
    (r"^thing (\w+)$", r"\1 thing"),
)
_JOINED = re.compile(r"^(\w+(?: \w+)?) (?:of|in|on|for|from|about|used in|used for|used by) (\w+(?: \w+)?)$")


def wording(topic: str, language: str = "en") -> str:
    """What two wordings of one topic have in common: "A fruit" and "FRUITS" give the same."""
    return _wording(topic, language)  # so that naming English and leaving it unsaid share a place in the cache


@lru_cache(maxsize=100_000)
def _wording(topic: str, language: str) -> str:
    if language != "en":
        return foreign_wording.key(topic, language)
    words = words_of(topic)
    # A last "a" is the letter, as in "Words ending in A".
    words = [plain(word) for word in words[:-1] if word not in _ARTICLES] + [plain(word) for word in words[-1:]]
    return _LEAD_INS.sub("", " ".join(words))


def words_of(text: str, language: str = "en") -> list[str]:
    """The words of a text, in lower case, without punctuation or a possessive s."""
    text = lower(text, language)
    if language != "en":
        return re.findall(r"\w+", text)
    text = without_accents(text)
    if _MAY_BE_SHORTENED.search(text):
        for rule, new in _SHORTENINGS:
            text = rule.sub(new, text)
    return [_SPELT.get(word, word) for word in _WORD.findall(text)]


@lru_cache(maxsize=100_000)
def plain(word: str) -> str:
    """An English word in the singular and in one spelling: colours is color."""
    word = singular(word)
    respelt = (rule.sub(new, word) for rule, new in _SPELLING_RULES if rule.search(word))
    return _AMERICAN.get(word) or next((other for other in respelt if other in lexicon()), word)


def singular(word: str) -> str:
    if word in _SINGULARS or len(word) < 3 or not word.endswith("s") or word.endswith(("ss", "ous", "sis")):
        return _SINGULARS.get(word, word)
    stems = [rule.sub(new, word) for rule, new in _PLURALS] if word.endswith("es") else [word[:-1]]
    if word.endswith(("sses", "xes", "oes")) and len(word) > 4:
        stems.reverse()
    for words in (lexicon().known("adult"), lexicon()):
        if stem := next((stem for stem in stems if stem != word and stem in words), None):
            return stem
    return word if word.endswith(("us", "is", "as")) else word[:-1]


def plural(word: str) -> str:
    """An English noun's plural, or the noun itself if it has none in use."""
    irregular = [several for several, one in _SINGULARS.items() if one == word]
    regular = [word + "s", word + "es", word[:-1] + "ies", word[:-1] + "ves"]
    in_use = (form for form in regular if form in lexicon().known("adult") and singular(form) == word)
    return irregular[0] if irregular else next(in_use, word)


def gist(key: str) -> str:
    """An English wording in its plainest words: "items you might find at a zoo" is "thing in zoo"."""
    words = [_SAME_WORD.get(word, word) for word in key.split()]
    text = " ".join([*(_SAME_QUALIFIER.get(word, word) for word in words[:-1]), *words[-1:]])
    for rule, new in _REPHRASINGS:
        text = rule.sub(new, text)
    return text


def compound(text: str) -> str:
    """A gist with its qualifier in front: "part of body" is "body part", and "thing that fly" "flying thing"."""
    if doing := re.fullmatch(r"(\w+) that (\w+)", text):
        noun, verb = doing.groups()
        forms = (verb + verb[-1] + "ing", verb.removesuffix("e") + "ing")
        return f"{next((form for form in forms if form in lexicon()), verb)} {noun}"
    return _JOINED.sub(r"\2 \1", text)


def unclassified(text: str) -> str:
    """A gist less words that only say "kind": "article of furniture" is "furniture"."""
    return re.sub(rf"^(?:{_OF_A_KIND}) of | (?:type|kind|species|variety|name)$", "", text)
