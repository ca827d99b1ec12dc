"""Typing into a terminal that pexpect holds."""


def at_prompt(terminal):
    terminal.expect_exact("\x1b[6n")  # Each prompt asks where the cursor is, as a terminal knows.
    terminal.send("\x1b[5;1R")
    terminal.expect_exact("you>")


def enter(terminal, keys, *expected):
    terminal.send(keys)
    for text in expected:
        terminal.expect_exact(text)
    at_prompt(terminal)
