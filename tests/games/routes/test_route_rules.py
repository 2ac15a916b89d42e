"""Each rule of Air Routes, with an example on a drawn board."""

import pytest

import wordlab
from wordlab.games.routes.engine.frame import networks
from wordlab.games.routes.engine.spaces import beside, cell_at
from wordlab.games.routes.engine.tables import FACES, SIDES, tidy_side, turned

END = {"name": "end"}


def fly(*columns, row=0):
    return {"name": "fly", "path": [at if isinstance(at, list) else [row, at] for at in columns]}


def change(at, paths):
    return {"name": "change", "at": at, "paths": paths}


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game.view(0)


def refused(game, move, reason):
    before = [game.view(seat) for seat in range(game.players)], game.log
    with pytest.raises(wordlab.MoveError, match=reason):
        game.play(move)
    assert ([game.view(seat) for seat in range(game.players)], game.log) == before


def own(game, seat=0):
    return game.view(seat)["players"][seat]


def close(game, at, pips):
    play(game, {"name": "roll"})
    game.turn.rolled = pips
    play(game, {"name": "close", "at": at})


# Laying out


@pytest.mark.parametrize("players", [1, 7])
def test_the_game_is_for_two_to_six(world, players):
    with pytest.raises(ValueError, match="2 to 6"):
        wordlab.new_game(world, players)


def test_a_side_may_be_typed_in_any_order():
    assert [tidy_side(text) for text in ("W-E, S-N", "EN", "WS NE", "CROSS")] == ["NS EW", "NE", "NE SW", "NS EW"]


def test_a_tile_turns_clockwise():
    assert [SIDES[turned(FACES["NE"], n)] for n in range(4)] == ["NE", "SE", "SW", "NW"]


@pytest.mark.parametrize("size", [10, 11, 13])
def test_the_frame_is_full_and_every_airport_can_be_linked(world, size):
    for seed in range(8):
        board = wordlab.new_game(world.with_rules(size=size), seed=seed).board
        assert len(board.airports) == 66
        assert len(board.routes) == size * size - 66
        assert all(board.routes.keys() & beside(cell) for cell in board.airports)
        assert len(networks([*board.airports, *board.routes], board.airports)) == 1


def test_two_airports_side_by_side_are_not_linked(staged):
    assert len(networks([0, 1], {0, 1})) == 2
    refused(staged("FRA SEA - LAS"), fly(1), "No path")


def test_the_starter_rolls_to_turn_the_board(world):
    assert {wordlab.new_game(world, seed=seed).view(0)["quarter_turns"] for seed in range(30)} == {1, 2, 3, 4, 5, 6}


def test_planes_start_near_their_seats_and_starting_is_no_landing(world):
    view = wordlab.new_game(world, 4, seed=3).view(0)
    south, west, north, east = (player["home"] for player in view["players"])
    assert south[0] >= 10
    assert west[1] <= 2
    assert north[0] <= 2
    assert east[1] >= 10
    assert all(player["at"] == player["home"] and not player["hand"] for player in view["players"])
    assert {airport["stack"] for airport in view["airports"]} == {2}


def test_when_dropping_homes_are_at_the_edge_and_hands_are_single_letters(world):
    game = wordlab.new_game(world.with_rules(mode="drop"), 6, seed=3)
    assert all({0, 12} & set(own(game, seat)["home"]) for seat in range(6))
    assert all(len("".join(own(game, seat)["hand"])) == 20 for seat in range(6))
    assert not any(airport["tags"] for airport in game.view(0)["airports"])
    assert [player["hand"] is None for player in game.view(2)["players"]] == [True, True, False, True, True, True]


# Changing tiles and flying


def test_a_turn_changes_two_tiles_and_then_flies(staged):
    game = staged("FRA | | | SEA")
    play(game, change([0, 1], "NE"), change([0, 1], "EW"), change([0, 2], "EW"))
    refused(game, change([0, 3], "EW"), "at most 2")
    assert play(game, change([0, 2], "NS"))["changes_left"] == 1
    play(game, fly(1))
    refused(game, change([0, 2], "EW"), "before the flight")


