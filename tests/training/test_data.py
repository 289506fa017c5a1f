from training.conversations import read_folder


def test_the_data_is_as_large_as_the_docs_say_and_no_kind_is_on_both_sides():
    trained, aside = read_folder("conversations"), read_folder("set_aside")
    kinds, kinds_aside = ({each.kind for each in side} for side in (trained, aside))
    assert (len(kinds), len(kinds_aside), kinds & kinds_aside) == (100, 10, set())
    assert len(trained) > 7000
    assert len({each.language for each in trained}) > 25
