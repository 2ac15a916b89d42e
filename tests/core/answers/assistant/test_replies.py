"""Replies as assistants really write them."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordlab.core.answers.assistant.replies import read_list, read_lists

VILLAINS, RED = "Movie villains", "Things that are NOT red"
TOPICS = [VILLAINS, RED, "Things that are red", "Pets", "Star Wars: heroes", "What's in a bag?", "Rock, paper or what"]
READ = {VILLAINS: ["Joker", "Darth Vader", "Scar"], RED: ["sky", "grass", "snow"]}
AS_JSON = json.dumps(READ, indent=2)

LAYOUTS = {
    "as asked": f"{VILLAINS}: Joker, Darth Vader, Scar\n{RED}: sky, grass, snow",
    "chatter": f"Sure! Here you go:\n\n{VILLAINS}: Joker, Darth Vader, and Scar.\r\n{RED}: sky; grass; snow\n\n"
    "Have fun, good luck, and enjoy the game\nLet me know if you want more, fewer, or different ones!",
    "fenced": f"```text\n{VILLAINS}: Joker, Darth Vader, Scar\n{RED}: sky, grass, snow, ...\n```\nHope this helps",
    "bold and numbered": f"1. **{VILLAINS}:** Joker, Darth Vader, Scar\n2. **{RED}** – sky, grass, snow, etc.",
    "headings and numbers": f"### 1. {VILLAINS}\n1. Joker\n2. Darth Vader (Star Wars)\n3. Scar\n\n---\n\n"
    f"### 2. {RED}\n1. sky\n2. grass\n3. snow\n\n### Notes\n1. These are guesses\n",
    "nested bullets": f"1. {VILLAINS}\n   - Joker\n   - Darth Vader\n   - Scar\n2. Cheeses\n   - brie\n"
    f"3. {RED}:\n   - sky\n   - grass\n   - snow\n\nEnjoy your game",
    "with remarks": f"**{VILLAINS}**\n- **Joker** – chaotic, funny, cruel\n- **Darth Vader**: tall\n- Scar\n\n"
    f"**{RED}**\n* sky\n* grass\n* snow\n\n**Tips**\n* play fast",
    "copied from the screen": f"🎬 {VILLAINS}\nJoker\nDarth Vader\nScar\n\n{RED}\n\nsky\ngrass\nsnow\n\nHappy playing",
    "answers below": f"**{VILLAINS}**\nHere are the top ones:\nJoker, Darth Vader, Scar\n\n{RED}:\nsky, grass, snow",
    "in sentences": f'For "{VILLAINS}", people would say: Joker, Darth Vader, Scar.\n'
    f'Here are answers for **{RED}**:\n- "sky"\n- grass\n- snow',
    "labelled": f"Topic: {VILLAINS}\nAnswers: Joker, Darth Vader, Scar\n\nTopic: Cheeses\nAnswers: brie, feta, edam\n"
    f'Topic 3: "{RED}"\nAnswers: sky, grass, snow',
    "numbered in a line": f"{VILLAINS}: 1. Joker 2. Darth Vader 3. Scar\n{RED}: 1) sky, 2) grass, 3) snow",
    "table": f"| # | Topic | Answers |\n|---|:--|---|\n| 1 | **{VILLAINS}** | Joker, Darth Vader, Scar |\n"
    f"| 2 | Cheeses | brie, feta |\n| 3 | {RED} | sky<br>grass<br>snow |",
    "a column a rank": f"Topic\t1\t2\t3\n{VILLAINS}\tJoker\tDarth Vader\tScar\n{RED}\tsky\tgrass\tsnow",
    "a column a topic": f"| Rank | {VILLAINS} | {RED} |\n|-|-|-|\n| 1 | Joker | sky |\n| 2 | Darth Vader | grass |\n"
    "| 3 | Scar | snow |",
    "a table a topic": f"## {VILLAINS}\n| Rank | Answer |\n|-|-|\n| 1 | Joker |\n| 2 | Darth Vader |\n| 3 | Scar |\n"
    f"## {RED}\n| # | Answer |\n|-|-|\n| 1 | sky |\n| 2 | grass |\n| 3 | snow |",
    "csv": f'topic,answers\n{VILLAINS},Joker,Darth Vader,Scar\n"{RED}","sky, grass, snow"',
    "yaml": f"{VILLAINS}:\n  - Joker\n  - Darth Vader\n  - Scar\nCheeses:\n  - brie\n{RED}: [sky, grass, snow]",
    "json": f"Here it is [as asked]:\n```json\n{AS_JSON}\n```",
    "json records": json.dumps({"results": [{"answers": words, "topic": topic} for topic, words in READ.items()]}),
    "json ranks": json.dumps({t: [{"rank": 1, "answer": word} for word in words] for t, words in READ.items()}),
    "json strings": json.dumps({topic: ", ".join(words) for topic, words in READ.items()}),
    "json with stray commas": AS_JSON.replace('"snow"', '"snow",'),
    "python": str(READ).replace("], ", "],\n"),
    "thinking first": f"<think>Pets: a, b, c</think>{VILLAINS}: Joker, Darth Vader, Scar\n{RED}: sky, grass, snow",
    "reworded": "MOVIE VILLIANS (top 3): Joker, joker, Darth Vader, Scar\nthings that are not red - sky, grass, snow",
    "keycaps": f"1️⃣ {VILLAINS}: Joker, Darth Vader, Scar\n1️⃣2️⃣ {RED}: sky, grass, snow, ...and many more!",
    "other topics": f"{VILLAINS}: Joker, Darth Vader, Scar\nThings that are wet: sea, rain\n{RED}: sky, grass, snow",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_reads_alike(layout):
    assert read_lists(LAYOUTS[layout], TOPICS, "en") == READ


@pytest.mark.parametrize(
    "reply",
    [
        AS_JSON[: AS_JSON.index("snow") + 2],
        f"{VILLAINS}: Joker, Darth Vader, Scar, Loki\n{RED}: sky, grass, snowfla",
        f"| {VILLAINS} | Joker, Darth Vader, Scar |\n| {RED} | sky, grass, sn",
        f"{VILLAINS}: Joker, Darth Vader, Scar\n{RED}: sky, grass\nThings that a",
    ],
)
def test_a_reply_that_is_cut_off_keeps_its_whole_words(reply):
    assert read_lists(reply, TOPICS, "en")[RED] == ["sky", "grass"]


@pytest.mark.parametrize("topic", TOPICS)
def test_a_topic_may_hold_any_punctuation(topic):
    assert read_lists(f"- {topic}: ant, bee", TOPICS, "en") == {topic: ["ant", "bee"]}


def test_an_answer_that_is_also_a_topic_stays_an_answer():
    assert read_lists(f"## {RED}\n- pets\n- sky", TOPICS, "en") == {RED: ["pets", "sky"]}
    assert read_lists(f"{RED}:\npets, sky, snow", TOPICS, "en") == {RED: ["pets", "sky", "snow"]}


def test_answers_by_letter_follow_the_likeliest():
    reply = "Pets: dog, cat\nA: axolotl\n- B – budgie, bunny\nQ: (none)\nX/Y: yak"
    assert read_lists(reply, TOPICS, "en") == {"Pets": ["dog", "cat", "axolotl", "budgie", "bunny", "yak"]}


@pytest.mark.parametrize(
    "rest",
    [
        ". By letter: axolotl, chick",
        ". A: axolotl, C: chick",
        " — A: axolotl; C: chick",
        " (A) axolotl, (C) chick",
        ", A: axolotl, CH: chick",
    ],
)
def test_answers_by_letter_may_follow_on_the_same_line(rest):
    assert read_lists(f"Pets: dog, cat{rest}", TOPICS, "en") == {"Pets": ["dog", "cat", "axolotl", "chick"]}


@pytest.mark.parametrize(
    ("topic", "heading"),
    [
        ("Reasons the Wi-Fi is down", "Reasons the WiFi is down"),
        ("Worst icecream flavours", "Worst ice cream flavors"),
        ("Things you’d never lend", "Things you would never lend"),
    ],
)
def test_an_assistant_may_tidy_a_topics_spelling(topic, heading):
    assert read_lists(f"{heading}: ant, bee", [topic, *TOPICS], "en") == {topic: ["ant", "bee"]}


def test_the_answers_to_a_reworded_topic_do_not_join_the_list_above():
    reply = "Pets\ndog\ncat\nExcuses for skipping the gym\ntired\nrain"
    assert read_lists(reply, ["Pets", "Excuses for missing the gym"], "en") == {"Pets": ["dog", "cat"]}


def test_the_comma_in_a_thousand_parts_no_answers():
    assert read_lists("Pets: 1,000 ants, 101,dog", TOPICS, "en") == {"Pets": ["1000 ants", "101", "dog"]}


@pytest.mark.parametrize(
    ("language", "topic", "reply", "words"),
    [
        (
            "es",
            "¿Qué olvidas?",
            "¡Claro!\n**Que olvidas**: llaves, móvil, el paraguas.",
            ["llaves", "móvil", "el paraguas"],
        ),
        ("zh", "水果", "水果：苹果、香蕉，梨。", ["苹果", "香蕉", "梨"]),
        ("ar", "فواكه", "فواكه: تفاح، موز", ["تفاح", "موز"]),
        ("hi", "फल", "फल: केला, आम, पपीता", ["केला", "आम", "पपीता"]),
        ("en", "🍕", "🍕: ham, 7 Up, M&M's, T-bone", ["ham", "7 Up", "M&M's", "T-bone"]),
    ],
)
def test_any_language_is_read(language, topic, reply, words):
    assert read_lists(reply, [topic], language) == {topic: words}


@pytest.mark.parametrize(
    "reply",
    ["", "I'm sorry, I can't help with that.", "Pets: I'm sorry, but I cannot help", "Pets: N/A", "[" * 5000, "{}"],
)
def test_what_answers_nothing_gives_nothing(reply):
    assert read_lists(reply, TOPICS, "en") == {}
    assert read_list(reply, "Pets", "en") == []


@pytest.mark.parametrize(
    "reply",
    [
        "dog, cat, fish.",
        "Sure! Here are some:\n1. dog\n2. cat\n3. fish",
        "Here are some: dog, cat, fish",
        '["dog", "cat", "fish"]',
        "Topic: Pets\nAnswers: dog, cat, fish",
        "Pets: dog, cat, fish",
    ],
)
def test_a_reply_about_one_topic_need_not_name_it(reply):
    assert read_list(reply, "Pets", "en") == ["dog", "cat", "fish"]


def test_titles_that_ask_or_exclaim_are_answers_and_a_closing_question_is_not():
    assert read_list("Cats, Mamma Mia!, Oliver!", "Musicals", "en") == ["Cats", "Mamma Mia", "Oliver"]
    assert read_list("Would you like operas, ballets, or plays?", "Musicals", "en") == []


def test_a_reply_about_another_topic_is_not_taken_for_this_one():
    assert read_list("Cheeses: brie, feta, edam, gouda", "Pets", "en") == []
    assert read_list('{"Cheeses": ["brie", "feta", "edam"]}', "Pets", "en") == []


def test_half_an_emoji_in_json_is_dropped():
    assert read_lists(r'{"Pets": ["dog\ud83d", "cat"]}', TOPICS, "en") == {"Pets": ["dog", "cat"]}


def test_a_reply_past_the_limit_is_refused():
    with pytest.raises(ValueError, match="Paste it in parts"):
        read_lists("a" * 1_000_001, TOPICS, "en")


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([*'\n,:|[]{}"-*#\t (', "Pets", '"Pets"', "1.", "dog", "\x00", "x" * 70]), max_size=30))
def test_whatever_is_pasted_gives_only_short_clean_words(pieces):
    for words in read_lists("".join(pieces), TOPICS, "en").values():
        assert words
        assert all(word.isprintable() and 0 < len(word) <= 60 and "," not in word for word in words)