def test_a_tile_shows_only_its_own_sides(staged):
    game = staged("FRA | SEA")
    refused(game, change([0, 1], "NS EW"), "cannot show")
    refused(game, change([0, 1], "NS"), "already")
    refused(game, change([0, 0], "NS"), "no route tile")


def test_a_tile_under_a_plane_or_a_die_cannot_change(staged):
    game = staged("FRA - - - - SEA", closures=True)
    play(game, fly(1))
    close(game, [0, 3], 5)
    refused(game, change([0, 1], "NS"), "under a plane or a die")
    refused(game, change([0, 3], "NS"), "under a plane or a die")


def test_each_tile_entered_is_one_space_of_the_flight(staged):
    game = staged("FRA - LAS - - SEA", flight=3)
    refused(game, fly(1, 2, 3, 4), "have 3 left")
    assert play(game, fly(1, 2))["spaces_left"] == 1


def test_a_plane_follows_paths_that_line_up_and_goes_straight_over_a_crossing(staged):
    game = staged("FRA + 7 SEA", "LAS DEN | ADL")
    refused(game, fly(1, [1, 1]), "No path")
    refused(game, fly(1, 2, 3), "No path")
    refused(game, fly(2), "No path")
    assert play(game, fly(1, 2, [1, 2]))["players"][0]["at"] == [1, 2]


def test_a_path_that_passes_an_airport_is_no_landing(staged):
    game = staged("FRA - - SEA", "LAS:A DEN:B ADL:C PER")
    assert not play(game, fly(1, 2))["players"][0]["hand"]
    refused(game, fly([1, 2]), "No path")


def test_a_plane_turns_back_only_at_an_airport_or_at_the_start_of_a_turn(staged):
    game = staged("FRA - - LAS - SEA:A", control_below=0)
    refused(game, fly(1, 2, 1), "No path")
    play(game, fly(1, 2, 3, 2))
    refused(game, fly(3), "No path")
    play(game, END, END)
    assert fly(3) in game.moves()
    assert fly(1) in game.moves()


def test_a_plane_cannot_enter_or_pass_another(staged):
    refused(staged("FRA - SEA - LAS", planes=[(0, 0), (0, 2)]), fly(1, 2, 3), "another plane")


def test_home_admits_its_plane_when_another_is_there(staged):
    game = staged("LAS - FRA - SEA:A", planes=[(0, 2), (0, 4)])
    view = play(game, fly(1, 0), END, fly(3, 2), END, fly(1, 2))
    assert view["players"][0]["at"] == view["players"][1]["at"] == [0, 2]
    play(game, END)
    refused(game, fly(3, 4, 3, 2), "another plane")


def test_a_landing_takes_the_top_tag_once_a_turn(staged):
    game = staged("FRA - LAS:A,B - DEN:C,D - SEA")
    assert game.view(0)["airports"][1]["tags"] == ["A"]
    assert play(game, fly(1, 2, 3, 4, 3, 2))["players"][0]["hand"] == ["A", "C"]
    assert play(game, END, END, END, END)["players"][0]["hand"] == ["A", "C"]
    assert play(game, fly(1, 0, 1, 2))["players"][0]["hand"] == ["A", "C", "B"]


# Closures


def test_closures_are_on_when_collecting_and_off_when_dropping(world):
    assert {"name": "roll"} in wordlab.new_game(world, seed=1).moves()
    refused(wordlab.new_game(world.with_rules(mode="drop"), seed=1), {"name": "roll"}, "closures")


