"""An actor exported from Foundry VTT's World of Darkness 20 system.

A `Werewolf` keeps its ratings in `system`. A `PC` keeps only its attributes there, and its
abilities and advantages are items.
"""
