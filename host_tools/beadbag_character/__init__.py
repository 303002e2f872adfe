"""The whole character, and what happens to one between evenings.

The desktop and the phone both run this, so it keeps to what MicroPython has. No board gets it.
"""