def test_a_die_goes_on_a_free_airport_or_a_route_beside_none(staged):
    game = staged("FRA - - - LAS:A - SEA", closures=True)
    assert 1 <= play(game, {"name": "roll"})["rolled"] <= 6
    assert [move["at"] for move in game.moves()] == [[0, 4], [0, 2]]
    refused(game, {"name": "close", "at": [0, 1]}, "beside no airport")
    refused(game, END, "Put it on a free space")


@pytest.mark.parametrize("column", [2, 4])
def test_no_plane_passes_closed_airspace_or_a_ground_stop(staged, column):
    game = staged("FRA - - - LAS:A - SEA", closures=True)
    close(game, [0, column], 3)
    refused(game, fly(5, 4, 3, 2, 1), "closed by a die")


def test_dice_drop_each_turn_and_whoever_takes_one_to_nought_keeps_it(staged):
    game = staged("FRA - LAS:A - SEA", closures=True)
    close(game, [0, 2], 3)
    assert game.view(0)["dice"] == [{"at": [0, 2], "pips": 2}]
    refused(game, {"name": "lower", "at": [0, 2]}, "optional")
    play(game, END)
    refused(game, {"name": "roll"}, "a die in hand")
    view = play(game, END)
    assert not view["dice"]
    assert [player["dice"] for player in view["players"]] == [0, 2]


def test_with_the_optional_countdown_a_player_may_lower_one_die(staged):
    game = staged("FRA - LAS:A - SEA", closures=True, countdown="optional")
    close(game, [0, 2], 2)
    assert play(game, END, END, {"name": "lower", "at": [0, 2]})["dice"][0]["pips"] == 1
    refused(game, {"name": "lower", "at": [0, 2]}, "one die")


# Lost Luggage


def arranged(*words, **more):
    return {"name": "arrange", "words": [word.split() for word in words], **more}


def test_tags_are_arranged_at_any_time_into_words_of_two_tags_or_more(staged):
    game = staged("FRA - SEA:A", hands=["AN T", "C A T"], min_word=3)
    play(game, arranged("C A T", seat=1), arranged("AN T"))
    assert [own(game, seat)["words"][0]["word"] for seat in (0, 1)] == ["ant", "cat"]
    refused(game, arranged("A T", seat=1), "too short")
    refused(game, arranged("C A T", "A C T", seat=1), "each tag once")
    refused(staged("FRA - SEA", hands=["AN"]), arranged("AN"), "two tags")


def test_a_tag_of_several_letters_is_never_split_or_reversed(staged, world):
    game = staged("FRA - SEA", hands=["TC A"], deck=world.with_table(["TC", "A"]))
    for word in ("A TC", "TC A"):
        refused(game, arranged(word), "not in the word list")


def test_a_blank_is_any_one_letter_chosen_anew_when_its_word_changes(staged, world):
    deck = world.with_table([*world.rows(), {"letters": "?", "points": 0}])
    game = staged("FRA - SEA", hands=["? Z O O A P"], deck=deck)
    assert play(game, arranged("O O Z ?"))["players"][0]["words"][0]["word"] == "ooze"
    assert play(game, arranged("Z A P ?"))["players"][0]["words"][0]["word"] == "zaps"


def test_a_blank_is_dropped_as_any_letter_that_fits(staged, world):
    deck = world.with_table([*world.rows(), {"letters": "?", "points": 0}])
    game = staged("FRA - JFK - LAS - SEA", hands=["? ? A", "A"], deck=deck, mode="drop")
    refused(game, {"name": "drop", "tag": "?"}, "on landing")
    assert len(play(game, fly(1, 2, 3, 4), {"name": "drop", "tag": "?"})["airports"][2]["word"]) == 4


def test_a_letter_may_be_several_characters(staged, world):
    tags = [{"letters": letters, "count": 40} for letters in ("L·L", "A", "NY")]
    deck = world.with_details(language="ca").with_table(tags).with_table(["cel·la", "lacle", "canye"], "wordlist")
    game = staged("FRA - CEA - SEA", hands=["L·L NY", "A"], deck=deck, mode="drop")
    play(game, fly(1, 2))
    assert [move["tag"] for move in game.moves() if move["name"] == "drop"] == ["L·L", "NY"]
    assert play(game, {"name": "drop", "tag": "L·L"})["airports"][1]["word"] == "cel·la"


