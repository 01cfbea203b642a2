"""The adviser's calls, with the strategies solved here."""

from core.darts.checkout import advice
from core.darts.checkout.strategy import Strategies


def solved_for(question):
    return Strategies.solve(question.averages, question.out)


def answer(question):
    return advice.answer(question, solved_for(question))


def best_first(question):
    return advice.best_first(question, solved_for(question))
