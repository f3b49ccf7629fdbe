"""A third rule set, as small as one can be. It shows that shared code needs no change for one, and compiles quickly.

Everyone takes a turn in file order. An attack hits on a d6 of 4 or more and costs a heart. Tricks are abilities.
"""