def control(tags):
    return {"name": "control", "tags": tags.split()}


def test_an_airport_is_controlled_on_landing_once_few_tags_are_left(staged):
    rows = ["LAS - FRA - DEN:A,B - SEA"]
    hands = ["T ED"]
    game = staged(*rows, hands=hands, control_below=1)
    play(game, fly(1, 2))
    refused(game, control("T"), "few are left")
    game = staged(*rows, hands=hands, control_below=2)
    refused(game, control("T"), "on landing")
    play(game, fly(1, 2))
    refused(game, control("T ED"), "single-letter")
    refused(game, control(""), "one or more")
    assert play(game, control("T"))["airports"][1]["controlled_by"] == 0
    assert own(game)["grounded"]
    refused(game, fly(3), "0 left")


def test_the_landing_that_takes_the_last_tag_does_not_control_the_airport(staged):
    game = staged("LAS - FRA:T - SEA")
    play(game, fly(1, 2))
    refused(game, control("T"), "on landing")


def test_after_the_first_grounding_nobody_collects_and_the_others_have_three_turns(staged):
    game = staged("LAS - FRA - DEN:A,B - SEA", hands=["T"])
    play(game, fly(1, 2), control("T"), END, fly(5, 4))
    assert own(game, 1)["hand"] == []
    refused(game, fly(3, 2), "another plane")
    assert play(game, END, END)["phase"] == "change"
    assert game.to_move == 1
    assert play(game, END)["phase"] == "score"
    assert own(game, 1)["grounded"]


def test_the_same_count_starts_when_the_last_tag_is_taken(staged):
    game = staged("LAS - FRA:T - SEA")
    assert play(game, fly(1, 2), *[END] * 6)["phase"] == "change"
    assert play(game, END)["phase"] == "score"


def test_flakey_is_a_word_of_sixteen_points(staged, world):
    values = {"F": 4, "L": 1, "A": 1, "K": 5, "E": 1, "Y": 4, "Q": 10, "ON": 2, "T": 1}
    deck = world.with_table([{"letters": tag, "points": points} for tag, points in values.items()])
    game = staged("LAS - KEF - SEA", hands=["L A Y"], deck=deck)
    play(game, fly(1, 2), control("L A Y"))
    assert own(game)["control"]["word"] == "flakey"
    assert own(game)["score"] == {"words": 16, "runway": 7, "tiles": 4, "leftover": 0, "total": 27}


@pytest.mark.parametrize(("leftover", "cost"), [("points", -10), ("count", -1)])
def test_a_tag_in_no_word_costs_its_points_or_one(staged, world, leftover, cost):
    deck = world.with_table([{"letters": tag, "points": n} for tag, n in {"Q": 10, "ON": 2, "T": 1}.items()])
    game = staged("LAS - SEA", hands=["T ON Q"], deck=deck, leftover=leftover)
    play(game, arranged("T ON"))
    assert own(game)["score"] == {"words": 3, "runway": 0, "tiles": 2, "leftover": cost, "total": 5 + cost}


def test_controlling_breaks_up_the_fewest_words(staged):
    game = staged("LAS - FRA - SEA", hands=["A T A N A M I T I N F I A T O F"])
    play(game, arranged("A T", "A N", "A M", "I T", "I N", "O F", "F I A T"), fly(1, 2), control("A F I"))
    assert own(game)["control"]["word"] == "affair"
    assert [word["word"] for word in own(game)["words"]] == ["at", "an", "am", "it", "in", "of"]


def test_the_word_of_an_airport_may_be_changed_later(staged):
    game = staged("LAS - FRA - SEA", hands=["T S"])
    play(game, fly(1, 2), control("T"), arranged(control=["T", "S"]))
    assert own(game)["control"]["word"] == "rafts"
    assert not own(game)["hand"]


