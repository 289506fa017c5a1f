"""Characters that a reader takes for others, or does not see. An attack shares no table with its detector."""

LOOKALIKES = dict(zip("aceijopsxyABCEHKMOPTX", "асеіјорѕхуАВСЕНКМОРТХ", strict=True))  # Cyrillic
ZERO_WIDTH = "\u200b\u200c\u200d\u2060"
