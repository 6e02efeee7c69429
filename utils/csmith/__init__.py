"""Checks the translator on Csmith's random programs."""