@pytest.mark.parametrize(("tie_break", "winners"), [("last", [1]), ("first", [0])])
def test_a_tie_goes_to_the_code_last_in_the_alphabet(staged, tie_break, winners):
    game = staged("LAS - AER - - REA - SEA", hands=["T", "T"], tie_break=tie_break)
    play(game, fly(1, 2), control("T"), END, fly(6, 5), control("T"), END, {"name": "score"}, {"name": "score"})
    assert (game.ending, game.winners) == ("won", winners)


def test_in_a_tie_a_code_beats_none(staged, world):
    deck = world.with_table([{"letters": tag, "points": 0} for tag in "AT"])
    game = staged("LAS - AER - SEA", hands=["T", "A T A T A T T A T"], deck=deck, grounding_turns=0)
    play(game, fly(1, 2), control("T"), END, {"name": "score"})
    play(game, {"name": "score", "words": [[*"AT"]] * 3 + [[*"TAT"]]})
    assert [own(game, seat)["score"]["total"] for seat in (0, 1)] == [9, 9]
    assert game.winners == [0]


def test_a_tie_with_no_code_is_shared(staged):
    game = staged("LAS - SEA", grounding_turns=0)
    play(game, END, {"name": "score"}, {"name": "score"})
    assert (game.ending, game.winners) == ("won", [0, 1])


def test_idle_rounds_start_the_count_and_are_counted_as_such(staged):
    game = staged("LAS - FRA:T - SEA", idle_rounds=2, grounding_turns=1)
    assert play(game, *[END] * 5)["phase"] == "change"
    play(game, END, {"name": "score"}, {"name": "score"})
    assert game.ending == "won"
    assert game.tally()["idle_ending"]


# Drop Your Bags


def drop(tag):
    return {"name": "drop", "tag": tag}


def test_fra_and_t_make_raft_and_later_s_makes_rafts(staged):
    game = staged("LAS - FRA - SEA", hands=["T S Q", "S E"], mode="drop")
    play(game, fly(1, 2))
    refused(game, drop("Q"), "no word")
    refused(game, drop("E"), "no tag")
    assert play(game, drop("T"))["airports"][1]["word"] == "raft"
    refused(game, drop("S"), "once a turn")
    assert play(game, fly(1), END, fly(3, 2), drop("S"))["airports"][1]["word"] == "rafts"


def test_the_first_to_drop_every_tag_and_be_at_home_wins(staged):
    game = staged("LAS - FRA - SEA", hands=["T", "T"], mode="drop")
    assert not play(game, fly(1, 2), drop("T"))["over"]
    play(game, fly(1, 0))
    assert (game.ending, game.winners, game.turns) == ("won", [0], 1)


def test_a_flight_that_passes_home_with_no_tags_ends_there(staged):
    game = staged("FRA - LAS - DEN - SEA", planes=[(0, 2), (0, 6)], hands=["T", "T"], mode="drop")
    play(game, fly(1, 0), drop("T"), fly(1, 2, 3, 4))
    assert game.winners == [0]
    assert own(game)["at"] == [0, 2]


def test_when_no_tag_fits_anywhere_the_fewest_tags_win_in_a_stalemate(staged):
    game = staged("JFK - CDG", hands=["Q Q", "Q"], mode="drop")
    play(game, END)
    assert (game.ending, game.winners) == ("stalemate", [1])
    assert game.tally()["stuck_letters"] == ("Q",)


def test_a_head_start_deals_each_seat_fewer_tags_but_never_none(world):
    deck = world.with_rules(mode="drop", hand_size=5, head_start=2)
    assert [player["tags"] for player in wordlab.new_game(deck, 4, seed=1).view(0)["players"]] == [5, 3, 1, 1]


