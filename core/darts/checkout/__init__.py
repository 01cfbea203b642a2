"""Checkout advice and win chances. docs/checkout-model.md explains the method.

Each step builds on the last: skill, strategy, costs, policy, advice.
"""
