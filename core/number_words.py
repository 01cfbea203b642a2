"""English words for numbers."""

_TO_NINETEEN = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"

NUMBER_WORDS = {word: number for number, word in enumerate(_TO_NINETEEN.split(), 1)}
"""The numbers that are one word: 1 to 19, and the tens up to 90."""
NUMBER_WORDS |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)}