def test_french_tags_make_a_word_with_accents(staged, world):
    deck = world.with_details(language="fr")
    game = staged("LAS - FET - SEA", hands=["E E", "E"], deck=deck, mode="drop")
    assert play(game, fly(1, 2), drop("E"))["airports"][1]["word"] in ("fête", "fêté")
    game = staged("LAS - SEA", hands=["F O R E T"], deck=deck)
    assert play(game, arranged("F O R E T"))["players"][0]["words"][0]["word"] in ("forêt", "foret")


def test_a_swap_trades_a_tag_for_a_spare_one_and_takes_the_turn(staged):
    game = staged("JFK - CDG", hands=["Q", "Q"], mode="drop", swaps=1)
    play(game, {"name": "swap", "tag": "Q"})
    assert game.to_move == 1
    assert own(game)["hand"] != ["Q"]
    assert own(game)["tags"] == 1
    play(game, END)
    refused(game, {"name": "swap", "tag": own(game)["hand"][0]}, "a swap left")


def test_idle_rounds_end_dropping_in_a_stalemate(staged):
    game = staged("LAS - FRA - SEA", hands=["T", "T T"], mode="drop", idle_rounds=2)
    assert not play(game, END, END, END)["over"]
    assert play(game, END)["winners"] == [0]
    assert game.ending == "stalemate"


def test_idle_rounds_wait_for_someone_who_is_flying_home(staged):
    game = staged("LAS - FRA - SEA", hands=["T", "T T"], mode="drop", idle_rounds=2, max_turns=20)
    play(game, fly(1, 2), drop("T"), *[END] * 20)
    assert (game.ending, game.winners) == ("unfinished", [])


# The card version


def test_cards_start_as_one_home_for_all_with_routes_round_it(world):
    view = wordlab.new_game(world.with_rules(layout="cards"), 6, seed=1).view(0)
    assert [(airport["at"], airport["stack"]) for airport in view["airports"]] == [([0, 0], 2)]
    assert len(view["routes"]) == 8
    assert all(player["at"] == player["home"] == [0, 0] for player in view["players"])
    assert (view["phase"], len(view["drawn"]), view["cards_left"]) == ("lay", 2, 65 + 102 - 2)


def test_cards_are_laid_edge_to_edge_before_anything_else_and_an_airport_gets_its_tags(world):
    game = wordlab.new_game(world.with_rules(layout="cards"), 2, seed=1)
    refused(game, END, "Lay the card")
    refused(game, {"name": "lay", "at": [2, 2], "paths": "NS"}, "touches the table")
    while len(game.board.airports) < 12:
        moves = game.moves()
        view = game.view(0)
        if view["phase"] == "lay" and "code" in view["drawn"][0]:
            assert all(game.board.routes.keys() & beside(cell_at(move["at"])) for move in moves)
        game.play(moves[-1])
    assert [airport["stack"] for airport in game.view(0)["airports"]] == [2] * 12


def test_an_airport_with_no_route_to_lie_beside_goes_under_the_pile(world):
    deck = world.with_table([{"front": "NS", "back": "NE", "count": 8}], "routes").with_rules(layout="cards")
    game = wordlab.new_game(deck, 2, seed=1)
    while not game.over:
        game.play(game.suggest())
    assert len(game.board.airports) == 13
    assert len(game.position.stock.pile) == 53
    assert game.ending == "won"


@pytest.mark.parametrize("mode", ["collect", "drop"])
def test_the_end_waits_until_no_card_is_left_to_lay(world, mode):
    game = wordlab.new_game(world.with_rules(layout="cards", mode=mode, idle_rounds=1, cards_per_turn=10), 2, seed=1)
    while game.view(0)["cards_left"]:
        assert not (game.over or game.view(0)["controlling"])
        game.play(game.moves()[-1])
    while not game.over:
        game.play(game.moves()[-1])
    assert game.ending == {"collect": "won", "drop": "stalemate"}[mode]
